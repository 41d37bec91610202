/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include <gtk/gtk.h>

/* Resets a bubbling gesture once the events of its press stop reaching it, of which GTK does not
 * always tell it. A widget further in may have claimed the press. Or the pressed widget has gone, and
 * the rest goes to whatever is under the pointer. */
void gtk_fx_gesture_reset_when_press_is_lost (GtkGestureSingle *gesture);
