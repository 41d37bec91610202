/* Selecting with a rubber band. The wall lies flat meanwhile, so what the band touches is what it takes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-compat-private.h"
#include "input/gtk-fx-controllers-private.h"
#include "input/gtk-fx-events-private.h"
#include "input/gtk-fx-lost-press-private.h"

/* A pointer within this many px of an edge scrolls, at so many px/s for each px that it goes on. */
#define EDGE 30
#define SCROLL_RATE 20

/* In ms: a little longer than a drag source waits before it asks for its content. */
#define DRAG_SOURCE_DELAY 120

/* In seconds. */
#define LONGEST_STEP 0.1

/* In px: how far out of view the band's own edges are put. */
#define HIDDEN 16

static FxRect
get_rect (GtkFxDeformGrid *self)
{
  FxVec pointer = { self->band.pointer.x, self->band.pointer.y + self->top + self->host.overhang };

  return fx_rect_around ((FxVec[]){ self->band.start, pointer }, 2);
}

static GtkBitset *
find_inside (GtkFxDeformGrid *self)
{
  FxBlock block = fx_tiling_find_block (&self->tiling, get_rect (self));
  guint n_columns = fx_tiling_count_columns (&self->tiling);
  GtkBitset *inside = gtk_bitset_new_empty ();

  for (guint row = block.first_row; row < block.end_row; row++)
    {
      guint64 first = (guint64) row * n_columns + block.first_column;
      guint64 end = MIN ((guint64) row * n_columns + block.end_column, self->tiling.n_items);

      if (first < end)
        gtk_bitset_add_range (inside, (guint) first, (guint) (end - first));
    }
  return inside;
}

static void
update_selection (GtkFxDeformGrid *self)
{
  GtkFxGridBand *band = &self->band;
  g_autoptr (GtkBitset) inside = find_inside (self);

  band->rect = get_rect (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  if (band->inside && gtk_bitset_equals (inside, band->inside))
    return;

  g_autoptr (GtkSelectionModel) model = g_object_ref (GTK_SELECTION_MODEL (self->model));
  g_autoptr (GtkBitset) all = gtk_bitset_new_range (0, self->tiling.n_items);
  g_autoptr (GtkBitset) selected = gtk_bitset_copy (band->modifiers != 0 ? band->before : inside);

  if (band->modifiers == GDK_CONTROL_MASK)
    gtk_bitset_union (selected, inside);
  else if (band->modifiers == GDK_SHIFT_MASK)
    gtk_bitset_subtract (selected, inside);
  else if (band->modifiers != 0)
    gtk_bitset_difference (selected, inside);

  g_clear_pointer (&band->inside, gtk_bitset_unref);
  band->inside = g_steal_pointer (&inside);
  gtk_selection_model_set_selection (model, selected, all);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  g_autoptr (GtkFxDeformGrid) self = g_object_ref (GTK_FX_DEFORM_GRID (widget));
  GtkFxGridBand *band = &self->band;
  gint64 now = gdk_frame_clock_get_frame_time (clock);
  double seconds = fx_clamp ((double) (now - band->last_time) / G_USEC_PER_SEC, 0, LONGEST_STEP);
  double edge = MIN (EDGE, self->host.height / 4);
  double excess = band->pointer.y - fx_clamp (band->pointer.y, edge, self->host.height - edge);
  GtkAdjustment *down = gtk_scrollable_get_vadjustment (
      GTK_SCROLLABLE (self->host.widget ? self->host.widget : widget));
  double value = gtk_adjustment_get_value (down);
  gboolean scrolls = excess < 0 ? value > gtk_adjustment_get_lower (down)
                                : excess > 0
                                      && value < gtk_adjustment_get_upper (down)
                                                     - gtk_adjustment_get_page_size (down);

  band->last_time = now;
  band->tick = scrolls ? band->tick : 0;
  if (scrolls)
    gtk_adjustment_set_value (down, value + SCROLL_RATE * excess * seconds);
  if (band->widget)
    update_selection (self);
  return scrolls;
}

static void
start_ticking (GtkFxDeformGrid *self)
{
  if (self->band.tick != 0)
    return;

  self->band.last_time = g_get_monotonic_time ();
  self->band.tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), tick, NULL, NULL);
}

void
gtk_fx_deform_grid_allocate_band (GtkFxDeformGrid *self)
{
  int least[2];

  if (!self->band.widget)
    return;

  FxRect rect = get_rect (self);

  /* The wheel may have scrolled. */
  if (!fx_rect_equal (rect, self->band.rect))
    start_ticking (self);
  rect.origin.y -= self->top;
  rect = fx_rect_get_pixels (rect, fx_rect_grow (gtk_fx_deform_grid_get_view (self), HIDDEN));
  for (GtkOrientation axis = 0; axis < 2; axis++)
    gtk_widget_measure (self->band.widget, axis, -1, &least[axis], NULL, NULL, NULL);
  gtk_fx_compat_allocate (self->band.widget,
                          (FxRect){ gtk_fx_deform_grid_to_widget (self, rect.origin),
                                    { MAX (rect.size.x, least[0]), MAX (rect.size.y, least[1]) } },
                          -1);
}

