#include "monkey.h"

#include <math.h>

#include "screen.h"

#define DEEPEST 3

static void
forget (gpointer data, GObject *object)
{
  g_hash_table_remove (monkey.alive, object);
}

static void
act_in_layout (GtkWidget *owner)
{
  GObject *outer = monkey.confined_to;

  monkey.confined_to = G_OBJECT (owner);
  monkey_maybe_act_in_handler ();
  monkey.confined_to = outer;
}

static GtkWidget *
create_child (GtkWidget *owner)
{
  guint depth = GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (owner), "depth"));

  act_in_layout (owner);
  if (monkey.flows && roll (8) > 0)
    return NULL;
  return GTK_IS_PAGE_FLIP (owner) ? monkey_content_new (depth + 1)
         : roll (4) == 0          ? monkey_content_new (DEEPEST)
                                  : NULL;
}

/* GTK notifies of its own properties where no widget may be removed. */
static void
notified (GObject *object, GParamSpec *spec)
{
  GValue value = G_VALUE_INIT;

  if (spec->owner_type == GTK_TYPE_WIDGET)
    return;

  if (g_str_equal (spec->name, "persistent"))
    g_object_set_data (object, "has-ink", object);
  g_object_get_property (object, spec->name, &value);
  monkey_log_property ("notified", object, spec->name, &value);
  g_value_unset (&value);
  monkey_maybe_act_in_handler ();
}

static gpointer
watch (gpointer object)
{
  g_hash_table_add (monkey.alive, object);
  g_object_weak_ref (object, forget, NULL);
  g_signal_connect (object, "notify", G_CALLBACK (notified), NULL);

  for (GType type = G_OBJECT_TYPE (object); type != GTK_TYPE_WIDGET && type != G_TYPE_OBJECT;
       type = g_type_parent (type))
    {
      guint count;
      g_autofree guint *ids = g_signal_list_ids (type, &count);

      for (guint i = 0; i < count; i++)
        {
          GSignalQuery query;

          g_signal_query (ids[i], &query);
          if (g_str_has_suffix (query.signal_name, "bind-tile")
              || g_str_equal (query.signal_name, "drop-page"))
            g_signal_connect (object, query.signal_name, G_CALLBACK (act_in_layout), NULL);
          else if (query.return_type == G_TYPE_NONE)
            g_signal_connect (object, query.signal_name, monkey_maybe_act_in_handler, NULL);
          else if (query.return_type == GTK_TYPE_WIDGET)
            g_signal_connect (object, query.signal_name, G_CALLBACK (create_child), NULL);
        }
    }
  return object;
}

GdkPaintable *
monkey_picture_new (void)
{
  return GDK_PAINTABLE (ramp_texture_new (1 + roll (60), 1 + roll (60)));
}

static gboolean
follow_link (void)
{
  monkey_maybe_act_in_handler ();
  return TRUE;
}

static GListModel *
flow_new (void)
{
  GtkFxTextFlow *flow = watch (gtk_fx_text_flow_new (monkey_get_buffer ()));

  g_signal_connect (flow, "items-changed", G_CALLBACK (act_in_layout), NULL);
  g_signal_connect (flow, "activate-link", G_CALLBACK (follow_link), NULL);
  return G_LIST_MODEL (flow);
}

GListModel *
monkey_model_new (void)
{
  static const int lengths[] = { 0, 1, 2, 5, 30, 200 };

  if (monkey.flows && roll (10) > 0)
    return flow_new ();

  GListStore *store = g_list_store_new (G_TYPE_OBJECT);
  g_autoptr (GdkPaintable) shared = monkey_picture_new ();

  for (int count = PICK (lengths); count > 0; count--)
    {
      g_autoptr (GObject) item = roll (20) == 0  ? G_OBJECT (g_file_new_for_path ("missing.png"))
                                 : roll (4) == 0 ? G_OBJECT (monkey_picture_new ())
                                                 : g_object_ref (G_OBJECT (shared));

      g_list_store_append (store, item);
    }
  return G_LIST_MODEL (store);
}

/* An application's own deformer. */
typedef GtkFxDeformer MonkeyWave;
typedef GtkFxDeformerClass MonkeyWaveClass;

static GType monkey_wave_get_type (void);
G_DEFINE_FINAL_TYPE (MonkeyWave, monkey_wave, GTK_FX_TYPE_DEFORMER)

static void
wave_map (GtkFxDeformer *self, double x, double y, double *mapped_x, double *mapped_y)
{
  *mapped_x = x;
  *mapped_y = y + 30 * gtk_fx_deformer_get_progress (self) * sin (x / 40);
}

static void
wave_drag (GtkFxDeformer *self, double rest_x, double rest_y, double x, double y)
{
  gtk_fx_deformer_set_progress (self, fabs (sin (x - rest_x)));
}

static void
wave_release (GtkFxDeformer *self)
{
  gtk_fx_deformer_set_progress (self, 0);
}

static void
monkey_wave_class_init (MonkeyWaveClass *klass)
{
  klass->map = wave_map;
  klass->drag = wave_drag;
  klass->release = wave_release;
}

