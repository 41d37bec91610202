#include "harness.h"

/* Many frames long. A slow machine can make quiet come early, but never keep it away. */
#define QUIET_TIME (300 * G_TIME_SPAN_MILLISECOND)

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
  g_test_init (argc, argv, NULL);
  gtk_init ();
  gtk_fx_init ();
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, "gtk-cursor-blink",
                FALSE, NULL);
}

void
harness_iterate (gint64 deadline, const char *awaited)
{
  if (g_get_monotonic_time () > deadline)
    g_error ("Gave up waiting at %s", awaited);
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (500);
}

static void
increment (guint *count)
{
  (*count)++;
}

void
harness_count (gpointer instance, const char *signal, guint *count)
{
  g_signal_connect_swapped (instance, signal, G_CALLBACK (increment), count);
}

/* A frame that is already due may be painted before GDK lets go of the events that it holds back. */
static void
count_frames_after_flush (GdkFrameClock *clock, guint *frames)
{
  harness_count (clock, "after-paint", frames);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
}

void
harness_wait_for_frame (GtkWidget *widget)
{
  WAIT_UNTIL (gtk_widget_get_mapped (widget));

  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (widget));
  guint frames = 0;

  g_signal_connect (clock, "flush-events", G_CALLBACK (count_frames_after_flush), &frames);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_FLUSH_EVENTS);
  WAIT_UNTIL (frames > 0);
  g_signal_handlers_disconnect_by_data (clock, &frames);
  gdk_display_sync (gdk_display_get_default ());
}

static gboolean
is_quiet (GdkFrameClock *clock, gint64 *frame, gint64 *since)
{
  if (gdk_frame_clock_get_frame_counter (clock) != *frame)
    {
      *frame = gdk_frame_clock_get_frame_counter (clock);
      *since = g_get_monotonic_time ();
    }
  return g_get_monotonic_time () - *since > QUIET_TIME && !g_main_context_pending (NULL);
}

void
harness_wait_for_quiet (GtkWidget *widget)
{
  gint64 frame = -1, since = 0;

  WAIT_UNTIL (is_quiet (gtk_widget_get_frame_clock (widget), &frame, &since));
}

gboolean
harness_is_asleep (void)
{
  int priority, timeout;

  gdk_display_sync (gdk_display_get_default ());
  if (g_main_context_pending (NULL))
    return FALSE;

  g_main_context_acquire (NULL);
  g_main_context_prepare (NULL, &priority);
  g_main_context_query (g_main_context_default (), G_MAXINT, &timeout, NULL, 0);
  g_main_context_release (NULL);
  return timeout < 0;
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
