/* One picture under a deformer that keeps it whole, as a mesh that is as fine as the bend needs.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deformer.h"

typedef struct
{
  FxNet net;
  guint fineness; /* it only grows, so that the mesh does not flicker between two */
  GArray *points, *washes;
} FxTessellation;

void fx_tessellation_init (FxTessellation *tessellation);
void fx_tessellation_clear (FxTessellation *tessellation);

/* The next bend starts with a coarse mesh. */
void fx_tessellation_reset (FxTessellation *tessellation);

/* Over a part of the deformer's rectangle, and at most two cells more on each side. */
void fx_tessellation_bend (FxTessellation *tessellation, FxDeformer *deformer, FxRect part);

/* Where it is drawn, with a rim of this many px around its picture. */
FxRect fx_tessellation_get_bounds (const FxTessellation *tessellation, double rim);

/* The point of it that is drawn topmost at another. FALSE if there is none. */
gboolean fx_tessellation_unmap (const FxTessellation *tessellation, FxVec point, FxVec *rest);

/* The image shows `pictured`, which is larger than the mesh on every side. `origin` goes to (0, 0). */
void fx_tessellation_draw (const FxTessellation *tessellation,
                           FxImage *image,
                           FxRect pictured,
                           FxVec origin,
                           FxDrawList *list);
