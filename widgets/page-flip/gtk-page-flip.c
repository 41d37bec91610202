/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-defer-private.h"
#include "common/gtk-fx-properties-private.h"
#include "common/gtk-fx-style-private.h"
#include "gtk-fx-enums.h"

/**
 * GtkPageFlip:
 *
 * A book of widgets whose pages curl as they turn.
 *
 * It shows one page or a spread of two, bound on the left, on the right or at the
 * top. At rest those pages are ordinary live widgets. The reader turns them by
 * dragging, clicking a margin, swiping a touchpad, or with the wheel or the keys;
 * the program with [method@PageFlip.next], [method@PageFlip.previous] and
 * [method@PageFlip.go_to].
 *
 * Pages are added with [method@PageFlip.append], or made on demand from
 * [property@PageFlip:model] by [signal@PageFlip::create-page]. Files and
 * paintables need no handler. Unless it has a [property@PageFlip:page-aspect-ratio], the
 * book asks for the size of the largest page that exists, or for two of it in a spread.
 *
 * ## GtkPageFlip as GtkBuildable
 *
 * Each `<child>` is a page. Call [func@init] before loading the file.
 *
 * ```xml
 * <object class="GtkPageFlip">
 *   <property name="page">1</property>
 *   <child><object class="GtkLabel"><property name="label">One</property></object></child>
 *   <child><object class="GtkLabel"><property name="label">Two</property></object></child>
 * </object>
 * ```
 *
 * ## Keys
 *
 * - <kbd>Page Down</kbd>, <kbd>Space</kbd> and <kbd>Down</kbd> scroll a page to its
 *   end, and then turn forward.
 * - <kbd>Page Up</kbd>, <kbd>Shift</kbd>+<kbd>Space</kbd>, <kbd>Backspace</kbd> and
 *   <kbd>Up</kbd> do the same backward.
 * - The arrows across the spine turn that way. An arrow that can move the focus
 *   within a page does that instead.
 * - <kbd>Home</kbd> and <kbd>End</kbd> turn to the first and the last page.
 *
 * ## Actions
 *
 * - `page.next`, `page.previous`, `page.first` and `page.last` turn there, and are
 *   disabled at that end of the book.
 * - `page.go-to` takes an index, of type `u`.
 *
 * Every widget in the window can use them. Of several books, they are for the one that
 * last had the focus.
 *
 * ## CSS nodes
 *
 * ```
 * pageflip[.horizontal][.vertical]
 * ├── page.view[.unseen]
 * │   ╰── <child>
 * ├── page.view[.unseen]
 * │   ╰── <child>
 * ╰── shadow
 *     ╰── gutter
 * ```
 *
 * The background of a `page` node is the paper. The `color` of `shadow` is that of
 * the cast shadows, and of the gutter unless that has its own. A leaf may swing out into the book's padding.
 *
 * ## Accessibility
 *
 * The book and each of its pages have the role `GTK_ACCESSIBLE_ROLE_GROUP`. Only
 * the pages that lie open are exposed and can take the focus. Each is labelled
 * like "page 3 of 200", and the book's description says the same. With animations
 * off or reduced motion on, pages change at once.
 */

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkPageFlip,
                               gtk_page_flip,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_ORIENTABLE, NULL)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                          gtk_page_flip_pages_buildable_init))

/**
 * gtk_page_flip_next:
 * @self: a book
 *
 * Turns to the next page or spread, if there is one.
 *
 * A turn that [property@PageFlip:progress] holds goes on from there.
 */
void
gtk_page_flip_next (GtkPageFlip *self)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  gtk_page_flip_step (self, TRUE);
}

/**
 * gtk_page_flip_previous:
 * @self: a book
 *
 * Turns to the previous page or spread, if there is one.
 *
 * A turn that [property@PageFlip:progress] holds goes on from there.
 */
void
gtk_page_flip_previous (GtkPageFlip *self)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  gtk_page_flip_step (self, FALSE);
}

/**
 * gtk_page_flip_go_to:
 * @self: a book
 * @index: the page to show, counted from 0
 *
 * Turns to any page, with one leaf however far away it is.
 *
 * [property@PageFlip:page] changes at once. A leaf that is being dragged or held
 * is let go. An index out of range gets a warning and changes nothing.
 */
void
gtk_page_flip_go_to (GtkPageFlip *self, guint index)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  gtk_page_flip_turn_to (self, index);
}

