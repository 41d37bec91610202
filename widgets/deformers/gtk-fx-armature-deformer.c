/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-armature-deformer.h"

#include "common/gtk-fx-checks-private.h"
#include "common/gtk-fx-entries-private.h"
#include "common/gtk-fx-playback-private.h"
#include "common/gtk-fx-properties-private.h"
#include "deform/armature.h"
#include "gtk-fx-deformer-private.h"

/**
 * GtkFxArmatureDeformer:
 *
 * Bends the content with a tree of bones that turn by key frames.
 *
 * Each point follows the bone that is nearest to it at rest, and near a joint a blend of
 * those that meet there. This lifts the right half in a second:
 *
 * ```python
 * arm = GtkFx.ArmatureDeformer(playing=True)
 * upper = arm.add_bone(-1, 0, 0.5, 0.5, 0.5)
 * lower = arm.add_bone(upper, 0.5, 0.5, 1, 0.5)
 * arm.add_keyframe(lower, 0, 0)
 * arm.add_keyframe(lower, 1, -40)
 * ```
 *
 * It feels no pointer and no acceleration.
 */

struct _GtkFxArmatureDeformer
{
  GtkFxDeformer parent_instance;

  FxArmature armature;
  GtkFxPlayback playback;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxArmatureDeformer,
                               gtk_fx_armature_deformer,
                               GTK_FX_TYPE_DEFORMER,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      gtk_fx_entries_buildable_init))

#define MAX_DEGREES 1e6

static void
pose (gpointer deformer)
{
  fx_armature_pose (&GTK_FX_ARMATURE_DEFORMER (deformer)->armature);
  gtk_fx_deformer_changed (deformer);
}

static gboolean
check_bone (GtkFxArmatureDeformer *self, const char *role, int bone)
{
  if (bone >= 0 && bone < (int) self->armature.bones->len)
    return TRUE;

  g_warning ("GtkFxArmatureDeformer cannot take the %s bone %d, which is unknown: it has %u", role,
             bone, self->armature.bones->len);
  return FALSE;
}

/**
 * gtk_fx_armature_deformer_get_time:
 * @self: an armature deformer
 *
 * Gets the moment that is shown.
 *
 * Returns: the time, from 0 to a million seconds
 */
double
gtk_fx_armature_deformer_get_time (GtkFxArmatureDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_ARMATURE_DEFORMER (self), 0);

  return self->armature.playback.time;
}

/**
 * gtk_fx_armature_deformer_set_time:
 * @self: an armature deformer
 * @time: the time, from 0 to a million seconds
 *
 * Sets the moment that is shown.
 */
void
gtk_fx_armature_deformer_set_time (GtkFxArmatureDeformer *self, double time)
{
  g_return_if_fail (GTK_FX_IS_ARMATURE_DEFORMER (self));

  gtk_fx_playback_set_time (&self->playback, time);
}

/**
 * gtk_fx_armature_deformer_get_playing:
 * @self: an armature deformer
 *
 * Gets whether time runs.
 *
 * Returns: whether it plays
 */
gboolean
gtk_fx_armature_deformer_get_playing (GtkFxArmatureDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_ARMATURE_DEFORMER (self), FALSE);

  return self->armature.playback.playing;
}

/**
 * gtk_fx_armature_deformer_set_playing:
 * @self: an armature deformer
 * @playing: whether it plays
 *
 * Sets whether time runs.
 */
void
gtk_fx_armature_deformer_set_playing (GtkFxArmatureDeformer *self, gboolean playing)
{
  g_return_if_fail (GTK_FX_IS_ARMATURE_DEFORMER (self));

  gtk_fx_playback_set_playing (&self->playback, playing);
}

/**
 * gtk_fx_armature_deformer_get_loop:
 * @self: an armature deformer
 *
 * Gets whether time goes back to 0 at the last key frame.
 *
 * Returns: whether it loops
 */
gboolean
gtk_fx_armature_deformer_get_loop (GtkFxArmatureDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_ARMATURE_DEFORMER (self), FALSE);

  return self->armature.playback.loop;
}

/**
 * gtk_fx_armature_deformer_set_loop:
 * @self: an armature deformer
 * @loop: whether it loops
 *
 * Sets whether time goes back to 0 at the last key frame.
 */
void
gtk_fx_armature_deformer_set_loop (GtkFxArmatureDeformer *self, gboolean loop)
{
  g_return_if_fail (GTK_FX_IS_ARMATURE_DEFORMER (self));

  gtk_fx_playback_set_loop (&self->playback, loop);
}

/**
 * gtk_fx_armature_deformer_add_bone:
 * @self: an armature deformer
 * @parent: the bone that carries it, or -1
 * @x0: the x of the end that it turns about, as a fraction of the width
 * @y0: the y of that end, as a fraction of the height
 * @x1: the x of its other end
 * @y1: the y of its other end
 *
 * Adds a bone, as it lies at rest.
 *
 * There can be 64. An unknown parent, a bone of no length, or a number that is not from
 * -10 to 10 gets a warning and changes nothing.
 *
 * Returns: its index, counted from 0, or -1 if it was refused
 */
