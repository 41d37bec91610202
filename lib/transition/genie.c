/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "genie.h"

/* As shares of the whole: how long the funnel takes to form, and how much later the far edge sets off. */
#define FORMING 0.45
#define LAG 0.35

/* The share of the sheet that the funnel takes at least. */
#define SHORTEST_FUNNEL 0.4

/* Cells of the mesh along the way that it pours, and across. */
#define CELLS_ALONG 48
#define CELLS_ACROSS 8

/* It pours toward the side that the lamp is nearest, and by choice up or down. */
static guint
get_axis (const FxGenie *genie)
{
  FxVec share = fx_rect_get_share (genie->sheet, fx_rect_at (genie->lamp, (FxVec){ 0.5, 0.5 }));

  return fabs (share.x - 0.5) > 2 * fabs (share.y - 0.5) ? 0 : 1;
}

FxVec
fx_genie_map (const FxGenie *genie, FxVec point)
{
  guint axis = get_axis (genie);
  FxVec share = fx_rect_get_share (genie->sheet, point);
  FxVec goal = fx_rect_get_share (genie->sheet, fx_rect_at (genie->lamp, share));
  double middle = fx_vec_along (
      fx_rect_get_share (genie->sheet, fx_rect_at (genie->lamp, (FxVec){ 0.5, 0.5 })), axis);
  double reach = fx_vec_along (genie->lamp.size, axis) / fx_vec_along (genie->sheet.size, axis) / 2;

  /* Depths run from the far edge toward the lamp. */
  double sign = middle < 0.5 ? -1 : 1;
  double depth = 0.5 + sign * (fx_vec_along (share, axis) - 0.5);
  double mouth = MAX (0.5 + sign * (middle - 0.5) - reach, SHORTEST_FUNNEL);
  double slid = fx_smoothstep ((genie->gone - LAG * (1 - fx_clamp (depth, 0, 1))) / (1 - LAG));
  FxVec along = fx_vec_lerp (share, goal, slid);
  double funnel = fx_smoothstep (genie->gone / FORMING)
                  * fx_smoothstep ((0.5 + sign * (fx_vec_along (along, axis) - 0.5)) / mouth);
  FxVec across = fx_vec_lerp (share, goal, 1 - (1 - funnel) * (1 - slid * slid * slid));

  return fx_rect_at (genie->sheet,
                     axis == 0 ? (FxVec){ along.x, across.y } : (FxVec){ across.x, along.y });
}

static FxVec
count_cells (const FxGenie *genie)
{
  return get_axis (genie) == 0 ? (FxVec){ CELLS_ALONG, CELLS_ACROSS }
                               : (FxVec){ CELLS_ACROSS, CELLS_ALONG };
}

FxRect
fx_genie_get_bounds (const FxGenie *genie, FxRect pictured)
{
  FxVec points[2 * (CELLS_ALONG + 1)];

  for (guint i = 0; i < G_N_ELEMENTS (points); i++)
    {
      guint step = i / 2;
      FxVec share = { (double) step / CELLS_ALONG, i % 2 };

      points[i] = fx_genie_map (
          genie,
          fx_rect_at (pictured, get_axis (genie) == 0 ? share : (FxVec){ share.y, share.x }));
    }
  return fx_rect_around (points, G_N_ELEMENTS (points));
}

void
fx_genie_draw (
    const FxGenie *genie, FxImage *image, FxRect pictured, FxVec origin, FxDrawList *list)
{
  FxVec cells = count_cells (genie);
  FxVertex *vertex =
      fx_draw_list_add_mesh (list, image, (guint) cells.x + 1, (guint) cells.y + 1, 1, FALSE);

  for (guint row = 0; row <= cells.y; row++)
    for (guint column = 0; column <= cells.x; column++)
      {
        FxVec share = { column / cells.x, row / cells.y };
        FxVec point = fx_vec_sub (fx_genie_map (genie, fx_rect_at (pictured, share)), origin);

        *vertex++ =
            (FxVertex){ (float) point.x, (float) point.y, (float) share.x, (float) share.y };
      }
}