/**
 * gtk_page_flip_get_page:
 * @self: a book
 *
 * Gets the index of the current page.
 *
 * Returns: the index, counted from 0
 */
guint
gtk_page_flip_get_page (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->book.page;
}

/**
 * gtk_page_flip_set_page:
 * @self: a book
 * @page: the index, counted from 0
 *
 * Jumps to a page without turning a leaf.
 *
 * An index out of range gets a warning and changes nothing.
 */
void
gtk_page_flip_set_page (GtkPageFlip *self, guint page)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (self->book.page == page || !gtk_page_flip_check_index (self, page))
    return;

  gtk_page_flip_jump_to (self, page, FALSE);
}

/**
 * gtk_page_flip_get_first_visible_page:
 * @self: a book
 *
 * Gets the first page that lies open with the current one.
 *
 * Returns: the index; 0 in an empty book
 */
guint
gtk_page_flip_get_first_visible_page (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return fx_book_get_first_open_page (&self->book);
}

/**
 * gtk_page_flip_get_last_visible_page:
 * @self: a book
 *
 * Gets the last page that lies open with the current one.
 *
 * Returns: the index; 0 in an empty book
 */
guint
gtk_page_flip_get_last_visible_page (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return fx_book_get_last_open_page (&self->book);
}

/**
 * gtk_page_flip_get_n_pages:
 * @self: a book
 *
 * Gets the number of pages.
 *
 * Returns: the number of pages
 */
guint
gtk_page_flip_get_n_pages (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->book.pagination.n_pages;
}

/**
 * gtk_page_flip_get_turning:
 * @self: a book
 *
 * Gets whether a leaf is off the book.
 *
 * Returns: whether a leaf is dragged, held or in flight
 */
gboolean
gtk_page_flip_get_turning (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), FALSE);

  return fx_book_is_turning (&self->book);
}

/**
 * gtk_page_flip_get_progress:
 * @self: a book
 *
 * Gets how far the turn has come.
 *
 * Returns: -1 to 1; negative is backward
 */
double
gtk_page_flip_get_progress (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return fx_book_get_progress (&self->book);
}

/**
 * gtk_page_flip_set_progress:
 * @self: a book
 * @progress: -1 to 1; negative is backward
 *
 * Holds a turn at a point of its timed path; 0 lays the leaf back.
 */
void
gtk_page_flip_set_progress (GtkPageFlip *self, double progress)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (progress >= -1 && progress <= 1);

  /* A binding may write back what it has just read, and must not stop the turn. */
  if (progress == gtk_page_flip_get_progress (self)
      && (progress != 0 || fx_book_is_dragged (&self->book)))
    return;

  fx_book_hold (&self->book, progress);
  gtk_page_flip_sync (self);
}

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

static void
init_settings (GtkPageFlip *self)
{
  self->duration = GTK_PAGE_FLIP_DEFAULT_DURATION;
  self->curl_radius = FX_LEAF_DEFAULT_RADIUS;
  self->shadow_opacity = FX_LEAF_DEFAULT_SHADOW;
  self->tap_zone = GTK_PAGE_FLIP_DEFAULT_TAP_ZONE;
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

static GtkOrientation
get_orientation (GtkPageFlip *self)
{
  return self->orientation;
}

static void
set_orientation (GtkPageFlip *self, GtkOrientation orientation)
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
  g_return_if_fail ((guint) turn_style <= GTK_FX_TURN_STYLE_NONE);

  if (self->turn_style == turn_style)
    return;

  gboolean moves_otherwise = MAX (self->turn_style, turn_style) > GTK_FX_TURN_STYLE_FOLD;

  self->turn_style = turn_style;
  gtk_page_flip_pan_update_frame (self);
  if (moves_otherwise)
    fx_book_restart_turn (&self->book);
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

/**
 * gtk_page_flip_get_page_aspect_ratio:
 * @self: a book
 *
 * Gets a page's width over its height.
 *
 * Returns: the ratio, up to 100; or 0 to fill the book
 *
 * Since: 0.2
 */
double
gtk_page_flip_get_page_aspect_ratio (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->page_aspect_ratio;
}

/**
 * gtk_page_flip_set_page_aspect_ratio:
 * @self: a book
 * @page_aspect_ratio: the ratio, up to 100; or 0 to fill the book
 *
 * Sets a page's width over its height.
 *
 * Since: 0.2
 */
void
gtk_page_flip_set_page_aspect_ratio (GtkPageFlip *self, double page_aspect_ratio)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (page_aspect_ratio >= 0 && page_aspect_ratio <= GTK_PAGE_FLIP_MAX_ASPECT);

  if (self->page_aspect_ratio == page_aspect_ratio)
    return;

  self->page_aspect_ratio = page_aspect_ratio;
  gtk_page_flip_shapes_forget (self);
  gtk_page_flip_layout_changed (self);
  setting_changed (self, "page-aspect-ratio");
}

