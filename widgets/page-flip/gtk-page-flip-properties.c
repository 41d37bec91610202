/* The properties and their accessors.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "gtk-fx-enums.h"

#define DEFAULT_DURATION 600
#define MAX_DURATION 3600000
#define DEFAULT_CURL_RADIUS 40.0
#define MAX_CURL_RADIUS 1000.0
#define DEFAULT_SHADOW_OPACITY 0.5

G_STATIC_ASSERT ((int) GTK_FX_EASING_SQRT == (int) FX_EASING_SQRT);
G_STATIC_ASSERT ((int) GTK_FX_EASING_LINEAR == (int) FX_EASING_LINEAR);
G_STATIC_ASSERT ((int) GTK_FX_EASING_QUADRATIC == (int) FX_EASING_QUADRATIC);

enum
{
  PROP_PAGE = 1,
  PROP_N_PAGES,
  PROP_TURNING,
  PROP_PROGRESS,
  PROP_TURN_STYLE,
  PROP_EASING,
  PROP_DURATION,
  PROP_CURL_RADIUS,
  PROP_SHADOW_OPACITY,
  PROP_INTERACTIVE,
  N_PROPS
};

static GParamSpec *props[N_PROPS];

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (object);

  switch (id)
    {
    case PROP_PAGE:
      g_value_set_uint (value, gtk_page_flip_get_page (self));
      break;
    case PROP_N_PAGES:
      g_value_set_uint (value, gtk_page_flip_get_n_pages (self));
      break;
    case PROP_TURNING:
      g_value_set_boolean (value, gtk_page_flip_get_turning (self));
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, gtk_page_flip_get_progress (self));
      break;
    case PROP_TURN_STYLE:
      g_value_set_enum (value, gtk_page_flip_get_turn_style (self));
      break;
    case PROP_EASING:
      g_value_set_enum (value, gtk_page_flip_get_easing (self));
      break;
    case PROP_DURATION:
      g_value_set_uint (value, gtk_page_flip_get_duration (self));
      break;
    case PROP_CURL_RADIUS:
      g_value_set_double (value, gtk_page_flip_get_curl_radius (self));
      break;
    case PROP_SHADOW_OPACITY:
      g_value_set_double (value, gtk_page_flip_get_shadow_opacity (self));
      break;
    case PROP_INTERACTIVE:
      g_value_set_boolean (value, gtk_page_flip_get_interactive (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (object);

  switch (id)
    {
    case PROP_PAGE:
      gtk_page_flip_set_page (self, g_value_get_uint (value));
      break;
    case PROP_PROGRESS:
      gtk_page_flip_set_progress (self, g_value_get_double (value));
      break;
    case PROP_TURN_STYLE:
      gtk_page_flip_set_turn_style (self, g_value_get_enum (value));
      break;
    case PROP_EASING:
      gtk_page_flip_set_easing (self, g_value_get_enum (value));
      break;
    case PROP_DURATION:
      gtk_page_flip_set_duration (self, g_value_get_uint (value));
      break;
    case PROP_CURL_RADIUS:
      gtk_page_flip_set_curl_radius (self, g_value_get_double (value));
      break;
    case PROP_SHADOW_OPACITY:
      gtk_page_flip_set_shadow_opacity (self, g_value_get_double (value));
      break;
    case PROP_INTERACTIVE:
      gtk_page_flip_set_interactive (self, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

void
gtk_page_flip_properties_class_init (GObjectClass *object_class)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;

  object_class->get_property = get_property;
  object_class->set_property = set_property;

  /**
   * GtkPageFlip:page:
   *
   * The index of the current page, counted from 0; 0 in an empty book.
   *
   * It changes when a turn is committed, not when the leaf lands. Writing it
   * jumps there. In a `.ui` file it applies once the pages have been added.
   */
  props[PROP_PAGE] = g_param_spec_uint ("page", NULL, NULL, 0, G_MAXUINT, 0, writable);

  /**
   * GtkPageFlip:n-pages:
   *
   * The number of pages.
   */
  props[PROP_N_PAGES] = g_param_spec_uint ("n-pages", NULL, NULL, 0, G_MAXUINT, 0, readable);

  /**
   * GtkPageFlip:turning:
   *
   * Whether a leaf is off the book: dragged, held or in flight.
   */
  props[PROP_TURNING] = g_param_spec_boolean ("turning", NULL, NULL, FALSE, readable);

  /**
   * GtkPageFlip:progress:
   *
   * How far the turn has come, from -1 to 1; negative is backward, 0 is at rest.
   *
   * It is a share of [property@PageFlip:duration], before
   * [property@PageFlip:easing]. A dragged leaf reports the point at which a
   * timed turn has come as far.
   *
   * Writing it holds a turn at that point, if there is a page that way, and 0
   * lays the leaf back. That never changes [property@PageFlip:page]:
   * [method@PageFlip.next] or [method@PageFlip.previous] goes on from there.
   */
  props[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, -1, 1, 0, writable);

  /**
   * GtkPageFlip:turn-style:
   *
   * The shape of a turning leaf. The default is a curl.
   */
  props[PROP_TURN_STYLE] = g_param_spec_enum ("turn-style", NULL, NULL, GTK_FX_TYPE_TURN_STYLE,
                                              GTK_FX_TURN_STYLE_CURL, writable);

  /**
   * GtkPageFlip:easing:
   *
   * The pace of a timed turn. The default starts fast and slows down.
   */
  props[PROP_EASING] =
      g_param_spec_enum ("easing", NULL, NULL, GTK_FX_TYPE_EASING, GTK_FX_EASING_SQRT, writable);

  /**
   * GtkPageFlip:duration:
   *
   * How long a whole turn takes, in milliseconds: up to an hour, 600 by default.
   *
   * A leaf that is let go part of the way takes less. At 0, pages change at once.
   */
  props[PROP_DURATION] =
      g_param_spec_uint ("duration", NULL, NULL, 0, MAX_DURATION, DEFAULT_DURATION, writable);

  /**
   * GtkPageFlip:curl-radius:
   *
   * The radius of the roll, in pixels: 0 to 1000, 40 by default.
   *
   * The roll is tighter while little of the leaf is lifted, and near the spine.
   */
  props[PROP_CURL_RADIUS] = g_param_spec_double ("curl-radius", NULL, NULL, 0, MAX_CURL_RADIUS,
                                                 DEFAULT_CURL_RADIUS, writable);

  /**
   * GtkPageFlip:shadow-opacity:
   *
   * How dark the shadows of a leaf are: 0 to 1, 0.5 by default.
   */
  props[PROP_SHADOW_OPACITY] =
      g_param_spec_double ("shadow-opacity", NULL, NULL, 0, 1, DEFAULT_SHADOW_OPACITY, writable);

  /**
   * GtkPageFlip:interactive:
   *
   * Whether the user can turn the pages; true by default.
   *
   * The program can turn them either way, and the widgets on a page keep working.
   */
  props[PROP_INTERACTIVE] = g_param_spec_boolean ("interactive", NULL, NULL, TRUE, writable);

  g_object_class_install_properties (object_class, N_PROPS, props);
}

