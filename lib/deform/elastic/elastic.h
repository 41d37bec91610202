/* A sheet of rubber in finite elements, with pins and loads.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/stepper.h"
#include "solid.h"

#define FX_MAX_PINS 256
#define FX_MAX_LOADS 256

typedef struct
{
  double modulus; /* Young's: force for each px of a sheet that is 1 px thick */
  double poisson;
  double damping;      /* of the slowest swing; 1 is critical */
  guint resolution;    /* elements along the longer side */
  double stress_scale; /* the stress that is tinted hottest, or 0 for no tint */
} FxElasticTuning;

/* The slowest of these comes to rest within ten seconds. */
#define FX_ELASTIC_LEAST ((FxElasticTuning){ 1e-3, 0, 0.2, 2, 0 })
#define FX_ELASTIC_MOST ((FxElasticTuning){ 1e12, 0.5, 2, 32, 1e12 })
#define FX_ELASTIC_DEFAULT ((FxElasticTuning){ 1000, 0.35, 0.2, 16, 0 })

typedef struct
{
  FxVec place; /* as shares of the size */
  FxVec force;
} FxLoad;

/* What the picture has at a node. The slopes are by shares of the size. */
typedef struct
{
  FxVec offset, across, down, twist;
  FxStress stress;
} FxElasticKnot;

typedef struct
{
  FxDeformer base;
  FxElasticTuning tuning;
  GArray *pins; /* rectangles, as shares of the size */
  GArray *loads;
  FxStepper stepper;
  double slow_time;   /* the seconds for which it has hardly moved */
  double patience;    /* the seconds until it is checked for a knot, after a drag */
  gboolean smoothing; /* it is being drawn flat, out of one */

  /* The body is built when it is first needed, and again after a change. */
  gboolean stale;
  FxVec known_size;
  gboolean known_framed;
  FxMesh lines; /* as shares of the size */
  FxSolid solid;
  double anchoring; /* for each unit of area */
  double softest;

  /* The picture. */
  gboolean flat;
  FxElasticKnot *knots;
  double shown;      /* the share of each offset that folds nothing */
  FxMesh probe_mesh; /* where it is checked for folds */
  GArray *probes;
} FxElastic;

void fx_elastic_init (FxElastic *elastic);
void fx_elastic_clear (FxElastic *elastic);

/* Due after a change to the tuning, the pins or the loads. */
void fx_elastic_retune (FxElastic *elastic);

/* Cuts the sheet into elements, pins them and gives them mass. It keeps the shape that it has. */
void fx_elastic_build (FxElastic *elastic);

/* In radians a second: the slowest swing. */
double fx_elastic_get_omega (const FxElastic *elastic);

/* Where a node is at rest, as shares of the size. */
static inline FxVec
fx_elastic_get_place (const FxElastic *elastic, guint node)
{
  return fx_mesh_node (&elastic->lines, node % (elastic->solid.columns + 1),
                       node / (elastic->solid.columns + 1));
}

/* What holds a node when nothing else is done to it. */
double fx_elastic_get_anchoring (const FxElastic *elastic, guint node);

/* Works out the picture from the body. */
void fx_elastic_look (FxElastic *elastic);

/* The body's offset at shares of the size, before folds are prevented. */
FxVec fx_elastic_get_offset (const FxElastic *elastic, FxVec place);

/* The class's view of the picture. */
FxVec fx_elastic_map (const FxDeformer *deformer, FxCell cell, FxVec point);
void fx_elastic_map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points);
gboolean fx_elastic_shade_net (FxDeformer *deformer, FxNet net, FxWash *washes);
