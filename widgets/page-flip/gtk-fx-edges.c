/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-edges-private.h"

#include "common/gtk-fx-rect-private.h"

/* Each px further out ends this much sooner at the top and the bottom, as pages fan out. */
#define TAPER 0.35

/* Lines of a px are this dark by turns, and all darken outward by up to the last. */
static const double shades[] = { 0.22, 0.04, 0.1 };
#define OUTER_SHADE 0.12

void
gtk_fx_edges_snapshot (
    FxRect page, FxVec outward, double width, FxColor paper, GtkSnapshot *snapshot)
{
  FxVec edge = fx_rect_at (page, (FxVec){ (1 + outward.x) / 2, (1 + outward.y) / 2 });
  FxVec along = { fabs (outward.y), fabs (outward.x) };
  double half_length = fx_vec_dot (along, page.size) / 2;
  gboolean is_dark = paper.red + paper.green + paper.blue < 1;

  for (int i = 0; i < width; i++)
    {
      double shade = shades[i % G_N_ELEMENTS (shades)] + OUTER_SHADE * i / width;
      double toward = is_dark ? 0.6 : 0;
      FxVec reach = fx_vec_scale (along, MAX (0, half_length - round (TAPER * (i + 1))));
      FxVec corners[] = { fx_vec_sub (fx_vec_add (edge, fx_vec_scale (outward, i)), reach),
                          fx_vec_add (fx_vec_add (edge, fx_vec_scale (outward, i + 1)), reach) };
      graphene_rect_t line = gtk_fx_rect_to_graphene (fx_rect_around (corners, 2));

      gtk_snapshot_append_color (snapshot,
                                 &(GdkRGBA){ (float) (paper.red + shade * (toward - paper.red)),
                                             (float) (paper.green + shade * (toward - paper.green)),
                                             (float) (paper.blue + shade * (toward - paper.blue)),
                                             1 },
                                 &line);
    }
}
