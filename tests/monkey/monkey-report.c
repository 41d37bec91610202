/* The state of the widgets when a check fails, since the same seed may not bring it back. */
#include "monkey.h"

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
          g_autofree char *text = g_strdup_value_contents (&value);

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
