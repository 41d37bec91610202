/* Patches in one draw, from an atlas of their images.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-gl-ops-private.h"

#include "base/atlas.h"
#include "gtk-fx-gl-texture-private.h"

/* In texels. Images that do not fit the largest atlas take several draws. */
#define SMALLEST_ATLAS 1024
#define LARGEST_ATLAS 8192

/* An atlas is made this many times as large as a frame needs, so that images stay while others come
 * and go. */
#define SLACK 2

typedef struct
{
  FxAtlas atlas;
  GLuint texture;
} Store;

typedef struct
{
  float position[2];
  float edges[4];
  float terms[4], twist;
  float source[4];
  float limits[4];
  FxWash wash;
} Vertex;

static void
store_free (gpointer data)
{
  Store *store = data;

  fx_atlas_clear (&store->atlas);
  glDeleteTextures (1, &store->texture);
  g_free (store);
}

static Store *
bind_store (GtkFxGLProgram *program)
{
  if (!program->data)
    {
      Store *store = g_new (Store, 1);

      fx_atlas_init (&store->atlas);
      glGenTextures (1, &store->texture);
      program->data = store;
      program->free_data = store_free;
    }
  glBindTexture (GL_TEXTURE_2D, ((Store *) program->data)->texture);
  return program->data;
}

static FxVec
get_image_size (const FxImage *image)
{
  return (FxVec){ image->pixels.width, image->pixels.height };
}

static int
choose_side (const FxDrawList *list, const FxOp *op)
{
  const FxImage *last = NULL;
  double area = 0, longest = 0;
  int side = SMALLEST_ATLAS, most;

  for (guint i = 0; i < op->count; i++)
    if (fx_draw_list_patch (list, op, i)->image != last)
      {
        last = fx_draw_list_patch (list, op, i)->image;

        FxVec size = get_image_size (last);

        area += size.x * size.y;
        longest = MAX (longest, MAX (size.x, size.y));
      }

  glGetIntegerv (GL_MAX_TEXTURE_SIZE, &most);
  while (side < longest
         || (side < LARGEST_ATLAS && side < MAX (sqrt (SLACK * area), SLACK * longest)))
    side *= 2;
  return MIN (side, most);
}

static void
empty_store (Store *store, int side)
{
  if (side != store->atlas.side)
    gtk_fx_gl_texture_define (side, side);
  fx_atlas_reset (&store->atlas, side);
  fx_atlas_begin_batch (&store->atlas);
}

/* NULL when the atlas is full of this batch. */
static const FxAtlasSlot *
store_image (Store *store, const FxImage *image)
{
  const FxAtlasSlot *slot = fx_atlas_find (&store->atlas, image->serial);
  FxVec size = get_image_size (image);

  if (slot)
    return slot;

  slot = fx_atlas_place (&store->atlas, image->serial, (int) size.x, (int) size.y);
  if (slot)
    gtk_fx_gl_texture_write (slot->x, slot->y, image->pixels);
  return slot;
}

static void
set_pair (float *pair, FxVec vector, double factor)
{
  pair[0] = (float) (vector.x * factor);
  pair[1] = (float) (vector.y * factor);
}

/* As in fx_quad_invert (), each share is 2 c / (b + root), where the root is the same for both. The b
 * and the c are linear in the place, so the rasterizer works them out. */
static void
get_terms (const FxQuad *quad, FxVec point, Vertex *vertex)
{
  FxVec e = fx_vec_sub (quad->corners[1], quad->corners[0]);
  FxVec f = fx_vec_sub (quad->corners[3], quad->corners[0]);
  FxVec g = fx_quad_get_twist (quad), h = fx_vec_sub (point, quad->corners[0]);

  set_pair (vertex->terms, (FxVec){ fx_vec_cross (h, f), fx_vec_cross (e, h) }, 2);
  set_pair (vertex->terms + 2,
            (FxVec){ fx_vec_cross (e, f) - fx_vec_cross (h, g),
                     fx_vec_cross (e, f) + fx_vec_cross (h, g) },
            1);
  vertex->twist = (float) (2 * fx_vec_cross (g, f));
}

