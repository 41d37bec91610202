/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-document.h"

#include "demo-sheet.h"

struct _DemoDocument
{
  GObject parent_instance;

  DemoSource source;
  GThreadPool *renderer; /* one thread, because a source is not thread-safe */
  DemoRegion room;
};

typedef struct
{
  guint index;
  DemoRegion region;
} RenderRequest;

static guint room_changed_signal;

static GType
get_item_type (GListModel *model)
{
  return GDK_TYPE_PAINTABLE;
}

static guint
get_n_items (GListModel *model)
{
  return DEMO_DOCUMENT (model)->source.n_pages;
}

/* Items are made when they are asked for, so a long document costs no more than a short one. */
static gpointer
get_item (GListModel *model, guint index)
{
  return index < get_n_items (model) ? demo_sheet_new (DEMO_DOCUMENT (model), index) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (DemoDocument,
                               demo_document,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

DemoDocument *
demo_document_new (DemoSource source)
{
  DemoDocument *self = g_object_new (DEMO_TYPE_DOCUMENT, NULL);

  self->source = source;
  return self;
}

void
demo_document_set_room (DemoDocument *self, int width, int height)
{
  if (width == self->room.width && height == self->room.height)
    return;

  self->room = (DemoRegion){ width, height, { 0, 0, width, height } };
  g_signal_emit (self, room_changed_signal, 0);
}

DemoRegion
demo_document_get_room (DemoDocument *self)
{
  return self->room;
}

static void
render_in_thread (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  const DemoSource *source = &DEMO_DOCUMENT (g_task_get_source_object (task))->source;
  const RenderRequest *request = g_task_get_task_data (task);
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  GdkTexture *texture = demo_source_render (source, request->index, request->region, &error);

  if (texture)
    g_task_return_pointer (task, texture, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
demo_document_render (DemoDocument *self,
                      guint index,
                      DemoRegion region,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer data)
{
  GTask *task = g_task_new (self, cancellable, callback, data);
  RenderRequest request = { index, region };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_thread_pool_push (self->renderer, task, NULL);
}

GdkTexture *
demo_document_render_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

/* Every request holds a reference, so none is left. This may be the renderer's own thread, which
 * cannot be waited for. */
static void
demo_document_finalize (GObject *object)
{
  DemoDocument *self = DEMO_DOCUMENT (object);

  g_thread_pool_free (self->renderer, FALSE, FALSE);
  demo_source_clear (&self->source);
  G_OBJECT_CLASS (demo_document_parent_class)->finalize (object);
}

static void
demo_document_class_init (DemoDocumentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = demo_document_finalize;
  room_changed_signal = g_signal_new ("room-changed", DEMO_TYPE_DOCUMENT, G_SIGNAL_RUN_LAST, 0,
                                      NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
demo_document_init (DemoDocument *self)
{
  self->renderer = g_thread_pool_new (render_in_thread, NULL, 1, FALSE, NULL);
}
