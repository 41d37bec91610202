/* What the user sets out to do, and what a widget would make of it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

typedef enum
{
  GTK_FX_DEVICE_MOUSE, /* or a pen */
  GTK_FX_DEVICE_FINGER,
  GTK_FX_DEVICE_WHEEL,
  GTK_FX_DEVICE_TOUCHPAD,
} GtkFxDevice;

typedef struct
{
  GtkFxDevice device;
  FxVec onward;    /* the way that it would scroll, which is against a finger */
  guint modifiers; /* of GdkModifierType, which in GTK 4.8 has no name for none */

  /* Of a drag. */
  GdkEventSequence *sequence;
  FxVec press;     /* on the surface */
  gboolean rested; /* it began with a long press */
  gboolean late;   /* it has gone some way, and nothing has taken it */
} GtkFxIntent;

/* A set of these says which widgets further out may take input that a widget could use too. */
typedef enum
{
  GTK_FX_USE_SCROLL = 1 << 0,
  GTK_FX_USE_TURN = 1 << 1,
  GTK_FX_USE_PULL = 1 << 2,
} GtkFxUse;

#define GTK_FX_USE_NONE 0U
#define GTK_FX_USE_ANY (GTK_FX_USE_SCROLL | GTK_FX_USE_TURN | GTK_FX_USE_PULL)

typedef enum
{
  GTK_FX_WISH_NONE,
  GTK_FX_WISH_ASKEW,  /* it goes across the widget's axis, and will do if nothing else listens */
  GTK_FX_WISH_AT_END, /* it goes along the axis, but the widget can go no further */
  GTK_FX_WISH_ROOM,
} GtkFxWish;

static inline gboolean
gtk_fx_intent_is_drag (const GtkFxIntent *intent)
{
  return intent->device == GTK_FX_DEVICE_MOUSE || intent->device == GTK_FX_DEVICE_FINGER;
}
