/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-flock-deformer.h"

#include "common/gtk-fx-playback-private.h"
#include "common/gtk-fx-properties-private.h"
#include "deform/flock/flock.h"
#include "gtk-fx-deformer-private.h"

/**
 * GtkFxFlockDeformer:
 *
 * Lets the cells of the content swim off as a shoal of fishes.
 *
 * The cells are the tiles of a grid, or else 12 along the longer side. While it plays,
 * each watches its neighbours and the pointer, and schools or flees. A press or a drag
 * ends the play and calls them home, which suits the attract mode of a kiosk. At home they
 * only dodge a pointer that moves, and one can be dragged.
 */

struct _GtkFxFlockDeformer
{
  GtkFxDeformer parent_instance;

  FxFlock flock;
  GtkFxPlayback playback;
};

G_DEFINE_FINAL_TYPE (GtkFxFlockDeformer, gtk_fx_flock_deformer, GTK_FX_TYPE_DEFORMER)

static void
playing_changed (gpointer deformer)
{
  FxFlock *flock = &GTK_FX_FLOCK_DEFORMER (deformer)->flock;

  fx_flock_set_playing (flock, flock->playback.playing);
  gtk_fx_deformer_changed (deformer);
}

/**
 * gtk_fx_flock_deformer_get_speed:
 * @self: a flock deformer
 *
 * Gets how fast a fish can swim.
 *
 * Returns: the speed, from 10 to 2000 px/s
 */
double
gtk_fx_flock_deformer_get_speed (GtkFxFlockDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_FLOCK_DEFORMER (self), 0);

  return self->flock.speed;
}

/**
 * gtk_fx_flock_deformer_set_speed:
 * @self: a flock deformer
 * @speed: the speed, from 10 to 2000 px/s
 *
 * Sets how fast a fish can swim.
 */
void
gtk_fx_flock_deformer_set_speed (GtkFxFlockDeformer *self, double speed)
{
  g_return_if_fail (GTK_FX_IS_FLOCK_DEFORMER (self));
  g_return_if_fail (speed >= FX_FLOCK_LEAST_SPEED && speed <= FX_FLOCK_MOST_SPEED);

  if (self->flock.speed == speed)
    return;

  self->flock.speed = speed;
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "speed");
}

/**
 * gtk_fx_flock_deformer_get_seed:
 * @self: a flock deformer
 *
 * Gets the number that decides every whim.
 *
 * Returns: the seed
 */
guint
gtk_fx_flock_deformer_get_seed (GtkFxFlockDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_FLOCK_DEFORMER (self), 0);

  return self->flock.seed;
}

/**
 * gtk_fx_flock_deformer_set_seed:
 * @self: a flock deformer
 * @seed: the seed
 *
 * Sets the number that decides every whim.
 */
void
gtk_fx_flock_deformer_set_seed (GtkFxFlockDeformer *self, guint seed)
{
  g_return_if_fail (GTK_FX_IS_FLOCK_DEFORMER (self));

  if (self->flock.seed == seed)
    return;

  self->flock.seed = seed;
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "seed");
}

/**
 * gtk_fx_flock_deformer_get_playing:
 * @self: a flock deformer
 *
 * Gets whether the cells swim.
 *
 * Returns: whether they swim
 */
gboolean
gtk_fx_flock_deformer_get_playing (GtkFxFlockDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_FLOCK_DEFORMER (self), FALSE);

  return self->flock.playback.playing;
}

/**
 * gtk_fx_flock_deformer_set_playing:
 * @self: a flock deformer
 * @playing: whether they swim
 *
 * Sets whether the cells swim.
 */
void
gtk_fx_flock_deformer_set_playing (GtkFxFlockDeformer *self, gboolean playing)
{
  g_return_if_fail (GTK_FX_IS_FLOCK_DEFORMER (self));

  gtk_fx_playback_set_playing (&self->playback, playing);
}

static void
finalize (GObject *object)
{
  fx_flock_clear (&GTK_FX_FLOCK_DEFORMER (object)->flock);
  G_OBJECT_CLASS (gtk_fx_flock_deformer_parent_class)->finalize (object);
}

static void
gtk_fx_flock_deformer_class_init (GtkFxFlockDeformerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = finalize;

  /**
   * GtkFxFlockDeformer:speed:
   *
   * How fast a fish flees, from 10 to 2000 px/s; 360 by default.
   *
   * It schools at about half of that. Its way home may be faster, up to a quarter of the
   * diagonal in a second.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("speed", NULL, NULL, FX_FLOCK_LEAST_SPEED,
                                            FX_FLOCK_MOST_SPEED, FX_FLOCK_DEFAULT_SPEED,
                                            GTK_FX_WRITABLE),
                       gtk_fx_flock_deformer_get_speed, gtk_fx_flock_deformer_set_speed);

  /**
   * GtkFxFlockDeformer:seed:
   *
   * The number that decides every whim; 0 by default. One seed gives one run.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_uint ("seed", NULL, NULL, 0, G_MAXUINT32, 0, GTK_FX_WRITABLE),
                       gtk_fx_flock_deformer_get_seed, gtk_fx_flock_deformer_set_seed);

  /**
   * GtkFxFlockDeformer:playing:
   *
   * Whether the cells swim; off by default. A press or a drag turns it off.
   */
  gtk_fx_add_property (klass, g_param_spec_boolean ("playing", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_flock_deformer_get_playing, gtk_fx_flock_deformer_set_playing);
}

static void
gtk_fx_flock_deformer_init (GtkFxFlockDeformer *self)
{
  fx_flock_init (&self->flock);
  gtk_fx_deformer_use_core (GTK_FX_DEFORMER (self), &self->flock.base, &self->playback);
  self->playback = (GtkFxPlayback){ self, &self->flock.playback, playing_changed };
}

/**
 * gtk_fx_flock_deformer_new:
 *
 * Creates a flock deformer.
 *
 * Returns: (transfer full): the new deformer
 */
GtkFxDeformer *
gtk_fx_flock_deformer_new (void)
{
  return g_object_new (GTK_FX_TYPE_FLOCK_DEFORMER, NULL);
}
