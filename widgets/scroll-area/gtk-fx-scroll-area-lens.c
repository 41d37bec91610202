/* How the child lies under a zoom.
 *
 * The content keeps the layout that it has at a zoom of 1, and the child is scaled. The core and the
 * area's adjustments count in pixels of the view, and the child's adjustments in its own.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-rect-private.h"
#include "zoom/gtk-fx-drawn-size-private.h"

/* Shares of the view, as GTK's own scrollables have them. */
#define STEP_INCREMENT 0.1
#define PAGE_INCREMENT 0.9

static int
get_room (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return axis == GTK_ORIENTATION_HORIZONTAL ? priv->room.width : priv->room.height;
}

/* A host does not scroll, so it cannot take a shorter length that was chosen for an earlier child. */
int
gtk_fx_scroll_area_get_length (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  int length = priv->axes[axis].length;

  return length > (priv->has_host ? get_room (self, axis) : 0) ? length : get_room (self, axis);
}

double
gtk_fx_scroll_area_get_content_length (GtkFxScrollArea *self, GtkOrientation axis)
{
  FxAxisRange range =
      gtk_fx_adjustment_get_range (gtk_fx_scroll_area_get_private (self)->axes[axis].adjustment);

  return range.max - range.min + gtk_fx_scroll_area_get_length (self, axis);
}

/* How far the view is into the child, beyond what that has scrolled. */
static double
get_offset (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  const GtkFxScrollAxis *own = &priv->axes[axis];
  double offset = own->position - own->value * own->scale;

  if (!priv->can_zoom || (own->scale == 1 && priv->zoomer.core.state == FX_ZOOM_RESTING))
    return 0;
  return offset;
}

FxRect
gtk_fx_scroll_area_get_child_rect (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return (FxRect){ { priv->room.x - get_offset (self, 0), priv->room.y - get_offset (self, 1) },
                   { gtk_fx_scroll_area_get_length (self, 0),
                     gtk_fx_scroll_area_get_length (self, 1) } };
}

FxAxisRange
gtk_fx_scroll_area_find_range (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  const GtkFxScrollAxis *own = &priv->axes[axis];
  FxAxisRange range = gtk_fx_adjustment_get_range (own->adjustment);
  gboolean across = axis == GTK_ORIENTATION_HORIZONTAL;

  priv->zoomer.core.origin = (FxVec){ priv->room.x, priv->room.y };
  priv->zoomer.core.spans[axis] = (FxSpan){
    .start = range.min + own->inset,
    .end = range.max + gtk_fx_scroll_area_get_length (self, axis) - own->inset,
    .view_start = across ? priv->covered.left : priv->covered.top,
    .view_end = get_room (self, axis) - (across ? priv->covered.right : priv->covered.bottom),
    .align = 0.5,
  };

  /* An empty list has no page, but can be pulled. */
  if (range.extent == 0)
    range.extent = get_room (self, axis);
  return priv->can_zoom
             ? fx_span_get_range (&priv->zoomer.core.spans[axis], priv->zoomer.core.scale)
             : range;
}

/* Zoomed out, the child is made long enough to fill the view. Zoomed in, it is made as short as what is
 * seen, so that its keys and its own scrolling go by that; but not as narrow, which would wrap text
 * anew. A new length is slow, so while the zoom changes that only ever doubles. */
static int
find_length (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  const FxZoom *zoom = &priv->zoomer.core;
  FxAxisRange range = gtk_fx_adjustment_get_range (priv->axes[axis].adjustment);
  double content = gtk_fx_scroll_area_get_content_length (self, axis), room = get_room (self, axis);
  double scale = zoom->state == FX_ZOOM_RESTING ? zoom->scale : exp2 (floor (log2 (zoom->scale)));
  gboolean may_shorten =
      zoom->state == FX_ZOOM_RESTING && axis == GTK_ORIENTATION_VERTICAL && !priv->has_host;

  /* A child that shows all of its content does not say how much less that is. */
  if (content <= room || (scale >= 1 && !may_shorten) || scale == 1
      || (range.max == range.min && priv->was_measured))
    return 0;

  double headings = gtk_fx_scroll_area_get_length (self, axis) - range.extent;

  return (int) MIN (ceil (content), MAX (ceil (room / scale), headings) + 1);
}

