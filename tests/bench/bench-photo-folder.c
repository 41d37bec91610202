/* The memory that the demo takes to browse a large folder of large photos. */
#include "demo-gallery.h"
#include "demo-window.h"
#include "harness.h"
#include "photos.h"
#include "screen.h"

#include <glib/gstdio.h>

#define N_PHOTOS 2000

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

  photos_write (path, N_PHOTOS);
  photos_forget_peak_memory ();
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
