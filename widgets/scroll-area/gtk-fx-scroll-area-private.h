/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "common/gtk-fx-ticker-private.h"
#include "gtk-fx-adoptee-private.h"
#include "gtk-fx-scroll-area.h"
#include "input/gtk-fx-contest-private.h"
#include "render/gtk-fx-stage-private.h"
#include "scroll/refresh.h"
#include "zoom/gtk-fx-zoomer-private.h"

#define GTK_FX_SCROLL_AREA_MIN_FRICTION 0.01
#define GTK_FX_SCROLL_AREA_MAX_FRICTION 1000.0
#define GTK_FX_SCROLL_AREA_MAX_SNAP_INTERVAL ((double) G_MAXINT)

/* The core's axes and the arrays here are indexed by orientation. */
G_STATIC_ASSERT (GTK_ORIENTATION_HORIZONTAL == 0 && GTK_ORIENTATION_VERTICAL == 1);

/* One turn of the main loop. */
typedef struct
{
  GSource *source;
  gint64 time;
} GtkFxDispatch;

typedef struct
{
  /* The child's. */
  GtkAdjustment *adjustment;
  double value; /* the adjustment's, when it and the core last agreed */
  FxAxisRange child_range;
  GtkFxDispatch range_changed;
  gboolean has_moved; /* since `edge-reached` was last considered */

  /* The area's and the scrollbar's. Unless the area can zoom, it is the same one. */
  GtkAdjustment *shown;

  /* While it can zoom. */
  double shown_value;     /* as last set */
  double position, scale; /* the core's, when it and the child last agreed */
  int length;             /* that the child is laid out to, or 0 for that of its room */
  double inset;           /* the blank on each side of content that is centred */

  GtkWidget *scrollbar;
  GtkPolicyType policy;
  gboolean has_scrollbar;          /* in the current layout */
  gboolean has_room_for_scrollbar; /* whether it would have one at a zoom of 1 */

  int min_content, max_content;
  gboolean propagate_natural;

  double overscroll;   /* as notified and laid out */
  gboolean leaves_end; /* the latest notch set out from near the end */

  /* A target on or beyond an end of the range, which layout may yet move. */
  gboolean has_early_target, early_target_jumps;
  double early_target;
} GtkFxScrollAxis;

typedef struct
{
  gboolean swiping;
  gboolean passing; /* a swipe is under way for a widget around */
  FxVec travel;
  FxVelocity samples;

  /* The last scroll that was taken, until the pointer moves away. */
  FxVec pointer, last_step;
  guint32 last_time;

  double spare[2]; /* px that are too few to go to the next snap point */
} GtkFxScrollWheel;

typedef struct
{
  gboolean overlaid;
  double opacity;
  GtkFxTicker fade;
  guint hide_source; /* runs while overlaid ones are showing, or fading in */
  gint64 last_use;   /* µs */
} GtkFxScrollBars;

typedef struct
{
  FxRefresh core;
  gboolean enabled;
  gboolean is_due;      /* a pull has asked for it since the last sync */
  GtkWidget *indicator; /* from when it is first seen */
  GtkFxTicker ticker;
} GtkFxScrollRefresh;

