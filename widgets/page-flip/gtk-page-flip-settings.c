/* The accessors of the properties that say how a book looks and behaves.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

G_STATIC_ASSERT ((int) GTK_FX_EASING_SQRT == (int) FX_EASING_SQRT);
G_STATIC_ASSERT ((int) GTK_FX_EASING_LINEAR == (int) FX_EASING_LINEAR);
G_STATIC_ASSERT ((int) GTK_FX_EASING_QUADRATIC == (int) FX_EASING_QUADRATIC);

static void
update_tuning (GtkPageFlip *self)
{
  self->book.tuning.radius = self->turn_style == GTK_FX_TURN_STYLE_CURL ? self->curl_radius : 0;
  self->book.tuning.duration = self->duration / 1000.0;
}

static void
update_orientation_class (GtkPageFlip *self)
{
  gboolean vertical = self->orientation == GTK_ORIENTATION_VERTICAL;

  gtk_widget_remove_css_class (GTK_WIDGET (self), vertical ? "horizontal" : "vertical");
  gtk_widget_add_css_class (GTK_WIDGET (self), vertical ? "vertical" : "horizontal");
}

void
gtk_page_flip_settings_init (GtkPageFlip *self)
{
  self->duration = GTK_PAGE_FLIP_DEFAULT_DURATION;
  self->curl_radius = GTK_PAGE_FLIP_DEFAULT_CURL_RADIUS;
  self->shadow_opacity = GTK_PAGE_FLIP_DEFAULT_SHADOW_OPACITY;
  self->interactive = TRUE;
  self->peek = TRUE;
  update_tuning (self);
  update_orientation_class (self);
}

static void
setting_changed (GtkPageFlip *self, const char *property)
{
  g_autoptr (GObject) object = g_object_ref (G_OBJECT (self));

  update_tuning (self);
  gtk_page_flip_sync (self);
  g_object_notify (object, property);
}

void
gtk_page_flip_set_orientation (GtkPageFlip *self, GtkOrientation orientation)
{
  if (self->orientation == orientation)
    return;

  self->orientation = orientation;
  update_orientation_class (self);
  gtk_page_flip_layout_changed (self);
  setting_changed (self, "orientation");
}

/**
 * gtk_page_flip_get_turn_style:
 * @self: a book
 *
 * Gets the shape of a turning leaf.
 *
 * Returns: the style
 */
GtkFxTurnStyle
gtk_page_flip_get_turn_style (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), GTK_FX_TURN_STYLE_CURL);

  return self->turn_style;
}

/**
 * gtk_page_flip_set_turn_style:
 * @self: a book
 * @turn_style: the style
 *
 * Sets the shape of a turning leaf.
 */
void
gtk_page_flip_set_turn_style (GtkPageFlip *self, GtkFxTurnStyle turn_style)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (turn_style == GTK_FX_TURN_STYLE_CURL || turn_style == GTK_FX_TURN_STYLE_FOLD);

  if (self->turn_style == turn_style)
    return;

  self->turn_style = turn_style;
  setting_changed (self, "turn-style");
}

/**
 * gtk_page_flip_get_easing:
 * @self: a book
 *
 * Gets the pace of a timed turn.
 *
 * Returns: the easing
 */
GtkFxEasing
gtk_page_flip_get_easing (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), GTK_FX_EASING_SQRT);

  return (GtkFxEasing) self->book.tuning.easing;
}

/**
 * gtk_page_flip_set_easing:
 * @self: a book
 * @easing: the easing
 *
 * Sets the pace of a timed turn.
 */
void
gtk_page_flip_set_easing (GtkPageFlip *self, GtkFxEasing easing)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail ((guint) easing <= GTK_FX_EASING_QUADRATIC);

  if (self->book.tuning.easing == (FxEasing) easing)
    return;

  self->book.tuning.easing = (FxEasing) easing;
  setting_changed (self, "easing");
}

/**
 * gtk_page_flip_get_duration:
 * @self: a book
 *
 * Gets how long a whole turn takes.
 *
 * Returns: milliseconds, up to an hour
 */
guint
gtk_page_flip_get_duration (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->duration;
}

/**
 * gtk_page_flip_set_duration:
 * @self: a book
 * @duration: milliseconds, up to an hour
 *
 * Sets how long a whole turn takes.
 */
void
gtk_page_flip_set_duration (GtkPageFlip *self, guint duration)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (duration <= GTK_PAGE_FLIP_MAX_DURATION);

  if (self->duration == duration)
    return;

  self->duration = duration;
  setting_changed (self, "duration");
}

/**
 * gtk_page_flip_get_curl_radius:
 * @self: a book
 *
 * Gets the radius of the roll.
 *
 * Returns: pixels, 0 to 1000
 */
double
gtk_page_flip_get_curl_radius (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->curl_radius;
}

/**
 * gtk_page_flip_set_curl_radius:
 * @self: a book
 * @curl_radius: pixels, 0 to 1000
 *
 * Sets the radius of the roll.
 */
void
gtk_page_flip_set_curl_radius (GtkPageFlip *self, double curl_radius)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (curl_radius >= 0 && curl_radius <= GTK_PAGE_FLIP_MAX_CURL_RADIUS);

  if (self->curl_radius == curl_radius)
    return;

  self->curl_radius = curl_radius;
  setting_changed (self, "curl-radius");
}

/**
 * gtk_page_flip_get_shadow_opacity:
 * @self: a book
 *
 * Gets how dark the shadows of a leaf are.
 *
 * Returns: 0 to 1
 */
