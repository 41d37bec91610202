/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-elastic-deformer.h"

#include "common/gtk-fx-checks-private.h"
#include "common/gtk-fx-entries-private.h"
#include "common/gtk-fx-properties-private.h"
#include "deform/elastic/elastic.h"
#include "gtk-fx-deformer-private.h"

/**
 * GtkFxElasticDeformer:
 *
 * Makes the content a sheet of rubber, in finite elements.
 *
 * The sheet is 1 px thick and in plane stress. It can be pinned, loaded and dragged, and
 * swells under a hovering pointer. With no pin it is anchored softly all over. This is a
 * beam that sags:
 *
 * ```python
 * beam = GtkFx.ElasticDeformer(stress_scale=60)
 * beam.pin(0, 0, 0.1, 1)
 * beam.add_load(1, 0.5, 0, 100)
 * ```
 *
 * It is never shown folded over.
 */

struct _GtkFxElasticDeformer
{
  GtkFxDeformer parent_instance;

  FxElastic elastic;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxElasticDeformer,
                               gtk_fx_elastic_deformer,
                               GTK_FX_TYPE_DEFORMER,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      gtk_fx_entries_buildable_init))

/* Keeps its square finite. */
#define MAX_FORCE 1e100

static const FxRect whole = { .size = { 1, 1 } };

/**
 * gtk_fx_elastic_deformer_get_youngs_modulus:
 * @self: an elastic deformer
 *
 * Gets how stiff the material is.
 *
 * Returns: the modulus, from 0.001 to 10¹²
 */
double
gtk_fx_elastic_deformer_get_youngs_modulus (GtkFxElasticDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self), 0);

  return self->elastic.tuning.modulus;
}

/**
 * gtk_fx_elastic_deformer_set_youngs_modulus:
 * @self: an elastic deformer
 * @youngs_modulus: the modulus, from 0.001 to 10¹²
 *
 * Sets how stiff the material is.
 */
void
gtk_fx_elastic_deformer_set_youngs_modulus (GtkFxElasticDeformer *self, double youngs_modulus)
{
  g_return_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self));
  g_return_if_fail (youngs_modulus >= FX_ELASTIC_LEAST.modulus
                    && youngs_modulus <= FX_ELASTIC_MOST.modulus);

  if (self->elastic.tuning.modulus == youngs_modulus)
    return;

  self->elastic.tuning.modulus = youngs_modulus;
  fx_elastic_retune (&self->elastic);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "youngs-modulus");
}

/**
 * gtk_fx_elastic_deformer_get_poisson_ratio:
 * @self: an elastic deformer
 *
 * Gets how much it narrows when it is stretched.
 *
 * Returns: the ratio, from 0 to 0.5
 */
double
gtk_fx_elastic_deformer_get_poisson_ratio (GtkFxElasticDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self), 0);

  return self->elastic.tuning.poisson;
}

/**
 * gtk_fx_elastic_deformer_set_poisson_ratio:
 * @self: an elastic deformer
 * @poisson_ratio: the ratio, from 0 to 0.5
 *
 * Sets how much it narrows when it is stretched.
 */
void
gtk_fx_elastic_deformer_set_poisson_ratio (GtkFxElasticDeformer *self, double poisson_ratio)
{
  g_return_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self));
  g_return_if_fail (poisson_ratio >= FX_ELASTIC_LEAST.poisson
                    && poisson_ratio <= FX_ELASTIC_MOST.poisson);

  if (self->elastic.tuning.poisson == poisson_ratio)
    return;

  self->elastic.tuning.poisson = poisson_ratio;
  fx_elastic_retune (&self->elastic);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "poisson-ratio");
}

/**
 * gtk_fx_elastic_deformer_get_damping:
 * @self: an elastic deformer
 *
 * Gets how soon it comes to rest.
 *
 * Returns: the ratio, from 0.2 to 2
 */