/**
 * gtk_page_flip_get_thickness:
 * @self: a book
 *
 * Gets the width of the edges of all the pages.
 *
 * Returns: the width, up to 100 pixels
 *
 * Since: 0.2
 */
double
gtk_page_flip_get_thickness (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->thickness;
}

/**
 * gtk_page_flip_set_thickness:
 * @self: a book
 * @thickness: the width, up to 100 pixels
 *
 * Sets the width of the edges of all the pages.
 *
 * Since: 0.2
 */
void
gtk_page_flip_set_thickness (GtkPageFlip *self, double thickness)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (thickness >= 0 && thickness <= GTK_PAGE_FLIP_MAX_THICKNESS);

  if (self->thickness == thickness)
    return;

  self->thickness = thickness;
  gtk_page_flip_layout_changed (self);
  setting_changed (self, "thickness");
}

/**
 * gtk_page_flip_get_tap_zone:
 * @self: a book
 *
 * Gets the share of a page's width in which a tap turns.
 *
 * Returns: the share, from 0 to 1
 *
 * Since: 0.2
 */
double
gtk_page_flip_get_tap_zone (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return self->tap_zone;
}

/**
 * gtk_page_flip_set_tap_zone:
 * @self: a book
 * @tap_zone: the share, from 0 to 1
 *
 * Sets the share of a page's width in which a tap turns.
 *
 * Since: 0.2
 */
void
gtk_page_flip_set_tap_zone (GtkPageFlip *self, double tap_zone)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (tap_zone >= 0 && tap_zone <= 1);

  if (self->tap_zone == tap_zone)
    return;

  self->tap_zone = tap_zone;
  setting_changed (self, "tap-zone");
}

/**
 * gtk_page_flip_get_page_width:
 * @self: a book
 *
 * Gets the width of a page, with no zoom.
 *
 * Returns: the width in pixels, or 0 before the first layout
 *
 * Since: 0.2
 */
int
gtk_page_flip_get_page_width (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return (int) gtk_page_flip_get_page_size (self).x;
}

/**
 * gtk_page_flip_get_page_height:
 * @self: a book
 *
 * Gets the height of a page, with no zoom.
 *
 * Returns: the height in pixels, or 0 before the first layout
 *
 * Since: 0.2
 */
int
gtk_page_flip_get_page_height (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), 0);

  return (int) gtk_page_flip_get_page_size (self).y;
}

/**
 * gtk_page_flip_get_is_spread:
 * @self: a book
 *
 * Gets whether two pages lie open.
 *
 * Returns: whether they do
 *
 * Since: 0.2
 */
gboolean
gtk_page_flip_get_is_spread (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), FALSE);

  return self->placement.spread;
}

