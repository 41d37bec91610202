/* The log of a run, and the state of the widgets when a check fails. */
#include "monkey.h"

void
monkey_log (const char *format, ...)
{
  va_list arguments;

  if (!g_getenv ("TEST_MONKEY_LOG"))
    return;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  g_printerr ("%.6f %u%*s %s\n", (double) g_get_monotonic_time () / G_USEC_PER_SEC,
              monkey.n_actions, 2 * monkey.depth, "", text);
}

/* With every digit, and with no address, which would differ from run to run. */
static char *
describe (const GValue *value)
{
  if (G_VALUE_HOLDS_DOUBLE (value))
    return g_strdup_printf ("%.17g", g_value_get_double (value));
  if (G_VALUE_HOLDS_STRING (value) || !g_value_fits_pointer (value))
    return g_strdup_value_contents (value);
  if (!g_value_peek_pointer (value))
    return g_strdup ("NULL");
  return g_strdup (G_VALUE_HOLDS_OBJECT (value) ? G_OBJECT_TYPE_NAME (g_value_get_object (value))
                                                : G_VALUE_TYPE_NAME (value));
}

void
monkey_log_property (const char *verb, GObject *object, const char *name, const GValue *value)
{
  g_autofree char *text = describe (value);

  monkey_log ("%s %s:%s = %s", verb, G_OBJECT_TYPE_NAME (object), name, text);
}

static void
print_unusual_properties (GObject *object)
{
  guint count;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT;

      if (specs[i]->owner_type == GTK_TYPE_WIDGET || !(specs[i]->flags & G_PARAM_READABLE))
        continue;

      g_object_get_property (object, specs[i]->name, &value);
      if (!g_param_value_defaults (specs[i], &value))
        {
          g_autofree char *text = describe (&value);

          g_printerr (" %s=%s", specs[i]->name, text);
        }
    }
}

static void
print_tree (GtkWidget *widget, int depth)
{
  g_printerr ("%*s%s %dx%d state=%#x%s", 2 * depth, "", G_OBJECT_TYPE_NAME (widget),
              gtk_widget_get_width (widget), gtk_widget_get_height (widget),
              gtk_widget_get_state_flags (widget),
              gtk_widget_get_mapped (widget) ? "" : " unmapped");
  if (g_hash_table_contains (monkey.alive, widget))
    print_unusual_properties (G_OBJECT (widget));
  g_printerr ("\n");

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    print_tree (child, depth + 1);
}

void
monkey_report (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  g_printerr ("After %u actions:\n", monkey.n_actions);
  if (monkey.subject)
    print_tree (monkey.subject, 0);
  g_log_default_handler (domain, level, message, data);
}
