/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-gutter-private.h"

#include "page/lighting.h"

/* The GL renderer of GTK 4.8 hands a gradient with more stops to Cairo, which fails on a huge page. */
#define STRIPS 3
#define STOPS 5

/* In whole px from the spine. Closer together there, where the shade is steep. */
static double
get_strip_start (int strip, double width)
{
  return round (width * strip * strip / (STRIPS * STRIPS));
}

/* `spine` is the middle of that edge, and `along` leads from there to one of its ends. */
static void
snapshot_strip (GtkSnapshot *snapshot,
                FxColor shadow,
                FxVec spine,
                FxVec way,
                FxVec along,
                double width,
                int strip)
{
  double from = get_strip_start (strip, width), to = get_strip_start (strip + 1, width);
  FxVec start = fx_vec_sub (spine, fx_vec_scale (way, from)),
        end = fx_vec_sub (spine, fx_vec_scale (way, to));
  FxRect rect = fx_rect_around ((FxVec[]){ fx_vec_sub (start, along), fx_vec_add (end, along) }, 2);
  GskColorStop stops[STOPS];

  if (fx_rect_is_empty (rect))
    return;

  for (int i = 0; i < STOPS; i++)
    {
      double share = i / (STOPS - 1.0);
      FxColor color = fx_lighting_gutter (shadow, (from + (to - from) * share) / width);

      stops[i] = (GskColorStop){ (float) share,
                                 { (float) color.red, (float) color.green, (float) color.blue,
                                   (float) color.alpha } };
    }
  gtk_snapshot_append_linear_gradient (
      snapshot, &GRAPHENE_RECT_INIT (rect.origin.x, rect.origin.y, rect.size.x, rect.size.y),
      &GRAPHENE_POINT_INIT (start.x, start.y), &GRAPHENE_POINT_INIT (end.x, end.y), stops, STOPS);
}

void
gtk_fx_gutter_snapshot (const GtkFxGutter *gutter,
                        FxRect paper,
                        FxColor paper_color,
                        GtkSnapshot *snapshot)
{
  FxColor shadow = fx_lighting_shadow_on (paper_color, gutter->shadow);
  FxVec way = gutter->toward_spine;
  FxVec size = paper.size, centre = fx_rect_at (paper, (FxVec){ 0.5, 0.5 });
  double page_width = fabs (fx_vec_dot (way, size));
  FxVec spine = fx_vec_add (centre, fx_vec_scale (way, page_width / 2));
  FxVec along = way.x != 0 ? (FxVec){ 0, size.y / 2 } : (FxVec){ size.x / 2, 0 };

  for (int strip = 0; strip < STRIPS; strip++)
    snapshot_strip (snapshot, shadow, spine, way, along,
                    ceil (fx_lighting_gutter_width (page_width)), strip);
}