typedef struct
{
  GtkWidget *child; /* a GtkScrollable, or a host */
  gboolean made_viewport;
  gboolean adopt_scroller;
  gboolean has_host; /* the child keeps a scrolled window of its own, or may come to */
  GtkFxAdoptee adoptee;

  /* GTK animates an adjustment for a child's keys, or for a click in a trough, only while a mapped
   * GtkScrolledWindow has it. This is one, empty and of no size. */
  GtkWidget *animator;
  GtkWidget *shown_animator; /* the same for the area's own adjustments, while it can zoom */

  GtkWidget *junction, *undershoots[4]; /* by GtkPositionType */

  GtkCornerType placement;
  GtkFxOverscrollStyle overscroll_style;
  gboolean has_frame, kinetic_scrolling, overlay_scrolling, mouse_drag;

  FxScroller scroller;
  GtkFxScrollAxis axes[2];
  double snap_interval; /* at a zoom of 1 */
  GtkFxZoomer zoomer;
  gboolean can_zoom;
  gboolean was_measured; /* since the last layout, so the content may have shrunk */
  GtkFxScrollRefresh refresh;
  GtkFxContender contender;
  gboolean dragged; /* a press holds the content */
  GtkFxScrollWheel wheel;
  GtkFxScrollBars bars;
  gboolean pointing; /* a mouse is over the area, at `pointer` */
  FxVec pointer;

  GtkFxTicker ticker;
  GtkFxStage *stage; /* NULL once disposed */
  gboolean stretching;
  gboolean clipping;  /* for a bounce */
  gboolean scrolling; /* as notified */
  gboolean layout_is_stale;
  guint settle_source; /* runs when the child has no layout left to do */

  GdkRectangle room;   /* where the child lies at rest, at a zoom of 1 */
  GtkBorder covered;   /* of that, by scrollbars that only a zoom has brought */
  GdkRectangle view;   /* the rest of it */
  GdkRectangle moving; /* the part of that which scrolls, without headers and gutters */

  /* For telling who has changed an adjustment. */
  gboolean allocating;
  gboolean unmapping; /* an animator, which then jumps to its target and must not be interrupted */
  GtkFxDispatch last_step;
  int text_offset;

  gboolean focus_is_leaving;
  FxAxis axes_before_focus[2], axes_before_key[2];
  gboolean has_had_key; /* one that may scroll, since the last frame */
} GtkFxScrollAreaPrivate;

extern int gtk_fx_scroll_area_private_offset;

static inline GtkFxScrollAreaPrivate *
gtk_fx_scroll_area_get_private (GtkFxScrollArea *self)
{
  return G_STRUCT_MEMBER_P (self, gtk_fx_scroll_area_private_offset);
}

/* The widget that shows the adjustments, or NULL. */
static inline GtkWidget *
gtk_fx_scroll_area_get_scrollable (GtkFxScrollArea *self)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  if (!priv->has_host)
    return priv->child;
  return priv->adoptee.window ? gtk_scrolled_window_get_child (priv->adoptee.window) : NULL;
}

static inline gboolean
gtk_fx_scroll_area_is_scrolling (GtkFxScrollArea *self)
{
  return gtk_fx_zoomer_is_moving (&gtk_fx_scroll_area_get_private (self)->zoomer);
}

/* The position of the core at which the child now is. */
static inline double
gtk_fx_scroll_area_get_placed (GtkFxScrollArea *self, GtkOrientation axis)
{
  GtkFxScrollAreaPrivate *priv = gtk_fx_scroll_area_get_private (self);

  return priv->can_zoom ? priv->axes[axis].position : priv->axes[axis].value;
}

static inline FxAxisRange
gtk_fx_adjustment_get_range (GtkAdjustment *adjustment)
{
  double lower = gtk_adjustment_get_lower (adjustment);
  double page = gtk_adjustment_get_page_size (adjustment);

  return (FxAxisRange){ lower, MAX (lower, gtk_adjustment_get_upper (adjustment) - page), page };
}

/* gtk-fx-scroll-area-axes.c */
void gtk_fx_scroll_area_write_value (GtkFxScrollArea *self, GtkOrientation axis);
void gtk_fx_scroll_area_jump_to_value (GtkFxScrollArea *self, GtkOrientation axis);
void gtk_fx_scroll_area_report_edge (GtkFxScrollArea *self, GtkOrientation axis);
void gtk_fx_scroll_area_emit_edge (GtkFxScrollArea *self,
                                   const char *signal,
                                   GtkOrientation axis,
                                   gboolean at_end);

/* Whether a move toward the end would now take back a notch that is leaving it. */
gboolean gtk_fx_scroll_area_is_leaving_end (GtkFxScrollArea *self, GtkOrientation axis);

