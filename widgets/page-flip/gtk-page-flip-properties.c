/* The table of properties.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "gtk-fx-enums.h"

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
  PROP_MODEL,
  PROP_FIRST_VISIBLE_PAGE,
  PROP_LAST_VISIBLE_PAGE,
  PROP_PAGE_LAYOUT,
  PROP_HAS_COVER,
  PROP_HARD_COVERS,
  PROP_READING_DIRECTION,
  PROP_PEEK,
  N_PROPS,
  PROP_ORIENTATION = N_PROPS,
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
    case PROP_MODEL:
      g_value_set_object (value, gtk_page_flip_get_model (self));
      break;
    case PROP_FIRST_VISIBLE_PAGE:
      g_value_set_uint (value, gtk_page_flip_get_first_visible_page (self));
      break;
    case PROP_LAST_VISIBLE_PAGE:
      g_value_set_uint (value, gtk_page_flip_get_last_visible_page (self));
      break;
    case PROP_PAGE_LAYOUT:
      g_value_set_enum (value, gtk_page_flip_get_page_layout (self));
      break;
    case PROP_HAS_COVER:
      g_value_set_boolean (value, gtk_page_flip_get_has_cover (self));
      break;
    case PROP_HARD_COVERS:
      g_value_set_boolean (value, gtk_page_flip_get_hard_covers (self));
      break;
    case PROP_READING_DIRECTION:
      g_value_set_enum (value, gtk_page_flip_get_reading_direction (self));
      break;
    case PROP_PEEK:
      g_value_set_boolean (value, gtk_page_flip_get_peek (self));
      break;
    case PROP_ORIENTATION:
      g_value_set_enum (value, self->orientation);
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
    case PROP_MODEL:
      gtk_page_flip_set_model (self, g_value_get_object (value));
      break;
    case PROP_PAGE_LAYOUT:
      gtk_page_flip_set_page_layout (self, g_value_get_enum (value));
      break;
    case PROP_HAS_COVER:
      gtk_page_flip_set_has_cover (self, g_value_get_boolean (value));
      break;
    case PROP_HARD_COVERS:
      gtk_page_flip_set_hard_covers (self, g_value_get_boolean (value));
      break;
    case PROP_READING_DIRECTION:
      gtk_page_flip_set_reading_direction (self, g_value_get_enum (value));
      break;
    case PROP_PEEK:
      gtk_page_flip_set_peek (self, g_value_get_boolean (value));
      break;
    case PROP_ORIENTATION:
      gtk_page_flip_set_orientation (self, g_value_get_enum (value));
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
   *
   * In a spread it is the page that was asked for, or the first of the two after a turn.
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
  props[PROP_DURATION] = g_param_spec_uint ("duration", NULL, NULL, 0, GTK_PAGE_FLIP_MAX_DURATION,
                                            GTK_PAGE_FLIP_DEFAULT_DURATION, writable);

  /**
   * GtkPageFlip:curl-radius:
   *
   * The radius of the roll, in pixels: 0 to 1000, 40 by default.
   *
   * The roll is tighter while little of the leaf is lifted, and near the spine.
   */
  props[PROP_CURL_RADIUS] =
      g_param_spec_double ("curl-radius", NULL, NULL, 0, GTK_PAGE_FLIP_MAX_CURL_RADIUS,
                           GTK_PAGE_FLIP_DEFAULT_CURL_RADIUS, writable);

  /**
   * GtkPageFlip:shadow-opacity:
   *
   * How dark the shadows of a leaf are: 0 to 1, 0.5 by default.
   */
  props[PROP_SHADOW_OPACITY] = g_param_spec_double ("shadow-opacity", NULL, NULL, 0, 1,
                                                    GTK_PAGE_FLIP_DEFAULT_SHADOW_OPACITY, writable);

  /**
   * GtkPageFlip:interactive:
   *
   * Whether the user can turn the pages; true by default.
   *
   * The program can turn them either way, and the widgets on a page keep working.
   */
  props[PROP_INTERACTIVE] = g_param_spec_boolean ("interactive", NULL, NULL, TRUE, writable);

  /**
   * GtkPageFlip:peek:
   *
   * Whether a corner lifts a little under a hovering pointer; true by default.
   *
   * That is no turn: [property@PageFlip:turning] and [property@PageFlip:progress]
   * stay as they are. With animations off, nothing lifts.
   */
  props[PROP_PEEK] = g_param_spec_boolean ("peek", NULL, NULL, TRUE, writable);

  /**
   * GtkPageFlip:model:
   *
   * The items that [signal@PageFlip::create-page] makes into pages, or `NULL`, the
   * default, for a book of widgets that were added to it.
   */
  props[PROP_MODEL] =
      g_param_spec_object ("model", NULL, NULL, G_TYPE_LIST_MODEL, writable | G_PARAM_CONSTRUCT);

  /**
   * GtkPageFlip:first-visible-page:
   *
   * The first page of the current spread, or the current page when it stands alone.
   *
   * There is a page to turn back to when it is above 0.
   */
  props[PROP_FIRST_VISIBLE_PAGE] =
      g_param_spec_uint ("first-visible-page", NULL, NULL, 0, G_MAXUINT, 0, readable);

  /**
   * GtkPageFlip:last-visible-page:
   *
   * The second page of the current spread, or the current page when it stands alone.
   *
   * There is a page to turn on to when it is not the last of [property@PageFlip:n-pages].
   */
  props[PROP_LAST_VISIBLE_PAGE] =
      g_param_spec_uint ("last-visible-page", NULL, NULL, 0, G_MAXUINT, 0, readable);

  /**
   * GtkPageFlip:page-layout:
   *
   * How many pages are shown. The default is one.
   *
   * When that changes, the current page stays in view and a leaf in the air lands at once.
   */
  props[PROP_PAGE_LAYOUT] = g_param_spec_enum ("page-layout", NULL, NULL, GTK_FX_TYPE_PAGE_LAYOUT,
                                               GTK_FX_PAGE_LAYOUT_SINGLE, writable);

  /**
   * GtkPageFlip:has-cover:
   *
   * Whether the first page stands alone; false by default.
   *
   * Spreads are then 0, 1–2, 3–4 and so on, instead of 0–1, 2–3.
   */
  props[PROP_HAS_COVER] = g_param_spec_boolean ("has-cover", NULL, NULL, FALSE, writable);

  /**
   * GtkPageFlip:hard-covers:
   *
   * Whether a leaf that carries the first or the last page swings stiffly; false by default.
   *
   * In a spread the first page is on a leaf only with [property@PageFlip:has-cover],
   * and the last one only when it stands alone.
   */
  props[PROP_HARD_COVERS] = g_param_spec_boolean ("hard-covers", NULL, NULL, FALSE, writable);

  /**
   * GtkPageFlip:reading-direction:
   *
   * The direction in which the pages follow each other.
   *
   * The default, `GTK_TEXT_DIR_NONE`, is the widget's own direction. It does not
   * change the direction of the widgets on the pages.
   */
  props[PROP_READING_DIRECTION] = g_param_spec_enum (
      "reading-direction", NULL, NULL, GTK_TYPE_TEXT_DIRECTION, GTK_TEXT_DIR_NONE, writable);

  g_object_class_install_properties (object_class, N_PROPS, props);
  g_object_class_override_property (object_class, PROP_ORIENTATION, "orientation");
}

