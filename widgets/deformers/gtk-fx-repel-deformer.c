/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-repel-deformer.h"

#include "common/gtk-fx-properties-private.h"
#include "deform/repel/repel.h"
#include "gtk-fx-deformer-private.h"
#include "gtk-fx-enums.h"

/**
 * GtkFxRepelDeformer:
 *
 * Swells what is under the pointer, on springs.
 *
 * A particle is sprung to each corner of the widget's tiles, or with no widget to each
 * node of an even mesh, and the pointer pushes it away. Nothing is pushed out of the
 * mesh, and no cell ever folds over.
 */

G_STATIC_ASSERT ((int) GTK_FX_INTEGRATOR_RK4 == (int) FX_INTEGRATOR_RK4);
G_STATIC_ASSERT ((int) GTK_FX_INTEGRATOR_VERLET == (int) FX_INTEGRATOR_VERLET);

struct _GtkFxRepelDeformer
{
  GtkFxDeformer parent_instance;

  FxRepel repel;
};

G_DEFINE_FINAL_TYPE (GtkFxRepelDeformer, gtk_fx_repel_deformer, GTK_FX_TYPE_DEFORMER)

/**
 * gtk_fx_repel_deformer_get_strength:
 * @self: a repel deformer
 *
 * Gets how much the content swells at the pointer.
 *
 * Returns: the strength, from 0 to 4
 */
double
gtk_fx_repel_deformer_get_strength (GtkFxRepelDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_REPEL_DEFORMER (self), 0);

  return self->repel.tuning.strength;
}

/**
 * gtk_fx_repel_deformer_set_strength:
 * @self: a repel deformer
 * @strength: the strength, from 0 to 4
 *
 * Sets how much the content swells at the pointer.
 */
void
gtk_fx_repel_deformer_set_strength (GtkFxRepelDeformer *self, double strength)
{
  g_return_if_fail (GTK_FX_IS_REPEL_DEFORMER (self));
  g_return_if_fail (strength >= FX_REPEL_LEAST.strength && strength <= FX_REPEL_MOST.strength);

  if (self->repel.tuning.strength == strength)
    return;

  self->repel.tuning.strength = strength;
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "strength");
}

/**
 * gtk_fx_repel_deformer_get_radius:
 * @self: a repel deformer
 *
 * Gets how far the pointer reaches.
 *
 * Returns: the distance, from 1 to 2000 pixels
 */
double
gtk_fx_repel_deformer_get_radius (GtkFxRepelDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_REPEL_DEFORMER (self), 0);

  return self->repel.tuning.radius;
}

/**
 * gtk_fx_repel_deformer_set_radius:
 * @self: a repel deformer
 * @radius: the distance, from 1 to 2000 pixels
 *
 * Sets how far the pointer reaches.
 */
void
gtk_fx_repel_deformer_set_radius (GtkFxRepelDeformer *self, double radius)
{
  g_return_if_fail (GTK_FX_IS_REPEL_DEFORMER (self));
  g_return_if_fail (radius >= FX_REPEL_LEAST.radius && radius <= FX_REPEL_MOST.radius);

  if (self->repel.tuning.radius == radius)
    return;

  self->repel.tuning.radius = radius;
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "radius");
}

/**
 * gtk_fx_repel_deformer_get_frequency:
 * @self: a repel deformer
 *
 * Gets how fast the springs swing.
 *
 * Returns: the frequency, from 1 to 12 Hz
 */
double
gtk_fx_repel_deformer_get_frequency (GtkFxRepelDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_REPEL_DEFORMER (self), 0);

  return self->repel.tuning.frequency;
}

/**
 * gtk_fx_repel_deformer_set_frequency:
 * @self: a repel deformer
 * @frequency: the frequency, from 1 to 12 Hz
 *
 * Sets how fast the springs swing.
 */
void
gtk_fx_repel_deformer_set_frequency (GtkFxRepelDeformer *self, double frequency)
{
  g_return_if_fail (GTK_FX_IS_REPEL_DEFORMER (self));
  g_return_if_fail (frequency >= FX_REPEL_LEAST.frequency && frequency <= FX_REPEL_MOST.frequency);

  if (self->repel.tuning.frequency == frequency)
    return;

  self->repel.tuning.frequency = frequency;
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "frequency");
}

/**
 * gtk_fx_repel_deformer_get_damping:
 * @self: a repel deformer
 *
 * Gets how soon the springs come to rest.
 *
 * Returns: the ratio, from 0.2 to 2
 */
double
gtk_fx_repel_deformer_get_damping (GtkFxRepelDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_REPEL_DEFORMER (self), 0);

  return self->repel.tuning.damping;
}

/**
 * gtk_fx_repel_deformer_set_damping:
 * @self: a repel deformer
 * @damping: the ratio, from 0.2 to 2
 *
 * Sets how soon the springs come to rest.
 */
