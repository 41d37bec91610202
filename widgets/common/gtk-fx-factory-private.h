/* Signals that ask the application for the widget that shows an item.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* With `n_items` of 0 it has no parameter. */
guint gtk_fx_factory_signal_new (const char *name, GObjectClass *object_class, guint n_items);

/* A full reference to the first widget that a handler returns, or NULL. */
GtkWidget *gtk_fx_factory_emit (gpointer instance, guint signal, GObject *item);

/* For a signal with two parameters and no result, which may as well come in layout. */
void gtk_fx_factory_tell (gpointer instance, guint signal, gpointer first, gpointer second);

static inline gboolean
gtk_fx_factory_can_adopt (GtkWidget *widget)
{
  return !gtk_widget_get_parent (widget) && !GTK_IS_ROOT (widget);
}

/* For round any other handler. GTK may be laying out the owner and all its ancestors, and holds none of
 * them. So if the handler removes one, they are kept until that is over. */
GPtrArray *gtk_fx_factory_hold (GtkWidget *owner);
void gtk_fx_factory_release (GPtrArray *line);
