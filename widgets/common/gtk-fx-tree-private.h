/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include <gtk/gtk.h>

/* Whether a widget is of a type, or has a visible descendant that is. */
static inline gboolean
gtk_fx_tree_holds (GtkWidget *widget, GType type)
{
  gboolean found = G_TYPE_CHECK_INSTANCE_TYPE (widget, type);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = gtk_widget_get_visible (child) && gtk_fx_tree_holds (child, type);
  return found;
}
