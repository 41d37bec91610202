/* One frame of an effect: typed operations in painter's order, for any painter.
 *
 * An operation names a run of items in the flat array of its kind. The arrays keep their memory
 * between frames.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "quad.h"
#include "segment.h"

/* sRGB, not premultiplied. */
typedef struct
{
  double red, green, blue, alpha;
} FxColor;

/* Light or a tint that is laid over an image, keeping its alpha. Premultiplied, so that it can go
 * evenly from white to black. It counts only as much as the image is opaque, which spares shadows. */
typedef struct
{
  float red, green, blue, alpha;
} FxWash;

/* A picture that only the painters can look into. */
typedef struct FxImage FxImage;

#define FX_FACET_MAX_SOFT_EDGES 4

/* A flat piece of a surface. Its hard edges meet other facets of that surface, or are hidden. */
typedef struct
{
  FxPolygon outline;
  FxLinear u, v; /* position in the image, 0 to 1 */

  /* Light and shade: a gradient laid over the image, keeping the image's alpha. */
  FxLinear wash_position; /* 0 at wash_from, 1 at wash_to */
  FxColor wash_from, wash_to;
} FxFacet;

#define FX_SHADOW_FADES 4

/* A soft patch whose alpha is that of its colour times the smoothstep of every fade. */
typedef struct
{
  FxPolygon outline;
  FxLinear fades[FX_SHADOW_FADES];
  FxColor color;
} FxShadow;

/* Part of an image, stretched between four corners. */
typedef struct
{
  FxQuad quad;
  FxRect source; /* in the image, 0 to 1 */
  FxImage *image;
  double tolerance; /* px by which a painter may stray from the quad's map */
  FxWash washes[4]; /* at the corners */
} FxPatch;

typedef struct
{
  float x, y;
  float u, v; /* position in the image, 0 to 1; its edges go on beyond that */
  FxWash wash;
} FxVertex;

typedef enum
{
  FX_OP_SURFACE, /* facets that show one image and do not overlap */
  FX_OP_SHADOW,  /* one shadow */

  /* Segments in a gradient, times an image if there is one. Each premultiplied channel of a pixel
   * becomes the largest that it is given, so paint does not build up where it overlaps. */
  FX_OP_STROKE,

  /* Patches on a blank canvas, each with its own image. An earlier one gets what later ones leave of
   * a pixel, so antialiased edges that meet leave no seam. */
  FX_OP_PATCHES,

  /* Rows of vertices that bend one image, with no antialiasing but that of its own clear edge. Each
   * cell is two triangles, split from its top left corner. */
  FX_OP_MESH,
} FxOpKind;

typedef struct
{
  FxOpKind kind;
  guint first, count;
  FxImage *image;
  FxColor colors[2]; /* of a stroke */

  /* Of a mesh. */
  guint row_length;
  double opacity;
  gboolean adds; /* to what is there, and does not cover it */
} FxOp;

typedef struct
{
  GArray *ops, *facets, *shadows, *segments, *patches, *vertices;
} FxDrawList;

void fx_draw_list_init (FxDrawList *list);
void fx_draw_list_clear (FxDrawList *list);
void fx_draw_list_reset (FxDrawList *list);

/* Starts the surface to which the next facets belong. */
void fx_draw_list_begin_surface (FxDrawList *list, FxImage *image);

/* These drop what would paint nothing. A shadow's outline is trimmed to where it has alpha. */
void fx_draw_list_add_facet (FxDrawList *list, const FxFacet *facet);
void fx_draw_list_add_shadow (FxDrawList *list, const FxShadow *shadow);

/* Starts the stroke to which the next segments belong. The image may be NULL. */
void fx_draw_list_begin_stroke (FxDrawList *list, FxImage *image, FxColor first, FxColor second);
void fx_draw_list_add_segment (FxDrawList *list, const FxSegment *segment);

/* Joins the patches before it. One that a fold runs through is dropped. */
void fx_draw_list_add_patch (FxDrawList *list, const FxPatch *patch);

/* Returns the vertices to fill in, which last until the list changes. */
FxVertex *fx_draw_list_add_mesh (FxDrawList *list,
                                 FxImage *image,
                                 guint row_length,
                                 guint n_rows,
                                 double opacity,
                                 gboolean adds);

/* For images whose pixels do not end just at their edges: makes each position in an image one in
 * its pixels, which lie in the shares that `get_crop` returns. Strokes are left as they are. */
void fx_draw_list_crop_images (FxDrawList *list, FxRect (*get_crop) (const FxImage *image));

static inline const FxOp *
fx_draw_list_op (const FxDrawList *list, guint index)
{
  return &g_array_index (list->ops, FxOp, index);
}

static inline const FxFacet *
fx_draw_list_facet (const FxDrawList *list, const FxOp *op, guint index)
{
  return &g_array_index (list->facets, FxFacet, op->first + index);
}

static inline const FxShadow *
fx_draw_list_shadow (const FxDrawList *list, const FxOp *op)
{
  return &g_array_index (list->shadows, FxShadow, op->first);
}

static inline const FxSegment *
fx_draw_list_segment (const FxDrawList *list, const FxOp *op, guint index)
{
  return &g_array_index (list->segments, FxSegment, op->first + index);
}

static inline const FxPatch *
fx_draw_list_patch (const FxDrawList *list, const FxOp *op, guint index)
{
  return &g_array_index (list->patches, FxPatch, op->first + index);
}

static inline const FxVertex *
fx_draw_list_vertex (const FxDrawList *list, const FxOp *op, guint index)
{
  return &g_array_index (list->vertices, FxVertex, op->first + index);
}

static inline FxWash
fx_wash_mix (FxWash a, FxWash b, double share)
{
  float t = (float) share;

  return (FxWash){ a.red + (b.red - a.red) * t, a.green + (b.green - a.green) * t,
                   a.blue + (b.blue - a.blue) * t, a.alpha + (b.alpha - a.alpha) * t };
}

static inline FxWash
fx_patch_wash_at (const FxPatch *patch, FxVec share)
{
  double across = fx_clamp (share.x, 0, 1);

  return fx_wash_mix (fx_wash_mix (patch->washes[0], patch->washes[1], across),
                      fx_wash_mix (patch->washes[3], patch->washes[2], across),
                      fx_clamp (share.y, 0, 1));
}

/* These carry an item elsewhere, with everything that is painted on it. */
void fx_facet_map (FxFacet *facet, FxAffine map);
void fx_shadow_map (FxShadow *shadow, FxAffine map);

/* Ramps from 0 to 1 over the pixel that straddles each soft edge, and then ones that stay at 1. Returns
 * the number of those edges. */
guint
fx_facet_get_coverage (const FxFacet *facet, double pixel, FxLinear ramps[FX_FACET_MAX_SOFT_EDGES]);

FxColor fx_facet_wash_at (const FxFacet *facet, FxVec point);

static inline gboolean
fx_color_equal (FxColor a, FxColor b)
{
  return a.red == b.red && a.green == b.green && a.blue == b.blue && a.alpha == b.alpha;
}

static inline void
fx_color_premultiply (FxColor color, float channels[4])
{
  channels[0] = (float) (color.red * color.alpha);
  channels[1] = (float) (color.green * color.alpha);
  channels[2] = (float) (color.blue * color.alpha);
  channels[3] = (float) color.alpha;
}

/* The one colour that has the effect of painting `top` after `bottom`. */
FxColor fx_color_over (FxColor top, FxColor bottom);