/* Takes in what the child has made of an adjustment. */
void gtk_fx_scroll_area_follow_child (GtkFxScrollArea *self, GtkOrientation axis);

/* Puts the child back where the core is, after a new length has moved it. */
void gtk_fx_scroll_area_restore_child (GtkFxScrollArea *self, GtkOrientation axis);

/* Whether the user can scroll along an axis, if only to bounce. */
gboolean gtk_fx_scroll_area_scrolls (GtkFxScrollArea *self, GtkOrientation axis);

/* The same for a drag or a swipe, which may also pull content that fits to refresh it. */
gboolean gtk_fx_scroll_area_drags (GtkFxScrollArea *self, GtkOrientation axis);

/* Chooses the axes that follow a hand. */
void gtk_fx_scroll_area_aim (GtkFxScrollArea *self, FxVec travel);

/* How far a text view thinks that it is scrolled; 0 for any other child. */
int gtk_fx_scroll_area_get_text_offset (GtkFxScrollArea *self);

/* How far the child is moved from its place. */
FxVec gtk_fx_scroll_area_get_shift (GtkFxScrollArea *self);

/* gtk-fx-scroll-area-lens.c */

/* The length that the child is laid out to, and that of all its content. */
int gtk_fx_scroll_area_get_length (GtkFxScrollArea *self, GtkOrientation axis);
double gtk_fx_scroll_area_get_content_length (GtkFxScrollArea *self, GtkOrientation axis);

/* Where the child lies at rest. Its size is before the zoom. */
FxRect gtk_fx_scroll_area_get_child_rect (GtkFxScrollArea *self);

/* That of the core, for what the child's adjustment says now. */
FxAxisRange gtk_fx_scroll_area_find_range (GtkFxScrollArea *self, GtkOrientation axis);

/* For layout. Returns whether the child must be laid out to another length. */
gboolean gtk_fx_scroll_area_choose_lengths (GtkFxScrollArea *self);
void gtk_fx_scroll_area_find_insets (GtkFxScrollArea *self);
void gtk_fx_scroll_area_reveal_focus (GtkFxScrollArea *self);

/* From a value of the area's adjustment to a position of the core. */
double gtk_fx_scroll_area_to_position (GtkFxScrollArea *self, GtkOrientation axis, double value);

/* Sets the area's adjustment from the core. Handlers run here. */
void gtk_fx_scroll_area_publish (GtkFxScrollArea *self, GtkOrientation axis);

/* gtk-fx-scroll-area-zoom.c */
void gtk_fx_scroll_area_zoom_class_init (GObjectClass *object_class);
void gtk_fx_scroll_area_zoom_init (GtkFxScrollArea *self);

/* gtk-fx-scroll-area-refresh.c */
void gtk_fx_scroll_area_refresh_class_init (GObjectClass *object_class);
void gtk_fx_scroll_area_refresh_init (GtkFxScrollArea *self);
void gtk_fx_scroll_area_refresh_allocate (GtkFxScrollArea *self);

/* Due just before a hand lets go of its own accord. */
void gtk_fx_scroll_area_end_pull (GtkFxScrollArea *self);

/* For the sync. Handlers run here. */
void gtk_fx_scroll_area_refresh_update (GtkFxScrollArea *self);

/* gtk-fx-scroll-area-sync.c */

/* Follows every change to the core: it moves the child, starts or stops the clock, and notifies. */
void gtk_fx_scroll_area_sync (GtkFxScrollArea *self);

/* For input, so that the child is moved once in a frame, however many events there are. */
void gtk_fx_scroll_area_sync_next_frame (GtkFxScrollArea *self);

/* For layout and unmapping, where handlers must not run. */
void gtk_fx_scroll_area_sync_later (GtkFxScrollArea *self);

void gtk_fx_scroll_area_notify_scrolling (GtkFxScrollArea *self);
void gtk_fx_scroll_area_update_tuning (GtkFxScrollArea *self);