double
gtk_fx_elastic_deformer_get_damping (GtkFxElasticDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self), 0);

  return self->elastic.tuning.damping;
}

/**
 * gtk_fx_elastic_deformer_set_damping:
 * @self: an elastic deformer
 * @damping: the ratio, from 0.2 to 2
 *
 * Sets how soon it comes to rest.
 */
void
gtk_fx_elastic_deformer_set_damping (GtkFxElasticDeformer *self, double damping)
{
  g_return_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self));
  g_return_if_fail (damping >= FX_ELASTIC_LEAST.damping && damping <= FX_ELASTIC_MOST.damping);

  if (self->elastic.tuning.damping == damping)
    return;

  self->elastic.tuning.damping = damping;
  fx_elastic_retune (&self->elastic);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "damping");
}

/**
 * gtk_fx_elastic_deformer_get_resolution:
 * @self: an elastic deformer
 *
 * Gets how many elements lie along the longer side.
 *
 * Returns: the number, from 2 to 32
 */
guint
gtk_fx_elastic_deformer_get_resolution (GtkFxElasticDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self), 0);

  return self->elastic.tuning.resolution;
}

/**
 * gtk_fx_elastic_deformer_set_resolution:
 * @self: an elastic deformer
 * @resolution: the number, from 2 to 32
 *
 * Sets how many elements lie along the longer side.
 */
void
gtk_fx_elastic_deformer_set_resolution (GtkFxElasticDeformer *self, guint resolution)
{
  g_return_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self));
  g_return_if_fail (resolution >= FX_ELASTIC_LEAST.resolution
                    && resolution <= FX_ELASTIC_MOST.resolution);

  if (self->elastic.tuning.resolution == resolution)
    return;

  self->elastic.tuning.resolution = resolution;
  fx_elastic_retune (&self->elastic);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "resolution");
}

/**
 * gtk_fx_elastic_deformer_get_stress_scale:
 * @self: an elastic deformer
 *
 * Gets the stress that is tinted red.
 *
 * Returns: the stress, up to 10¹², or 0 for no tint
 */
double
gtk_fx_elastic_deformer_get_stress_scale (GtkFxElasticDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self), 0);

  return self->elastic.tuning.stress_scale;
}

/**
 * gtk_fx_elastic_deformer_set_stress_scale:
 * @self: an elastic deformer
 * @stress_scale: the stress, up to 10¹², or 0 for no tint
 *
 * Sets the stress that is tinted red.
 */
void
gtk_fx_elastic_deformer_set_stress_scale (GtkFxElasticDeformer *self, double stress_scale)
{
  g_return_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self));
  g_return_if_fail (stress_scale >= FX_ELASTIC_LEAST.stress_scale
                    && stress_scale <= FX_ELASTIC_MOST.stress_scale);

  if (self->elastic.tuning.stress_scale == stress_scale)
    return;

  self->elastic.tuning.stress_scale = stress_scale;
  fx_elastic_retune (&self->elastic);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "stress-scale");
}

/**
 * gtk_fx_elastic_deformer_pin:
 * @self: an elastic deformer
 * @x: the left edge, as a fraction of the width
 * @y: the top edge, as a fraction of the height
 * @width: the width, which may be 0
 * @height: the height, which may be 0
 *
 * Holds a rectangle, a line or a point still. Pins replace the default anchoring.
 *
 * There can be 256. One that is off the sheet, has a negative size or holds a NaN gets a
 * warning and changes nothing.
 */
