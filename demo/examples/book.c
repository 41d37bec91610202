/* A book of three pages. Drag a corner to turn one.
 *
 *   cc book.c $(pkg-config --cflags --libs gtkfx-1) -o book
 */
#include <gtkfx.h>

static void
show_page_number (GtkPageFlip *book, GParamSpec *pspec, GtkWindow *window)
{
  g_autofree char *title = g_strdup_printf ("Page %u", gtk_page_flip_get_page (book) + 1);

  gtk_window_set_title (window, title);
}

static void
activate (GtkApplication *app)
{
  GtkWindow *window = GTK_WINDOW (gtk_application_window_new (app));
  GtkPageFlip *book = GTK_PAGE_FLIP (gtk_page_flip_new ());

  gtk_page_flip_append (book, gtk_label_new ("Drag a corner to the left."));
  gtk_page_flip_append (book, gtk_calendar_new ());
  gtk_page_flip_append (book, gtk_label_new ("The end."));
  g_signal_connect (book, "notify::page", G_CALLBACK (show_page_number), window);
  show_page_number (book, NULL, window);

  gtk_window_set_default_size (window, 400, 560);
  gtk_window_set_child (window, GTK_WIDGET (book));
  gtk_window_present (window);
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) app = gtk_application_new (NULL, G_APPLICATION_NON_UNIQUE);

  gtk_fx_init ();
  g_signal_connect (app, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (app), argc, argv);
}
