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
  return self->child && gtk_widget_get_visible (self->child);
}

static int
get_thickness (GtkFxScrollArea *self, GtkOrientation axis)
{
  int thickness;

  gtk_widget_measure (self->axes[axis].scrollbar, 1 - axis, -1, &thickness, NULL, NULL, NULL);
  return thickness;
}

static GtkBorder
get_border (GtkFxScrollArea *self)
{
  GtkBorder border = { 0 };

  if (self->child && !gtk_scrollable_get_border (GTK_SCROLLABLE (self->child), &border))
    return (GtkBorder){ 0 };
  return border;
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  GtkFxScrollArea *self = GTK_FX_SCROLL_AREA (widget);

  for (guint axis = 0; has_visible_child (self) && axis < 2; axis++)
    if (self->axes[axis].policy == GTK_POLICY_NEVER
        && (self->axes[1 - axis].policy == GTK_POLICY_NEVER
            || self->axes[1 - axis].propagate_natural))
      return gtk_widget_get_request_mode (self->child);
  return GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkWidget *child = GTK_FX_SCROLL_AREA (widget)->child;

  *hexpand = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
  *vexpand = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

/* The room that the scrollbar of an axis is sure to take from the other. */
static int
get_reserve (GtkFxScrollArea *self, GtkOrientation axis)
{
  return self->axes[axis].policy == GTK_POLICY_ALWAYS && !self->bars.overlaid
             ? get_thickness (self, axis)
             : 0;
}

static void
measure_content (
    GtkFxScrollArea *self, GtkOrientation axis, int for_size, int *minimum, int *natural)
{
  const GtkFxScrollAxis *own = &self->axes[axis];
  gboolean rigid = own->policy == GTK_POLICY_NEVER;
  gboolean confined = for_size >= 0 && self->axes[1 - axis].policy == GTK_POLICY_NEVER;
  int child_minimum = MAX (0, own->min_content), child_natural = 0;

  if (has_visible_child (self) && (rigid || own->propagate_natural))
    gtk_widget_measure (self->child, axis,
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
  GtkPolicyType policy = self->axes[axis].policy;

  measure_content (self, axis, for_size, minimum, natural);
  if (policy == GTK_POLICY_ALWAYS || policy == GTK_POLICY_AUTOMATIC)
    {
      GtkBorder border = get_border (self);
      int still = axis == GTK_ORIENTATION_HORIZONTAL ? border.left + border.right
                                                     : border.top + border.bottom;
      int bar_minimum, bar_natural;

      gtk_widget_measure (self->axes[axis].scrollbar, axis, -1, &bar_minimum, &bar_natural, NULL,
                          NULL);
      *minimum = MAX (*minimum, bar_minimum + still);
      *natural = MAX (*natural, bar_natural + still);
    }
  *minimum += get_reserve (self, 1 - axis);
  *natural += get_reserve (self, 1 - axis);
}

static gboolean
needs_scrollbar (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkPolicyType policy = self->axes[axis].policy;

  return policy == GTK_POLICY_ALWAYS
         || (policy == GTK_POLICY_AUTOMATIC && gtk_fx_scroll_area_scrolls (self, axis));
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
  if (!self->axes[axis].has_scrollbar || self->bars.overlaid)
    return rect;
  return cut_strip (rect, gtk_fx_scroll_area_get_scrollbar_side (self, axis),
                    get_thickness (self, axis));
}

static void
allocate_child (GtkFxScrollArea *self, GdkRectangle whole)
{
  FxVec shift = gtk_fx_scroll_area_get_shift (self);

  self->view = leave_room_for_scrollbar (self, leave_room_for_scrollbar (self, whole, 0), 1);
  if (!has_visible_child (self))
    return;

  gtk_fx_compat_allocate (self->child,
                          (FxRect){ { self->view.x + (int) shift.x, self->view.y + (int) shift.y },
                                    { self->view.width, self->view.height } },
                          -1);
}

/* Whether any need for a scrollbar comes only from the room that the other takes. */
static gboolean
fits_without_scrollbars (GtkFxScrollArea *self)
{
  for (guint axis = 0; axis < 2; axis++)
    {
      GtkAdjustment *adjustment = self->axes[axis].adjustment;
      double excess = gtk_adjustment_get_upper (adjustment) - gtk_adjustment_get_lower (adjustment)
                      - gtk_adjustment_get_page_size (adjustment);

      if (self->bars.overlaid || self->axes[axis].policy != GTK_POLICY_AUTOMATIC
          || excess > (self->axes[1 - axis].has_scrollbar ? get_thickness (self, 1 - axis) : 0))
        return FALSE;
    }
  return TRUE;
}

/* One scrollbar may go and so let the other go. After that they are only added, so that this ends. */
static void
fit_child (GtkFxScrollArea *self, GdkRectangle whole)
{
  gboolean again = TRUE;

  for (guint pass = 0; again; pass++)
    {
      allocate_child (self, whole);
      again = FALSE;

      gboolean drop_both = pass == 0 && fits_without_scrollbars (self);

      for (guint axis = 0; axis < 2; axis++)
        {
          gboolean had = self->axes[axis].has_scrollbar;
          gboolean has = (needs_scrollbar (self, axis) && !drop_both) || (had && pass >= 2);

          self->axes[axis].has_scrollbar = has;
          again |= has != had && !self->bars.overlaid;
        }
    }
}

/* The pointer may fall from one onto the child, which then asks to be laid out again. */
static void
hide_needless_scrollbars (GtkFxScrollArea *self, GdkRectangle whole)
{
  for (guint axis = 0; axis < 2; axis++)
    if (!self->axes[axis].has_scrollbar && gtk_widget_get_mapped (self->axes[axis].scrollbar))
      {
        gtk_widget_set_child_visible (self->axes[axis].scrollbar, FALSE);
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
  GdkRectangle bars[2];

  for (guint axis = 0; axis < 2; axis++)
    {
      GdkRectangle along = axis == GTK_ORIENTATION_HORIZONTAL
                               ? (GdkRectangle){ moving.x, 0, moving.width, whole.height }
                               : (GdkRectangle){ 0, moving.y, whole.width, moving.height };

      bars[axis] = get_strip (self->bars.overlaid ? moving : along,
                              gtk_fx_scroll_area_get_scrollbar_side (self, axis),
                              get_thickness (self, axis));
      place (self->axes[axis].scrollbar, self->axes[axis].has_scrollbar, bars[axis]);
    }
  place (self->junction,
         !self->bars.overlaid && self->axes[0].has_scrollbar && self->axes[1].has_scrollbar,
         (GdkRectangle){ bars[1].x, bars[0].y, bars[1].width, bars[0].height });

  for (GtkPositionType side = GTK_POS_LEFT; side <= GTK_POS_BOTTOM; side++)
    {
      GtkAdjustment *adjustment = self->axes[side >= GTK_POS_TOP].adjustment;
      double outward = side == GTK_POS_LEFT || side == GTK_POS_TOP ? -1 : 1;

      place (self->undershoots[side], gtk_fx_controls_has_room (adjustment, outward),
             get_strip (moving, side, UNDERSHOOT_DEPTH));
    }
}

/* A list finds its place from the heights of its last layout. If it has had new rows, a new focus or
 * a new value since, it would leap. Allocating one that has had none costs nothing. */
void
gtk_fx_scroll_area_catch_up_list (GtkFxScrollArea *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!self->child || gtk_widget_get_width (widget) == 0
      || !(G_TYPE_CHECK_INSTANCE_TYPE (self->child, gtk_list_base_get_type ())
           || GTK_IS_COLUMN_VIEW (self->child) || GTK_IS_TREE_VIEW (self->child)))
    return;

  self->allocating = TRUE;
  allocate_child (
      self, (GdkRectangle){ 0, 0, gtk_widget_get_width (widget), gtk_widget_get_height (widget) });
  for (guint axis = 0; axis < 2; axis++)
    gtk_fx_scroll_area_follow_child (self, axis);
  self->allocating = FALSE;
  gtk_widget_queue_allocate (widget);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  /* A handler on an adjustment may remove the area. */
  g_autoptr (GtkFxScrollArea) self = g_object_ref (GTK_FX_SCROLL_AREA (widget));
  GdkRectangle whole = { 0, 0, width, height };

  self->allocating = TRUE;
  fit_child (self, whole);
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
  self->allocating = FALSE;

  GtkBorder border = get_border (self);
  GdkRectangle view = self->view;

  self->moving = (GdkRectangle){ view.x + border.left, view.y + border.top,
                                 MAX (0, view.width - border.left - border.right),
                                 MAX (0, view.height - border.top - border.bottom) };
  place_furniture (self, whole, self->moving);
  gtk_fx_stage_allocate (self->stage, (FxRect){ { self->moving.x, self->moving.y },
                                                { self->moving.width, self->moving.height } });
  gtk_fx_scroll_area_sync_later (self);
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

void
gtk_fx_scroll_area_layout_init (GtkFxScrollArea *self)
{
  static const char *const sides[] = { "left", "right", "top", "bottom" };

  for (guint axis = 0; axis < 2; axis++)
    {
      self->axes[axis].policy = GTK_POLICY_AUTOMATIC;
      self->axes[axis].min_content = self->axes[axis].max_content = -1;
    }

  self->junction = add_decoration (self, "junction");
  for (guint side = 0; side < 4; side++)
    {
      self->undershoots[side] = add_decoration (self, "undershoot");
      gtk_widget_add_css_class (self->undershoots[side], sides[side]);
    }
}