static void
add_properties (GObjectClass *object_class)
{
  /**
   * GtkPageFlip:page:
   *
   * The index of the current page, counted from 0; 0 in an empty book.
   *
   * It changes when a turn is committed, not when the leaf lands. Writing it
   * jumps there. In a `.ui` file it applies once the pages have been added.
   *
   * In a spread it is the page that was asked for, or the first of the two after a turn.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_uint ("page", NULL, NULL, 0, G_MAXUINT, 0, GTK_FX_WRITABLE),
                       gtk_page_flip_get_page, gtk_page_flip_set_page);

  /**
   * GtkPageFlip:n-pages:
   *
   * The number of pages.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_uint ("n-pages", NULL, NULL, 0, G_MAXUINT, 0, GTK_FX_READABLE),
                       gtk_page_flip_get_n_pages, NULL);

  /**
   * GtkPageFlip:turning:
   *
   * Whether a leaf is off the book: dragged, held or in flight.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("turning", NULL, NULL, FALSE, GTK_FX_READABLE),
                       gtk_page_flip_get_turning, NULL);

  /**
   * GtkPageFlip:progress:
   *
   * How far the turn has come, from -1 to 1; negative is backward, 0 is at rest.
   *
   * It is a share of [property@PageFlip:duration], before
   * [property@PageFlip:easing]. During a drag it follows the pointer.
   *
   * Writing it holds a turn at that point, if there is a page that way, and 0
   * lays the leaf back. That never changes [property@PageFlip:page]:
   * [method@PageFlip.next] or [method@PageFlip.previous] goes on from there.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("progress", NULL, NULL, -1, 1, 0, GTK_FX_WRITABLE),
                       gtk_page_flip_get_progress, gtk_page_flip_set_progress);

  /**
   * GtkPageFlip:turn-style:
   *
   * The shape of a turning leaf. The default is a curl.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("turn-style", NULL, NULL, GTK_FX_TYPE_TURN_STYLE,
                                          GTK_FX_TURN_STYLE_CURL, GTK_FX_WRITABLE),
                       gtk_page_flip_get_turn_style, gtk_page_flip_set_turn_style);

  /**
   * GtkPageFlip:easing:
   *
   * The pace of a timed turn. The default starts fast and slows down.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("easing", NULL, NULL, GTK_FX_TYPE_EASING,
                                          GTK_FX_EASING_SQRT, GTK_FX_WRITABLE),
                       gtk_page_flip_get_easing, gtk_page_flip_set_easing);

  /**
   * GtkPageFlip:duration:
   *
   * How long a whole turn takes, in milliseconds: up to an hour, 600 by default.
   *
   * A leaf that is let go part of the way takes less. At 0, pages change at once.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_uint ("duration", NULL, NULL, 0, GTK_PAGE_FLIP_MAX_DURATION,
                                          GTK_PAGE_FLIP_DEFAULT_DURATION, GTK_FX_WRITABLE),
                       gtk_page_flip_get_duration, gtk_page_flip_set_duration);

  /**
   * GtkPageFlip:curl-radius:
   *
   * The radius of the roll, in pixels: 0 to 1000, 40 by default.
   *
   * The roll is tighter while little of the leaf is lifted, and near the spine.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("curl-radius", NULL, NULL, 0,
                                            GTK_PAGE_FLIP_MAX_CURL_RADIUS, FX_LEAF_DEFAULT_RADIUS,
                                            GTK_FX_WRITABLE),
                       gtk_page_flip_get_curl_radius, gtk_page_flip_set_curl_radius);

  /**
   * GtkPageFlip:shadow-opacity:
   *
   * How dark the shadows of a leaf are: 0 to 1, 0.5 by default.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("shadow-opacity", NULL, NULL, 0, 1,
                                            FX_LEAF_DEFAULT_SHADOW, GTK_FX_WRITABLE),
                       gtk_page_flip_get_shadow_opacity, gtk_page_flip_set_shadow_opacity);

  /**
   * GtkPageFlip:interactive:
   *
   * Whether the user can turn the pages; true by default.
   *
   * The program can turn them either way, and the widgets on a page keep working.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("interactive", NULL, NULL, TRUE, GTK_FX_WRITABLE),
                       gtk_page_flip_get_interactive, gtk_page_flip_set_interactive);

  /**
   * GtkPageFlip:peek:
   *
   * Whether a corner lifts a little under a hovering pointer; true by default.
   *
   * That is no turn: [property@PageFlip:turning] and [property@PageFlip:progress]
   * stay as they are. With animations off, nothing lifts.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("peek", NULL, NULL, TRUE, GTK_FX_WRITABLE),
                       gtk_page_flip_get_peek, gtk_page_flip_set_peek);

  /**
   * GtkPageFlip:model:
   *
   * The items that [signal@PageFlip::create-page] makes into pages, or `NULL`, the
   * default, for a book of widgets that were added to it.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_object ("model", NULL, NULL, G_TYPE_LIST_MODEL,
                                            GTK_FX_WRITABLE | G_PARAM_CONSTRUCT),
                       gtk_page_flip_get_model, gtk_page_flip_set_model);

  /**
   * GtkPageFlip:first-visible-page:
   *
   * The first page of the current spread, or the current page when it stands alone.
   *
   * There is a page to turn back to when it is above 0.
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_uint ("first-visible-page", NULL, NULL, 0, G_MAXUINT, 0, GTK_FX_READABLE),
      gtk_page_flip_get_first_visible_page, NULL);

  /**
   * GtkPageFlip:last-visible-page:
   *
   * The second page of the current spread, or the current page when it stands alone.
   *
   * There is a page to turn on to when it is not the last of [property@PageFlip:n-pages].
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_uint ("last-visible-page", NULL, NULL, 0, G_MAXUINT, 0, GTK_FX_READABLE),
      gtk_page_flip_get_last_visible_page, NULL);

  /**
   * GtkPageFlip:page-layout:
   *
   * How many pages are shown. The default is one.
   *
   * When that changes, the current page stays in view and a leaf in the air lands at once.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("page-layout", NULL, NULL, GTK_FX_TYPE_PAGE_LAYOUT,
                                          GTK_FX_PAGE_LAYOUT_SINGLE, GTK_FX_WRITABLE),
                       gtk_page_flip_get_page_layout, gtk_page_flip_set_page_layout);

  /**
   * GtkPageFlip:has-cover:
   *
   * Whether the first page stands alone; false by default.
   *
   * Spreads are then 0, 1–2, 3–4 and so on, instead of 0–1, 2–3.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("has-cover", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_page_flip_get_has_cover, gtk_page_flip_set_has_cover);

  /**
   * GtkPageFlip:hard-covers:
   *
   * Whether a leaf that carries the first or the last page swings stiffly; false by default.
   *
   * In a spread the first page is on a leaf only with [property@PageFlip:has-cover],
   * and the last one only when it stands alone.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("hard-covers", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_page_flip_get_hard_covers, gtk_page_flip_set_hard_covers);

  /**
   * GtkPageFlip:reading-direction:
   *
   * The direction in which the pages follow each other.
   *
   * The default, `GTK_TEXT_DIR_NONE`, is the widget's own direction. It does not
   * change the direction of the widgets on the pages.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_enum ("reading-direction", NULL, NULL, GTK_TYPE_TEXT_DIRECTION,
                                          GTK_TEXT_DIR_NONE, GTK_FX_WRITABLE),
                       gtk_page_flip_get_reading_direction, gtk_page_flip_set_reading_direction);

  /**
   * GtkPageFlip:page-aspect-ratio:
   *
   * The width of a page over its height, up to 100. With the default of 0 the pages fill the book.
   *
   * Otherwise the paper lies in the middle at that shape, and so does a closed book. The book
   * can then be made as small as is wanted: pages that need more room are drawn smaller.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("page-aspect-ratio", NULL, NULL, 0,
                                            GTK_PAGE_FLIP_MAX_ASPECT, 0, GTK_FX_WRITABLE),
                       gtk_page_flip_get_page_aspect_ratio, gtk_page_flip_set_page_aspect_ratio);

  /**
   * GtkPageFlip:thickness:
   *
   * The width of the edges of all the pages, from the default of 0 to 100 pixels.
   *
   * Those that have been read lie on one side, and the rest on the other.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("thickness", NULL, NULL, 0, GTK_PAGE_FLIP_MAX_THICKNESS,
                                            0, GTK_FX_WRITABLE),
                       gtk_page_flip_get_thickness, gtk_page_flip_set_thickness);

  /**
   * GtkPageFlip:tap-zone:
   *
   * The share of a page's width, from its outer edge, in which a tap or a click turns; 0.2 by
   * default. With 0 none does.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("tap-zone", NULL, NULL, 0, 1,
                                            GTK_PAGE_FLIP_DEFAULT_TAP_ZONE, GTK_FX_WRITABLE),
                       gtk_page_flip_get_tap_zone, gtk_page_flip_set_tap_zone);

  /**
   * GtkPageFlip:page-width:
   *
   * The width of a page, with no zoom.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_int ("page-width", NULL, NULL, 0, G_MAXINT, 0, GTK_FX_READABLE),
                       gtk_page_flip_get_page_width, NULL);

  /**
   * GtkPageFlip:page-height:
   *
   * The height of a page, with no zoom.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      object_class, g_param_spec_int ("page-height", NULL, NULL, 0, G_MAXINT, 0, GTK_FX_READABLE),
      gtk_page_flip_get_page_height, NULL);

  /**
   * GtkPageFlip:is-spread:
   *
   * Whether two pages lie open.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("is-spread", NULL, NULL, FALSE, GTK_FX_READABLE),
                       gtk_page_flip_get_is_spread, NULL);

  gtk_fx_override_property (object_class, "orientation", G_CALLBACK (get_orientation),
                            G_CALLBACK (set_orientation));
}

static void
gtk_page_flip_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_page_flip_parent_class)->root (widget);
  gtk_fx_style_ensure (widget);
}

static void
gtk_page_flip_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_page_flip_parent_class)->map (widget);

  /* A handler that ran now could remove the book while GTK is still adding, or hiding, it. */
  gtk_page_flip_sync_later (GTK_PAGE_FLIP (widget));
}