void
gtk_fx_elastic_deformer_pin (
    GtkFxElasticDeformer *self, double x, double y, double width, double height)
{
  g_return_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self));

  if (!gtk_fx_check_fractions (self, "pin", (double[]){ x, y, width, height }, 4)
      || !gtk_fx_check_room (self, "pins", self->elastic.pins->len, FX_MAX_PINS))
    return;

  if (width < 0 || height < 0 || x > 1 || y > 1 || x + width < 0 || y + height < 0)
    {
      g_warning ("GtkFxElasticDeformer cannot take the pin (%g, %g, %g, %g): it %s", x, y, width,
                 height,
                 width < 0 || height < 0 ? "has a negative size"
                                         : "is off the sheet, which runs from 0 to 1");
      return;
    }

  FxVec start = fx_rect_clamp (whole, (FxVec){ x, y }),
        end = fx_rect_clamp (whole, (FxVec){ x + width, y + height });

  g_array_append_vals (self->elastic.pins, &(FxRect){ start, fx_vec_sub (end, start) }, 1);
  fx_elastic_retune (&self->elastic);
  gtk_fx_deformer_changed (GTK_FX_DEFORMER (self));
}

/**
 * gtk_fx_elastic_deformer_add_load:
 * @self: an elastic deformer
 * @x: where it acts, as a fraction of the width
 * @y: where it acts, as a fraction of the height
 * @fx: the force to the right
 * @fy: the force downward
 *
 * Adds a steady force, which keeps its direction as the sheet turns.
 *
 * There can be 256. A force beyond the modulus times the shorter side counts as that. A
 * place off the sheet, or a force that is not finite, gets a warning and changes nothing.
 */
void
gtk_fx_elastic_deformer_add_load (
    GtkFxElasticDeformer *self, double x, double y, double fx, double fy)
{
  g_return_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self));

  FxLoad load = { { x, y },
                  { fx_clamp (fx, -MAX_FORCE, MAX_FORCE), fx_clamp (fy, -MAX_FORCE, MAX_FORCE) } };

  if (!fx_rect_contains (whole, load.place))
    g_warning ("GtkFxElasticDeformer cannot take a load at (%g, %g): the sheet runs from 0 to 1", x,
               y);
  else if (!isfinite (fx) || !isfinite (fy))
    g_warning ("GtkFxElasticDeformer cannot take the load (%g, %g): it must be finite", fx, fy);
  else if (gtk_fx_check_room (self, "loads", self->elastic.loads->len, FX_MAX_LOADS))
    {
      g_array_append_val (self->elastic.loads, load);
      fx_elastic_retune (&self->elastic);
      gtk_fx_deformer_changed (GTK_FX_DEFORMER (self));
    }
}

/**
 * gtk_fx_elastic_deformer_clear:
 * @self: an elastic deformer
 *
 * Removes every pin and load. The sheet swings home from the shape that it has.
 */
void
gtk_fx_elastic_deformer_clear (GtkFxElasticDeformer *self)
{
  g_return_if_fail (GTK_FX_IS_ELASTIC_DEFORMER (self));

  g_array_set_size (self->elastic.pins, 0);
  g_array_set_size (self->elastic.loads, 0);
  fx_elastic_retune (&self->elastic);
  gtk_fx_deformer_changed (GTK_FX_DEFORMER (self));
}

static void
finalize (GObject *object)
{
  fx_elastic_clear (&GTK_FX_ELASTIC_DEFORMER (object)->elastic);
  G_OBJECT_CLASS (gtk_fx_elastic_deformer_parent_class)->finalize (object);
}

static void
build_pin (gpointer self, const double *numbers, gsize count)
{
  gtk_fx_elastic_deformer_pin (self, numbers[0], numbers[1], numbers[2], numbers[3]);
}

static void
build_load (gpointer self, const double *numbers, gsize count)
{
  gtk_fx_elastic_deformer_add_load (self, numbers[0], numbers[1], numbers[2], numbers[3]);
}

static const GtkFxEntryKind entry_kinds[] = {
  { "pins", "pin", { "x", "y", "width", "height" }, .add = build_pin },
  { "loads", "load", { "x", "y", "fx", "fy" }, .add = build_load },
  { NULL },
};

