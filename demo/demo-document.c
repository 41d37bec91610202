/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-document.h"

#define MAX_RENDER_SIDE 8192
#define INDEX_KEY "demo-index"

struct _DemoDocument
{
  GObject parent_instance;

  DemoSource source;
  GThreadPool *renderer; /* one thread, because a source is not thread-safe */
  int room_width, room_height;
};

typedef struct
{
  guint index;
  int width, height;
} RenderRequest;

static guint room_changed_signal;

static GType
get_item_type (GListModel *model)
{
  return G_TYPE_OBJECT;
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
  if (index >= get_n_items (model))
    return NULL;

  GObject *item = g_object_new (G_TYPE_OBJECT, NULL);

  g_object_set_data (item, INDEX_KEY, GUINT_TO_POINTER (index));
  return item;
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

guint
demo_document_item_get_index (GObject *item)
{
  return GPOINTER_TO_UINT (g_object_get_data (item, INDEX_KEY));
}

double
demo_document_get_aspect (DemoDocument *self)
{
  return self->source.aspect;
}

void
demo_document_set_room (DemoDocument *self, int width, int height)
{
  if (width == self->room_width && height == self->room_height)
    return;

  self->room_width = width;
  self->room_height = height;
  g_signal_emit (self, room_changed_signal, 0);
}

gboolean
demo_document_has_room (DemoDocument *self)
{
  return self->room_width > 0 && self->room_height > 0;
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

  GdkTexture *texture =
      source->render (source->data, request->index, request->width, request->height, &error);

  if (texture)
    g_task_return_pointer (task, texture, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
demo_document_render (DemoDocument *self,
                      guint index,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer data)
{
  GTask *task = g_task_new (self, cancellable, callback, data);
  RenderRequest request = { index, MIN (self->room_width, MAX_RENDER_SIDE),
                            MIN (self->room_height, MAX_RENDER_SIDE) };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_thread_pool_push (self->renderer, task, NULL);
}

GdkTexture *
demo_document_render_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
open_in_thread (GTask *task, gpointer unused, gpointer file, GCancellable *cancellable)
{
  g_autoptr (DemoDocument) self = g_object_new (DEMO_TYPE_DOCUMENT, NULL);
  GError *error = NULL;

  if (demo_source_read (file, cancellable, &self->source, &error))
    g_task_return_pointer (task, g_steal_pointer (&self), g_object_unref);
  else
    g_task_return_error (task, error);
}

void
demo_document_open (GFile *file,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, open_in_thread);
}

DemoDocument *
demo_document_open_finish (GAsyncResult *result, GError **error)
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
  if (self->source.data)
    self->source.free_data (self->source.data);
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