static void
gtk_page_flip_unmap (GtkWidget *widget)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  gboolean was_syncing = self->syncing;

  /* The pointer leaves while GTK walks the pages, and none may be dropped under its feet. */
  self->syncing = TRUE;
  GTK_WIDGET_CLASS (gtk_page_flip_parent_class)->unmap (widget);
  self->syncing = was_syncing;

  gtk_page_flip_forget_input (self);
  fx_book_land (&self->book);
  if (self->stage)
    gtk_page_flip_readiness_update (self);
  gtk_page_flip_sync_later (self);
}

static void
gtk_page_flip_dispose (GObject *object)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (object);

  gtk_fx_ticker_set_running (&self->ticker, FALSE);
  gtk_page_flip_readiness_dispose (self);
  gtk_page_flip_signals_dispose (self);
  gtk_page_flip_actions_dispose (self);
  gtk_page_flip_adjustment_dispose (self);
  gtk_fx_zoomer_dispose (&self->zoomer);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);

  /* A handler of `drop-page` may fill the book again. */
  do
    {
      gtk_page_flip_model_release (self);
      gtk_page_flip_splice (self, 0, self->book.pagination.n_pages, 0);
    }
  while (self->book.pagination.n_pages > 0 || self->source.model);
  g_clear_pointer (&self->shadow, gtk_widget_unparent);
  self->gutter = NULL;

  G_OBJECT_CLASS (gtk_page_flip_parent_class)->dispose (object);
}

