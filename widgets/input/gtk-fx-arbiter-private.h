/* The one rule for who gets a drag, a notch or a swipe: the innermost widget that can use it in the
 * direction in which it sets out.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-contender-private.h"

typedef struct
{
  GtkWidget *winner; /* a contender or a scrolled window; NULL if it is left to GTK */
  GtkFxWish wish;    /* the winner's */
  gboolean listened; /* some other widget on the way may yet act on it */
} GtkFxVerdict;

/* Among `target` and the widgets around it. Only the members of a contest compete for its drag. */
GtkFxVerdict
gtk_fx_arbiter_decide (GtkWidget *target, const GtkFxIntent *intent, const GtkFxContest *contest);

/* A scroller of either kind has `vadjustment` and `scroll-child`. */
gboolean gtk_fx_arbiter_is_scroller (GtkWidget *widget);

/* What one widget would make of a notch or a swipe, if it had no rival. */
GtkFxWish gtk_fx_arbiter_ask (GtkWidget *widget, const GtkFxIntent *intent);

/* The first widget from `target` up to `outer`, without that, to act on a click; or NULL. */
GtkWidget *
gtk_fx_arbiter_find_clicked (GtkWidget *target, GtkWidget *outer, const GtkFxIntent *intent);

/* Whether a mouse at a point of a widget is on none of the controls inside it. */
gboolean gtk_fx_arbiter_is_bare (GtkWidget *widget, FxVec point);

/* NULL at a popover or a window, which events do not leave. */
static inline GtkWidget *
gtk_fx_get_outer (GtkWidget *widget)
{
  return GTK_IS_NATIVE (widget) ? NULL : gtk_widget_get_parent (widget);
}
