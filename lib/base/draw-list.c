/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "draw-list.h"

/* Rounds to nothing in eight bits. */
#define INVISIBLE_ALPHA (0.5 / 255)

void
fx_draw_list_init (FxDrawList *list)
{
  list->ops = g_array_new (FALSE, FALSE, sizeof (FxOp));
  list->facets = g_array_new (FALSE, FALSE, sizeof (FxFacet));
  list->shadows = g_array_new (FALSE, FALSE, sizeof (FxShadow));
  list->segments = g_array_new (FALSE, FALSE, sizeof (FxSegment));
  list->patches = g_array_new (FALSE, FALSE, sizeof (FxPatch));
  list->vertices = g_array_new (FALSE, FALSE, sizeof (FxVertex));
}

void
fx_draw_list_clear (FxDrawList *list)
{
  g_clear_pointer (&list->ops, g_array_unref);
  g_clear_pointer (&list->facets, g_array_unref);
  g_clear_pointer (&list->shadows, g_array_unref);
  g_clear_pointer (&list->segments, g_array_unref);
  g_clear_pointer (&list->patches, g_array_unref);
  g_clear_pointer (&list->vertices, g_array_unref);
}

void
fx_draw_list_reset (FxDrawList *list)
{
  g_array_set_size (list->ops, 0);
  g_array_set_size (list->facets, 0);
  g_array_set_size (list->shadows, 0);
  g_array_set_size (list->segments, 0);
  g_array_set_size (list->patches, 0);
  g_array_set_size (list->vertices, 0);
}

void
fx_draw_list_begin_surface (FxDrawList *list, FxImage *image)
{
  FxOp op = { FX_OP_SURFACE, list->facets->len, 0, image };

  g_array_append_val (list->ops, op);
}

void
fx_draw_list_add_facet (FxDrawList *list, const FxFacet *facet)
{
  g_return_if_fail (list->ops->len > 0);
  FxOp *surface = &g_array_index (list->ops, FxOp, list->ops->len - 1);
  g_return_if_fail (surface->kind == FX_OP_SURFACE);

  if (facet->outline.n_points == 0)
    return;

  g_array_append_vals (list->facets, facet, 1);
  surface->count++;
}

void
fx_draw_list_add_shadow (FxDrawList *list, const FxShadow *shadow)
{
  FxOp op = { FX_OP_SHADOW, list->shadows->len, 1, NULL };
  FxShadow trimmed = *shadow;

  for (guint i = 0; i < FX_SHADOW_FADES; i++)
    fx_polygon_clip (&trimmed.outline, shadow->fades[i], FALSE);
  if (trimmed.outline.n_points == 0 || shadow->color.alpha < INVISIBLE_ALPHA)
    return;

  g_array_append_val (list->shadows, trimmed);
  g_array_append_val (list->ops, op);
}

void
fx_draw_list_begin_stroke (FxDrawList *list, FxImage *image, FxColor first, FxColor second)
{
  FxOp op = { FX_OP_STROKE, list->segments->len, 0, image, { first, second } };

  g_array_append_val (list->ops, op);
}

void
fx_draw_list_add_segment (FxDrawList *list, const FxSegment *segment)
{
  g_return_if_fail (list->ops->len > 0);
  FxOp *stroke = &g_array_index (list->ops, FxOp, list->ops->len - 1);
  g_return_if_fail (stroke->kind == FX_OP_STROKE);

  g_array_append_vals (list->segments, segment, 1);
  stroke->count++;
}

/* The same picture, with its corners the other way round. */
static FxPatch
reverse_patch (const FxPatch *patch)
{
  FxPatch reversed = *patch;

  for (guint i = 0; i < 4; i++)
    {
      reversed.quad.corners[i] = patch->quad.corners[i ^ 1];
      reversed.washes[i] = patch->washes[i ^ 1];
    }
  reversed.source.origin.x += patch->source.size.x;
  reversed.source.size.x *= -1;
  return reversed;
}

void
fx_draw_list_add_patch (FxDrawList *list, const FxPatch *patch)
{
  FxPatch clockwise = fx_quad_is_convex (&patch->quad) ? *patch : reverse_patch (patch);

  if (!fx_quad_is_convex (&clockwise.quad))
    return;

  if (list->ops->len == 0 || fx_draw_list_op (list, list->ops->len - 1)->kind != FX_OP_PATCHES)
    g_array_append_vals (list->ops, &(FxOp){ FX_OP_PATCHES, list->patches->len }, 1);
  g_array_append_val (list->patches, clockwise);
  g_array_index (list->ops, FxOp, list->ops->len - 1).count++;
}

