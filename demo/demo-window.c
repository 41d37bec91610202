/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-window.h"

#include "demo-book.h"
#include "demo-gallery.h"
#include "demo-narrow.h"
#include "demo-page-bar.h"
#include "demo-panel.h"
#include "demo-sample-book.h"
#include "demo-scene.h"
#include "demo-scrolling.h"
#include "demo-sidebar.h"
#include "demo-trails.h"
#include "demo-viewer.h"

#define LEAST_WIDTH_FOR_PANES 860

struct _DemoWindow
{
  GtkApplicationWindow parent_instance;

  GtkStack *pages, *stack;
  GtkSpinner *spinner;
  GtkFxScrollArea *sidebar;
  GtkWidget *failure, *sidebar_toggle, *panel_toggle, *dark_toggle;
  gboolean is_narrow;
  GtkLabel *failure_title, *failure_cause;

  DemoGallery *gallery;
  DemoViewer *viewer;
  GtkWidget *reader; /* NULL while there is no book */
  GCancellable *opening;
  GtkFileChooserNative *chooser;
  void (*open_chosen) (DemoWindow *self, GFile *file);
};

G_DEFINE_FINAL_TYPE (DemoWindow, demo_window, GTK_TYPE_APPLICATION_WINDOW)

static void
stop_opening (DemoWindow *self)
{
  g_cancellable_cancel (self->opening);
  g_clear_object (&self->opening);
}

static void
update_header (DemoWindow *self)
{
  gboolean reading = gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->stack);

  gtk_widget_set_sensitive (self->panel_toggle, !reading || self->reader);
}

static void
close_book (DemoWindow *self, const char *next_title)
{
  stop_opening (self);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->stack));
  if (self->reader)
    gtk_stack_remove (self->stack, g_steal_pointer (&self->reader));
  update_header (self);
  gtk_window_set_title (GTK_WINDOW (self), next_title);
}

static void
show_book (DemoWindow *self, GtkPageFlip *book, const char *notice)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *panel = demo_panel_new (GTK_WIDGET (book), self->panel_toggle);

  g_object_set (book, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (book), "on-desk");
  gtk_box_append (GTK_BOX (column), GTK_WIDGET (book));
  if (notice)
    gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_LABEL, "label", notice, "wrap", TRUE,
                                                    "margin-top", 6, NULL));
  gtk_box_append (GTK_BOX (column), demo_page_bar_new (book));

  self->reader = demo_folding_box_new (column, panel);
  demo_fold_boxes (self->reader, self->is_narrow);
  gtk_stack_add_child (self->stack, self->reader);
  gtk_stack_set_visible_child (self->stack, self->reader);
  gtk_spinner_stop (self->spinner);
  update_header (self);
  gtk_widget_grab_focus (GTK_WIDGET (book));
}

static void
show_sample (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autoptr (GtkWidget) book = demo_sample_book_new ();

  close_book (DEMO_WINDOW (widget), "GtkFx");
  show_book (DEMO_WINDOW (widget), GTK_PAGE_FLIP (book), NULL);
}

static void
show_failure (DemoWindow *self, const GError *error)
{
  g_autofree char *title =
      g_strdup_printf ("Cannot open “%s”", gtk_window_get_title (GTK_WINDOW (self)));

  gtk_spinner_stop (self->spinner);
  gtk_label_set_text (self->failure_title, title);
  gtk_label_set_text (self->failure_cause, error->message);
  gtk_stack_set_visible_child (self->stack, self->failure);
}

static void
book_opened (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (GError) error = NULL;
  const char *notice = NULL;
  GtkPageFlip *book = demo_book_open_finish (result, &notice, &error);

  /* When it was cancelled, the window may be gone. */
  if (book)
    show_book (window, book, notice);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    show_failure (window, error);
}

static void
open_file (DemoWindow *self, GFile *file)
{
  g_autofree char *basename = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (basename ? basename : "");

  close_book (self, name);
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->spinner));
  gtk_spinner_start (self->spinner);
  self->opening = g_cancellable_new ();
  demo_book_open (file, self->opening, book_opened, self);
}

static void
browse (DemoWindow *self, GFile *folder)
{
  demo_gallery_browse (self->gallery, folder);
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->gallery));
}

static void
view_photo (DemoWindow *self, GFile *file)
{
  gtk_stack_set_visible_child (self->pages, GTK_WIDGET (self->viewer));
  demo_viewer_show (self->viewer, file);
}

