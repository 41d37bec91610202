/* A widget of this library that competes for drags and for scrolling. The arbiter knows it only by
 * its class.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/fling.h"
#include "gtk-fx-intent-private.h"

/* A press, in the widget's coordinates. */
typedef struct
{
  GtkFxDevice device;
  GtkWidget *target; /* the innermost widget under it; set only as it lands */
  FxVec start, travel, position;
  guint32 start_time, time;
  FxVelocity samples; /* of the travel, reversed, as a scroller takes them */
  gboolean won;
} GtkFxDrag;

typedef enum
{
  GTK_FX_PRESS_IGNORED,
  GTK_FX_PRESS_WATCHED,
  GTK_FX_PRESS_CAUGHT, /* it has stopped a motion and clicks nothing, but may go on to another widget */
  GTK_FX_PRESS_SEIZED, /* the same, but it is won at once */
} GtkFxPressAnswer;

typedef enum
{
  GTK_FX_DRAG_LOST, /* GTK may be walking over the widgets, so no handler may run */
  GTK_FX_DRAG_RELEASED,
  GTK_FX_DRAG_TAPPED, /* released before it became a drag, and on no control */
} GtkFxDragEnd;

typedef struct
{
  guint use; /* a set of uses */
  GtkFxWish (*get_wish) (GtkWidget *widget, const GtkFxIntent *intent);

  /* Unless a press is ignored, `end` follows once. `begin` comes between if it is won. */
  GtkFxPressAnswer (*press) (GtkWidget *widget, const GtkFxDrag *drag);
  void (*begin) (GtkWidget *widget, const GtkFxDrag *drag);
  void (*move) (GtkWidget *widget, const GtkFxDrag *drag);
  void (*end) (GtkWidget *widget, const GtkFxDrag *drag, GtkFxDragEnd how);

  /* The rest may be NULL. */

  /* The press has come down on no control. */
  void (*land) (GtkWidget *widget, const GtkFxDrag *drag);

  /* Whether a tap would do something, and is so not for the widgets around. */
  gboolean (*uses_tap) (GtkWidget *widget, const GtkFxDrag *drag);

  /* In px/s: how its content moves on the screen by its own momentum. */
  FxVec (*get_coasting) (GtkWidget *widget);
} GtkFxContenderClass;

typedef struct GtkFxContest GtkFxContest;

typedef struct
{
  GtkWidget *widget;
  const GtkFxContenderClass *klass;

  /* The rest belongs to the contest for a press. */
  GtkGesture *sentinel; /* through which GTK tells of grabs, and of claims further out */
  GtkFxContest *contest;
  GtkFxDrag drag;
  gboolean is_dragging; /* `end` is still to come */
  gboolean reached;     /* no widget inside has kept the press from it */
} GtkFxContender;

#define GTK_FX_CONTENDER_KEY "gtk-fx-contender"

/* NULL for any other widget. */
static inline GtkFxContender *
gtk_fx_contender_of (GtkWidget *widget)
{
  return widget ? g_object_get_data (G_OBJECT (widget), GTK_FX_CONTENDER_KEY) : NULL;
}