static gboolean
is_shrunk (const FxDrawList *list, const FxOp *op, double pixel)
{
  for (guint i = 0; i < op->count; i++)
    {
      const FxPatch *patch = fx_draw_list_patch (list, op, i);
      const FxVec *quad = patch->quad.corners;
      FxVec texels =
          fx_rect_at ((FxRect){ .size = fx_vec_scale (get_image_size (patch->image), pixel) },
                      patch->source.size);

      if (gtk_fx_one_tap_skips (texels, fx_vec_sub (quad[1], quad[0]),
                                fx_vec_sub (quad[3], quad[0]))
          || gtk_fx_one_tap_skips (texels, fx_vec_sub (quad[2], quad[3]),
                                   fx_vec_sub (quad[2], quad[1])))
        return TRUE;
    }
  return FALSE;
}

static void
add_patch (GtkFxGLProgram *program, const FxPatch *patch, FxRect slot, const GtkFxCanvas *canvas)
{
  const FxVec *quad = patch->quad.corners;
  double pixel = gtk_fx_canvas_get_pixel (canvas),
         texel = 1.0 / ((Store *) program->data)->atlas.side;
  FxPolygon exact = { 4, { quad[0], quad[1], quad[2], quad[3] } };
  FxPolygon outline = fx_polygon_grow (&exact, pixel, pixel);
  gboolean washed = patch->washes[0].alpha + patch->washes[1].alpha + patch->washes[2].alpha
                        + patch->washes[3].alpha
                    > 0;
  Vertex shared = { 0 }, corners[FX_POLYGON_MAX_POINTS];
  FxLinear edges[4];

  for (guint i = 0; i < 4; i++)
    if (!fx_polygon_edge_distance (&exact, i, &edges[i]))
      return;

  set_pair (shared.source, fx_rect_at (slot, patch->source.origin), texel);
  set_pair (shared.source + 2, fx_rect_at ((FxRect){ .size = slot.size }, patch->source.size),
            texel);
  set_pair (shared.limits, fx_vec_add (slot.origin, (FxVec){ 0.5, 0.5 }), texel);
  set_pair (shared.limits + 2,
            fx_vec_sub (fx_vec_add (slot.origin, slot.size), (FxVec){ 0.5, 0.5 }), texel);

  gtk_fx_gl_program_fit_to_raster (program, &outline, canvas);
  for (guint i = 0; i < outline.n_points; i++)
    {
      corners[i] = shared;
      set_pair (corners[i].position, outline.points[i], 1);
      get_terms (&patch->quad, outline.points[i], &corners[i]);
      if (washed)
        corners[i].wash =
            fx_patch_wash_at (patch, fx_quad_invert (&patch->quad, outline.points[i]));
      for (guint edge = 0; edge < 4; edge++)
        corners[i].edges[edge] =
            (float) (fx_linear_at (edges[edge], outline.points[i]) / pixel + 0.5);
    }
  gtk_fx_gl_program_add_fan (program, corners, outline.n_points);
}

static void
paint_patches (GtkFxGLProgram *program,
               const FxDrawList *list,
               const FxOp *op,
               const GtkFxCanvas *canvas)
{
  Store *store = bind_store (program);
  int side = choose_side (list, op);
  gboolean filtering =
      program->in_software && is_shrunk (list, op, gtk_fx_canvas_get_pixel (canvas));

  if (side > store->atlas.side)
    empty_store (store, side);

  /* Those that are there already are claimed first, or a new image could take a slot of theirs. */
  fx_atlas_begin_batch (&store->atlas);
  for (guint i = 0; i < op->count; i++)
    fx_atlas_find (&store->atlas, fx_draw_list_patch (list, op, i)->image->serial);

  gtk_fx_gl_program_set_filtering (program, filtering);
  glBlendFunc (GL_SRC_ALPHA_SATURATE, GL_ONE);
  for (guint i = op->count; i-- > 0;)
    {
      const FxPatch *patch = fx_draw_list_patch (list, op, i);
      const FxAtlasSlot *slot = store_image (store, patch->image);

      if (!slot)
        {
          gtk_fx_gl_program_draw (program);
          empty_store (store, store->atlas.side);
          slot = store_image (store, patch->image);
        }
      if (slot)
        add_patch (program, patch, (FxRect){ { slot->x, slot->y }, get_image_size (patch->image) },
                   canvas);
    }
  gtk_fx_gl_program_draw (program);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

const GtkFxGLOp gtk_fx_gl_patches = {
  { "patch.vert",
    "patch.frag",
    { { "position", 2 },
      { "edges", 4 },
      { "terms", 4 },
      { "twist", 1 },
      { "source", 4 },
      { "limits", 4 },
      { "wash", 4 } },
    TRUE },
  paint_patches,
};
