/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-document.h"

#include "demo-sheet.h"

#include <gtkfx.h>

/* The shape of a comic comes from the first of this many pages that can be read. */
#define ASPECT_TRIES 5

struct _DemoDocument
{
  GObject parent_instance;

  DemoSource source;
  GThreadPool *renderer; /* one thread, because a source is not thread-safe */
  DemoRegion room;
  guint n_tried; /* for their shapes */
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
  DemoDocument *self = DEMO_DOCUMENT (model);

  if (index >= get_n_items (model))
    return NULL;
  if (self->source.files)
    return gtk_fx_photo_new (self->source.files->pdata[index]);
  return demo_sheet_new (self, index);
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

double
demo_document_get_aspect (DemoDocument *self)
{
  return self->source.aspect;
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

static void find_aspect (GTask *opening);

static void
header_read (GtkFxPhoto *page, GParamSpec *pspec, GTask *opening)
{
  g_autoptr (GtkFxPhoto) owned = page;

  DEMO_DOCUMENT (g_task_get_task_data (opening))->source.aspect =
      gdk_paintable_get_intrinsic_aspect_ratio (GDK_PAINTABLE (owned));
  find_aspect (opening);
}

/* Takes the task. */
static void
find_aspect (GTask *opening)
{
  DemoDocument *self = g_task_get_task_data (opening);

  if (self->source.files && self->source.aspect == 0
      && self->n_tried < MIN (self->source.n_pages, ASPECT_TRIES))
    {
      g_signal_connect (get_item (G_LIST_MODEL (self), self->n_tried++), "notify::loading",
                        G_CALLBACK (header_read), opening);
      return;
    }

  g_task_return_pointer (opening, g_object_ref (self), g_object_unref);
  g_object_unref (opening);
}

static void
source_read (GObject *unused, GAsyncResult *result, gpointer opening)
{
  GError *error = NULL;
  DemoDocument *self = g_task_propagate_pointer (G_TASK (result), &error);

  if (self)
    {
      g_task_set_task_data (opening, self, g_object_unref);
      find_aspect (opening);
      return;
    }

  g_task_return_error (opening, error);
  g_object_unref (opening);
}

void
demo_document_open (GFile *file,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer data)
{
  g_autoptr (GTask) task =
      g_task_new (NULL, cancellable, source_read, g_task_new (NULL, cancellable, callback, data));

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
