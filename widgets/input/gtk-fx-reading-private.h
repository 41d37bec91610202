/* Text that is only there to be read: a text view that cannot be edited, a selectable label, or a widget
 * of this library with a class for it. The first two take all input, though they have no use for much of it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-intent-private.h"

/* Points are the widget's. */
typedef struct
{
  gboolean (*is_blank) (GtkWidget *text, FxVec point);
  gboolean (*takes_click) (GtkWidget *text, FxVec point, GtkFxDevice device);
  gboolean (*has_selection) (GtkWidget *text);
  gboolean (*is_selecting) (GtkWidget *text);
} GtkFxReadingClass;

void gtk_fx_reading_set_class (GtkWidget *text, const GtkFxReadingClass *klass);

/* The widget may be NULL. */
gboolean gtk_fx_is_reading_text (GtkWidget *widget);

/* Whether a point of the surface lies beside, above or below the lines. */
gboolean gtk_fx_reading_is_blank (GtkWidget *text, FxVec on_surface);

gboolean gtk_fx_reading_takes_click (GtkWidget *text, const GtkFxIntent *intent);

/* Whether it has taken a press that would otherwise scroll or turn. */
gboolean gtk_fx_reading_is_selecting (GtkWidget *text);

gboolean gtk_fx_reading_has_selection (GtkWidget *text);

/* For a drag that GTK's own text has begun to take for a selection. */
void gtk_fx_reading_unselect (GtkWidget *text);
