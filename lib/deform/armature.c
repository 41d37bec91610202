/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "armature.h"

/* Two bones share a point whose distances to them differ by less than this part of the shorter. */
#define BLEND 0.25

/* In px, so that a bone in a tiny widget can be divided by. */
#define LEAST_LENGTH 1e-6

typedef struct
{
  guint bone;
  gboolean last; /* of its point */
  double weight;
} Influence;

static FxBone *
bone_at (const FxArmature *armature, guint index)
{
  return &g_array_index (armature->bones, FxBone, index);
}

static double
get_distance (const FxBone *bone, FxVec point)
{
  FxVec place = fx_vec_sub (point, bone->start);
  double along = fx_clamp (fx_vec_dot (place, bone->share_per_px), 0, 1);
  FxVec away = fx_vec_sub (place, fx_vec_scale (bone->span, along));

  return sqrt (fx_vec_dot (away, away));
}

/* A bone's weight is the product of its smooth contests with each other one. So weights never jump,
 * and away from a joint they are exactly 1 and 0. Returns how many bones have any. */
static guint
weigh (const FxArmature *armature, FxVec point, Influence *influences)
{
  double distances[FX_MAX_BONES], nearest = INFINITY, total = 0;
  guint n_bones = armature->bones->len, count = 0;

  for (guint i = 0; i < n_bones; i++)
    {
      distances[i] = get_distance (bone_at (armature, i), point);
      nearest = MIN (nearest, distances[i]);
    }

  for (guint i = 0; i < n_bones; i++)
    if (distances[i] - nearest < BLEND * bone_at (armature, i)->length)
      influences[count++] = (Influence){ i, TRUE, 1 };
  if (count == 1)
    return 1;

  count = 0;
  for (guint i = 0; i < n_bones; i++)
    {
      double length = bone_at (armature, i)->length,
             weight = distances[i] - nearest < BLEND * length;

      for (guint rival = 0; rival < n_bones && weight > 0; rival++)
        {
          double lead = distances[rival] - distances[i],
                 reach = BLEND * MIN (length, bone_at (armature, rival)->length);

          if (rival != i && lead < reach)
            weight *= fx_smoothstep (0.5 + lead / (2 * reach));
        }
      if (weight > 0)
        influences[count++] = (Influence){ i, FALSE, weight };
      total += weight;
    }

  for (guint i = 0; i < count; i++)
    influences[i] = (Influence){ influences[i].bone, i == count - 1, influences[i].weight / total };
  return count;
}

/* Moves `influence` past those of the point. */
static inline FxVec
skin (const FxArmature *armature, FxVec point, const Influence **influence)
{
  FxVec sum = { 0 };

  do
    sum = fx_vec_add (
        sum, fx_vec_scale (fx_affine_point (bone_at (armature, (*influence)->bone)->pose, point),
                           (*influence)->weight));
  while (!(*influence)++->last);
  return sum;
}

static FxVec
map (const FxDeformer *deformer, FxCell cell, FxVec point)
{
  const FxArmature *armature = (const FxArmature *) deformer;
  Influence influences[FX_MAX_BONES];
  const Influence *next = influences;

  return armature->flat || weigh (armature, point, influences) == 0 ? point
                                                                    : skin (armature, point, &next);
}

static void
bind (FxArmature *armature, FxNet net)
{
  GArray *all = armature->influences;
  guint count = 0;

  armature->bound = net;
  for (guint row = 0; row <= net.rows; row++)
    {
      g_array_set_size (all, count + (net.columns + 1) * armature->bones->len);
      for (guint column = 0; column <= net.columns; column++)
        count += weigh (armature, fx_net_at (net, column, row), (Influence *) all->data + count);
    }
}

static void
map_net (FxDeformer *deformer, const FxCell *cell, FxNet net, FxVec *points)
{
  FxArmature *armature = (FxArmature *) deformer;

  if (!armature->flat && !fx_net_equal (net, armature->bound))
    bind (armature, net);

  const Influence *next = (Influence *) armature->influences->data;

  for (guint row = 0; row <= net.rows; row++)
    for (guint column = 0; column <= net.columns; column++)
      {
        FxVec point = fx_net_at (net, column, row);

        *points++ = armature->flat ? point : skin (armature, point, &next);
      }
}

