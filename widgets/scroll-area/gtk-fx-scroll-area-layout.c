/* Measures as GtkScrolledWindow does, and places the child and the scrollbars.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-scroll-area-private.h"

#include "common/gtk-fx-compat-private.h"
#include "input/gtk-fx-controls-private.h"

/* The depth of the strip in which a theme hints at more content, as in GtkScrolledWindow. */
#define UNDERSHOOT_DEPTH 40

static gboolean
has_visible_child (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return priv->child && gtk_widget_get_visible (priv->child);
}

static int
get_thickness (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  int thickness;

  gtk_widget_measure (priv->axes[axis].scrollbar, 1 - axis, -1, &thickness, NULL, NULL, NULL);
  return thickness;
}

static GtkBorder
get_border (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkBorder border = { 0 };

  if (priv->child && !priv->has_host
      && !gtk_scrollable_get_border (GTK_SCROLLABLE (priv->child), &border))
    return (GtkBorder){ 0 };
  return border;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (priv->has_host)
    return gtk_widget_get_request_mode (priv->child);

  for (guint axis = 0; has_visible_child (self) && axis < 2; axis++)
    if (priv->axes[axis].policy == GTK_POLICY_NEVER
        && (priv->axes[1 - axis].policy == GTK_POLICY_NEVER
            || priv->axes[1 - axis].propagate_natural))
      return gtk_widget_get_request_mode (priv->child);
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkWidget *child = gtk_fx_scroll_area_get_private (GTK_FX_SCROLL_AREA (widget))->child;

  *hexpand = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
  *vexpand = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

/* The room that the scrollbar of an axis is sure to take from the other. */
static int
get_reserve (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return priv->axes[axis].policy == GTK_POLICY_ALWAYS && !priv->bars.overlaid
             ? get_thickness (self, axis)
             : 0;
}

static void
measure_content (
    GtkFxScrollArea *self, GtkOrientation axis, int for_size, int *minimum, int *natural)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  const GtkFxScrollAxis *own = &priv->axes[axis];
  gboolean rigid = own->policy == GTK_POLICY_NEVER;
  gboolean confined = for_size >= 0 && priv->axes[1 - axis].policy == GTK_POLICY_NEVER;
  int child_minimum = MAX (0, own->min_content), child_natural = 0;

  if (has_visible_child (self) && (rigid || own->propagate_natural))
    gtk_widget_measure (priv->child, axis,
                        confined ? MAX (0, for_size - get_reserve (self, axis)) : -1,
                        &child_minimum, &child_natural, NULL, NULL);

  *minimum = rigid ? child_minimum : MAX (0, own->min_content);
  *natural = own->propagate_natural ? child_natural : 0;
  if (!rigid && own->max_content >= 0)
    *natural = MIN (*natural, own->max_content);
  *natural = MAX (*natural, *minimum);
}

static void
measure (GtkWidget *widget,
         GtkOrientation axis,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkPolicyType policy = priv->axes[axis].policy;

  priv->was_measured = TRUE;
  if (priv->has_host)
    {
      gtk_widget_measure (priv->child, axis, for_size, minimum, natural, NULL, NULL);
      return;
    }

  measure_content (self, axis, for_size, minimum, natural);
  if (policy == GTK_POLICY_ALWAYS || policy == GTK_POLICY_AUTOMATIC)
    {
      GtkBorder border = get_border (self);
      int still = axis == GTK_ORIENTATION_HORIZONTAL ? border.left + border.right
                                                     : border.top + border.bottom;
      int bar_minimum, bar_natural;

      gtk_widget_measure (priv->axes[axis].scrollbar, axis, -1, &bar_minimum, &bar_natural, NULL,
                          NULL);
      *minimum = MAX (*minimum, bar_minimum + still);
      *natural = MAX (*natural, bar_natural + still);
    }
  *minimum += get_reserve (self, 1 - axis);
  *natural += get_reserve (self, 1 - axis);
}

/* By how much the content is longer than its room, at a zoom of 1. */
static double
get_excess (GtkFxScrollArea *self, GtkOrientation axis)
{
  GdkRectangle room = gtk_fx_scroll_area_get_private (self)->room;

  return gtk_fx_scroll_area_get_content_length (self, axis)
         - (axis == GTK_ORIENTATION_HORIZONTAL ? room.width : room.height);
}

static gboolean
needs_scrollbar (GtkFxScrollArea *self, GtkOrientation axis, double excess)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkPolicyType policy = priv->axes[axis].policy;

  return !priv->has_host
         && (policy == GTK_POLICY_ALWAYS
             || (policy == GTK_POLICY_AUTOMATIC && has_visible_child (self) && excess > 0));
}

