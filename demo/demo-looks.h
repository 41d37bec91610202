/* Three ways to set up a trail overlay.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

/* `name` is "blade", "laser" or "wind". */
void demo_look_apply (GtkFxTrailOverlay *overlay, const char *name);