void
gtk_page_flip_properties_notify (GtkPageFlip *self)
{
  GObject *object = G_OBJECT (self);
  GtkPageFlipNotified before = self->notified;
  GtkPageFlipNotified now = { gtk_page_flip_get_page (self),
                              gtk_page_flip_get_n_pages (self),
                              gtk_page_flip_get_first_visible_page (self),
                              gtk_page_flip_get_last_visible_page (self),
                              gtk_page_flip_get_turning (self),
                              gtk_page_flip_get_progress (self) };

  self->notified = now;

  /* Thawing emits these last to first, so a range has grown before its value moves. */
  g_object_freeze_notify (object);
  if (now.turning != before.turning)
    g_object_notify_by_pspec (object, props[PROP_TURNING]);
  if (now.progress != before.progress)
    g_object_notify_by_pspec (object, props[PROP_PROGRESS]);
  if (now.last_visible != before.last_visible)
    g_object_notify_by_pspec (object, props[PROP_LAST_VISIBLE_PAGE]);
  if (now.first_visible != before.first_visible)
    g_object_notify_by_pspec (object, props[PROP_FIRST_VISIBLE_PAGE]);
  if (now.page != before.page)
    g_object_notify_by_pspec (object, props[PROP_PAGE]);
  if (now.n_pages != before.n_pages)
    g_object_notify_by_pspec (object, props[PROP_N_PAGES]);
  g_object_thaw_notify (object);
}
