/* The time and the memory to fill a window with large photos, beside a GtkGridView of GtkPictures.
 * Each measurement is a process of its own, which no earlier one has left memory to. */
#include "photos.h"
#include "scene.h"
#include "stock-grid.h"

/* No more than show, since GtkGridView would load hundreds. */
#define N_PHOTOS 40
#define ROUNDS 5

static GtkWidget *
gallery_new (GListModel *files)
{
  GtkWidget *grid = g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", files, "tile-size", 156, NULL);

  g_object_unref (files);
  return g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", grid, NULL);
}

/* Prints an equals sign, the ms and the MiB. */
static void
show_photos (const char *folder, gboolean ours)
{
  GtkWindow *window = scene_window_new ();
  GListStore *files = g_list_store_new (G_TYPE_FILE);

  for (int i = 0; i < N_PHOTOS; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%d.jpg", folder, i);
      g_autoptr (GFile) file = g_file_new_for_path (path);

      g_list_store_append (files, file);
    }
  harness_wait_for_quiet (GTK_WIDGET (window));
  photos_forget_peak_memory ();

  double empty = harness_read_memory ("VmRSS");
  gint64 start = g_get_monotonic_time ();
  GtkWidget *view = (ours ? gallery_new : stock_grid_new) (G_LIST_MODEL (files));

  gtk_window_set_child (window, view);
  harness_wait_for_frame (view);
  if (ours)
    {
      GtkFxDeformGrid *grid = GTK_FX_DEFORM_GRID (harness_find (view, GTK_FX_TYPE_DEFORM_GRID));

      while (gtk_fx_deform_grid_get_loading (grid))
        g_main_context_iteration (NULL, TRUE);
      harness_wait_for_frame (view);
    }
  g_print ("=%" G_GINT64_FORMAT " %.0f\n", (g_get_monotonic_time () - start) / 1000,
           harness_read_memory ("VmHWM") - empty);

  /* Each photo gets lighter from left to right. */
  g_autoptr (Shot) shot = shot_take (view);

  for (int i = 0; i < N_PHOTOS; i++)
    {
      int left = i % 8 * 160, top = i / 8 * 160;

      g_assert_cmpint (shot_at (shot, left + 130, top + 60).green, >,
                       shot_at (shot, left + 30, top + 60).green + 50);
    }
}

int
main (int argc, char **argv)
{
  double times[2][ROUNDS], memories[2][ROUNDS];

  if (argc == 3)
    {
      harness_init (&argc, &argv);
      show_photos (argv[2], g_str_equal (argv[1], "ours"));
      return 0;
    }

  photos_write (g_get_user_runtime_dir (), N_PHOTOS);
  for (int round = 0; round < ROUNDS; round++)
    for (int i = 0; i < 2; i++)
      bench_run_program (
          (const char *[]){ argv[0], i == 0 ? "ours" : "stock", g_get_user_runtime_dir (), NULL },
          &times[i][round], &memories[i][round]);
  bench_report ("The first screen of photos / GtkGridView", "ms", times[0], times[1], ROUNDS);
  bench_report ("Its memory / GtkGridView", "MiB", memories[0], memories[1], ROUNDS);
  return 0;
}