static GdkRectangle
get_strip (GdkRectangle rect, GtkPositionType side, int depth)
{
  if (side == GTK_POS_LEFT || side == GTK_POS_RIGHT)
    return (GdkRectangle){ side == GTK_POS_LEFT ? rect.x : rect.x + rect.width - depth, rect.y,
                           depth, rect.height };
  return (GdkRectangle){ rect.x, side == GTK_POS_TOP ? rect.y : rect.y + rect.height - depth,
                         rect.width, depth };
}

static GdkRectangle
cut_strip (GdkRectangle rect, GtkPositionType side, int depth)
{
  gboolean upright = side == GTK_POS_LEFT || side == GTK_POS_RIGHT;

  return (GdkRectangle){ rect.x + (side == GTK_POS_LEFT ? depth : 0),
                         rect.y + (side == GTK_POS_TOP ? depth : 0),
                         MAX (1, rect.width - (upright ? depth : 0)),
                         MAX (1, rect.height - (upright ? 0 : depth)) };
}

static GdkRectangle
leave_room_for_scrollbar (GtkFxScrollArea *self, GdkRectangle rect, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (!priv->axes[axis].has_room_for_scrollbar || priv->bars.overlaid)
    return rect;
  return cut_strip (rect, gtk_fx_scroll_area_get_scrollbar_side (self, axis),
                    get_thickness (self, axis));
}

static void
allocate_child (GtkFxScrollArea *self, GdkRectangle whole)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  priv->room = leave_room_for_scrollbar (self, leave_room_for_scrollbar (self, whole, 0), 1);

  FxRect rect = gtk_fx_scroll_area_get_child_rect (self);

  rect.origin = fx_vec_add (rect.origin, gtk_fx_scroll_area_get_shift (self));
  if (has_visible_child (self))
    gtk_fx_compat_allocate_scaled (priv->child, rect, priv->axes[0].scale);
}

/* Whether any need for a scrollbar comes only from the room that the other takes. */
static gboolean
fits_without_scrollbars (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  for (guint axis = 0; axis < 2; axis++)
    if (priv->bars.overlaid || priv->axes[axis].policy != GTK_POLICY_AUTOMATIC
        || get_excess (self, axis)
               > (priv->axes[1 - axis].has_room_for_scrollbar ? get_thickness (self, 1 - axis) : 0))
      return FALSE;
  return TRUE;
}

/* One scrollbar may go and so let the other go. After that they are only added, so that this ends. */
static void
fit_child (GtkFxScrollArea *self, GdkRectangle whole)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  gboolean again = TRUE;

  for (guint pass = 0; again; pass++)
    {
      allocate_child (self, whole);
      again = FALSE;

      gboolean drop_both = pass == 0 && fits_without_scrollbars (self);

      for (guint axis = 0; axis < 2; axis++)
        {
          gboolean had = priv->axes[axis].has_room_for_scrollbar;
          gboolean has = (needs_scrollbar (self, axis, get_excess (self, axis)) && !drop_both)
                         || (had && pass >= 2);

          priv->axes[axis].has_room_for_scrollbar = has;
          again |= has != had && !priv->bars.overlaid;
        }
    }
}

/* One that only the zoom needs lies over the child, whose layout must not change. */
static void
choose_scrollbars (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GdkRectangle room = priv->room, view = room;

  for (guint axis = 0; axis < 2; axis++)
    {
      GtkFxScrollAxis *own = &priv->axes[axis];
      double content = gtk_fx_scroll_area_get_content_length (self, axis);
      gboolean needed = needs_scrollbar (
          self, axis, (content - 2 * own->inset) * own->scale - content + get_excess (self, axis));

      own->has_scrollbar = own->has_room_for_scrollbar;
      if (own->scale == 1 || (own->has_scrollbar && !priv->bars.overlaid))
        continue;

      own->has_scrollbar = needed;
      if (needed && !priv->bars.overlaid)
        view = cut_strip (view, gtk_fx_scroll_area_get_scrollbar_side (self, axis),
                          get_thickness (self, axis));
    }

  priv->view = view;
  priv->covered =
      (GtkBorder){ (gint16) (view.x - room.x), (gint16) (room.x + room.width - view.x - view.width),
                   (gint16) (view.y - room.y),
                   (gint16) (room.y + room.height - view.y - view.height) };
}

/* The pointer may fall from one onto the child, which then asks to be laid out again. */
static void
hide_needless_scrollbars (GtkFxScrollArea *self, GdkRectangle whole)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  for (guint axis = 0; axis < 2; axis++)
    if (!priv->axes[axis].has_scrollbar && gtk_widget_get_mapped (priv->axes[axis].scrollbar))
      {
        gtk_widget_set_child_visible (priv->axes[axis].scrollbar, FALSE);
        allocate_child (self, whole);
      }
}