static gboolean
is_drag_source_at_work (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GObject) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_DRAG_SOURCE (controller) && gtk_gesture_is_active (GTK_GESTURE (controller)))
        return TRUE;
    }
  return FALSE;
}

static gboolean
has_drag_source (GtkFxDeformGrid *self)
{
  FxVec start = gtk_fx_deform_grid_to_widget (self, self->press_point);
  GtkWidget *widget = GTK_WIDGET (self), *inner = gtk_widget_pick (widget, start.x, start.y, 0);

  for (; inner && inner != widget; inner = gtk_widget_get_parent (inner))
    if (is_drag_source_at_work (inner))
      return TRUE;
  return is_drag_source_at_work (widget);
}

/* A drag source that has nothing to drag gives no sign of it. So it is left one motion. */
static gboolean
may_begin (GtkFxDeformGrid *self, FxVec travel)
{
  GtkFxGridBand *band = &self->band;
  gboolean has_waited = band->has_waited;

  if (!GTK_IS_SELECTION_MODEL (self->model)
      || !gtk_fx_is_past_drag_threshold (GTK_WIDGET (self), travel))
    return FALSE;

  band->has_waited =
      g_get_monotonic_time () - band->last_time > DRAG_SOURCE_DELAY * G_TIME_SPAN_MILLISECOND;
  return has_waited || !has_drag_source (self);
}

static void
begin (GtkFxDeformGrid *self)
{
  GtkFxGridBand *band = &self->band;
  GtkWidget *widget = GTK_WIDGET (self);
  g_autoptr (GtkBitset) selection =
      gtk_selection_model_get_selection (GTK_SELECTION_MODEL (self->model));

  band->before = gtk_bitset_copy (selection);
  band->widget = g_object_new (GTK_TYPE_FIXED, "css-name", "rubberband", "can-target", FALSE,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_widget_set_parent (band->widget, widget);
  gtk_fx_driver_wake (&self->driver);
  if (gtk_widget_get_focus_on_click (widget) && self->pressed != GTK_FX_NO_ITEM)
    gtk_fx_deform_grid_focus_item (self, self->pressed);
  if (band->widget)
    gtk_gesture_set_state (band->gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* It starts at what was drawn under the pointer. */
static void
pressed (GtkEventController *gesture, double x, double y, GtkFxDeformGrid *self)
{
  FxVec point = gtk_fx_deform_grid_from_widget (self, (FxVec){ x, y });
  const FxWallTile *tile = fx_wall_pick (&self->wall, point);

  self->band.start = tile ? fx_wall_unmap (&self->wall, tile, point) : point;
  self->band.start.y += self->top;
  self->band.last_time = g_get_monotonic_time ();
  self->band.has_waited = FALSE;
  self->band.modifiers =
      gtk_event_controller_get_current_event_state (gesture) & (GDK_CONTROL_MASK | GDK_SHIFT_MASK);
}

static void
moved (GtkGesture *gesture, double dx, double dy, GtkFxDeformGrid *grid)
{
  g_autoptr (GtkFxDeformGrid) self = g_object_ref (grid);
  FxVec point;

  gtk_gesture_drag_get_start_point (GTK_GESTURE_DRAG (gesture), &point.x, &point.y);
  point = gtk_fx_deform_grid_from_widget (self, fx_vec_add (point, (FxVec){ dx, dy }));
  self->band.pointer = (FxVec){ point.x, point.y - self->host.overhang };
  if (!self->band.widget && may_begin (self, (FxVec){ dx, dy }))
    begin (self);
  if (!self->band.widget)
    return;

  start_ticking (self);
  update_selection (self);
}

static void
put_away (GtkFxDeformGrid *self)
{
  GtkFxGridBand *band = &self->band;

  if (!band->widget)
    return;

  if (band->tick != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), band->tick);
  band->tick = 0;
  g_clear_pointer (&band->before, gtk_bitset_unref);
  g_clear_pointer (&band->inside, gtk_bitset_unref);
  g_clear_pointer (&band->widget, gtk_widget_unparent);
  gtk_fx_driver_wake (&self->driver);
}

void
gtk_fx_deform_grid_end_band (GtkFxDeformGrid *self)
{
  gboolean was_shown = self->band.widget != NULL;

  put_away (self);
  if (was_shown)
    gtk_gesture_set_state (self->band.gesture, GTK_EVENT_SEQUENCE_DENIED);
}

void
gtk_fx_deform_grid_enable_band (GtkFxDeformGrid *self, gboolean enable)
{
  GtkFxGridBand *band = &self->band;

  put_away (self);
  if (!enable)
    {
      g_signal_handlers_disconnect_by_data (band->gesture, self);
      gtk_fx_controller_remove (GTK_EVENT_CONTROLLER (g_steal_pointer (&band->gesture)));
      return;
    }

  band->gesture = gtk_gesture_drag_new ();
  gtk_fx_gesture_reset_when_press_is_lost (GTK_GESTURE_SINGLE (band->gesture));
  g_object_connect (band->gesture, "signal::drag-begin", pressed, self, "signal::drag-update",
                    moved, self, "swapped-signal::drag-end", put_away, self, NULL);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (band->gesture));
}