static void
gtk_page_flip_finalize (GObject *object)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (object);

  gtk_fx_unref_after_emission (self->adjustment);
  g_ptr_array_unref (self->papers);
  g_ptr_array_unref (self->staged);
  g_hash_table_unref (self->readiness.pictures);
  g_hash_table_unref (self->pan.shares);
  gtk_page_flip_sides_finalize (self);
  gtk_page_flip_shapes_finalize (self);

  G_OBJECT_CLASS (gtk_page_flip_parent_class)->finalize (object);
}

static void
gtk_page_flip_class_init (GtkPageFlipClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = gtk_page_flip_dispose;
  object_class->finalize = gtk_page_flip_finalize;
  add_properties (object_class);
  gtk_page_flip_model_class_init (object_class);
  gtk_page_flip_zoom_class_init (object_class);
  gtk_page_flip_adjustment_class_init (object_class);
  gtk_page_flip_signals_class_init (object_class);

  widget_class->root = gtk_page_flip_root;
  widget_class->map = gtk_page_flip_map;
  widget_class->unmap = gtk_page_flip_unmap;
  widget_class->snapshot = gtk_page_flip_snapshot;
  gtk_page_flip_layout_class_init (widget_class);
  gtk_page_flip_actions_class_init (widget_class);
  gtk_page_flip_keys_class_init (widget_class);
  gtk_page_flip_accessibility_class_init (widget_class);

  gtk_widget_class_set_css_name (widget_class, "pageflip");
}

static void
gtk_page_flip_init (GtkPageFlip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->book.tuning.size = self->placement.view_size = self->frame.view_size = (FxVec){ 1, 1 };
  self->pan.shares = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  self->pan.scroller.tuning.friction = FX_SCROLL_DEFAULT_FRICTION;
  self->papers = g_ptr_array_new ();
  self->staged = g_ptr_array_new ();
  self->stage = gtk_fx_stage_new (widget, 1 << FX_OP_SURFACE | 1 << FX_OP_SHADOW);

  gtk_page_flip_readiness_init (self);
  gtk_page_flip_sides_init (self);
  gtk_page_flip_shapes_init (self);
  gtk_page_flip_adjustment_init (self);
  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_fx_relayout_init (&self->relayout, widget);
  gtk_page_flip_pointer_init (self);
  init_settings (self);
  gtk_page_flip_sync_init (self);
  gtk_page_flip_actions_init (self);
  gtk_page_flip_view_init (self);
  gtk_page_flip_scroll_init (self);
  gtk_page_flip_keys_init (self);
  gtk_page_flip_zoom_init (self);
}

/**
 * gtk_page_flip_new:
 *
 * Creates a book with no pages.
 *
 * Returns: the new book
 */
GtkWidget *
gtk_page_flip_new (void)
{
  return g_object_new (GTK_TYPE_PAGE_FLIP, NULL);
}
