/* A tree of bones that turn by key frames. Each point follows a linear blend of those nearest to it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deformer.h"
#include "keyframes.h"

#define FX_MAX_BONES 64

typedef struct
{
  int parent;            /* an earlier bone, or -1 */
  FxVec head, tail;      /* as shares of the size */
  FxKeyframes keyframes; /* degrees, from where the parent has taken it */

  FxVec start, span; /* at rest, in px */
  double length;
  FxVec share_per_px; /* of the way along it */
  FxAffine pose;
} FxBone;

typedef struct
{
  FxDeformer base;
  GArray *bones;
  FxPlayback playback;
  gboolean flat;

  FxNet bound;        /* whose weights are known; it has no columns when none are */
  GArray *influences; /* those of each of its points in turn */
} FxArmature;

void fx_armature_init (FxArmature *armature);
void fx_armature_clear (FxArmature *armature);

/* There must be room for it. Returns its index. */
int fx_armature_add_bone (FxArmature *armature, int parent, FxVec head, FxVec tail);
void fx_armature_remove_bones (FxArmature *armature);

/* FALSE if the bone has too many. */
gboolean fx_armature_add_keyframe (FxArmature *armature, int bone, double time, double degrees);

/* Due after a change to the time. */
void fx_armature_pose (FxArmature *armature);