static void
monkey_wave_init (MonkeyWave *self)
{
}

GtkFxDeformer *
monkey_deformer_new (void)
{
  GType types[] = { GTK_FX_TYPE_REPEL_DEFORMER,   GTK_FX_TYPE_JELLY_DEFORMER,
                    GTK_FX_TYPE_ELASTIC_DEFORMER, GTK_FX_TYPE_FLOCK_DEFORMER,
                    GTK_FX_TYPE_LATTICE_DEFORMER, GTK_FX_TYPE_ARMATURE_DEFORMER,
                    monkey_wave_get_type () };

  return watch (g_object_new (PICK (types), NULL));
}

static GtkWidget *
plain_widget_new (void)
{
  g_autoptr (GdkPaintable) ramp = monkey_picture_new ();

  if (roll (3) == 0)
    return gtk_button_new_with_label ("Press");
  return g_object_new (GTK_TYPE_PICTURE, "paintable", ramp, "content-fit", GTK_CONTENT_FIT_FILL,
                       NULL);
}

GtkWidget *
monkey_content_new (guint depth)
{
  if (monkey.type == G_TYPE_NONE && depth < DEEPEST && roll (DEEPEST + 1) >= (int) depth)
    return monkey_widget_new (G_TYPE_NONE, depth);
  return plain_widget_new ();
}

static void
fill (GtkWidget *widget, guint depth)
{
  if (GTK_FX_IS_MORPH (widget))
    {
      g_autoptr (GdkPaintable) source = monkey_picture_new (), target = monkey_picture_new ();

      g_object_set (widget, "source", source, "target", target, NULL);
    }
  else if (GTK_FX_IS_DEFORM_GRID (widget) || monkey.flows
           || (GTK_IS_PAGE_FLIP (widget) && roll (2) == 0))
    {
      g_autoptr (GListModel) model = monkey_model_new ();

      g_object_set (widget, "model", model, NULL);
    }
  else if (GTK_IS_PAGE_FLIP (widget))
    for (int count = 2 + roll (4); count > 0; count--)
      gtk_page_flip_append (GTK_PAGE_FLIP (widget), monkey_content_new (depth + 1));
  else
    {
      GtkWidget *child = monkey_content_new (depth + 1);

      if (GTK_FX_IS_SCROLL_AREA (widget) && !GTK_IS_SCROLLABLE (child))
        gtk_widget_set_size_request (child, roll (2) * 600, 900);
      if (GTK_FX_IS_SCROLL_AREA (widget) && roll (5) == 0)
        {
          child = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", child, NULL);
          g_object_set (widget, "adopt-scroller", TRUE, NULL);
        }
      g_object_set (widget, "child", child, NULL);
    }
}

GtkWidget *
monkey_widget_new (GType type, guint depth)
{
  GType types[] = { GTK_TYPE_PAGE_FLIP,     GTK_FX_TYPE_SCROLL_AREA,    GTK_FX_TYPE_TRAIL_OVERLAY,
                    GTK_FX_TYPE_DEFORM_BIN, GTK_FX_TYPE_TRANSITION_BIN, GTK_FX_TYPE_DEFORM_GRID,
                    GTK_FX_TYPE_MORPH };

  /* The last two hold no other. */
  if (type == G_TYPE_NONE)
    type = types[roll (depth == 0 ? 5 : G_N_ELEMENTS (types))];

  GtkWidget *widget = g_object_new (type, NULL);

  g_object_set_data (G_OBJECT (widget), "depth", GUINT_TO_POINTER (depth));
  fill (widget, depth);
  if (GTK_FX_IS_SCROLL_AREA (widget) && roll (2) == 0)
    g_object_set (widget, "overscroll-style", GTK_FX_OVERSCROLL_STYLE_STRETCH, NULL);
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "max-zoom") && roll (2) == 0)
    g_object_set (widget, "max-zoom", 8.0, NULL);
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "deformer"))
    {
      g_autoptr (GtkFxDeformer) deformer = monkey_deformer_new ();

      g_object_set (widget, "deformer", deformer, NULL);
    }
  return watch (widget);
}

static void
list_objects (GtkWidget *widget, GPtrArray *objects)
{
  if (g_hash_table_contains (monkey.alive, widget))
    {
      GtkFxDeformer *deformer = NULL;

      g_ptr_array_add (objects, g_object_ref (widget));
      if (g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "deformer"))
        g_object_get (widget, "deformer", &deformer, NULL);
      if (deformer)
        g_ptr_array_add (objects, deformer);
      if (GTK_IS_PAGE_FLIP (widget)
          && GTK_FX_IS_TEXT_FLOW (gtk_page_flip_get_model (GTK_PAGE_FLIP (widget))))
        g_ptr_array_add (objects, g_object_ref (gtk_page_flip_get_model (GTK_PAGE_FLIP (widget))));
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    list_objects (child, objects);
}

GPtrArray *
monkey_list_objects (void)
{
  GPtrArray *objects = g_ptr_array_new_with_free_func (g_object_unref);

  if (monkey.subject)
    list_objects (monkey.subject, objects);
  return objects;
}
