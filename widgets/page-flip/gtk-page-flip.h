/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-version.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * GtkFxTurnStyle:
 * @GTK_FX_TURN_STYLE_CURL: The leaf bends around a rounded roll.
 * @GTK_FX_TURN_STYLE_FOLD: The leaf folds flat along a crease.
 * @GTK_FX_TURN_STYLE_SLIDE: The pages slide out of view, and the next ones in. Since: 0.2
 * @GTK_FX_TURN_STYLE_NONE: The pages change at once. Since: 0.2
 *
 * The shape of a turning leaf in a [class@PageFlip].
 */
typedef enum
{
  GTK_FX_TURN_STYLE_CURL,
  GTK_FX_TURN_STYLE_FOLD,
  GTK_FX_TURN_STYLE_SLIDE,
  GTK_FX_TURN_STYLE_NONE,
} GtkFxTurnStyle;

/**
 * GtkFxEasing:
 * @GTK_FX_EASING_SQRT: The square root of time: it starts fast and slows down.
 * @GTK_FX_EASING_LINEAR: An even pace.
 * @GTK_FX_EASING_QUADRATIC: The square of time: it starts slowly and speeds up.
 *
 * How far a timed motion has come at each moment.
 */
typedef enum
{
  GTK_FX_EASING_SQRT,
  GTK_FX_EASING_LINEAR,
  GTK_FX_EASING_QUADRATIC,
} GtkFxEasing;

/**
 * GtkFxPageLayout:
 * @GTK_FX_PAGE_LAYOUT_SINGLE: One page at a time.
 * @GTK_FX_PAGE_LAYOUT_SPREAD: Two pages, hinged at the spine.
 * @GTK_FX_PAGE_LAYOUT_AUTO: A spread when the book is longer across its spine than along it, and
 *   two pages fit.
 *
 * How many pages a [class@PageFlip] shows.
 */
typedef enum
{
  GTK_FX_PAGE_LAYOUT_SINGLE,
  GTK_FX_PAGE_LAYOUT_SPREAD,
  GTK_FX_PAGE_LAYOUT_AUTO,
} GtkFxPageLayout;

/**
 * GtkFxPageSide:
 * @GTK_FX_PAGE_SIDE_AUTO: The next side that is free; both for a wide picture among upright ones.
 * @GTK_FX_PAGE_SIDE_LEFT: The left side, or the upper one in a vertical book.
 * @GTK_FX_PAGE_SIDE_RIGHT: The right side, or the lower one.
 * @GTK_FX_PAGE_SIDE_WIDE: Both sides.
 *
 * Where a page of a [class@PageFlip] lies in a spread.
 *
 * Since: 0.2
 */
typedef enum
{
  GTK_FX_PAGE_SIDE_AUTO,
  GTK_FX_PAGE_SIDE_LEFT,
  GTK_FX_PAGE_SIDE_RIGHT,
  GTK_FX_PAGE_SIDE_WIDE,
} GtkFxPageSide;

#define GTK_TYPE_PAGE_FLIP (gtk_page_flip_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (GtkPageFlip, gtk_page_flip, GTK, PAGE_FLIP, GtkWidget)

GTK_FX_EXPORT
GtkWidget *gtk_page_flip_new (void);

GTK_FX_EXPORT
void gtk_page_flip_append (GtkPageFlip *self, GtkWidget *child);
GTK_FX_EXPORT
void gtk_page_flip_prepend (GtkPageFlip *self, GtkWidget *child);
GTK_FX_EXPORT
void gtk_page_flip_insert (GtkPageFlip *self, GtkWidget *child, int position);
GTK_FX_EXPORT
void gtk_page_flip_remove (GtkPageFlip *self, GtkWidget *child);
GTK_FX_EXPORT
GtkWidget *gtk_page_flip_get_nth_page (GtkPageFlip *self, guint index);
GTK_FX_EXPORT
guint gtk_page_flip_get_n_pages (GtkPageFlip *self);