static void
show_sample_gallery (GtkWidget *widget, const char *action, GVariant *parameter)
{
  browse (DEMO_WINDOW (widget), NULL);
}

static void
file_chosen (DemoWindow *self, int response)
{
  g_autoptr (GtkFileChooserNative) chooser = g_steal_pointer (&self->chooser);
  g_autoptr (GFile) file = gtk_file_chooser_get_file (GTK_FILE_CHOOSER (chooser));

  if (response == GTK_RESPONSE_ACCEPT && file)
    self->open_chosen (self, file);
}

static const struct
{
  const char *action, *title;
  gboolean is_folder;
  void (*open) (DemoWindow *self, GFile *file);
} choices[] = {
  { "reader.open-file", "Open a PDF, a Comic or a Text", FALSE, open_file },
  { "reader.open-folder", "Open a Folder of Comic Pages", TRUE, open_file },
  { "gallery.open-folder", "Open a Folder of Photos", TRUE, browse },
  { "viewer.open", "Open a Photo", FALSE, view_photo },
};

static void
choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DemoWindow *self = DEMO_WINDOW (widget);
  guint i = 0;

  if (self->chooser)
    return;

  while (!g_str_equal (choices[i].action, action))
    i++;
  self->open_chosen = choices[i].open;
  self->chooser = gtk_file_chooser_native_new (
      choices[i].title, GTK_WINDOW (self),
      choices[i].is_folder ? GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER : GTK_FILE_CHOOSER_ACTION_OPEN,
      NULL, NULL);
  g_signal_connect_swapped (self->chooser, "response", G_CALLBACK (file_chosen), self);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (self->chooser), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (self->chooser));
}

static void
demo_window_dispose (GObject *object)
{
  DemoWindow *self = DEMO_WINDOW (object);

  if (self->pages)
    g_signal_handlers_disconnect_by_data (g_steal_pointer (&self->pages), self);
  stop_opening (self);
  g_clear_object (&self->chooser);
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
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, pages);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, stack);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, spinner);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, failure);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, failure_title);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, failure_cause);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, sidebar_toggle);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, panel_toggle);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, dark_toggle);
  gtk_widget_class_bind_template_child (widget_class, DemoWindow, sidebar);

  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    gtk_widget_class_install_action (widget_class, choices[i].action, NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "reader.sample", NULL, show_sample);
  gtk_widget_class_install_action (widget_class, "gallery.sample", NULL, show_sample_gallery);
}

static gboolean
is_folder (GFile *file)
{
  return g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
}

static gboolean
is_named_like_a_picture (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);
  g_autofree char *type = g_content_type_guess (name, NULL, 0, NULL),
                  *mime = g_content_type_get_mime_type (type);

  return mime && g_str_has_prefix (mime, "image/");
}

/* Except on the photo's page, a picture stands for its folder. A folder that is dropped on the book is a comic. */
static gboolean
file_dropped (DemoWindow *self, const GValue *value)
{
  const GSList *files = g_value_get_boxed (value);

  if (!files)
    return FALSE;

  g_autoptr (GFile) parent = !is_folder (files->data) && is_named_like_a_picture (files->data)
                                 ? g_file_get_parent (files->data)
                                 : NULL;
  GFile *file = parent ? parent : files->data;

  if (parent && gtk_stack_get_visible_child (self->pages) == GTK_WIDGET (self->viewer))
    view_photo (self, files->data);
  else if (is_folder (file)
           && gtk_stack_get_visible_child (self->pages) != GTK_WIDGET (self->stack))
    browse (self, file);
  else
    open_file (self, file);
  return TRUE;
}

static void
page_chosen (DemoWindow *self)
{
  if (self->is_narrow)
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->sidebar_toggle), FALSE);
}

/* In a narrow window the list of pages takes their place. */
static void
share_width (DemoWindow *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self->sidebar), self->is_narrow);
  gtk_widget_set_visible (
      GTK_WIDGET (self->pages),
      !self->is_narrow || !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (self->sidebar_toggle)));
}

