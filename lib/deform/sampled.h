/* A map that is known only at the points of a net, and is smooth between them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deformer.h"

typedef struct
{
  FxDeformer base;
  FxDeformerClass klass; /* the owner's to change */
  FxNet net;
  GArray *shifts; /* of each point; empty while nothing is moved */
} FxSampled;

typedef FxVec (*FxSampleFunc) (gpointer data, FxVec point);

typedef enum
{
  FX_SAMPLING_DONE,
  FX_SAMPLING_WILD, /* an answer was not finite, or far out of sight */
  FX_SAMPLING_LOST, /* one was exactly (0, 0) with none near it, which is how a binding fails */
} FxSampling;

void fx_sampled_init (FxSampled *sampled);
void fx_sampled_clear (FxSampled *sampled);

gboolean fx_sampled_is_wild (const FxSampled *sampled, FxVec answer);

/* Asks for each point of a net over its size. At a bad answer it stops, gives that and its point, and
 * lies flat. */
FxSampling
fx_sampled_take (FxSampled *sampled, FxSampleFunc ask, gpointer data, FxVec *point, FxVec *answer);