double
gtk_page_flip_get_shadow_opacity (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->shadow_opacity;
}

/**
 * gtk_page_flip_set_shadow_opacity:
 * @self: a book
 * @shadow_opacity: 0 to 1
 *
 * Sets how dark the shadows of a leaf are.
 */
void
gtk_page_flip_set_shadow_opacity (GtkPageFlip *self, double shadow_opacity)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (shadow_opacity >= 0 && shadow_opacity <= 1);

  if (self->shadow_opacity == shadow_opacity)
    return;

  self->shadow_opacity = shadow_opacity;
  setting_changed (self, "shadow-opacity");
}

/**
 * gtk_page_flip_get_interactive:
 * @self: a book
 *
 * Gets whether the user can turn the pages.
 *
 * Returns: whether input turns pages
 */
gboolean
gtk_page_flip_get_interactive (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), FALSE);

  return self->interactive;
}

/**
 * gtk_page_flip_set_interactive:
 * @self: a book
 * @interactive: whether input turns pages
 *
 * Sets whether the user can turn the pages.
 *
 * Turning it off lets a dragged leaf fall back.
 */
void
gtk_page_flip_set_interactive (GtkPageFlip *self, gboolean interactive)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (self->interactive == !!interactive)
    return;

  self->interactive = !!interactive;
  gtk_page_flip_forget_input (self);
  setting_changed (self, "interactive");
}

/**
 * gtk_page_flip_get_peek:
 * @self: a book
 *
 * Gets whether a corner lifts under a hovering pointer.
 *
 * Returns: whether it does
 */
gboolean
gtk_page_flip_get_peek (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), FALSE);

  return self->peek;
}

/**
 * gtk_page_flip_set_peek:
 * @self: a book
 * @peek: whether it does
 *
 * Sets whether a corner lifts under a hovering pointer.
 */
void
gtk_page_flip_set_peek (GtkPageFlip *self, gboolean peek)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (self->peek == !!peek)
    return;

  self->peek = !!peek;
  setting_changed (self, "peek");
}

/**
 * gtk_page_flip_get_page_layout:
 * @self: a book
 *
 * Gets how many pages are shown.
 *
 * Returns: the layout
 */
GtkFxPageLayout
gtk_page_flip_get_page_layout (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), GTK_FX_PAGE_LAYOUT_SINGLE);

  return self->page_layout;
}

/**
 * gtk_page_flip_set_page_layout:
 * @self: a book
 * @page_layout: the layout
 *
 * Sets how many pages are shown.
 */
void
gtk_page_flip_set_page_layout (GtkPageFlip *self, GtkFxPageLayout page_layout)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail ((guint) page_layout <= GTK_FX_PAGE_LAYOUT_AUTO);

  if (self->page_layout == page_layout)
    return;

  self->page_layout = page_layout;
  gtk_page_flip_layout_changed (self);
  setting_changed (self, "page-layout");
}

/**
 * gtk_page_flip_get_has_cover:
 * @self: a book
 *
 * Gets whether the first page stands alone in a spread.
 *
 * Returns: whether it does
 */
gboolean
gtk_page_flip_get_has_cover (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), FALSE);

  return self->has_cover;
}

/**
 * gtk_page_flip_set_has_cover:
 * @self: a book
 * @has_cover: whether it does
 *
 * Sets whether the first page stands alone in a spread.
 */
void
gtk_page_flip_set_has_cover (GtkPageFlip *self, gboolean has_cover)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (self->has_cover == !!has_cover)
    return;

  self->has_cover = !!has_cover;
  gtk_page_flip_layout_changed (self);
  setting_changed (self, "has-cover");
}

/**
 * gtk_page_flip_get_hard_covers:
 * @self: a book
 *
 * Gets whether the leaves that carry the first and the last page are stiff.
 *
 * Returns: whether they are
 */
gboolean
gtk_page_flip_get_hard_covers (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), FALSE);

  return self->hard_covers;
}

/**
 * gtk_page_flip_set_hard_covers:
 * @self: a book
 * @hard_covers: whether they are
 *
 * Sets whether the leaves that carry the first and the last page are stiff.
 */
void
gtk_page_flip_set_hard_covers (GtkPageFlip *self, gboolean hard_covers)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (self->hard_covers == !!hard_covers)
    return;

  self->hard_covers = !!hard_covers;
  gtk_page_flip_layout_changed (self);
  setting_changed (self, "hard-covers");
}

/**
 * gtk_page_flip_get_reading_direction:
 * @self: a book
 *
 * Gets the direction in which the pages follow each other.
 *
 * Returns: the direction; `GTK_TEXT_DIR_NONE` is the widget's
 */
GtkTextDirection
gtk_page_flip_get_reading_direction (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), GTK_TEXT_DIR_NONE);

  return self->reading_direction;
}

/**
 * gtk_page_flip_set_reading_direction:
 * @self: a book
 * @reading_direction: the direction; `GTK_TEXT_DIR_NONE` is the widget's
 *
 * Sets the direction in which the pages follow each other.
 */
void
gtk_page_flip_set_reading_direction (GtkPageFlip *self, GtkTextDirection reading_direction)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail ((guint) reading_direction <= GTK_TEXT_DIR_RTL);

  if (self->reading_direction == reading_direction)
    return;

  self->reading_direction = reading_direction;
  gtk_page_flip_layout_changed (self);
  setting_changed (self, "reading-direction");
}