GTK_FX_EXPORT
GListModel *gtk_page_flip_get_model (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_model (GtkPageFlip *self, GListModel *model);

GTK_FX_EXPORT
void gtk_page_flip_next (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_previous (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_go_to (GtkPageFlip *self, guint index);

GTK_FX_EXPORT
guint gtk_page_flip_get_page (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_page (GtkPageFlip *self, guint page);

GTK_FX_EXPORT
guint gtk_page_flip_get_first_visible_page (GtkPageFlip *self);
GTK_FX_EXPORT
guint gtk_page_flip_get_last_visible_page (GtkPageFlip *self);

GTK_FX_EXPORT
gboolean gtk_page_flip_get_turning (GtkPageFlip *self);

GTK_FX_EXPORT
double gtk_page_flip_get_progress (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_progress (GtkPageFlip *self, double progress);

GTK_FX_EXPORT
GtkFxTurnStyle gtk_page_flip_get_turn_style (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_turn_style (GtkPageFlip *self, GtkFxTurnStyle turn_style);

GTK_FX_EXPORT
GtkFxEasing gtk_page_flip_get_easing (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_easing (GtkPageFlip *self, GtkFxEasing easing);

GTK_FX_EXPORT
guint gtk_page_flip_get_duration (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_duration (GtkPageFlip *self, guint duration);

GTK_FX_EXPORT
double gtk_page_flip_get_curl_radius (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_curl_radius (GtkPageFlip *self, double curl_radius);

GTK_FX_EXPORT
double gtk_page_flip_get_shadow_opacity (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_shadow_opacity (GtkPageFlip *self, double shadow_opacity);

GTK_FX_EXPORT
GtkFxPageLayout gtk_page_flip_get_page_layout (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_page_layout (GtkPageFlip *self, GtkFxPageLayout page_layout);

GTK_FX_EXPORT
gboolean gtk_page_flip_get_has_cover (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_has_cover (GtkPageFlip *self, gboolean has_cover);

GTK_FX_EXPORT
gboolean gtk_page_flip_get_hard_covers (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_hard_covers (GtkPageFlip *self, gboolean hard_covers);

GTK_FX_EXPORT
GtkTextDirection gtk_page_flip_get_reading_direction (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_reading_direction (GtkPageFlip *self, GtkTextDirection reading_direction);

GTK_FX_EXPORT
gboolean gtk_page_flip_get_interactive (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_interactive (GtkPageFlip *self, gboolean interactive);

GTK_FX_EXPORT
gboolean gtk_page_flip_get_peek (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_peek (GtkPageFlip *self, gboolean peek);

GTK_FX_EXPORT
double gtk_page_flip_get_zoom (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_zoom (GtkPageFlip *self, double zoom);
GTK_FX_EXPORT
double gtk_page_flip_get_max_zoom (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_max_zoom (GtkPageFlip *self, double max_zoom);
GTK_FX_EXPORT
void gtk_page_flip_zoom_to (GtkPageFlip *self, double zoom, double x, double y);

GTK_FX_EXPORT
GtkFxPageSide gtk_page_flip_get_page_side (GtkPageFlip *self, guint index);
GTK_FX_EXPORT
void gtk_page_flip_set_page_side (GtkPageFlip *self, guint index, GtkFxPageSide side);

GTK_FX_EXPORT
void gtk_page_flip_set_page_label (GtkPageFlip *self, GtkWidget *page, const char *label);

GTK_FX_EXPORT
double gtk_page_flip_get_page_aspect_ratio (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_page_aspect_ratio (GtkPageFlip *self, double page_aspect_ratio);

GTK_FX_EXPORT
double gtk_page_flip_get_thickness (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_thickness (GtkPageFlip *self, double thickness);

GTK_FX_EXPORT
double gtk_page_flip_get_tap_zone (GtkPageFlip *self);
GTK_FX_EXPORT
void gtk_page_flip_set_tap_zone (GtkPageFlip *self, double tap_zone);

GTK_FX_EXPORT
int gtk_page_flip_get_page_width (GtkPageFlip *self);
GTK_FX_EXPORT
int gtk_page_flip_get_page_height (GtkPageFlip *self);
GTK_FX_EXPORT
gboolean gtk_page_flip_get_is_spread (GtkPageFlip *self);

GTK_FX_EXPORT
GtkAdjustment *gtk_page_flip_get_adjustment (GtkPageFlip *self);
GTK_FX_EXPORT
GActionGroup *gtk_page_flip_get_actions (GtkPageFlip *self);

G_END_DECLS