int
gtk_fx_armature_deformer_add_bone (
    GtkFxArmatureDeformer *self, int parent, double x0, double y0, double x1, double y1)
{
  g_return_val_if_fail (GTK_FX_IS_ARMATURE_DEFORMER (self), -1);

  if ((parent != -1 && !check_bone (self, "parent", parent))
      || !gtk_fx_check_line (self, "bone", (double[]){ x0, y0, x1, y1 })
      || !gtk_fx_check_room (self, "bones", self->armature.bones->len, FX_MAX_BONES))
    return -1;

  int index = fx_armature_add_bone (&self->armature, parent, (FxVec){ x0, y0 }, (FxVec){ x1, y1 });

  gtk_fx_deformer_changed (GTK_FX_DEFORMER (self));
  return index;
}

/**
 * gtk_fx_armature_deformer_add_keyframe:
 * @self: an armature deformer
 * @bone: the index of a bone
 * @time: when it is reached, in seconds
 * @degrees: how far it has turned clockwise from where its parent takes it, up to a
 * million
 *
 * Adds a key frame for one bone, in place of any at the same time.
 *
 * The angle goes evenly from each key frame to the next. The first holds before its time,
 * and the last after. A bone can have 1,024. An unknown bone or a number out of range gets
 * a warning and changes nothing.
 */
void
gtk_fx_armature_deformer_add_keyframe (GtkFxArmatureDeformer *self,
                                       int bone,
                                       double time,
                                       double degrees)
{
  g_return_if_fail (GTK_FX_IS_ARMATURE_DEFORMER (self));

  if (!check_bone (self, "key frame for", bone)
      || !gtk_fx_playback_check_time (&self->playback, time))
    return;

  if (!(fabs (degrees) <= MAX_DEGREES))
    g_warning (
        "GtkFxArmatureDeformer cannot turn bone %d by %g degrees: they must be within a million",
        bone, degrees);
  else if (fx_armature_add_keyframe (&self->armature, bone, time, degrees))
    gtk_fx_deformer_changed (GTK_FX_DEFORMER (self));
  else
    gtk_fx_warn_of_limit (self, "key frames for a bone", FX_MAX_KEYFRAMES);
}

/**
 * gtk_fx_armature_deformer_clear:
 * @self: an armature deformer
 *
 * Removes every bone, with its key frames. The properties stay as they are.
 */
void
gtk_fx_armature_deformer_clear (GtkFxArmatureDeformer *self)
{
  g_return_if_fail (GTK_FX_IS_ARMATURE_DEFORMER (self));

  fx_armature_remove_bones (&self->armature);
  gtk_fx_deformer_changed (GTK_FX_DEFORMER (self));
}

static void
finalize (GObject *object)
{
  fx_armature_clear (&GTK_FX_ARMATURE_DEFORMER (object)->armature);
  G_OBJECT_CLASS (gtk_fx_armature_deformer_parent_class)->finalize (object);
}

/* Any other number becomes one that no bone has. */
static int
to_index (double number)
{
  return fabs (number) < G_MAXINT && number == floor (number) ? (int) number : G_MAXINT;
}

static void
build_bone (gpointer self, const double *numbers, gsize count)
{
  gtk_fx_armature_deformer_add_bone (self, to_index (numbers[0]), numbers[1], numbers[2],
                                     numbers[3], numbers[4]);
}

static void
build_keyframe (gpointer self, const double *numbers, gsize count)
{
  gtk_fx_armature_deformer_add_keyframe (self, to_index (numbers[0]), numbers[1], numbers[2]);
}

static const GtkFxEntryKind entry_kinds[] = {
  { "bones", "bone", { "parent", "x0", "y0", "x1", "y1" }, .add = build_bone },
  { "keyframes", "keyframe", { "bone", "time", "degrees" }, .add = build_keyframe },
  { NULL },
};

static void
gtk_fx_armature_deformer_class_init (GtkFxArmatureDeformerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = finalize;
  gtk_fx_entries_set_kinds (klass, entry_kinds);

  /**
   * GtkFxArmatureDeformer:time:
   *
   * The moment that is shown, from 0 to a million seconds.
   */
  gtk_fx_add_property (
      klass, g_param_spec_double ("time", NULL, NULL, 0, FX_MAX_KEYFRAME_TIME, 0, GTK_FX_WRITABLE),
      gtk_fx_armature_deformer_get_time, gtk_fx_armature_deformer_set_time);

  /**
   * GtkFxArmatureDeformer:playing:
   *
   * Whether time runs; off by default.
   *
   * It goes off at the last key frame, unless it loops. Turning it on there starts again
   * from 0.
   */
  gtk_fx_add_property (klass, g_param_spec_boolean ("playing", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_armature_deformer_get_playing, gtk_fx_armature_deformer_set_playing);

  /**
   * GtkFxArmatureDeformer:loop:
   *
   * Whether time goes back to 0 at the last key frame; off by default.
   */
  gtk_fx_add_property (klass, g_param_spec_boolean ("loop", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_armature_deformer_get_loop, gtk_fx_armature_deformer_set_loop);
}

static void
gtk_fx_armature_deformer_init (GtkFxArmatureDeformer *self)
{
  fx_armature_init (&self->armature);
  gtk_fx_deformer_use_core (GTK_FX_DEFORMER (self), &self->armature.base, &self->playback);
  self->playback = (GtkFxPlayback){ self, &self->armature.playback, pose, "time" };
}

/**
 * gtk_fx_armature_deformer_new:
 *
 * Creates an armature deformer.
 *
 * Returns: (transfer full): the new deformer
 */
GtkFxDeformer *
gtk_fx_armature_deformer_new (void)
{
  return g_object_new (GTK_FX_TYPE_ARMATURE_DEFORMER, NULL);
}
