/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-jelly-deformer.h"

#include "common/gtk-fx-properties-private.h"
#include "deform/jelly/jelly.h"
#include "gtk-fx-deformer-private.h"
#include "gtk-fx-enums.h"

/**
 * GtkFxJellyDeformer:
 *
 * Sets the content into a slab of jelly.
 *
 * The slab is a lattice of masses in three dimensions, each sprung to its 18 nearest
 * neighbours and anchored to its place. A drag dents it and pulls it, a hovering pointer
 * raises a swell, and an acceleration makes it sway. A widget lights it by the shape of
 * its face, and never shows it folded over.
 */

struct _GtkFxJellyDeformer
{
  GtkFxDeformer parent_instance;

  FxJelly jelly;
};

G_DEFINE_FINAL_TYPE (GtkFxJellyDeformer, gtk_fx_jelly_deformer, GTK_FX_TYPE_DEFORMER)

G_STATIC_ASSERT ((int) GTK_FX_INTERPOLATION_BSPLINE == (int) FX_INTERPOLATION_BSPLINE);

/**
 * gtk_fx_jelly_deformer_get_columns:
 * @self: a jelly deformer
 *
 * Gets how many cells the lattice has across.
 *
 * Returns: the number, from 1 to 24
 */
guint
gtk_fx_jelly_deformer_get_columns (GtkFxJellyDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_JELLY_DEFORMER (self), 0);

  return self->jelly.tuning.cells[0];
}

/**
 * gtk_fx_jelly_deformer_set_columns:
 * @self: a jelly deformer
 * @columns: the number, from 1 to 24
 *
 * Sets how many cells the lattice has across.
 */
void
gtk_fx_jelly_deformer_set_columns (GtkFxJellyDeformer *self, guint columns)
{
  g_return_if_fail (GTK_FX_IS_JELLY_DEFORMER (self));
  g_return_if_fail (columns >= FX_JELLY_LEAST.cells[0] && columns <= FX_JELLY_MOST.cells[0]);

  if (self->jelly.tuning.cells[0] == columns)
    return;

  self->jelly.tuning.cells[0] = columns;
  fx_jelly_retune (&self->jelly);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "columns");
}

/**
 * gtk_fx_jelly_deformer_get_rows:
 * @self: a jelly deformer
 *
 * Gets how many cells the lattice has down.
 *
 * Returns: the number, from 1 to 24
 */
guint
gtk_fx_jelly_deformer_get_rows (GtkFxJellyDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_JELLY_DEFORMER (self), 0);

  return self->jelly.tuning.cells[1];
}

/**
 * gtk_fx_jelly_deformer_set_rows:
 * @self: a jelly deformer
 * @rows: the number, from 1 to 24
 *
 * Sets how many cells the lattice has down.
 */
void
gtk_fx_jelly_deformer_set_rows (GtkFxJellyDeformer *self, guint rows)
{
  g_return_if_fail (GTK_FX_IS_JELLY_DEFORMER (self));
  g_return_if_fail (rows >= FX_JELLY_LEAST.cells[1] && rows <= FX_JELLY_MOST.cells[1]);

  if (self->jelly.tuning.cells[1] == rows)
    return;

  self->jelly.tuning.cells[1] = rows;
  fx_jelly_retune (&self->jelly);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "rows");
}

/**
 * gtk_fx_jelly_deformer_get_layers:
 * @self: a jelly deformer
 *
 * Gets how many cells deep the lattice is.
 *
 * Returns: the number, from 1 to 4
 */
guint
gtk_fx_jelly_deformer_get_layers (GtkFxJellyDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_JELLY_DEFORMER (self), 0);

  return self->jelly.tuning.cells[2];
}

/**
 * gtk_fx_jelly_deformer_set_layers:
 * @self: a jelly deformer
 * @layers: the number, from 1 to 4
 *
 * Sets how many cells deep the lattice is.
 */
