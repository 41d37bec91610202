/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gutter-private.h"

#include "page/lighting.h"

#define GUTTER_STOPS 12

void
gtk_fx_gutter_snapshot (const GtkFxGutter *gutter,
                        GtkWidget *sheet,
                        FxColor paper_color,
                        GtkSnapshot *snapshot)
{
  FxColor shadow = fx_lighting_shadow_on (paper_color, gutter->shadow);
  FxVec way = gutter->toward_spine;
  GskColorStop stops[GUTTER_STOPS];
  graphene_rect_t paper;

  if (!gtk_widget_compute_bounds (sheet, sheet, &paper))
    return;

  for (int i = 0; i < GUTTER_STOPS; i++)
    {
      /* Closer together by the spine, where the shade is steep. */
      double across = pow (i / (GUTTER_STOPS - 1.0), 2);
      FxColor color = fx_lighting_gutter (shadow, across);

      stops[i] = (GskColorStop){ (float) across,
                                 { (float) color.red, (float) color.green, (float) color.blue,
                                   (float) color.alpha } };
    }

  FxVec size = { paper.size.width, paper.size.height };
  FxVec centre = { paper.origin.x + size.x / 2, paper.origin.y + size.y / 2 };
  double page_width = fabs (fx_vec_dot (way, size));
  FxVec spine = fx_vec_add (centre, fx_vec_scale (way, page_width / 2));
  FxVec end = fx_vec_sub (spine, fx_vec_scale (way, ceil (fx_lighting_gutter_width (page_width))));
  graphene_rect_t strip;

  if (way.x != 0)
    strip =
        GRAPHENE_RECT_INIT (MIN (spine.x, end.x), paper.origin.y, fabs (spine.x - end.x), size.y);
  else
    strip =
        GRAPHENE_RECT_INIT (paper.origin.x, MIN (spine.y, end.y), size.x, fabs (spine.y - end.y));
  if (page_width > 0)
    gtk_snapshot_append_linear_gradient (snapshot, &strip, &GRAPHENE_POINT_INIT (spine.x, spine.y),
                                         &GRAPHENE_POINT_INIT (end.x, end.y), stops, GUTTER_STOPS);
}
