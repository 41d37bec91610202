/* How the pages fit a window as narrow as a phone.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* A box with the class `folding`: its children lie side by side, and in a narrow window one below the other. */
GtkWidget *demo_folding_box_new (GtkWidget *first, GtkWidget *second);

/* Folds or unfolds each such box in a widget. */
void demo_fold_boxes (GtkWidget *widget, gboolean folded);

/* A frame that draws its child smaller where it would not fit. */
GtkWidget *demo_shrinking_frame_new (GtkWidget *child);