void
gtk_fx_repel_deformer_set_damping (GtkFxRepelDeformer *self, double damping)
{
  g_return_if_fail (GTK_FX_IS_REPEL_DEFORMER (self));
  g_return_if_fail (damping >= FX_REPEL_LEAST.damping && damping <= FX_REPEL_MOST.damping);

  if (self->repel.tuning.damping == damping)
    return;

  self->repel.tuning.damping = damping;
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "damping");
}

/**
 * gtk_fx_repel_deformer_get_integrator:
 * @self: a repel deformer
 *
 * Gets whether the motion is springy or stiff.
 *
 * Returns: the integrator
 */
GtkFxIntegrator
gtk_fx_repel_deformer_get_integrator (GtkFxRepelDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_REPEL_DEFORMER (self), GTK_FX_INTEGRATOR_RK4);

  return (GtkFxIntegrator) self->repel.tuning.integrator;
}

/**
 * gtk_fx_repel_deformer_set_integrator:
 * @self: a repel deformer
 * @integrator: the integrator
 *
 * Sets whether the motion is springy or stiff.
 */
void
gtk_fx_repel_deformer_set_integrator (GtkFxRepelDeformer *self, GtkFxIntegrator integrator)
{
  g_return_if_fail (GTK_FX_IS_REPEL_DEFORMER (self));
  g_return_if_fail (integrator <= GTK_FX_INTEGRATOR_VERLET);

  if (self->repel.tuning.integrator == (FxIntegrator) integrator)
    return;

  self->repel.tuning.integrator = (FxIntegrator) integrator;
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "integrator");
}

static void
finalize (GObject *object)
{
  fx_repel_clear (&GTK_FX_REPEL_DEFORMER (object)->repel);
  G_OBJECT_CLASS (gtk_fx_repel_deformer_parent_class)->finalize (object);
}

static void
gtk_fx_repel_deformer_class_init (GtkFxRepelDeformerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = finalize;

  /**
   * GtkFxRepelDeformer:strength:
   *
   * What is added to the scale at the very pointer, from 0 to 4; 1.5 by default.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("strength", NULL, NULL, FX_REPEL_LEAST.strength,
                                            FX_REPEL_MOST.strength, FX_REPEL_DEFAULT.strength,
                                            GTK_FX_WRITABLE),
                       gtk_fx_repel_deformer_get_strength, gtk_fx_repel_deformer_set_strength);

  /**
   * GtkFxRepelDeformer:radius:
   *
   * How far the pointer reaches, from 1 to 2000 pixels; 420 by default.
   *
   * A particle at distance r is pushed out by strength × r (1 − r / radius)³, which is most
   * at a quarter of the radius. Toward the edge of the mesh that is eased off.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("radius", NULL, NULL, FX_REPEL_LEAST.radius,
                                            FX_REPEL_MOST.radius, FX_REPEL_DEFAULT.radius,
                                            GTK_FX_WRITABLE),
                       gtk_fx_repel_deformer_get_radius, gtk_fx_repel_deformer_set_radius);

  /**
   * GtkFxRepelDeformer:frequency:
   *
   * How fast the springs would swing with no damping, from 1 to 12 Hz; 2.5 by default.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("frequency", NULL, NULL, FX_REPEL_LEAST.frequency,
                                            FX_REPEL_MOST.frequency, FX_REPEL_DEFAULT.frequency,
                                            GTK_FX_WRITABLE),
                       gtk_fx_repel_deformer_get_frequency, gtk_fx_repel_deformer_set_frequency);

  /**
   * GtkFxRepelDeformer:damping:
   *
   * The damping ratio, from 0.2 to 2; 0.4 by default.
   *
   * At 1 and over, nothing overshoots. The Verlet integrator ignores it.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("damping", NULL, NULL, FX_REPEL_LEAST.damping,
                                            FX_REPEL_MOST.damping, FX_REPEL_DEFAULT.damping,
                                            GTK_FX_WRITABLE),
                       gtk_fx_repel_deformer_get_damping, gtk_fx_repel_deformer_set_damping);

  /**
   * GtkFxRepelDeformer:integrator:
   *
   * Whether the motion is springy, as by default, or stiff.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_enum ("integrator", NULL, NULL, GTK_FX_TYPE_INTEGRATOR,
                                          GTK_FX_INTEGRATOR_RK4, GTK_FX_WRITABLE),
                       gtk_fx_repel_deformer_get_integrator, gtk_fx_repel_deformer_set_integrator);
}

static void
gtk_fx_repel_deformer_init (GtkFxRepelDeformer *self)
{
  fx_repel_init (&self->repel);
  gtk_fx_deformer_use_core (GTK_FX_DEFORMER (self), &self->repel.base, NULL);
}

/**
 * gtk_fx_repel_deformer_new:
 *
 * Creates a repel deformer.
 *
 * Returns: (transfer full): the new deformer
 */
GtkFxDeformer *
gtk_fx_repel_deformer_new (void)
{
  return g_object_new (GTK_FX_TYPE_REPEL_DEFORMER, NULL);
}
