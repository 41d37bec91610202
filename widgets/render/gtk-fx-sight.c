/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-sight-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"

/* In device pixels. */
#define MAX_AREA (7680.0 * 4320)

/* In device pixels: a place that is this near to the edge of one is on it. */
#define SLIP (1.0 / 64)

/* In px: farther than anything is drawn. */
#define FAR 1e9

/* A window may also hold its children in perspective, which has no inverse to clip by. */
static gboolean
find_clip (GtkWidget *widget, GtkWidget *ancestor, FxRect *clip)
{
  graphene_matrix_t matrix;
  graphene_rect_t bounds;

  if ((gtk_widget_get_overflow (ancestor) != GTK_OVERFLOW_HIDDEN && !GTK_IS_NATIVE (ancestor))
      || !gtk_widget_compute_transform (widget, ancestor, &matrix)
      || !graphene_matrix_is_2d (&matrix) || !gtk_widget_compute_bounds (ancestor, widget, &bounds))
    return FALSE;

  *clip = gtk_fx_rect_from_graphene (bounds);
  return isfinite (clip->origin.x + clip->origin.y + clip->size.x + clip->size.y);
}

static double
get_offset (double place, double scale)
{
  double share = place * scale - floor (place * scale + SLIP);

  return share < SLIP ? 0 : share / scale;
}

double
gtk_fx_sight_get_zoom (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  graphene_matrix_t matrix;

  if (!native || !gtk_widget_compute_transform (widget, GTK_WIDGET (native), &matrix))
    return 1;
  return hypotf (graphene_matrix_get_value (&matrix, 0, 0),
                 graphene_matrix_get_value (&matrix, 0, 1));
}

GtkFxSight
gtk_fx_sight_of (GtkWidget *widget)
{
  GtkNative *native = gtk_widget_get_native (widget);
  GtkFxSight sight = { { { -FAR, -FAR }, { 2 * FAR, 2 * FAR } },
                       .scale = gtk_fx_compat_get_scale (widget) };
  graphene_matrix_t matrix;
  FxVec corner;
  FxRect clip;

  if (!native || !gtk_widget_get_realized (widget))
    return sight;

  for (GtkWidget *above = widget; above != GTK_WIDGET (native);)
    {
      above = gtk_widget_get_parent (above);
      if (find_clip (widget, above, &clip))
        sight.view = fx_rect_get_pixels (clip, sight.view);
    }

  gtk_native_get_surface_transform (native, &corner.x, &corner.y);
  if (gtk_widget_compute_transform (widget, GTK_WIDGET (native), &matrix)
      && graphene_matrix_get_value (&matrix, 0, 0) == 1
      && graphene_matrix_get_value (&matrix, 1, 1) == 1)
    sight.offset = (FxVec){
      get_offset (corner.x + graphene_matrix_get_x_translation (&matrix), sight.scale),
      get_offset (corner.y + graphene_matrix_get_y_translation (&matrix), sight.scale),
    };
  return sight;
}

FxRect
gtk_fx_sight_crop (const GtkFxSight *sight, FxRect rect)
{
  FxRect seen = fx_rect_get_pixels (sight->view, rect);
  gboolean wide = rect.size.x > sight->view.size.x, tall = rect.size.y > sight->view.size.y;

  return (FxRect){ { (wide ? seen : rect).origin.x, (tall ? seen : rect).origin.y },
                   { (wide ? seen : rect).size.x, (tall ? seen : rect).size.y } };
}

/* An edge moves out to that of a pixel by at most `reach` of one, and otherwise in. */
static GtkFxCanvas
snap (const GtkFxSight *sight, FxRect rect, double reach, int block, int longest_side)
{
  double scale =
      MIN (sight->scale, MIN ((longest_side - 2 * block) / MAX (rect.size.x, rect.size.y),
                              sqrt (MAX_AREA / rect.size.x / rect.size.y)));
  FxVec low = fx_vec_scale (fx_vec_add (rect.origin, sight->offset), scale);
  FxVec high = fx_vec_add (low, fx_vec_scale (rect.size, scale));

  low = (FxVec){ ceil (low.x - reach), ceil (low.y - reach) };

  int width = block * (int) MAX (1, ceil ((floor (high.x + reach) - low.x) / block));
  int height = block * (int) MAX (1, ceil ((floor (high.y + reach) - low.y) / block));

  return (GtkFxCanvas){ width / scale, height / scale, width, height,
                        fx_vec_sub (fx_vec_scale (low, 1 / scale), sight->offset) };
}

GtkFxCanvas
gtk_fx_sight_cover (const GtkFxSight *sight, FxRect rect, int block, int longest_side)
{
  return snap (sight, rect, 1 - SLIP, block, longest_side);
}

GtkFxCanvas
gtk_fx_sight_fill (const GtkFxSight *sight, FxRect rect, int longest_side)
{
  return snap (sight, rect, SLIP, 1, longest_side);
}