FxVertex *
fx_draw_list_add_mesh (
    FxDrawList *list, FxImage *image, guint row_length, guint n_rows, double opacity, gboolean adds)
{
  FxOp op = { FX_OP_MESH,  list->vertices->len,      row_length * n_rows,
              image,       .row_length = row_length, .opacity = opacity,
              .adds = adds };

  g_array_append_val (list->ops, op);
  g_array_set_size (list->vertices, op.first + op.count);
  return &g_array_index (list->vertices, FxVertex, op.first);
}

static void
crop_facet (FxFacet *facet, FxRect crop)
{
  facet->u = fx_linear_between (facet->u, crop.origin.x, crop.origin.x + crop.size.x);
  facet->v = fx_linear_between (facet->v, crop.origin.y, crop.origin.y + crop.size.y);
}

static void
crop_vertex (FxVertex *vertex, FxRect crop)
{
  FxVec place = fx_rect_get_share (crop, (FxVec){ vertex->u, vertex->v });

  vertex->u = (float) place.x;
  vertex->v = (float) place.y;
}

static void
crop_patch (FxPatch *patch, FxRect crop)
{
  patch->source = (FxRect){ fx_rect_get_share (crop, patch->source.origin),
                            fx_rect_get_share ((FxRect){ .size = crop.size }, patch->source.size) };
}

void
fx_draw_list_crop_images (FxDrawList *list, FxRect (*get_crop) (const FxImage *image))
{
  const FxRect whole = { .size = { 1, 1 } };

  for (guint i = 0; i < list->ops->len; i++)
    {
      const FxOp *op = fx_draw_list_op (list, i);
      FxRect crop = op->image ? get_crop (op->image) : whole;

      if (fx_rect_equal (crop, whole))
        continue;
      for (guint item = op->first; item < op->first + op->count; item++)
        if (op->kind == FX_OP_SURFACE)
          crop_facet (&g_array_index (list->facets, FxFacet, item), crop);
        else if (op->kind == FX_OP_MESH)
          crop_vertex (&g_array_index (list->vertices, FxVertex, item), crop);
    }

  for (guint i = 0; i < list->patches->len; i++)
    {
      FxPatch *patch = &g_array_index (list->patches, FxPatch, i);

      crop_patch (patch, get_crop (patch->image));
    }
}

void
fx_facet_map (FxFacet *facet, FxAffine map)
{
  FxAffine back = fx_affine_invert (map);

  fx_polygon_map (&facet->outline, map);
  facet->u = fx_linear_after (facet->u, back);
  facet->v = fx_linear_after (facet->v, back);
  facet->wash_position = fx_linear_after (facet->wash_position, back);
}

void
fx_shadow_map (FxShadow *shadow, FxAffine map)
{
  FxAffine back = fx_affine_invert (map);

  fx_polygon_map (&shadow->outline, map);
  for (guint i = 0; i < FX_SHADOW_FADES; i++)
    shadow->fades[i] = fx_linear_after (shadow->fades[i], back);
}

guint
fx_facet_get_coverage (const FxFacet *facet, double pixel, FxLinear ramps[FX_FACET_MAX_SOFT_EDGES])
{
  guint count = 0;

  for (guint i = 0; i < facet->outline.n_points && count < FX_FACET_MAX_SOFT_EDGES; i++)
    {
      FxLinear distance;

      if (facet->outline.soft[i] && fx_polygon_edge_distance (&facet->outline, i, &distance))
        ramps[count++] = fx_linear_between (distance, -pixel / 2, pixel / 2);
    }
  for (guint i = count; i < FX_FACET_MAX_SOFT_EDGES; i++)
    ramps[i] = (FxLinear){ .offset = 1 };
  return count;
}

FxColor
fx_facet_wash_at (const FxFacet *facet, FxVec point)
{
  double t = fx_clamp (fx_linear_at (facet->wash_position, point), 0, 1);
  FxColor from = facet->wash_from, to = facet->wash_to;

  return (FxColor){ from.red + (to.red - from.red) * t, from.green + (to.green - from.green) * t,
                    from.blue + (to.blue - from.blue) * t,
                    from.alpha + (to.alpha - from.alpha) * t };
}

FxColor
fx_color_over (FxColor top, FxColor bottom)
{
  double showing = bottom.alpha * (1 - top.alpha);
  double alpha = top.alpha + showing;

  if (alpha <= 0)
    return (FxColor){ 0 };

  return (FxColor){ (top.red * top.alpha + bottom.red * showing) / alpha,
                    (top.green * top.alpha + bottom.green * showing) / alpha,
                    (top.blue * top.alpha + bottom.blue * showing) / alpha, alpha };
}