static void
add_pages (DemoWindow *self)
{
  GtkWidget *list = demo_sidebar_new (self->pages), *toggle = self->panel_toggle;
  const struct
  {
    const char *name, *title, *subtitle;
    GtkWidget *page;
  } pages[] = {
    { "book", "Book", "Page Flip" },
    { "scrolling", "Scrolling", "Scroll Area", demo_scrolling_new (toggle) },
    { "photo", "Photo", "Scroll Area, Zoom", GTK_WIDGET (self->viewer) },
    { "trails", "Trails", "Trail Overlay", demo_trails_new (toggle) },
    { "gallery", "Gallery", "Deform Grid", GTK_WIDGET (self->gallery) },
    { "shoal", "Shoal", "Deform Grid, Flock", demo_scene_page_new (demo_shoal_new, toggle) },
    { "card", "Card", "Deform Bin, Jelly", demo_scene_page_new (demo_card_new, toggle) },
    { "beam", "Beam", "Deform Bin, Elastic", demo_scene_page_new (demo_beam_new, toggle) },
    { "flag", "Flag", "Deform Bin, Lattice", demo_scene_page_new (demo_flag_new, toggle) },
    { "figure", "Figure", "Deform Bin, Armature", demo_scene_page_new (demo_figure_new, toggle) },
    { "faces", "Faces", "Morph", demo_scene_page_new (demo_faces_new, toggle) },
    { "slides", "Slides", "Transition Bin", demo_scene_page_new (demo_slides_new, toggle) },
  };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      if (pages[i].page)
        gtk_stack_add_named (self->pages, pages[i].page, pages[i].name);
      demo_sidebar_add (list, pages[i].name, pages[i].title, pages[i].subtitle);
    }
  g_signal_connect_swapped (list, "row-activated", G_CALLBACK (page_chosen), self);
  g_signal_connect_swapped (self->sidebar_toggle, "toggled", G_CALLBACK (share_width), self);
  gtk_fx_scroll_area_set_child (self->sidebar, list);
}

/* Open panes and spare buttons would keep the window from shrinking to a phone's width. */
static void
follow_width (DemoWindow *self)
{
  gboolean was_narrow = self->is_narrow;
  int width;

  g_object_get (self, "default-width", &width, NULL);
  self->is_narrow = width < LEAST_WIDTH_FOR_PANES;
  if (self->is_narrow == was_narrow)
    return;

  gtk_header_bar_set_decoration_layout (
      GTK_HEADER_BAR (gtk_window_get_titlebar (GTK_WINDOW (self))),
      self->is_narrow ? ":close" : NULL);
  (self->is_narrow ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self),
                                                                              "narrow");
  demo_fold_boxes (GTK_WIDGET (self->pages), self->is_narrow);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->sidebar_toggle), !self->is_narrow);
  gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (self->panel_toggle), !self->is_narrow);
  share_width (self);
}

static void
demo_window_init (DemoWindow *self)
{
  GtkDropTarget *drop = gtk_drop_target_new (GDK_TYPE_FILE_LIST, GDK_ACTION_COPY);

  gtk_widget_init_template (GTK_WIDGET (self));
  self->gallery = demo_gallery_new (self->panel_toggle);
  self->viewer = demo_viewer_new (self->panel_toggle);
  add_pages (self);
  g_signal_connect_swapped (self->pages, "notify::visible-child", G_CALLBACK (update_header), self);
  g_object_bind_property (gtk_widget_get_settings (GTK_WIDGET (self)),
                          "gtk-application-prefer-dark-theme", self->dark_toggle, "active",
                          G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
  g_signal_connect (self, "notify::default-width", G_CALLBACK (follow_width), NULL);
  g_signal_connect_swapped (drop, "drop", G_CALLBACK (file_dropped), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drop));
}

GtkWindow *
demo_window_new (GtkApplication *app, GFile *file, gboolean as_comic)
{
  DemoWindow *self = g_object_new (DEMO_TYPE_WINDOW, "application", app, NULL);
  gboolean is_gallery = file && !as_comic && is_folder (file);
  gboolean is_photo = file && !is_folder (file) && is_named_like_a_picture (file);

  if (file && !is_gallery && !is_photo)
    open_file (self, file);
  else
    show_sample (GTK_WIDGET (self), NULL, NULL);

  /* GTK would move the focus on from a book that is hidden before it was shown. */
  if (is_gallery || is_photo)
    gtk_window_set_focus (GTK_WINDOW (self), NULL);
  if (is_gallery)
    browse (self, file);
  if (is_photo)
    view_photo (self, file);
  return GTK_WINDOW (self);
}