gboolean
gtk_fx_scroll_area_choose_lengths (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean changed = FALSE;

  for (guint axis = 0; axis < 2; axis++)
    {
      int length = find_length (self, axis);

      changed |= length != priv->axes[axis].length;
      priv->axes[axis].length = length;
    }
  priv->was_measured = FALSE;
  return changed;
}

/* With its margins, in the viewport. */
static gboolean
find_content (GtkWidget *viewport, FxRect *rect)
{
  GtkWidget *content = gtk_viewport_get_child (GTK_VIEWPORT (viewport));
  graphene_matrix_t matrix;

  if (!content || !gtk_widget_get_visible (content)
      || !gtk_widget_compute_transform (content, viewport, &matrix))
    return FALSE;

  graphene_rect_t bounds = gtk_fx_rect_to_graphene (gtk_fx_get_painted_rect (content));

  graphene_matrix_transform_bounds (&matrix, &bounds, &bounds);
  graphene_rect_inset (
      &bounds,
      (float) -MAX (gtk_widget_get_margin_start (content), gtk_widget_get_margin_end (content)),
      (float) -MAX (gtk_widget_get_margin_top (content), gtk_widget_get_margin_bottom (content)));
  *rect = gtk_fx_rect_from_graphene (bounds);
  return TRUE;
}

/* The bars beside a picture are nothing to pan to. */
void
gtk_fx_scroll_area_find_insets (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxRect content = { 0 };
  gboolean is_known =
      priv->child && GTK_IS_VIEWPORT (priv->child) && find_content (priv->child, &content);

  for (guint axis = 0; axis < 2; axis++)
    {
      double room = get_room (self, axis), before = fx_vec_along (content.origin, axis);
      double after = room - before - fx_vec_along (content.size, axis);

      priv->axes[axis].inset =
          is_known && gtk_fx_scroll_area_get_content_length (self, axis) <= room
              ? MAX (0, ceil (MIN (before, after)))
              : 0;
    }
}

/* A child that has been made as short as the view scrolls up and down to the focus by itself. */
void
gtk_fx_scroll_area_reveal_focus (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxRect focus;

  if (!gtk_fx_zoomer_take_focus_move (&priv->zoomer, &focus)
      || (GTK_IS_VIEWPORT (priv->child)
          && !gtk_viewport_get_scroll_to_focus (GTK_VIEWPORT (priv->child))))
    return;

  FxVec start = fx_vec_sub (fx_vec_sub (focus.origin, gtk_fx_scroll_area_get_shift (self)),
                            (FxVec){ priv->room.x, priv->room.y });

  for (guint axis = 0; axis < 2; axis++)
    if (priv->axes[axis].length == 0)
      fx_zoom_reveal (&priv->zoomer.core, axis, priv->axes[axis].position,
                      fx_vec_along (start, axis),
                      fx_vec_along (fx_vec_add (start, focus.size), axis));
}

static double
get_shown_lower (const GtkFxScrollAxis *own)
{
  return own->child_range.min * own->scale;
}

double
gtk_fx_scroll_area_to_position (GtkFxScrollArea *self, GtkOrientation axis, double value)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  FxAxisRange range = priv->scroller.axes[axis].range;
  FxAxisRange shown = gtk_fx_adjustment_get_range (priv->axes[axis].shown);

  if (!priv->can_zoom)
    return value;
  return value == shown.max && shown.max > shown.min
             ? range.max
             : value - get_shown_lower (&priv->axes[axis]) + range.min;
}

void
gtk_fx_scroll_area_publish (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkFxScrollAxis *own = &priv->axes[axis];
  FxAxisRange range = priv->scroller.axes[axis].range;

  if (!priv->can_zoom || priv->room.width == 0)
    return;

  g_autoptr (GtkAdjustment) shown = g_object_ref (own->shown);
  double lower = get_shown_lower (own), upper = lower + (range.max - range.min) + range.extent;
  double end = MAX (lower, upper - range.extent);

  own->shown_value =
      own->position >= range.max ? end : fx_clamp (lower + (own->position - range.min), lower, end);
  if (own->shown_value != gtk_adjustment_get_value (shown)
      || lower != gtk_adjustment_get_lower (shown) || upper != gtk_adjustment_get_upper (shown)
      || range.extent != gtk_adjustment_get_page_size (shown))
    gtk_adjustment_configure (shown, own->shown_value, lower, upper, STEP_INCREMENT * range.extent,
                              PAGE_INCREMENT * range.extent, range.extent);
}
