/* The shade along the edge of a page that meets another.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"

#include <gtk/gtk.h>

/* All zero is none. */
typedef struct
{
  FxVec toward_spine; /* a unit vector along an axis */
  FxColor shadow;
} GtkFxGutter;

void gtk_fx_gutter_snapshot (const GtkFxGutter *gutter,
                             FxRect paper,
                             FxColor paper_color,
                             GtkSnapshot *snapshot);