static void
place (GtkWidget *widget, gboolean visible, GdkRectangle rect)
{
  int min_width, min_height;

  gtk_widget_set_child_visible (widget, visible);
  if (!visible)
    return;

  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &min_width, NULL, NULL, NULL);
  gtk_widget_measure (widget, GTK_ORIENTATION_VERTICAL, -1, &min_height, NULL, NULL, NULL);
  gtk_widget_size_allocate (widget,
                            &(GtkAllocation){ rect.x, rect.y, MAX (rect.width, min_width),
                                              MAX (rect.height, min_height) },
                            -1);
}

/* A scrollbar runs along the part of the child that scrolls, so not beside a header. */
static void
place_furniture (GtkFxScrollArea *self, GdkRectangle whole, GdkRectangle moving)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GdkRectangle bars[2];

  for (guint axis = 0; axis < 2; axis++)
    {
      GdkRectangle along = axis == GTK_ORIENTATION_HORIZONTAL
                               ? (GdkRectangle){ moving.x, 0, moving.width, whole.height }
                               : (GdkRectangle){ 0, moving.y, whole.width, moving.height };

      bars[axis] = get_strip (priv->bars.overlaid ? moving : along,
                              gtk_fx_scroll_area_get_scrollbar_side (self, axis),
                              get_thickness (self, axis));
      place (priv->axes[axis].scrollbar, priv->axes[axis].has_scrollbar, bars[axis]);
    }
  place (priv->junction,
         !priv->bars.overlaid && priv->axes[0].has_scrollbar && priv->axes[1].has_scrollbar,
         (GdkRectangle){ bars[1].x, bars[0].y, bars[1].width, bars[0].height });

  for (GtkPositionType side = GTK_POS_LEFT; side <= GTK_POS_BOTTOM; side++)
    {
      GtkAdjustment *adjustment = priv->axes[side >= GTK_POS_TOP].shown;
      double outward = side == GTK_POS_LEFT || side == GTK_POS_TOP ? -1 : 1;

      place (priv->undershoots[side],
             !priv->has_host && gtk_fx_controls_has_room (adjustment, outward),
             get_strip (moving, side, UNDERSHOOT_DEPTH));
    }
}

static void
follow_child (GtkFxScrollArea *self)
{
  for (guint axis = 0; axis < 2; axis++)
    gtk_fx_scroll_area_follow_child (self, axis);
}

/* A list finds its place from the heights of its last layout. If it has had new rows, a new focus or
 * a new value since, it would leap. Allocating one that has had none costs nothing. */
void
gtk_fx_scroll_area_catch_up_list (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkWidget *widget = GTK_WIDGET (self), *list = gtk_fx_scroll_area_get_scrollable (self);

  if (!list || gtk_widget_get_width (widget) == 0
      || !(G_TYPE_CHECK_INSTANCE_TYPE (list, gtk_list_base_get_type ()) || GTK_IS_COLUMN_VIEW (list)
           || GTK_IS_TREE_VIEW (list)))
    return;

  priv->allocating = TRUE;
  allocate_child (
      self, (GdkRectangle){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) });
  follow_child (self);
  priv->allocating = FALSE;
  gtk_widget_queue_allocate (widget);
}

/* It may take one length to learn how long the content is, and another to show it. */
static void
fit_child_to_zoom (GtkFxScrollArea *self, GdkRectangle whole)
{
  gtk_fx_scroll_area_find_insets (self);
  follow_child (self);
  for (guint pass = 0; pass < 3 && gtk_fx_scroll_area_choose_lengths (self); pass++)
    {
      fit_child (self, whole);
      gtk_fx_scroll_area_find_insets (self);
      for (guint axis = 0; axis < 2; axis++)
        gtk_fx_scroll_area_restore_child (self, axis);
      allocate_child (self, whole);
      follow_child (self);
    }
}

/* A new range may have moved the core, and the child's place depends on the value that it settles on. */
static void
place_zoomed_child (GtkFxScrollArea *self, GdkRectangle whole)
{
  for (guint axis = 0; axis < 2; axis++)
    gtk_fx_scroll_area_write_value (self, axis);
  allocate_child (self, whole);
  follow_child (self);
  allocate_child (self, whole);
  gtk_fx_scroll_area_reveal_focus (self);
  for (guint axis = 0; axis < 2; axis++)
    gtk_fx_scroll_area_publish (self, axis);
}

