/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-factory-private.h"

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

GtkWidget *
gtk_fx_factory_emit (gpointer instance, guint signal, GObject *item)
{
  GtkWidget *widget = NULL;

  g_signal_emit (instance, signal, 0, item, &widget);
  return widget ? g_object_take_ref (widget) : NULL;
}
