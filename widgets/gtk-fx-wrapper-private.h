/* What a widget that only wraps one child does as that child does: size, expansion and focus.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* For a final class, which has a `child` property and keeps that at an offset in its instance. */
void gtk_fx_wrapper_class_init (GtkWidgetClass *widget_class, glong child_offset);
void gtk_fx_wrapper_buildable_init (GtkBuildableIface *iface);
