/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-pdf-page.h"

#include <math.h>

struct _DemoPdfPage
{
  GtkWidget parent_instance;

  DemoPdf *pdf;
  int index;

  int asked_width, asked_height;
  GCancellable *rendering;
  GdkTexture *texture;
  char *failure;
};

G_DEFINE_FINAL_TYPE (DemoPdfPage, demo_pdf_page, GTK_TYPE_WIDGET)

static guint resized_signal;

static void
stop_rendering (DemoPdfPage *self)
{
  g_cancellable_cancel (self->rendering);
  g_clear_object (&self->rendering);
}

static void
rendered (GObject *pdf, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) texture = demo_pdf_render_finish (result, &error);
  DemoPdfPage *self = data;

  /* The page may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_set_object (&self->texture, texture);
  g_free (self->failure);
  self->failure = error ? g_strdup (error->message) : NULL;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
demo_pdf_page_render (DemoPdfPage *self, int width, int height)
{
  if (width <= 0 || height <= 0 || (width == self->asked_width && height == self->asked_height))
    return;

  stop_rendering (self);
  self->rendering = g_cancellable_new ();
  self->asked_width = width;
  self->asked_height = height;
  demo_pdf_render (self->pdf, self->index, width, height, self->rendering, rendered, self);
}

void
demo_pdf_page_discard (DemoPdfPage *self)
{
  stop_rendering (self);
  g_clear_object (&self->texture);
  self->asked_width = self->asked_height = 0;
}

static void
snapshot_failure (DemoPdfPage *self, GtkSnapshot *snapshot)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, self->failure);

  pango_layout_set_width (layout, gtk_widget_get_width (widget) * PANGO_SCALE);
  pango_layout_set_alignment (layout, PANGO_ALIGN_CENTER);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (0, gtk_widget_get_height (widget) / 2.0));
  gtk_snapshot_append_layout (snapshot, layout, &(GdkRGBA){ 0.3F, 0.3F, 0.3F, 1 });
}

/* On whole device pixels, so that a page of the right size is not resampled. */
static void
snapshot_texture (DemoPdfPage *self, GtkSnapshot *snapshot)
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
demo_pdf_page_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DemoPdfPage *self = DEMO_PDF_PAGE (widget);

  if (self->texture)
    snapshot_texture (self, snapshot);
  else if (self->failure)
    snapshot_failure (self, snapshot);
}

static void
demo_pdf_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  g_signal_emit (widget, resized_signal, 0);
}

static void
demo_pdf_page_dispose (GObject *object)
{
  DemoPdfPage *self = DEMO_PDF_PAGE (object);

  demo_pdf_page_discard (self);
  g_clear_object (&self->pdf);
  g_clear_pointer (&self->failure, g_free);
  G_OBJECT_CLASS (demo_pdf_page_parent_class)->dispose (object);
}

static void
demo_pdf_page_class_init (DemoPdfPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = demo_pdf_page_dispose;
  widget_class->snapshot = demo_pdf_page_snapshot;
  widget_class->size_allocate = demo_pdf_page_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  resized_signal = g_signal_new ("resized", DEMO_TYPE_PDF_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
demo_pdf_page_init (DemoPdfPage *self)
{
}

GtkWidget *
demo_pdf_page_new (DemoPdf *pdf, int index)
{
  DemoPdfPage *self = g_object_new (DEMO_TYPE_PDF_PAGE, NULL);

  self->pdf = g_object_ref (pdf);
  self->index = index;
  return GTK_WIDGET (self);
}