static FxAffine
turn_about (FxVec centre, double degrees)
{
  FxVec turn = { cos (degrees * G_PI / 180), sin (degrees * G_PI / 180) };
  FxVec shift = fx_vec_sub (centre, fx_vec_turn (centre, turn));

  return (FxAffine){ { { turn.x, -turn.y }, shift.x }, { { turn.y, turn.x }, shift.y } };
}

void
fx_armature_pose (FxArmature *armature)
{
  FxRect rect = fx_deformer_get_rect (&armature->base);

  armature->flat = TRUE;
  for (guint i = 0; i < armature->bones->len; i++)
    {
      FxBone *bone = bone_at (armature, i);
      double degrees = 0;

      fx_keyframes_sample (&bone->keyframes, armature->playback.time, &degrees);
      degrees = fmod (degrees, 360);
      armature->flat &= degrees == 0;
      bone->start = fx_rect_at (rect, bone->head);
      bone->span = fx_vec_sub (fx_rect_at (rect, bone->tail), bone->start);
      bone->length = MAX (fx_vec_length (bone->span), LEAST_LENGTH);
      bone->share_per_px = fx_vec_scale (bone->span, 1 / (bone->length * bone->length));
      bone->pose = turn_about (bone->start, degrees);
      if (bone->parent >= 0)
        bone->pose = fx_affine_after (bone_at (armature, bone->parent)->pose, bone->pose);
    }
}

static void
unbind (FxArmature *armature)
{
  armature->bound = (FxNet){ 0 };
  fx_armature_pose (armature);
}

int
fx_armature_add_bone (FxArmature *armature, int parent, FxVec head, FxVec tail)
{
  FxBone bone = { parent, head, tail };

  fx_keyframes_init (&bone.keyframes);
  g_array_append_val (armature->bones, bone);
  unbind (armature);
  return (int) armature->bones->len - 1;
}

void
fx_armature_remove_bones (FxArmature *armature)
{
  g_array_set_size (armature->bones, 0);
  armature->playback.end = 0;
  unbind (armature);
}

gboolean
fx_armature_add_keyframe (FxArmature *armature, int bone, double time, double degrees)
{
  if (!fx_keyframes_add (&bone_at (armature, bone)->keyframes, time, &degrees, 1))
    return FALSE;

  armature->playback.end = MAX (armature->playback.end, time);
  fx_armature_pose (armature);
  return TRUE;
}

static void
remesh (FxDeformer *deformer, const FxMesh *old)
{
  unbind ((FxArmature *) deformer);
}

static gboolean
advance (FxDeformer *deformer, double seconds)
{
  FxArmature *armature = (FxArmature *) deformer;
  gboolean moving = fx_playback_advance (&armature->playback, seconds);

  fx_armature_pose (armature);
  return moving;
}

static gboolean
is_flat (const FxDeformer *deformer)
{
  return ((const FxArmature *) deformer)->flat;
}

static void
reset (FxDeformer *deformer)
{
  fx_playback_finish (&((FxArmature *) deformer)->playback);
  fx_armature_pose ((FxArmature *) deformer);
}

static void
clear_bone (gpointer bone)
{
  fx_keyframes_clear (&((FxBone *) bone)->keyframes);
}

void
fx_armature_init (FxArmature *armature)
{
  static const FxDeformerClass klass = { remesh,  advance,         map, is_flat, reset,
                                         map_net, .scripted = TRUE };

  *armature = (FxArmature){ .bones = g_array_new (FALSE, FALSE, sizeof (FxBone)),
                            .flat = TRUE,
                            .influences = g_array_new (FALSE, FALSE, sizeof (Influence)) };
  g_array_set_clear_func (armature->bones, clear_bone);
  fx_deformer_init (&armature->base, &klass);
}

void
fx_armature_clear (FxArmature *armature)
{
  fx_deformer_clear (&armature->base);
  g_clear_pointer (&armature->bones, g_array_unref);
  g_clear_pointer (&armature->influences, g_array_unref);
}