/* Takes the core to the end of any motion that is not to be shown. */
void gtk_fx_scroll_area_finish_unwanted_motion (GtkFxScrollArea *self);

/* Due as the user or the program sets the content moving: it ends a move to an early target, and one
 * that GTK animates. */
void gtk_fx_scroll_area_end_other_moves (GtkFxScrollArea *self);

/* Stops a glide, as a finger that comes down and stays out of the way. */
void gtk_fx_scroll_area_brake (GtkFxScrollArea *self, guint32 time);

/* gtk-fx-scroll-area-adjustments.c */
GtkFxDispatch gtk_fx_dispatch_get_current (void);
void gtk_fx_scroll_area_release_adjustments (GtkFxScrollArea *self);

/* Gives the child adjustments of its own while the area can zoom. Handlers run here. */
void gtk_fx_scroll_area_set_can_zoom (GtkFxScrollArea *self, gboolean can_zoom);

/* Adopts the scrolled window that a host shows now, or lets go of one. Handlers run here. */
void gtk_fx_scroll_area_update_adoption (GtkFxScrollArea *self);

/* The same after the present layout or event, unless the one that it has is shown and scrolling. */
void gtk_fx_scroll_area_check_adoption (GtkFxScrollArea *self);

/* gtk-fx-scroll-area-motion.c */

/* Takes the content from any finger that holds it. */
void gtk_fx_scroll_area_forget_input (GtkFxScrollArea *self);

/* Returns whether it has set an adjustment. */
gboolean gtk_fx_scroll_area_seek_early_target (GtkFxScrollArea *self, GtkOrientation axis);

/* gtk-fx-scroll-area-layout.c */
void gtk_fx_scroll_area_layout_class_init (GtkWidgetClass *widget_class);
void gtk_fx_scroll_area_layout_init (GtkFxScrollArea *self);
GtkWidget *gtk_fx_scroll_area_add_animator (GtkFxScrollArea *self);
void gtk_fx_scroll_area_catch_up_list (GtkFxScrollArea *self);

/* gtk-fx-scroll-area-view.c */
void gtk_fx_scroll_area_view_update (GtkFxScrollArea *self);
void gtk_fx_scroll_area_view_set_mapped (GtkFxScrollArea *self, gboolean mapped);
void gtk_fx_scroll_area_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);

/* gtk-fx-scroll-area-bars.c */
void gtk_fx_scroll_area_bars_init (GtkFxScrollArea *self);

/* The side of the area that a scrollbar is on. */
GtkPositionType gtk_fx_scroll_area_get_scrollbar_side (GtkFxScrollArea *self, GtkOrientation axis);

/* Follows the placement, the direction, the overlay settings and being mapped. */
void gtk_fx_scroll_area_bars_update (GtkFxScrollArea *self);
void gtk_fx_scroll_area_bars_reveal (GtkFxScrollArea *self);

/* `pointer` is NULL when it has left, or is busy with the child. */
void gtk_fx_scroll_area_bars_hover (GtkFxScrollArea *self, const FxVec *pointer);

/* gtk-fx-scroll-area-drag.c */
void gtk_fx_scroll_area_drag_init (GtkFxScrollArea *self);

/* gtk-fx-scroll-area-wheel.c */
void gtk_fx_scroll_area_wheel_init (GtkFxScrollArea *self);

/* Ends a swipe that the pointer has moved away from; for NULL, any swipe. */
void gtk_fx_scroll_area_wheel_interrupt (GtkFxScrollArea *self, const FxVec *pointer);

/* gtk-fx-scroll-area-keys.c */
void gtk_fx_scroll_area_keys_class_init (GtkWidgetClass *widget_class);
void gtk_fx_scroll_area_keys_init (GtkFxScrollArea *self);
void gtk_fx_scroll_area_watch_focus (GtkFxScrollArea *self, gboolean watch);

/* Due before each frame: a jump that the child has made for a key becomes a glide. */
void gtk_fx_scroll_area_finish_key (GtkFxScrollArea *self);
