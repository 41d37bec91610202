/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "stretch.h"

/* The far side of the view moves by this share of the overscroll. */
#define REACH 0.5

#define MAX_SLICES 32

/* The shift is D (1 - (1 - t)^2) at a share t of the way from the edge, so the content is stretched
 * most at the edge and not at all at the far side. */
double
fx_stretch_map (double coordinate, double extent, double overscroll)
{
  double from_far_side = overscroll < 0 ? 1 - coordinate / extent : coordinate / extent;

  return coordinate - REACH * overscroll * (1 - from_far_side * from_far_side);
}

/* n chords miss that parabola by D / 4 n^2. */
static guint
count_slices (double overscroll, double pixel)
{
  return (guint) fx_clamp (ceil (sqrt (REACH * fabs (overscroll) / pixel)), 1, MAX_SLICES);
}

typedef struct
{
  double from, to; /* in the view */
  FxLinear image;
} Slice;

static Slice
slice_new (FxVec direction, FxVec size, FxVec overscroll, guint index, guint count)
{
  double extent = fx_vec_dot (size, direction), pull = fx_vec_dot (overscroll, direction);
  double from = fx_stretch_map (extent * index / count, extent, pull);
  double to = fx_stretch_map (extent * (index + 1) / count, extent, pull);
  FxLinear image = fx_linear_between ((FxLinear){ direction, 0 }, from, to);

  image.offset += index;
  return (Slice){ MAX (from, 0), MIN (to, extent), fx_linear_scale (image, 1.0 / count) };
}

void
fx_stretch_draw (FxDrawList *list, FxImage *image, FxVec size, FxVec overscroll, double pixel)
{
  guint columns = count_slices (overscroll.x, pixel), rows = count_slices (overscroll.y, pixel);

  fx_draw_list_begin_surface (list, image);
  for (guint i = 0; i < columns * rows; i++)
    {
      Slice x = slice_new ((FxVec){ 1, 0 }, size, overscroll, i % columns, columns);
      Slice y = slice_new ((FxVec){ 0, 1 }, size, overscroll, i / columns, rows);
      FxFacet facet = { .u = x.image, .v = y.image };

      facet.outline =
          fx_polygon_rectangle ((FxVec){ x.from, y.from }, (FxVec){ x.to, y.to }, FALSE);
      if (x.from < x.to && y.from < y.to)
        fx_draw_list_add_facet (list, &facet);
    }
}
