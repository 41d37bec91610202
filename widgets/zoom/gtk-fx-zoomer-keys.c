/* The actions and their keys.
 *
 * The actions are there only while the user may zoom. Those of a class would always hide the ones that
 * an application or a widget further out has under the same names.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-zoomer-private.h"

static const struct
{
  const char *name;
  int steps; /* 0 goes back to 1 */
  guint keys[3];
} commands[] = {
  { "in", 1, { GDK_KEY_plus, GDK_KEY_KP_Add, GDK_KEY_equal } },
  { "out", -1, { GDK_KEY_minus, GDK_KEY_KP_Subtract } },
  { "reset", 0, { GDK_KEY_0, GDK_KEY_KP_0 } },
};

static double
get_target (const GtkFxZoomer *zoomer, guint command)
{
  const FxZoom *core = &zoomer->core;
  int steps = commands[command].steps;

  return steps == 0 ? 1
                    : fx_clamp (fx_zoom_get_heading (core) * pow (FX_ZOOM_STEP, steps), core->min,
                                core->max);
}

static void
run (GtkFxZoomer *zoomer, guint command)
{
  gtk_fx_zoomer_seek (zoomer, get_target (zoomer, command), fx_zoom_get_middle (&zoomer->core));
}

static void
activated (GtkWidget *widget, GVariant *parameter, GAction *action)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (commands[i].name, g_action_get_name (action)))
      run (gtk_fx_zoomer_of (widget), i);
}

static void
add_actions (GtkFxZoomer *zoomer)
{
  zoomer->actions = g_simple_action_group_new ();
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (GSimpleAction) action = g_simple_action_new (commands[i].name, NULL);

      g_signal_connect_object (action, "activate", G_CALLBACK (activated), zoomer->widget,
                               G_CONNECT_SWAPPED);
      g_action_map_add_action (G_ACTION_MAP (zoomer->actions), G_ACTION (action));
    }
}

/* A button that turns insensitive may run handlers, and those may turn the zoom off. */
void
gtk_fx_zoomer_update_actions (GtkFxZoomer *zoomer)
{
  if ((zoomer->core.max > 1) != (zoomer->actions != NULL))
    {
      if (zoomer->actions)
        g_clear_object (&zoomer->actions);
      else
        add_actions (zoomer);
      gtk_widget_insert_action_group (zoomer->widget, "zoom", G_ACTION_GROUP (zoomer->actions));
    }

  for (guint i = 0; zoomer->actions && i < G_N_ELEMENTS (commands); i++)
    g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                     G_ACTION_MAP (zoomer->actions), commands[i].name)),
                                 get_target (zoomer, i) != fx_zoom_get_heading (&zoomer->core));
}

static gboolean
key_pressed (GtkWidget *widget, GVariant *command, gpointer data)
{
  GtkFxZoomer *zoomer = gtk_fx_zoomer_of (widget);

  if (!gtk_fx_zoomer_takes_input (zoomer))
    return FALSE;

  run (zoomer, g_variant_get_uint32 (command));
  return TRUE;
}

void
gtk_fx_zoomer_class_init (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    for (guint k = 0; k < G_N_ELEMENTS (commands[i].keys) && commands[i].keys[k] != 0; k++)
      gtk_widget_class_add_binding (widget_class, commands[i].keys[k], GDK_CONTROL_MASK,
                                    key_pressed, "u", i);
}
