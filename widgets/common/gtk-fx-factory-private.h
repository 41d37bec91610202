/* Signals that ask the application for the widget that shows an item.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

guint gtk_fx_factory_signal_new (const char *name, GObjectClass *object_class);

/* A full reference to the first widget that a handler returns, or NULL. */
GtkWidget *gtk_fx_factory_emit (gpointer instance, guint signal, GObject *item);

static inline gboolean
gtk_fx_factory_can_adopt (GtkWidget *widget)
{
  return !gtk_widget_get_parent (widget) && !GTK_IS_ROOT (widget);
}