static GdkRectangle
get_moving_part (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GtkBorder border = get_border (self);
  FxRect child = gtk_fx_scroll_area_get_child_rect (self);
  double scale = priv->axes[0].scale;
  GdkRectangle view = priv->view;
  int left = view.x, top = view.y, right = left + view.width, foot = top + view.height;

  if (border.left > 0)
    left = MAX (left, (int) round (child.origin.x + border.left * scale));
  if (border.top > 0)
    top = MAX (top, (int) round (child.origin.y + border.top * scale));
  if (border.right > 0)
    right = MIN (right, (int) round (child.origin.x + (child.size.x - border.right) * scale));
  if (border.bottom > 0)
    foot = MIN (foot, (int) round (child.origin.y + (child.size.y - border.bottom) * scale));
  return (GdkRectangle){ left, top, MAX (0, right - left), MAX (0, foot - top) };
}

static void
allocate_animator (GtkWidget *animator)
{
  gtk_widget_measure (animator, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (animator, 0, 0, -1, NULL);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  /* A handler on an adjustment may remove the area. */
  g_autoptr (GtkFxScrollArea) self = g_object_ref (GTK_FX_SCROLL_AREA (widget));
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  GdkRectangle whole = { 0, 0, width, height };

  priv->scroller.axes[0].snaps_from_max = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  priv->allocating = TRUE;
  fit_child (self, whole);
  if (priv->can_zoom)
    fit_child_to_zoom (self, whole);
  choose_scrollbars (self);
  hide_needless_scrollbars (self, whole);
  for (guint axis = 0; axis < 2; axis++)
    {
      gtk_fx_scroll_area_follow_child (self, axis);
      if (gtk_fx_scroll_area_seek_early_target (self, axis))
        {
          allocate_child (self, whole);
          gtk_fx_scroll_area_follow_child (self, axis);
        }
    }
  if (priv->can_zoom)
    place_zoomed_child (self, whole);
  priv->allocating = FALSE;

  priv->moving = get_moving_part (self);
  place_furniture (self, whole, priv->moving);
  gtk_fx_stage_allocate (priv->stage, (FxRect){ { priv->moving.x, priv->moving.y },
                                                { priv->moving.width, priv->moving.height } });
  gtk_fx_scroll_area_refresh_allocate (self);
  allocate_animator (priv->animator);
  if (priv->shown_animator)
    allocate_animator (priv->shown_animator);
  gtk_fx_scroll_area_sync_later (self);
  if (!gtk_fx_scroll_area_is_scrolling (self))
    gtk_fx_scroll_area_check_adoption (self);
}

void
gtk_fx_scroll_area_layout_class_init (GtkWidgetClass *widget_class)
{
  widget_class->get_request_mode = get_request_mode;
  widget_class->compute_expand = compute_expand;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
}

/* A node that is only there for a theme to draw. */
static GtkWidget *
add_decoration (GtkFxScrollArea *self, const char *name)
{
  GtkWidget *node = g_object_new (GTK_TYPE_FIXED, "css-name", name, "can-target", FALSE,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_set_child_visible (node, FALSE);
  gtk_widget_set_parent (node, GTK_WIDGET (self));
  return node;
}

GtkWidget *
gtk_fx_scroll_area_add_animator (GtkFxScrollArea *self)
{
  GtkWidget *animator =
      g_object_new (GTK_TYPE_SCROLLED_WINDOW, "css-name", "animator", "can-target", FALSE,
                    "can-focus", FALSE, "overlay-scrolling", FALSE, "kinetic-scrolling", FALSE,
                    "hscrollbar-policy", GTK_POLICY_EXTERNAL, "vscrollbar-policy",
                    GTK_POLICY_EXTERNAL, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_accessible_update_state (GTK_ACCESSIBLE (animator), GTK_ACCESSIBLE_STATE_HIDDEN, TRUE, -1);
  gtk_fx_compat_mend_scrolled_window (animator);
  gtk_widget_set_parent (animator, GTK_WIDGET (self));
  return animator;
}

void
gtk_fx_scroll_area_layout_init (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);
  static const char *const sides[] = { "left", "right", "top", "bottom" };

  for (guint axis = 0; axis < 2; axis++)
    {
      priv->axes[axis].policy = GTK_POLICY_AUTOMATIC;
      priv->axes[axis].scale = 1;
      priv->axes[axis].min_content = priv->axes[axis].max_content = -1;
    }

  priv->animator = gtk_fx_scroll_area_add_animator (self);
  priv->junction = add_decoration (self, "junction");
  for (guint side = 0; side < 4; side++)
    {
      priv->undershoots[side] = add_decoration (self, "undershoot");
      gtk_widget_add_css_class (priv->undershoots[side], sides[side]);
    }
}
