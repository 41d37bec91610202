/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-painting.h"

#include "demo-landscape.h"

#define N_PAINTINGS 143
#define WIDTH 384
#define HEIGHT 288

struct _DemoPainting
{
  GObject parent_instance;

  guint number;
  gboolean started;
  GdkTexture *picture;
};

enum
{
  PROP_TITLE = 1,
  PROP_PICTURE,
};

G_DEFINE_FINAL_TYPE (DemoPainting, demo_painting, G_TYPE_OBJECT)

GdkTexture *
demo_painting_render (guint number, int width, int height)
{
  DemoSource source = demo_paintings_get_source ();

  return demo_source_render (&source, number,
                             (DemoRegion){ width, height, { 0, 0, width, height } }, NULL);
}

static void
paint_in_thread (GTask *task, gpointer self, gpointer data, GCancellable *cancellable)
{
  g_task_return_pointer (task, demo_painting_render (DEMO_PAINTING (self)->number, WIDTH, HEIGHT),
                         g_object_unref);
}

static void
painted (GObject *self, GAsyncResult *result, gpointer data)
{
  DEMO_PAINTING (self)->picture = g_task_propagate_pointer (G_TASK (result), NULL);
  g_object_notify (self, "picture");
}

static GdkTexture *
get_picture (DemoPainting *self)
{
  if (!self->started)
    {
      g_autoptr (GTask) task = g_task_new (self, NULL, painted, NULL);

      g_task_run_in_thread (task, paint_in_thread);
    }
  self->started = TRUE;
  return self->picture;
}

static void
demo_painting_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_TITLE)
    g_value_take_string (value, demo_landscape_get_title (DEMO_PAINTING (object)->number));
  else
    g_value_set_object (value, get_picture (DEMO_PAINTING (object)));
}

static void
demo_painting_finalize (GObject *object)
{
  g_clear_object (&DEMO_PAINTING (object)->picture);
  G_OBJECT_CLASS (demo_painting_parent_class)->finalize (object);
}

static void
demo_painting_class_init (DemoPaintingClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = demo_painting_get_property;
  object_class->finalize = demo_painting_finalize;
  g_object_class_install_property (
      object_class, PROP_TITLE, g_param_spec_string ("title", NULL, NULL, NULL, G_PARAM_READABLE));
  g_object_class_install_property (
      object_class, PROP_PICTURE,
      g_param_spec_object ("picture", NULL, NULL, GDK_TYPE_PAINTABLE, G_PARAM_READABLE));
}

static void
demo_painting_init (DemoPainting *self)
{
}

GListModel *
demo_paintings_new (void)
{
  GListStore *store = g_list_store_new (DEMO_TYPE_PAINTING);

  for (guint number = 0; number < N_PAINTINGS; number++)
    {
      g_autoptr (DemoPainting) painting = g_object_new (DEMO_TYPE_PAINTING, NULL);

      painting->number = number;
      g_list_store_append (store, painting);
    }
  return G_LIST_MODEL (store);
}

static gboolean
paint_page (gpointer data, guint index, cairo_t *cr, int width, int height, GError **error)
{
  demo_landscape_paint (index, cr, width, height);
  return TRUE;
}

DemoSource
demo_paintings_get_source (void)
{
  return (DemoSource){ N_PAINTINGS, .paint = paint_page };
}
