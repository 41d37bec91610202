/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-page.h"

#include <math.h>

#define TEXT_MARGIN 24

struct _DemoPage
{
  GtkWidget parent_instance;

  DemoDocument *document;
  guint index;

  GCancellable *rendering;
  GdkTexture *texture;
  char *failure;
};

G_DEFINE_FINAL_TYPE (DemoPage, demo_page, GTK_TYPE_WIDGET)

static void
stop_rendering (DemoPage *self)
{
  g_cancellable_cancel (self->rendering);
  g_clear_object (&self->rendering);
}

static void
rendered (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) texture = demo_document_render_finish (result, &error);
  DemoPage *self = data;

  /* The page may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_set_object (&self->texture, texture);
  g_free (self->failure);
  self->failure = error ? g_strdup (error->message) : NULL;
  if (error)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    error->message, -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
render (DemoPage *self)
{
  stop_rendering (self);
  if (!self->document || !demo_document_has_room (self->document))
    return;

  self->rendering = g_cancellable_new ();
  demo_document_render (self->document, self->index, self->rendering, rendered, self);
}

static void
snapshot_failure (DemoPage *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, self->failure);

  pango_layout_set_width (layout,
                          MAX (1, gtk_widget_get_width (widget) - 2 * TEXT_MARGIN) * PANGO_SCALE);
  pango_layout_set_wrap (layout, PANGO_WRAP_WORD_CHAR);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  gtk_snapshot_translate (snapshot,
                          &GRAPHENE_POINT_INIT (TEXT_MARGIN, gtk_widget_get_height (widget) / 2.0));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ 0.5F, 0.5F, 0.5F, 1 });
}

/* On whole device pixels, so that a page of the right size is not resampled. */
static void
snapshot_texture (DemoPage *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  double scale = gtk_widget_get_scale_factor (widget);
  double room_width = gtk_widget_get_width (widget) * scale;
  double room_height = gtk_widget_get_height (widget) * scale;
  double width = gdk_texture_get_width (self->texture);
  double height = gdk_texture_get_height (self->texture);
  double fit = MIN (room_width / width, room_height / height);

  gtk_snapshot_append_texture (
      snapshot, self->texture,
      &GRAPHENE_RECT_INIT (round ((room_width - width * fit) / 2) / scale,
                           round ((room_height - height * fit) / 2) / scale, width * fit / scale,
                           height * fit / scale));
}

static void
demo_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DemoPage *self = DEMO_PAGE (widget);

  if (self->texture)
    snapshot_texture (self, snapshot);
  else if (self->failure)
    snapshot_failure (self, snapshot);
}

static void
demo_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  int scale = gtk_widget_get_scale_factor (widget);

  /* Pages that are still out of view have no size of their own, and will have this one. */
  demo_document_set_room (DEMO_PAGE (widget)->document, width * scale, height * scale);
}

static void
demo_page_dispose (GObject *object)
{
  DemoPage *self = DEMO_PAGE (object);

  stop_rendering (self);
  g_clear_object (&self->texture);
  g_clear_object (&self->document);
  g_clear_pointer (&self->failure, g_free);
  G_OBJECT_CLASS (demo_page_parent_class)->dispose (object);
}

static void
demo_page_class_init (DemoPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = demo_page_dispose;
  widget_class->snapshot = demo_page_snapshot;
  widget_class->size_allocate = demo_page_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
demo_page_init (DemoPage *self)
{
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
}

static GtkWidget *
create_page (GtkPageFlip *book, GObject *item)
{
  DemoDocument *document = DEMO_DOCUMENT (gtk_page_flip_get_model (book));
  DemoPage *self = g_object_new (DEMO_TYPE_PAGE, NULL);

  self->document = g_object_ref (document);
  self->index = demo_document_item_get_index (item);
  g_signal_connect_object (document, "room-changed", G_CALLBACK (render), self, G_CONNECT_SWAPPED);
  render (self);
  return GTK_WIDGET (self);
}

GtkPageFlip *
demo_page_book_new (DemoDocument *document)
{
  GtkWidget *book = g_object_new (GTK_TYPE_PAGE_FLIP, "model", document, NULL);

  g_signal_connect (book, "create-page", G_CALLBACK (create_page), NULL);
  gtk_widget_add_css_class (book, "document");
  return GTK_PAGE_FLIP (book);
}
