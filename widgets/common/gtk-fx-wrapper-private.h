/* What a widget that only wraps one child does as that child does: size, expansion and focus.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "render/gtk-fx-stage-private.h"

/* For a final class, which keeps its child at an offset in its instance. */
void gtk_fx_wrapper_class_init (GtkWidgetClass *widget_class, glong child_offset);

/* Both drop the old child's picture from the stage, if there is one. Only setting notifies. */
void gtk_fx_wrapper_set_child (GtkWidget *widget, GtkFxStage *stage, GtkWidget *child);
void gtk_fx_wrapper_remove_child (GtkWidget *widget, GtkFxStage *stage);

/* Makes a `<child>` set the `child` property. */
void gtk_fx_wrapper_buildable_init (GtkBuildableIface *iface);
