/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-window.h"

#include "demo-pdf-book.h"
#include "demo-sample-book.h"

struct _DemoWindow
{
  GtkApplicationWindow parent_instance;

  GtkStack *stack;
  GtkSpinner *spinner;
  GtkWidget *failure;
  GtkLabel *failure_title, *failure_cause, *position;

  GtkPageFlip *book; /* NULL until there is one to show */
  GCancellable *opening;
};

G_DEFINE_FINAL_TYPE (DemoWindow, demo_window, GTK_TYPE_APPLICATION_WINDOW)

static void
update_position (DemoWindow *self)
{
  guint page = self->book ? gtk_page_flip_get_page (self->book) : 0;
  guint n_pages = self->book ? gtk_page_flip_get_n_pages (self->book) : 0;
  g_autofree char *text = g_strdup_printf ("%u of %u", page + 1, n_pages);

  gtk_label_set_text (self->position, n_pages > 0 ? text : "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "book.previous", page > 0);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "book.next", page + 1 < n_pages);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "book.sample", !self->book);
}

static void
show_book (DemoWindow *self, GtkWidget *book)
{
  self->book = GTK_PAGE_FLIP (book);
  gtk_stack_add_child (self->stack, book);
  gtk_stack_set_visible_child (self->stack, book);
  g_signal_connect_object (book, "notify::page", G_CALLBACK (update_position), self,
                           G_CONNECT_SWAPPED);
  update_position (self);
}

static void
show_sample (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkWidget) book = demo_sample_book_new ();

  gtk_window_set_title (GTK_WINDOW (widget), "GtkFx");
  show_book (DEMO_WINDOW (widget), book);
}

static void
turn_forward (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_page_flip_next (DEMO_WINDOW (widget)->book);
}

static void
turn_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_page_flip_previous (DEMO_WINDOW (widget)->book);
}

static void
pdf_opened (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GtkWidget) book = demo_pdf_book_open_finish (result, &error);
  DemoWindow *self = data;

  /* The window is gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  gtk_spinner_stop (self->spinner);
  if (book)
    {
      show_book (self, book);
      return;
    }

  g_autofree char *title =
      g_strdup_printf ("Cannot open “%s”", gtk_window_get_title (GTK_WINDOW (self)));

  gtk_label_set_text (self->failure_title, title);
  gtk_label_set_text (self->failure_cause, error->message);
  gtk_stack_set_visible_child (self->stack, self->failure);
}

static void
open_pdf (DemoWindow *self, GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename ? basename : "");

  gtk_window_set_title (GTK_WINDOW (self), name);
  gtk_spinner_start (self->spinner);
  demo_pdf_book_open (file, self->opening, pdf_opened, self);
}

static void
demo_window_dispose (GObject *object)
{
  DemoWindow *self = DEMO_WINDOW (object);

  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
  G_OBJECT_CLASS (demo_window_parent_class)->dispose (object);
}

static void
add_style_sheet (void)
{
  g_autoptr (GtkCssProvider) provider = gtk_css_provider_new ();

  gtk_css_provider_load_from_resource (provider, "/org/gtkfx/Demo/demo.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

static void
demo_window_class_init (DemoWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = demo_window_dispose;
  add_style_sheet ();

  gtk_widget_class_set_template_from_resource (widget_class, "/org/gtkfx/Demo/demo-window.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, failure_title);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, failure_cause);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, position);

  gtk_widget_class_install_action (widget_class, "book.next", NULL, turn_forward);
  gtk_widget_class_install_action (widget_class, "book.previous", NULL, turn_back);
  gtk_widget_class_install_action (widget_class, "book.sample", NULL, show_sample);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Down, 0, "book.next", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Page_Up, 0, "book.previous", NULL);
}

static void
demo_window_init (DemoWindow *self)
{
  self->opening = g_cancellable_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  update_position (self);
}

GtkWindow *
demo_window_new (GtkApplication *app, GFile *file)
{
  DemoWindow *self = g_object_new (DEMO_TYPE_WINDOW, "application", app, NULL);

  if (file)
    open_pdf (self, file);
  else
    show_sample (GTK_WIDGET (self), NULL, NULL);
  return GTK_WINDOW (self);
}