static void
gtk_fx_elastic_deformer_class_init (GtkFxElasticDeformerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = finalize;
  gtk_fx_entries_set_kinds (klass, entry_kinds);

  /**
   * GtkFxElasticDeformer:youngs-modulus:
   *
   * The stress that would double a length, in force for each px²; from 0.001 to 10¹², and
   * 1,000 by default.
   *
   * The slowest swing has 2 Hz at the default, whatever the shape. That goes with the square
   * root of the modulus, within 1.2 to 8 Hz.
   */
  gtk_fx_add_property (
      klass,
      g_param_spec_double ("youngs-modulus", NULL, NULL, FX_ELASTIC_LEAST.modulus,
                           FX_ELASTIC_MOST.modulus, FX_ELASTIC_DEFAULT.modulus, GTK_FX_WRITABLE),
      gtk_fx_elastic_deformer_get_youngs_modulus, gtk_fx_elastic_deformer_set_youngs_modulus);

  /**
   * GtkFxElasticDeformer:poisson-ratio:
   *
   * How much it narrows when it is stretched, from 0 to 0.5; 0.35 by default.
   */
  gtk_fx_add_property (
      klass,
      g_param_spec_double ("poisson-ratio", NULL, NULL, FX_ELASTIC_LEAST.poisson,
                           FX_ELASTIC_MOST.poisson, FX_ELASTIC_DEFAULT.poisson, GTK_FX_WRITABLE),
      gtk_fx_elastic_deformer_get_poisson_ratio, gtk_fx_elastic_deformer_set_poisson_ratio);

  /**
   * GtkFxElasticDeformer:damping:
   *
   * The damping ratio of the slowest swing, from 0.2 to 2; 0.2 by default.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("damping", NULL, NULL, FX_ELASTIC_LEAST.damping,
                                            FX_ELASTIC_MOST.damping, FX_ELASTIC_DEFAULT.damping,
                                            GTK_FX_WRITABLE),
                       gtk_fx_elastic_deformer_get_damping, gtk_fx_elastic_deformer_set_damping);

  /**
   * GtkFxElasticDeformer:resolution:
   *
   * How many elements lie along the longer side, from 2 to 32; 16 by default.
   *
   * The work for a square grows with nearly the fourth power of it.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_uint ("resolution", NULL, NULL, FX_ELASTIC_LEAST.resolution,
                                          FX_ELASTIC_MOST.resolution, FX_ELASTIC_DEFAULT.resolution,
                                          GTK_FX_WRITABLE),
                       gtk_fx_elastic_deformer_get_resolution,
                       gtk_fx_elastic_deformer_set_resolution);

  /**
   * GtkFxElasticDeformer:stress-scale:
   *
   * The von Mises stress that a widget tints red, in the unit of the modulus; up to 10¹².
   *
   * Less goes through yellow, green and blue to clear. At 0, the default, there is no tint.
   */
  gtk_fx_add_property (
      klass,
      g_param_spec_double ("stress-scale", NULL, NULL, FX_ELASTIC_LEAST.stress_scale,
                           FX_ELASTIC_MOST.stress_scale, FX_ELASTIC_DEFAULT.stress_scale,
                           GTK_FX_WRITABLE),
      gtk_fx_elastic_deformer_get_stress_scale, gtk_fx_elastic_deformer_set_stress_scale);
}

static void
gtk_fx_elastic_deformer_init (GtkFxElasticDeformer *self)
{
  fx_elastic_init (&self->elastic);
  gtk_fx_deformer_use_core (GTK_FX_DEFORMER (self), &self->elastic.base, NULL);
}

/**
 * gtk_fx_elastic_deformer_new:
 *
 * Creates an elastic deformer.
 *
 * Returns: (transfer full): the new deformer
 */
GtkFxDeformer *
gtk_fx_elastic_deformer_new (void)
{
  return g_object_new (GTK_FX_TYPE_ELASTIC_DEFORMER, NULL);
}
