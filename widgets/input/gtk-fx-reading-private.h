/* Text that is only there to be read: a text view that cannot be edited, or a selectable label. It
 * takes all input, though it has no use for much of it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

/* The widget may be NULL. */
gboolean gtk_fx_is_reading_text (GtkWidget *widget);

/* Whether a point of the surface lies beside, above or below the lines. */
gboolean gtk_fx_reading_is_blank (GtkWidget *text, FxVec on_surface);

gboolean gtk_fx_reading_has_selection (GtkWidget *text);
void gtk_fx_reading_unselect (GtkWidget *text);
