/* What every widget that zooms has in common: its input, its actions and its limits. The widget lays
 * out its content by the core, and steps that with its own clock.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "input/gtk-fx-contender-private.h"
#include "render/gtk-fx-crop-private.h"
#include "zoom/zoom.h"

typedef struct
{
  /* Ends any drag or swipe of the widget's own. Handlers must not run. */
  void (*take_over) (GtkWidget *widget);

  /* The core has changed. Handlers may run, unless it is for input, which waits for the frame. */
  void (*sync) (GtkWidget *widget);
  void (*sync_next_frame) (GtkWidget *widget);
} GtkFxZoomerClass;

typedef enum
{
  GTK_FX_GRIP_NONE,
  GTK_FX_GRIP_FINGERS, /* two on a screen, or the one that is left of them */
  GTK_FX_GRIP_TOUCHPAD,
  GTK_FX_GRIP_SWIPE, /* with Ctrl */
  GTK_FX_GRIP_LOST,  /* the fingers of a pinch are still down, and do nothing */
} GtkFxGripKind;

typedef struct
{
  GdkEventSequence *sequence;
  FxVec position; /* on the surface */
} GtkFxFinger;

#define GTK_FX_MAX_FINGERS 10

typedef struct
{
  GtkFxGripKind kind;
  GtkFxFinger fingers[GTK_FX_MAX_FINGERS];
  guint n_fingers;
  gboolean has_moved; /* a finger has, at `move_time`, and the content has yet to */
  guint32 move_time;

  FxVec centre;  /* on the surface */
  double spread; /* of the fingers, or the touchpad's scale */
  FxVec travel;
  FxVelocity samples;

  /* From when the last finger but one lifted. */
  FxVelocity pinch_samples;
  FxVec pinch_focus;
  guint32 pinch_end;
} GtkFxGrip;

typedef struct
{
  GtkWidget *widget;
  const GtkFxZoomerClass *klass;
  FxZoom core;
  gboolean ignores_input, glides; /* the widget's to change */

  GtkFxGrip grip;
  gboolean has_tap;
  guint32 tap_time;
  FxVec tap_point;

  GSimpleActionGroup *actions; /* while the user may zoom */
  double notified;

  GtkRoot *root;   /* whose focus is watched */
  GObject *caret;  /* whose cursor is */
  gboolean reveal; /* the focus, after the next layout */

  /* As the pictures inside were last drawn. */
  double drawn_scale;
  FxVec drawn_at;
  GtkFxCrop crop;
} GtkFxZoomer;

#define GTK_FX_ZOOMER_KEY "gtk-fx-zoomer"

/* NULL for any other widget. */
static inline GtkFxZoomer *
gtk_fx_zoomer_of (GtkWidget *widget)
{
  return g_object_get_data (G_OBJECT (widget), GTK_FX_ZOOMER_KEY);
}

static inline gboolean
gtk_fx_zoomer_takes_input (const GtkFxZoomer *zoomer)
{
  return zoomer->core.max > 1 && !zoomer->ignores_input;
}

/* Whether the content is held, or moves by itself. */
static inline gboolean
gtk_fx_zoomer_is_moving (const GtkFxZoomer *zoomer)
{
  const FxZoom *core = &zoomer->core;

  return core->state != FX_ZOOM_RESTING || core->scroller->held
         || fx_scroller_is_moving (core->scroller);
}

/* gtk-fx-zoomer.c */

/* Last, so that its handlers come before the widget's own. It lives as long as the widget. */
void gtk_fx_zoomer_init (GtkFxZoomer *zoomer,
                         GtkWidget *widget,
                         const GtkFxZoomerClass *klass,
                         FxScroller *scroller);
void gtk_fx_zoomer_dispose (GtkFxZoomer *zoomer);

/* For the widget's API. Each syncs, but for the limits, after which a sync must follow. */
void gtk_fx_zoomer_jump (GtkFxZoomer *zoomer, double zoom);
void gtk_fx_zoomer_seek (GtkFxZoomer *zoomer, double zoom, FxVec focus);
void gtk_fx_zoomer_set_limits (GtkFxZoomer *zoomer, double min, double max);

/* For the widget's sync: the first before it reads the core, and the second with its notifications. */
void gtk_fx_zoomer_allow_motion (GtkFxZoomer *zoomer, gboolean allowed);
void gtk_fx_zoomer_notify (GtkFxZoomer *zoomer);

/* gtk-fx-zoomer-drawing.c */

/* For the widget's snapshot. `draw` adds the content, of which `view` is seen. */
void gtk_fx_zoomer_snapshot (GtkFxZoomer *zoomer,
                             GtkSnapshot *snapshot,
                             FxRect view,
                             void (*draw) (GtkWidget *widget, GtkSnapshot *snapshot));

/* Has the content drawn afresh if it has come to rest in a new place. */
void gtk_fx_zoomer_sharpen (GtkFxZoomer *zoomer);

/* gtk-fx-zoomer-keys.c */
void gtk_fx_zoomer_class_init (GtkWidgetClass *widget_class);
void gtk_fx_zoomer_update_actions (GtkFxZoomer *zoomer);

/* gtk-fx-grip*.c */
void gtk_fx_zoomer_grip_init (GtkFxZoomer *zoomer);

/* Moves the content to where the fingers are. */
void gtk_fx_zoomer_catch_up (GtkFxZoomer *zoomer);

/* Takes the content from any pinch. A sync must follow. */
void gtk_fx_zoomer_let_go (GtkFxZoomer *zoomer);

/* gtk-fx-zoomer-taps.c */

/* Whether a tap would be the second of two. */
gboolean gtk_fx_zoomer_uses_tap (const GtkFxZoomer *zoomer, const GtkFxDrag *drag);

/* For the end of every press, and whether that was a tap that nothing else had a use for. */
void gtk_fx_zoomer_end_press (GtkFxZoomer *zoomer, const GtkFxDrag *drag, gboolean is_spare_tap);

/* gtk-fx-zoomer-focus.c */

/* After the user has touched the widget, its keys should work. */
void gtk_fx_zoomer_take_focus (GtkFxZoomer *zoomer);

/* `root` is NULL to stop. */
void gtk_fx_zoomer_watch_focus (GtkFxZoomer *zoomer, GtkRoot *root);

/* For the end of layout: whether the focus or its cursor has moved, and if so to where in the widget. */
gboolean gtk_fx_zoomer_take_focus_move (GtkFxZoomer *zoomer, FxRect *place);