void
gtk_fx_jelly_deformer_set_layers (GtkFxJellyDeformer *self, guint layers)
{
  g_return_if_fail (GTK_FX_IS_JELLY_DEFORMER (self));
  g_return_if_fail (layers >= FX_JELLY_LEAST.cells[2] && layers <= FX_JELLY_MOST.cells[2]);

  if (self->jelly.tuning.cells[2] == layers)
    return;

  self->jelly.tuning.cells[2] = layers;
  fx_jelly_retune (&self->jelly);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "layers");
}

/**
 * gtk_fx_jelly_deformer_get_frequency:
 * @self: a jelly deformer
 *
 * Gets how fast it swings.
 *
 * Returns: the frequency, from 1 to 8 Hz
 */
double
gtk_fx_jelly_deformer_get_frequency (GtkFxJellyDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_JELLY_DEFORMER (self), 0);

  return self->jelly.tuning.frequency;
}

/**
 * gtk_fx_jelly_deformer_set_frequency:
 * @self: a jelly deformer
 * @frequency: the frequency, from 1 to 8 Hz
 *
 * Sets how fast it swings.
 */
void
gtk_fx_jelly_deformer_set_frequency (GtkFxJellyDeformer *self, double frequency)
{
  g_return_if_fail (GTK_FX_IS_JELLY_DEFORMER (self));
  g_return_if_fail (frequency >= FX_JELLY_LEAST.frequency && frequency <= FX_JELLY_MOST.frequency);

  if (self->jelly.tuning.frequency == frequency)
    return;

  self->jelly.tuning.frequency = frequency;
  fx_jelly_retune (&self->jelly);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "frequency");
}

/**
 * gtk_fx_jelly_deformer_get_damping:
 * @self: a jelly deformer
 *
 * Gets how soon it comes to rest.
 *
 * Returns: the ratio, from 0.2 to 2
 */
double
gtk_fx_jelly_deformer_get_damping (GtkFxJellyDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_JELLY_DEFORMER (self), 0);

  return self->jelly.tuning.damping;
}

/**
 * gtk_fx_jelly_deformer_set_damping:
 * @self: a jelly deformer
 * @damping: the ratio, from 0.2 to 2
 *
 * Sets how soon it comes to rest.
 */
void
gtk_fx_jelly_deformer_set_damping (GtkFxJellyDeformer *self, double damping)
{
  g_return_if_fail (GTK_FX_IS_JELLY_DEFORMER (self));
  g_return_if_fail (damping >= FX_JELLY_LEAST.damping && damping <= FX_JELLY_MOST.damping);

  if (self->jelly.tuning.damping == damping)
    return;

  self->jelly.tuning.damping = damping;
  fx_jelly_retune (&self->jelly);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "damping");
}

/**
 * gtk_fx_jelly_deformer_get_interpolation:
 * @self: a jelly deformer
 *
 * Gets how the content follows the control points.
 *
 * Returns: the interpolation
 */
GtkFxInterpolation
gtk_fx_jelly_deformer_get_interpolation (GtkFxJellyDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_JELLY_DEFORMER (self), GTK_FX_INTERPOLATION_BSPLINE);

  return (GtkFxInterpolation) self->jelly.tuning.interpolation;
}

/**
 * gtk_fx_jelly_deformer_set_interpolation:
 * @self: a jelly deformer
 * @interpolation: the interpolation
 *
 * Sets how the content follows the control points.
 */
void
gtk_fx_jelly_deformer_set_interpolation (GtkFxJellyDeformer *self, GtkFxInterpolation interpolation)
{
  g_return_if_fail (GTK_FX_IS_JELLY_DEFORMER (self));
  g_return_if_fail (interpolation <= GTK_FX_INTERPOLATION_BSPLINE);

  if (self->jelly.tuning.interpolation == (FxInterpolation) interpolation)
    return;

  self->jelly.tuning.interpolation = (FxInterpolation) interpolation;
  fx_jelly_retune (&self->jelly);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "interpolation");
}

