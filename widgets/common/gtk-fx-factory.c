/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-factory-private.h"

#include "gtk-fx-defer-private.h"

static gboolean
keep_first_widget (GSignalInvocationHint *hint,
                   GValue *result,
                   const GValue *returned,
                   gpointer data)
{
  g_value_copy (returned, result);
  return g_value_get_object (returned) == NULL;
}

guint
gtk_fx_factory_signal_new (const char *name, GObjectClass *object_class, guint n_items)
{
  return g_signal_new (name, G_OBJECT_CLASS_TYPE (object_class), G_SIGNAL_RUN_LAST, 0,
                       keep_first_widget, NULL, NULL, GTK_TYPE_WIDGET, n_items, G_TYPE_OBJECT);
}

static gboolean
is_intact (const GPtrArray *line)
{
  for (guint i = 1; i < line->len; i++)
    if (gtk_widget_get_parent (line->pdata[i - 1]) != line->pdata[i])
      return FALSE;
  return G_OBJECT (line->pdata[line->len - 1])->ref_count > 1;
}

GPtrArray *
gtk_fx_factory_hold (GtkWidget *owner)
{
  GPtrArray *line = g_ptr_array_new ();

  for (GtkWidget *held = owner; held; held = gtk_widget_get_parent (held))
    g_ptr_array_add (line, g_object_ref (held));
  return line;
}

void
gtk_fx_factory_release (GPtrArray *line)
{
  g_ptr_array_set_free_func (line, is_intact (line) ? g_object_unref : gtk_fx_unref_later);
  g_ptr_array_unref (line);
}

GtkWidget *
gtk_fx_factory_emit (gpointer instance, guint signal, GObject *item)
{
  GtkWidget *widget = NULL;
  GPtrArray *line = gtk_fx_factory_hold (instance);

  if (item)
    g_signal_emit (instance, signal, 0, item, &widget);
  else
    g_signal_emit (instance, signal, 0, &widget);
  gtk_fx_factory_release (line);
  return widget ? g_object_take_ref (widget) : NULL;
}

void
gtk_fx_factory_tell (gpointer instance, guint signal, gpointer first, gpointer second)
{
  GPtrArray *line = gtk_fx_factory_hold (instance);

  g_signal_emit (instance, signal, 0, first, second);
  gtk_fx_factory_release (line);
}
