/* The memory that the demo takes to browse a large folder of large photos. */
#include "demo-gallery.h"
#include "demo-window.h"
#include "harness.h"
#include "screen.h"

#include <glib/gstdio.h>
#include <unistd.h>

#define N_PHOTOS 2000
#define WIDTH 4000
#define HEIGHT 3000

/* Hard links, which are each read by themselves. The noise gives the file a real photo's size. */
static void
write_photos (const char *folder)
{
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *first = g_build_filename (folder, "0.jpg", NULL);
  guchar *pixels = gdk_pixbuf_get_pixels (photo);

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (photo); i++)
    pixels[i] = i / 3 % WIDTH / 20 + g_rand_int_range (random, 0, 40);
  g_assert_true (gdk_pixbuf_save (photo, first, "jpeg", NULL, "quality", "90", NULL));
  for (int i = 1; i < N_PHOTOS; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%d.jpg", folder, i);

      g_assert_cmpint (link (first, path), ==, 0);
    }
}

static void
forget_peak (void)
{
  FILE *file = fopen ("/proc/self/clear_refs", "w");

  g_assert_nonnull (file);
  fputs ("5", file);
  g_assert_cmpint (fclose (file), ==, 0);
}

static void
page_through (GtkFxDeformGrid *grid)
{
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (grid));
  double before;

  WAIT_UNTIL (g_list_model_get_n_items (gtk_fx_deform_grid_get_model (grid)) == N_PHOTOS);
  do
    {
      before = gtk_adjustment_get_value (down);
      mouse_move (GTK_WIDGET (grid), 100 + (int) before % 800, 400);
      WAIT_UNTIL (!gtk_fx_deform_grid_get_loading (grid));
      gtk_adjustment_set_value (down, before + gtk_adjustment_get_page_size (down));
    }
  while (gtk_adjustment_get_value (down) > before);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "photos", NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);

  g_assert_cmpint (g_mkdir (path, 0700), ==, 0);

  GtkWidget *window = GTK_WIDGET (demo_window_new (NULL, folder, FALSE));
  GtkWidget *grid = harness_find (window, GTK_FX_TYPE_DEFORM_GRID);

  gtk_window_present (GTK_WINDOW (window));
  harness_wait_for_frame (window);
  harness_wait_for_quiet (window);

  double empty = harness_read_memory ("VmRSS");

  write_photos (path);
  forget_peak ();
  demo_gallery_browse (DEMO_GALLERY (harness_find (window, DEMO_TYPE_GALLERY)), folder);
  page_through (GTK_FX_DEFORM_GRID (grid));
  g_print ("Browsing %d photos: at most %.0f MiB more than the %.0f MiB of an empty folder\n",
           N_PHOTOS, harness_read_memory ("VmHWM") - empty, empty);

  gtk_widget_activate_action (grid, "list.activate-item", "u", 0);
  for (int i = 0; i < 10; i++)
    {
      harness_wait_for_quiet (window);
      gtk_page_flip_next (GTK_PAGE_FLIP (gtk_window_get_focus (GTK_WINDOW (window))));
    }
  harness_wait_for_quiet (window);
  g_print ("After opening one and turning ten pages: at most %.0f MiB more\n",
           harness_read_memory ("VmHWM") - empty);
  gtk_window_destroy (GTK_WINDOW (window));
  return 0;
}