static void
finalize (GObject *object)
{
  fx_jelly_clear (&GTK_FX_JELLY_DEFORMER (object)->jelly);
  G_OBJECT_CLASS (gtk_fx_jelly_deformer_parent_class)->finalize (object);
}

static void
gtk_fx_jelly_deformer_class_init (GtkFxJellyDeformerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = finalize;

  /**
   * GtkFxJellyDeformer:columns:
   *
   * How many cells the lattice has across, from 1 to 24; 10 by default.
   *
   * Another number of cells starts at rest.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_uint ("columns", NULL, NULL, FX_JELLY_LEAST.cells[0],
                                          FX_JELLY_MOST.cells[0], FX_JELLY_DEFAULT.cells[0],
                                          GTK_FX_WRITABLE),
                       gtk_fx_jelly_deformer_get_columns, gtk_fx_jelly_deformer_set_columns);

  /**
   * GtkFxJellyDeformer:rows:
   *
   * How many cells the lattice has down, from 1 to 24; 8 by default.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_uint ("rows", NULL, NULL, FX_JELLY_LEAST.cells[1],
                                          FX_JELLY_MOST.cells[1], FX_JELLY_DEFAULT.cells[1],
                                          GTK_FX_WRITABLE),
                       gtk_fx_jelly_deformer_get_rows, gtk_fx_jelly_deformer_set_rows);

  /**
   * GtkFxJellyDeformer:layers:
   *
   * How many cells deep the lattice is, from 1 to 4; 2 by default.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_uint ("layers", NULL, NULL, FX_JELLY_LEAST.cells[2],
                                          FX_JELLY_MOST.cells[2], FX_JELLY_DEFAULT.cells[2],
                                          GTK_FX_WRITABLE),
                       gtk_fx_jelly_deformer_get_layers, gtk_fx_jelly_deformer_set_layers);

  /**
   * GtkFxJellyDeformer:frequency:
   *
   * How fast the whole swings on its anchors, from 1 to 8 Hz; 2.2 by default.
   *
   * Its shape wobbles about twice as fast.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("frequency", NULL, NULL, FX_JELLY_LEAST.frequency,
                                            FX_JELLY_MOST.frequency, FX_JELLY_DEFAULT.frequency,
                                            GTK_FX_WRITABLE),
                       gtk_fx_jelly_deformer_get_frequency, gtk_fx_jelly_deformer_set_frequency);

  /**
   * GtkFxJellyDeformer:damping:
   *
   * The damping ratio of the whole, from 0.2 to 2; 0.2 by default.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("damping", NULL, NULL, FX_JELLY_LEAST.damping,
                                            FX_JELLY_MOST.damping, FX_JELLY_DEFAULT.damping,
                                            GTK_FX_WRITABLE),
                       gtk_fx_jelly_deformer_get_damping, gtk_fx_jelly_deformer_set_damping);

  /**
   * GtkFxJellyDeformer:interpolation:
   *
   * How the content follows the control points; `bspline` by default.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_enum ("interpolation", NULL, NULL, GTK_FX_TYPE_INTERPOLATION,
                                          GTK_FX_INTERPOLATION_BSPLINE, GTK_FX_WRITABLE),
                       gtk_fx_jelly_deformer_get_interpolation,
                       gtk_fx_jelly_deformer_set_interpolation);
}

static void
gtk_fx_jelly_deformer_init (GtkFxJellyDeformer *self)
{
  fx_jelly_init (&self->jelly);
  gtk_fx_deformer_use_core (GTK_FX_DEFORMER (self), &self->jelly.base, NULL);
}

/**
 * gtk_fx_jelly_deformer_new:
 *
 * Creates a jelly deformer.
 *
 * Returns: (transfer full): the new deformer
 */
GtkFxDeformer *
gtk_fx_jelly_deformer_new (void)
{
  return g_object_new (GTK_FX_TYPE_JELLY_DEFORMER, NULL);
}
