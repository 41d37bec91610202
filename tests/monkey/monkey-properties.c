/* Properties are found by reflection, so a new one is covered as it is added. */
#include "monkey.h"

static gboolean
is_own_setting (GParamSpec *spec)
{
  return spec->flags & G_PARAM_WRITABLE && !(spec->flags & G_PARAM_CONSTRUCT_ONLY)
         && spec->owner_type != GTK_TYPE_WIDGET && !g_str_equal (spec->name, "accessible-role");
}

static GPtrArray *
list_settings (GObject *object)
{
  GPtrArray *settings = g_ptr_array_new ();
  guint count;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  for (guint i = 0; i < count; i++)
    if (is_own_setting (specs[i]))
      g_ptr_array_add (settings, specs[i]);
  return settings;
}

/* Mostly near the default, and now and then at either end. */
static double
choose_number (double least, double most, double usual)
{
  int kind = roll (16);
  double near = usual == 0 ? between (-1, 1) * (roll (2) == 0 ? 1 : 40) : usual * between (0, 2.5);

  return kind == 0 ? least : kind == 1 ? most : kind < 5 ? usual : CLAMP (near, least, most);
}

static gpointer
choose_object (GObject *owner, GParamSpec *spec)
{
  guint depth = GPOINTER_TO_UINT (g_object_get_data (owner, "depth"));

  if (roll (6) == 0)
    return NULL;
  if (g_str_equal (spec->name, "follow"))
    {
      g_autoptr (GPtrArray) objects = monkey_list_objects ();
      gpointer other = objects->len > 0 ? objects->pdata[roll ((int) objects->len)] : NULL;

      return g_object_ref (GTK_IS_WIDGET (other) ? other : PICK (monkey.holders));
    }
  if (spec->value_type == GTK_TYPE_WIDGET)
    return g_object_ref_sink (monkey_content_new (depth + 1));
  if (spec->value_type == GTK_FX_TYPE_DEFORMER)
    return monkey_deformer_new ();
  if (spec->value_type == GDK_TYPE_PAINTABLE)
    return monkey_picture_new ();
  if (spec->value_type == GTK_TYPE_TEXT_BUFFER)
    return g_object_ref (monkey_get_buffer ());
  if (spec->value_type == G_TYPE_MENU_MODEL)
    return g_menu_new ();
  if (spec->value_type == GTK_TYPE_ADJUSTMENT)
    return g_object_ref_sink (gtk_adjustment_new (between (0, 500), 0, 1000, 1, 10, 100));

  g_assert_true (spec->value_type == G_TYPE_LIST_MODEL);
  return monkey.flows || roll (2) == 0
             ? monkey_model_new ()
             : G_LIST_MODEL (gtk_multi_selection_new (monkey_model_new ()));
}

static void
choose_value (GObject *owner, GParamSpec *spec, GValue *value)
{
  const GParamSpecDouble *real = (GParamSpecDouble *) spec;
  const GParamSpecInt *whole = (GParamSpecInt *) spec;
  const GParamSpecUInt *count = (GParamSpecUInt *) spec;

  if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    g_value_set_boolean (value,
                         roll (2) == 0 ? roll (2) : G_PARAM_SPEC_BOOLEAN (spec)->default_value);
  else if (G_IS_PARAM_SPEC_ENUM (spec))
    {
      GEnumClass *names = G_PARAM_SPEC_ENUM (spec)->enum_class;

      g_value_set_enum (value, names->values[roll ((int) names->n_values)].value);
    }
  else if (G_IS_PARAM_SPEC_DOUBLE (spec))
    g_value_set_double (value, choose_number (real->minimum, real->maximum, real->default_value));
  else if (G_IS_PARAM_SPEC_UINT (spec))
    g_value_set_uint (value,
                      (guint) choose_number (count->minimum, count->maximum, count->default_value));
  /* No window could hold the largest size. */
  else if (G_IS_PARAM_SPEC_INT (spec))
    g_value_set_int (value, (int) choose_number (whole->minimum, MIN (whole->maximum, 2000),
                                                 whole->default_value));
  else if (G_IS_PARAM_SPEC_STRING (spec))
    g_value_set_string (value, roll (3) == 0 ? "width" : NULL);
  else if (G_IS_PARAM_SPEC_BOXED (spec))
    g_value_set_boxed (value, roll (3) == 0 ? NULL
                                            : &(GdkRGBA){ (float) between (0, 1), 0.5F, 1,
                                                          (float) between (0, 1) });
  else
    g_value_take_object (value, choose_object (owner, spec));
}

/* As in GtkScrolledWindow, a least size above the greatest is the caller's mistake. */
static gboolean
crosses_other_bound (GObject *object, GParamSpec *spec, const GValue *value)
{
  gboolean is_least = g_str_has_prefix (spec->name, "min-content-");
  int other;

  if (!is_least && !g_str_has_prefix (spec->name, "max-content-"))
    return FALSE;

  g_autofree char *other_name = g_strconcat (is_least ? "max" : "min", spec->name + 3, NULL);

  g_object_get (object, other_name, &other, NULL);
  return other >= 0 && g_value_get_int (value) >= 0
         && (is_least ? g_value_get_int (value) > other : g_value_get_int (value) < other);
}

void
monkey_set_property (GObject *object)
{
  g_autoptr (GPtrArray) settings = list_settings (object);
  GParamSpec *spec = settings->pdata[roll ((int) settings->len)];
  g_auto (GValue) value = G_VALUE_INIT;

  choose_value (object, spec, g_value_init (&value, spec->value_type));
  monkey_log_property ("set", object, spec->name, &value);
  if (!crosses_other_bound (object, spec, &value))
    g_object_set_property (object, spec->name, &value);
}

void
monkey_restore_defaults (GObject *object)
{
  g_autoptr (GPtrArray) settings = list_settings (object);

  for (guint i = 0; i < settings->len; i++)
    {
      GParamSpec *spec = settings->pdata[i];

      if (!G_IS_PARAM_SPEC_OBJECT (spec) && !g_str_equal (spec->name, "page"))
        g_object_set_property (object, spec->name, g_param_spec_get_default_value (spec));
    }
}
