/* Filtering where an image is shrunk. One tap blends two texels, so further taps are spread over
 * what a side of a pixel has beyond one. Mipmaps would blur a roll along its axis as well.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

/* Along each side of a pixel. */
#define GTK_FX_MOST_TAPS 8

/* In texels to a pixel: up to this, one tap is even enough. */
#define GTK_FX_SLIGHT_SHRINK 1.5

typedef struct
{
  guint gaps; /* one fewer than there are taps */
  FxVec step;
} GtkFxTaps;

/* For a side of a pixel, in texels. The spread grows from nothing, so that no edge shows. */
static inline GtkFxTaps
gtk_fx_taps_along (FxVec side)
{
  double square = fx_vec_dot (side, side);

  if (!(square > GTK_FX_SLIGHT_SHRINK * GTK_FX_SLIGHT_SHRINK))
    return (GtkFxTaps){ 0 };

  double texels = MIN (sqrt (square), GTK_FX_MOST_TAPS);
  double spread = MIN (2 * (texels - GTK_FX_SLIGHT_SHRINK), texels - 1),
         gaps = MAX (ceil (spread), 1);

  return (GtkFxTaps){ (guint) gaps, fx_vec_scale (side, spread / texels / gaps) };
}

/* Whether one tap would skip some of so many texels, laid between two edges in device pixels. */
static inline gboolean
gtk_fx_one_tap_skips (FxVec texels, FxVec across, FxVec down)
{
  FxVec right = { down.y * texels.x, across.y * texels.y },
        below = { down.x * texels.x, across.x * texels.y };
  double most = 2 * fx_vec_cross (across, down);

  return MAX (fx_vec_dot (right, right), fx_vec_dot (below, below)) > most * most;
}