static void
update_tuning (GtkPageFlip *self)
{
  self->book.tuning.radius = self->turn_style == GTK_FX_TURN_STYLE_CURL ? self->curl_radius : 0;
  self->book.tuning.duration = self->duration / 1000.0;
}

void
gtk_page_flip_properties_init (GtkPageFlip *self)
{
  self->duration = DEFAULT_DURATION;
  self->curl_radius = DEFAULT_CURL_RADIUS;
  self->shadow_opacity = DEFAULT_SHADOW_OPACITY;
  self->interactive = TRUE;
  update_tuning (self);
}

void
gtk_page_flip_properties_notify (GtkPageFlip *self)
{
  GObject *object = G_OBJECT (self);
  GtkPageFlipNotified before = self->notified;
  GtkPageFlipNotified now = { gtk_page_flip_get_page (self), gtk_page_flip_get_n_pages (self),
                              gtk_page_flip_get_turning (self), gtk_page_flip_get_progress (self) };

  self->notified = now;

  /* Thawing emits these last to first, so a range has grown before its value moves. */
  g_object_freeze_notify (object);
  if (now.turning != before.turning)
    g_object_notify_by_pspec (object, props[PROP_TURNING]);
  if (now.progress != before.progress)
    g_object_notify_by_pspec (object, props[PROP_PROGRESS]);
  if (now.page != before.page)
    g_object_notify_by_pspec (object, props[PROP_PAGE]);
  if (now.n_pages != before.n_pages)
    g_object_notify_by_pspec (object, props[PROP_N_PAGES]);
  g_object_thaw_notify (object);
}

static void
setting_changed (GtkPageFlip *self, guint id)
{
  g_autoptr (GObject) object = g_object_ref (G_OBJECT (self));

  update_tuning (self);
  gtk_page_flip_sync (self);
  g_object_notify_by_pspec (object, props[id]);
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

  fx_book_jump (&self->book, page);
  gtk_page_flip_sync (self);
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

  return self->book.n_pages;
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

  return self->book.n_leaves > 0;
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
  setting_changed (self, PROP_TURN_STYLE);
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
  setting_changed (self, PROP_EASING);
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
  g_return_if_fail (duration <= MAX_DURATION);

  if (self->duration == duration)
    return;

  self->duration = duration;
  setting_changed (self, PROP_DURATION);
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
  g_return_if_fail (curl_radius >= 0 && curl_radius <= MAX_CURL_RADIUS);

  if (self->curl_radius == curl_radius)
    return;

  self->curl_radius = curl_radius;
  setting_changed (self, PROP_CURL_RADIUS);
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
  setting_changed (self, PROP_SHADOW_OPACITY);
}

/**
 * gtk_page_flip_get_interactive:
 * @self: a book
 *
 * Gets whether the user can turn the pages.
 *
 * Returns: whether dragging turns pages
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
 * @interactive: whether dragging turns pages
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
  gtk_page_flip_input_reset (self);
  setting_changed (self, PROP_INTERACTIVE);
}
