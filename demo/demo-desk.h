/* Lays a book in the middle, as large as fits with pages of a given shape.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

#define DEMO_TYPE_DESK (demo_desk_get_type ())
G_DECLARE_FINAL_TYPE (DemoDesk, demo_desk, DEMO, DESK, GtkWidget)

/* `page_aspect` is width over height, or 0 for that of an ordinary book. */
GtkWidget *demo_desk_new (GtkPageFlip *book, double page_aspect);
