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
} FxSheet;

void fx_sheet_init (FxSheet *sheet);
void fx_sheet_clear (FxSheet *sheet);

/* The next bend starts with a coarse mesh. */
void fx_sheet_reset (FxSheet *sheet);

/* Over the deformer's whole size. */
void fx_sheet_bend (FxSheet *sheet, FxDeformer *deformer);

/* Where it is drawn, with a rim of this many px around its picture. */
FxRect fx_sheet_get_bounds (const FxSheet *sheet, double rim);

/* The point of it that is drawn topmost at another. FALSE if there is none. */
gboolean fx_sheet_unmap (const FxSheet *sheet, FxVec point, FxVec *rest);

/* The image shows `pictured`, which is larger than the sheet on every side. `origin` goes to (0, 0). */
void fx_sheet_draw (
    const FxSheet *sheet, FxImage *image, FxRect pictured, FxVec origin, FxDrawList *list);
