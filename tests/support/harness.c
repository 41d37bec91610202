#include "harness.h"

#include "gl-spy.h"
#include "seed.h"

#ifdef __SANITIZE_ADDRESS__
#include <dlfcn.h>

/* What a GL driver keeps for good would look leaked once the driver is unloaded. */
int
dlclose (void *handle)
{
  return 0;
}
#endif

void
harness_init (int *argc, char ***argv)
{
  /* Newer GTK has a timer of its own that tidies its caches, and would never be asleep. */
  g_setenv ("GSK_CACHE_TIMEOUT", "-1", TRUE);
  seeded_test_init (argc, argv);
  if (g_getenv ("TEST_PRETENDS_GPU"))
    gl_pretend_gpu ();
  gtk_init ();
  gtk_fx_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, "gtk-cursor-blink",
                FALSE, NULL);
  if (g_getenv ("TEST_FRAME_MS"))
    harness_set_frame_cost (g_ascii_strtoull (g_getenv ("TEST_FRAME_MS"), NULL, 10));
}

GtkWidget *
harness_find (GtkWidget *root, GType type)
{
  GtkWidget *found = g_type_is_a (G_OBJECT_TYPE (root), type) ? root : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (root); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = harness_find (child, type);
  return found;
}

gboolean
harness_expects_software (void)
{
  return g_strcmp0 (g_getenv ("TEST_PAINTER"), "software") == 0;
}

double
harness_read_memory (const char *field)
{
  g_autofree char *status = NULL;

  g_assert_true (g_file_get_contents ("/proc/self/status", &status, NULL, NULL));
  return g_ascii_strtod (strstr (status, field) + strlen (field) + 1, NULL) / 1024;
}

static GObject *
object_new_for (GType type)
{
  return type == GTK_TYPE_WIDGET        ? g_object_ref_sink (G_OBJECT (gtk_label_new (NULL)))
         : type == GTK_FX_TYPE_DEFORMER ? G_OBJECT (gtk_fx_flock_deformer_new ())
                                        : G_OBJECT (gdk_paintable_new_empty (8, 8));
}

static void
change_value (GValue *value, GParamSpec *spec)
{
  g_auto (GValue) number = G_VALUE_INIT;

  if (G_VALUE_HOLDS_OBJECT (value))
    g_value_take_object (value, object_new_for (spec->value_type));
  else if (G_VALUE_HOLDS_BOXED (value))
    g_value_set_boxed (value, &(GdkRGBA){ 1, 0, 0, 1 });
  else
    {
      g_assert_true (g_value_transform (value, g_value_init (&number, G_TYPE_INT)));
      g_value_set_int (&number, g_value_get_int (&number) != 1);
      g_assert_true (g_value_transform (&number, value));
      g_param_value_validate (spec, value);
    }
}

guint
harness_check_properties (GType type)
{
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (GObject) fresh = g_object_take_ref (g_object_new (type, NULL));
  guint count, notifies = 0, expected = 0;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (fresh), &count);

  harness_count (fresh, "notify", &notifies);
  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT, read = G_VALUE_INIT;

      if (specs[i]->owner_type != type)
        continue;

      /* A widget makes its own deformer, which no default can say. */
      g_object_get_property (fresh, specs[i]->name, &value);
      g_assert_cmpint (g_param_value_defaults (specs[i], &value), ==,
                       specs[i]->value_type != GTK_FX_TYPE_DEFORMER);
      if (!(specs[i]->flags & G_PARAM_WRITABLE))
        continue;

      /* A property that holds its object weakly would notify again when that is freed. */
      change_value (&value, specs[i]);
      if (G_VALUE_HOLDS_OBJECT (&value))
        g_ptr_array_add (kept, g_value_dup_object (&value));
      g_object_set_property (fresh, specs[i]->name, &value);
      g_object_set_property (fresh, specs[i]->name, &value);
      g_object_get_property (fresh, specs[i]->name, &read);
      g_assert_true (G_VALUE_HOLDS_BOXED (&value)
                         ? gdk_rgba_equal (g_value_get_boxed (&value), g_value_get_boxed (&read))
                         : g_param_values_cmp (specs[i], &value, &read) == 0);
      g_assert_cmpuint (notifies, ==, ++expected);
    }
  return expected;
}
