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
gtk_fx_factory_signal_new (const char *name, GObjectClass *object_class)
{
  return g_signal_new (name, G_OBJECT_CLASS_TYPE (object_class), G_SIGNAL_RUN_LAST, 0,
                       keep_first_widget, NULL, NULL, GTK_TYPE_WIDGET, 1, G_TYPE_OBJECT);
}

static gboolean
is_intact (const GPtrArray *line)
{
  for (guint i = 1; i < line->len; i++)
    if (gtk_widget_get_parent (line->pdata[i - 1]) != line->pdata[i])
      return FALSE;
  return G_OBJECT (line->pdata[line->len - 1])->ref_count > 1;
}

/* GTK may be laying out the owner and all its ancestors, and holds none of them. So if the handler
 * removes one, they are kept until that is over. */
GtkWidget *
gtk_fx_factory_emit (gpointer instance, guint signal, GObject *item)
{
  g_autoptr (GPtrArray) line = g_ptr_array_new ();
  GtkWidget *widget = NULL, *held = instance;

  do
    g_ptr_array_add (line, g_object_ref (held));
  while ((held = gtk_widget_get_parent (held)));

  g_signal_emit (instance, signal, 0, item, &widget);
  g_ptr_array_set_free_func (line, is_intact (line) ? g_object_unref : gtk_fx_unref_later);
  return widget ? g_object_take_ref (widget) : NULL;
}
