/* A map of the plane that changes with time. Each technique embeds this, and fills in a class.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/draw-list.h"
#include "mesh.h"

/* One advance simulates at most this many seconds, and drops the rest. */
#define FX_DEFORMER_MAX_ADVANCE 0.25

/* In px: nearer than this to its balance, and as slow, a simulation has arrived. */
#define FX_DEFORMER_REST 0.02

typedef struct FxDeformer FxDeformer;

/* What is being done to a deformer. */
typedef struct
{
  gboolean hovering, dragging;
  FxVec pointer;
  FxVec grip, hand;   /* the point that is dragged, at rest, and where it is pulled to */
  FxVec acceleration; /* of the whole, in px/s^2 */
} FxStimulus;

typedef struct
{
  /* The size has changed, or the mesh has from `old`. May be NULL. */
  void (*remesh) (FxDeformer *deformer, const FxMesh *old);

  /* Returns whether it still moves. `seconds` may be 0. */
  gboolean (*advance) (FxDeformer *deformer, double seconds);

  /* Where a point of a cell goes. Cells may part, so a point on a line has an answer for each. */
  FxVec (*map) (const FxDeformer *deformer, FxCell cell, FxVec point);

  /* Whether no point is moved, which saves asking for each. */
  gboolean (*is_flat) (const FxDeformer *deformer);

  /* Jumps to how it would rest if it were left alone. */
  void (*reset) (FxDeformer *deformer);

  /* May be NULL. The same as `map` for each point of a net, with what it can work out once. A
   * class whose cells part is always given the cell. */
  void (*map_net) (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points);

  /* May be NULL. The light or tint at each point of a net; FALSE if there is none to write. */
  gboolean (*shade_net) (FxDeformer *deformer, FxNet net, FxWash *washes);

  guint even_cells;  /* along the longer side, with no widget's mesh; 0 for the usual number */
  gboolean scripted; /* it feels no stimulus, and drops no time */
  gboolean parts;    /* its cells come apart */
  gboolean watches;  /* a pointer that only hovers is what it is for */
  gboolean slips;    /* it has no use for a drag */
} FxDeformerClass;

struct FxDeformer
{
  const FxDeformerClass *klass;
  FxVec size;  /* of the viewport */
  FxMesh mesh; /* the widget's own, or an even one */
  FxMesh old_mesh;
  gboolean framed;  /* the mesh is the widget's own, and its sides should stay put */
  guint creases[2]; /* the even cells across and down between which the map may kink, or 0 */
  FxStimulus stimulus, last_stimulus; /* now, and as of the last advance */
};

void fx_deformer_init (FxDeformer *deformer, const FxDeformerClass *klass);
void fx_deformer_clear (FxDeformer *deformer);

/* `mesh` may be NULL for an even one. Returns whether anything changed. */
gboolean fx_deformer_set_shape (FxDeformer *deformer, FxVec size, const FxMesh *mesh);

/* An acceleration lasts for one advance. */
gboolean fx_deformer_advance (FxDeformer *deformer, double seconds);

/* Drops the stimulus, and any motion. */
void fx_deformer_reset (FxDeformer *deformer);

/* For a class, a share of the way through an advance. A pointer goes evenly from its last place to
 * its new one, so that one path gives one motion at any frame rate. */
FxStimulus fx_deformer_get_stimulus (const FxDeformer *deformer, double share);

static inline FxVec
fx_deformer_map (const FxDeformer *deformer, FxVec point)
{
  return deformer->klass->map (deformer, fx_mesh_find_cell (&deformer->mesh, point), point);
}

/* Every point of a net. It lies in `cell`, or if that is NULL in any. */
void fx_deformer_map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points);

/* Around all of its rectangle that is drawn in a view, or lies there at rest. */
FxRect fx_deformer_find_seen (FxDeformer *deformer, FxRect view);

/* Returns whether there is any light or tint. If not, the washes are clear. */
gboolean fx_deformer_shade_net (FxDeformer *deformer, FxNet net, FxWash *washes);

/* The rectangle that is deformed, never empty. */
static inline FxRect
fx_deformer_get_rect (const FxDeformer *deformer)
{
  return (FxRect){ .size = { MAX (deformer->size.x, 1), MAX (deformer->size.y, 1) } };
}

/* How far an acceleration shifts content on springs of `omega` radians a second, within a limit. */
FxVec fx_deformer_get_sway (const FxDeformer *deformer, FxVec acceleration, double omega);

/* The share of that at a point, for cells that have no springs between them: they hang from the
 * sides, so that the whole bows. */
FxVec fx_deformer_bow (const FxDeformer *deformer, FxVec sway, FxVec point);

static inline gboolean
fx_stimulus_is_none (const FxStimulus *stimulus)
{
  return !stimulus->hovering && !stimulus->dragging
         && fx_vec_equal (stimulus->acceleration, (FxVec){ 0 });
}

/* Whether they differ in no more than the acceleration. */
static inline gboolean
fx_stimulus_touches_alike (const FxStimulus *a, const FxStimulus *b)
{
  return a->hovering == b->hovering && a->dragging == b->dragging
         && (!a->hovering || fx_vec_equal (a->pointer, b->pointer))
         && (!a->dragging || (fx_vec_equal (a->grip, b->grip) && fx_vec_equal (a->hand, b->hand)));
}
