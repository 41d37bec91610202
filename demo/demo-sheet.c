/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-sheet.h"

#include <gtkfx.h>

/* Up to this many pixels a page is rendered whole. Beyond that, only what is in view is made sharp. */
#define WHOLE_PIXELS 8e6

typedef struct
{
  DemoSheet *sheet;
  DemoRegion wanted, shown;
  GdkTexture *texture;
  GCancellable *rendering;
} Layer;

struct _DemoSheet
{
  GObject parent_instance;

  DemoDocument *document;
  guint index;
  Layer whole, detail;
  GError *error;
};

static void paintable_init (GdkPaintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (DemoSheet,
                               demo_sheet,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE, paintable_init))

static void
rendered (GObject *document, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GdkTexture) texture = demo_document_render_finish (result, &error);
  Layer *layer = data;

  /* The page may be gone. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  g_set_object (&layer->texture, texture);
  layer->shown = layer->wanted;
  gdk_paintable_invalidate_contents (GDK_PAINTABLE (layer->sheet));
  if (error && !layer->sheet->error)
    {
      layer->sheet->error = g_steal_pointer (&error);
      g_object_notify (G_OBJECT (layer->sheet), "error");
    }
}

/* An empty region ends the layer. */
static void
request (Layer *layer, DemoRegion region)
{
  if (memcmp (&region, &layer->wanted, sizeof region) == 0)
    return;

  g_cancellable_cancel (layer->rendering);
  g_clear_object (&layer->rendering);
  layer->wanted = region;
  if (region.part.width == 0 || region.part.height == 0)
    {
      g_clear_object (&layer->texture);
      return;
    }

  layer->rendering = g_cancellable_new ();
  demo_document_render (layer->sheet->document, layer->sheet->index, region, layer->rendering,
                        rendered, layer);
}

static void
request_whole (DemoSheet *self)
{
  request (&self->whole, demo_document_get_room (self->document));
}

static void
snapshot_layer (const Layer *layer, GtkSnapshot *snapshot, double width, double height)
{
  const DemoRegion *shown = &layer->shown;

  if (layer->texture)
    gtk_snapshot_append_texture (snapshot, layer->texture,
                                 &GRAPHENE_RECT_INIT (width * shown->part.x / shown->width,
                                                      height * shown->part.y / shown->height,
                                                      width * shown->part.width / shown->width,
                                                      height * shown->part.height / shown->height));
}

static void
snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  DemoSheet *self = DEMO_SHEET (paintable);
  DemoRegion drawn;

  if (gtk_fx_get_drawn_size (paintable, &drawn.width, &drawn.height, &drawn.part))
    {
      gboolean is_zoomed = drawn.part.width < drawn.width || drawn.part.height < drawn.height;
      gboolean has_room = demo_document_get_room (self->document).width > 0;

      if (!is_zoomed && (double) drawn.width * drawn.height <= WHOLE_PIXELS)
        demo_document_set_room (self->document, drawn.width, drawn.height);
      else if (!has_room)
        demo_document_set_room (self->document, MAX (1, (int) width), MAX (1, (int) height));
      request (&self->detail, drawn.width != demo_document_get_room (self->document).width
                                  ? drawn
                                  : (DemoRegion){ 0 });
    }
  snapshot_layer (&self->whole, snapshot, width, height);
  snapshot_layer (&self->detail, snapshot, width, height);
}

static void
paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = snapshot;
}

static void
demo_sheet_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boxed (value, DEMO_SHEET (object)->error);
}

static void
demo_sheet_finalize (GObject *object)
{
  DemoSheet *self = DEMO_SHEET (object);

  request (&self->whole, (DemoRegion){ 0 });
  request (&self->detail, (DemoRegion){ 0 });
  g_clear_object (&self->document);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (demo_sheet_parent_class)->finalize (object);
}

static void
demo_sheet_class_init (DemoSheetClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = demo_sheet_get_property;
  object_class->finalize = demo_sheet_finalize;
  g_object_class_install_property (
      object_class, 1, g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, G_PARAM_READABLE));
}

static void
demo_sheet_init (DemoSheet *self)
{
  self->whole.sheet = self->detail.sheet = self;
}

DemoSheet *
demo_sheet_new (DemoDocument *document, guint index)
{
  DemoSheet *self = g_object_new (DEMO_TYPE_SHEET, NULL);

  self->document = g_object_ref (document);
  self->index = index;
  g_signal_connect_object (document, "room-changed", G_CALLBACK (request_whole), self,
                           G_CONNECT_SWAPPED);
  request_whole (self);
  return self;
}
