#include <gtkfx.h>

G_DECLARE_FINAL_TYPE (StarterWindow, starter_window, STARTER, WINDOW, GtkApplicationWindow)

struct _StarterWindow
{
  GtkApplicationWindow parent_instance;

  GtkPageFlip *book;
};

G_DEFINE_FINAL_TYPE (StarterWindow, starter_window, GTK_TYPE_APPLICATION_WINDOW)

static void
page_changed (GtkPageFlip *book, GParamSpec *pspec, StarterWindow *self)
{
  g_autofree char *title = g_strdup_printf ("Page %u", gtk_page_flip_get_page (book) + 1);

  gtk_window_set_title (GTK_WINDOW (self), title);
}

static void
go_back (GtkButton *button, StarterWindow *self)
{
  gtk_page_flip_previous (self->book);
}

static void
starter_window_class_init (StarterWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, "/org/example/Starter/window.ui");
  gtk_widget_class_bind_template_child (widget_class, StarterWindow, book);
  gtk_widget_class_bind_template_callback (widget_class, page_changed);
  gtk_widget_class_bind_template_callback (widget_class, go_back);
}

static void
starter_window_init (StarterWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
activate (GtkApplication *app)
{
  gtk_window_present (g_object_new (starter_window_get_type (), "application", app, NULL));
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) app =
      gtk_application_new ("org.example.Starter", G_APPLICATION_NON_UNIQUE);

  /* Lets the .ui file name the library's widgets. */
  gtk_fx_init ();
  g_signal_connect (app, "activate", G_CALLBACK (activate), NULL);
  return g_application_run (G_APPLICATION (app), argc, argv);
}
