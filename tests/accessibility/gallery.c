/* The program that test_gallery.py listens to: 10,000 files that are missing, in five columns. */
#include <gtkfx.h>

static void
show_in_title (GtkWindow *window, guint position)
{
  g_autofree char *title = g_strdup_printf ("Opened %u", position);

  gtk_window_set_title (window, title);
}

int
main (void)
{
  g_set_prgname ("gallery");
  gtk_fx_init ();

  GtkStringList *paths = gtk_string_list_new (NULL);

  for (int i = 1; i <= 10000; i++)
    gtk_string_list_take (paths, g_strdup_printf ("%s/<%d>.jpg", g_get_user_runtime_dir (), i));

  g_autoptr (GtkMultiSelection) items = gtk_multi_selection_new (G_LIST_MODEL (paths));
  GtkWidget *grid = g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", items, "source-property",
                                  "string", "spacing", 0, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", grid, "title", "Subject", "decorated",
                                    FALSE, "default-width", 800, "default-height", 300, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (grid), GTK_ACCESSIBLE_PROPERTY_LABEL, "Photos",
                                  -1);
  g_signal_connect_swapped (grid, "activate", G_CALLBACK (show_in_title), window);
  gtk_window_present (window);
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
  return 0;
}
