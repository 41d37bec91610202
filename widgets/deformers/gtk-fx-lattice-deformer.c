/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-lattice-deformer.h"

#include "common/gtk-fx-checks-private.h"
#include "common/gtk-fx-entries-private.h"
#include "common/gtk-fx-playback-private.h"
#include "common/gtk-fx-properties-private.h"
#include "deform/lattice.h"
#include "gtk-fx-deformer-private.h"
#include "gtk-fx-enums.h"

/**
 * GtkFxLatticeDeformer:
 *
 * Bends the content with a mesh of control points that moves by key frames.
 *
 * A key frame gives every point, by rows, as fractions of the size. This slants a lattice
 * of one cell in a second:
 *
 * ```python
 * slant = GtkFx.LatticeDeformer(columns=1, rows=1, playing=True)
 * slant.add_keyframe(0, [0, 0, 1, 0, 0, 1, 1, 1])
 * slant.add_keyframe(1, [0.2, 0, 1.2, 0, 0, 1, 1, 1])
 * ```
 *
 * It feels no pointer and no acceleration.
 */

struct _GtkFxLatticeDeformer
{
  GtkFxDeformer parent_instance;

  FxLattice lattice;
  GtkFxPlayback playback;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxLatticeDeformer,
                               gtk_fx_lattice_deformer,
                               GTK_FX_TYPE_DEFORMER,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      gtk_fx_entries_buildable_init))

static void
pose (gpointer deformer)
{
  fx_lattice_pose (&GTK_FX_LATTICE_DEFORMER (deformer)->lattice);
  gtk_fx_deformer_changed (deformer);
}

static gboolean
may_resize (GtkFxLatticeDeformer *self, const char *property)
{
  if (self->lattice.keyframes.times->len == 0)
    return TRUE;

  g_warning ("GtkFxLatticeDeformer cannot change its %s, which its key frames would not fit: clear "
             "them first",
             property);
  return FALSE;
}

/**
 * gtk_fx_lattice_deformer_get_columns:
 * @self: a lattice deformer
 *
 * Gets how many cells the lattice has across.
 *
 * Returns: the number, from 1 to 32
 */
guint
gtk_fx_lattice_deformer_get_columns (GtkFxLatticeDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self), 0);

  return self->lattice.cage.cells[0];
}

/**
 * gtk_fx_lattice_deformer_set_columns:
 * @self: a lattice deformer
 * @columns: the number, from 1 to 32
 *
 * Sets how many cells the lattice has across.
 */
void
gtk_fx_lattice_deformer_set_columns (GtkFxLatticeDeformer *self, guint columns)
{
  g_return_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self));
  g_return_if_fail (columns >= 1 && columns <= FX_CAGE_MAX_CELLS);

  if (self->lattice.cage.cells[0] == columns || !may_resize (self, "columns"))
    return;

  self->lattice.cage.cells[0] = columns;
  fx_lattice_pose (&self->lattice);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "columns");
}

/**
 * gtk_fx_lattice_deformer_get_rows:
 * @self: a lattice deformer
 *
 * Gets how many cells the lattice has down.
 *
 * Returns: the number, from 1 to 32
 */
guint
gtk_fx_lattice_deformer_get_rows (GtkFxLatticeDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self), 0);

  return self->lattice.cage.cells[1];
}

/**
 * gtk_fx_lattice_deformer_set_rows:
 * @self: a lattice deformer
 * @rows: the number, from 1 to 32
 *
 * Sets how many cells the lattice has down.
 */
void
gtk_fx_lattice_deformer_set_rows (GtkFxLatticeDeformer *self, guint rows)
{
  g_return_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self));
  g_return_if_fail (rows >= 1 && rows <= FX_CAGE_MAX_CELLS);

  if (self->lattice.cage.cells[1] == rows || !may_resize (self, "rows"))
    return;

  self->lattice.cage.cells[1] = rows;
  fx_lattice_pose (&self->lattice);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "rows");
}

/**
 * gtk_fx_lattice_deformer_get_interpolation:
 * @self: a lattice deformer
 *
 * Gets how the content follows the control points.
 *
 * Returns: the interpolation
 */
GtkFxInterpolation
gtk_fx_lattice_deformer_get_interpolation (GtkFxLatticeDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self), GTK_FX_INTERPOLATION_BSPLINE);

  return (GtkFxInterpolation) self->lattice.cage.interpolation;
}

/**
 * gtk_fx_lattice_deformer_set_interpolation:
 * @self: a lattice deformer
 * @interpolation: the interpolation
 *
 * Sets how the content follows the control points.
 */
void
gtk_fx_lattice_deformer_set_interpolation (GtkFxLatticeDeformer *self,
                                           GtkFxInterpolation interpolation)
{
  g_return_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self));
  g_return_if_fail (interpolation <= GTK_FX_INTERPOLATION_BSPLINE);

  if (self->lattice.cage.interpolation == (FxInterpolation) interpolation)
    return;

  self->lattice.cage.interpolation = (FxInterpolation) interpolation;
  fx_lattice_pose (&self->lattice);
  gtk_fx_deformer_tuned (GTK_FX_DEFORMER (self), "interpolation");
}

/**
 * gtk_fx_lattice_deformer_get_time:
 * @self: a lattice deformer
 *
 * Gets the moment that is shown.
 *
 * Returns: the time, from 0 to a million seconds
 */
double
gtk_fx_lattice_deformer_get_time (GtkFxLatticeDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self), 0);

  return self->lattice.playback.time;
}

/**
 * gtk_fx_lattice_deformer_set_time:
 * @self: a lattice deformer
 * @time: the time, from 0 to a million seconds
 *
 * Sets the moment that is shown.
 */
void
gtk_fx_lattice_deformer_set_time (GtkFxLatticeDeformer *self, double time)
{
  g_return_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self));

  gtk_fx_playback_set_time (&self->playback, time);
}

/**
 * gtk_fx_lattice_deformer_get_playing:
 * @self: a lattice deformer
 *
 * Gets whether time runs.
 *
 * Returns: whether it plays
 */
gboolean
gtk_fx_lattice_deformer_get_playing (GtkFxLatticeDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self), FALSE);

  return self->lattice.playback.playing;
}

/**
 * gtk_fx_lattice_deformer_set_playing:
 * @self: a lattice deformer
 * @playing: whether it plays
 *
 * Sets whether time runs.
 */
void
gtk_fx_lattice_deformer_set_playing (GtkFxLatticeDeformer *self, gboolean playing)
{
  g_return_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self));

  gtk_fx_playback_set_playing (&self->playback, playing);
}

/**
 * gtk_fx_lattice_deformer_get_loop:
 * @self: a lattice deformer
 *
 * Gets whether time goes back to 0 at the last key frame.
 *
 * Returns: whether it loops
 */
gboolean
gtk_fx_lattice_deformer_get_loop (GtkFxLatticeDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self), FALSE);

  return self->lattice.playback.loop;
}

/**
 * gtk_fx_lattice_deformer_set_loop:
 * @self: a lattice deformer
 * @loop: whether it loops
 *
 * Sets whether time goes back to 0 at the last key frame.
 */
void
gtk_fx_lattice_deformer_set_loop (GtkFxLatticeDeformer *self, gboolean loop)
{
  g_return_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self));

  gtk_fx_playback_set_loop (&self->playback, loop);
}

/**
 * gtk_fx_lattice_deformer_add_keyframe:
 * @self: a lattice deformer
 * @time: when it is reached, in seconds
 * @points: (array length=n_points): the x and the y of each control point, by rows
 * @n_points: how many numbers that is: 2 × (columns + 1) × (rows + 1)
 *
 * Adds a key frame, in place of any at the same time.
 *
 * Points go evenly from each key frame to the next. The first holds before its time, and
 * the last after. There can be 1,024. One of the wrong length, or with a number that is
 * not from -10 to 10, gets a warning and changes nothing.
 */
void
gtk_fx_lattice_deformer_add_keyframe (GtkFxLatticeDeformer *self,
                                      double time,
                                      const double *points,
                                      gsize n_points)
{
  g_return_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self));
  g_return_if_fail (points != NULL || n_points == 0);

  FxLattice *lattice = &self->lattice;

  if (n_points != fx_lattice_count_values (lattice))
    {
      g_warning (
          "GtkFxLatticeDeformer cannot take the key frame at %g s: its length is %" G_GSIZE_FORMAT
          ", and %u by %u cells need %u numbers",
          time, n_points, lattice->cage.cells[0], lattice->cage.cells[1],
          fx_lattice_count_values (lattice));
      return;
    }

  if (!gtk_fx_playback_check_time (&self->playback, time)
      || !gtk_fx_check_fractions (self, "key frame", points, n_points))
    return;

  if (fx_lattice_add_keyframe (lattice, time, points))
    gtk_fx_deformer_changed (GTK_FX_DEFORMER (self));
  else
    gtk_fx_warn_of_limit (self, "key frames", FX_MAX_KEYFRAMES);
}

/**
 * gtk_fx_lattice_deformer_clear:
 * @self: a lattice deformer
 *
 * Removes every key frame. The properties stay as they are.
 */
void
gtk_fx_lattice_deformer_clear (GtkFxLatticeDeformer *self)
{
  g_return_if_fail (GTK_FX_IS_LATTICE_DEFORMER (self));

  fx_lattice_remove_keyframes (&self->lattice);
  gtk_fx_deformer_changed (GTK_FX_DEFORMER (self));
}

static void
finalize (GObject *object)
{
  fx_lattice_clear (&GTK_FX_LATTICE_DEFORMER (object)->lattice);
  G_OBJECT_CLASS (gtk_fx_lattice_deformer_parent_class)->finalize (object);
}

static void
build_keyframe (gpointer self, const double *numbers, gsize count)
{
  gtk_fx_lattice_deformer_add_keyframe (self, numbers[0], numbers + 1, count - 1);
}

static const GtkFxEntryKind entry_kinds[] = {
  { "keyframes", "keyframe", { "time" }, .has_text = TRUE, .add = build_keyframe },
  { NULL },
};

static void
gtk_fx_lattice_deformer_class_init (GtkFxLatticeDeformerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = finalize;
  gtk_fx_entries_set_kinds (klass, entry_kinds);

  /**
   * GtkFxLatticeDeformer:columns:
   *
   * How many cells the lattice has across, from 1 to 32; 3 by default.
   *
   * It cannot change while there are key frames.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_uint ("columns", NULL, NULL, 1, FX_CAGE_MAX_CELLS,
                                          FX_LATTICE_DEFAULT_CELLS, GTK_FX_WRITABLE),
                       gtk_fx_lattice_deformer_get_columns, gtk_fx_lattice_deformer_set_columns);

  /**
   * GtkFxLatticeDeformer:rows:
   *
   * How many cells the lattice has down, from 1 to 32; 3 by default.
   *
   * It cannot change while there are key frames.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_uint ("rows", NULL, NULL, 1, FX_CAGE_MAX_CELLS,
                                          FX_LATTICE_DEFAULT_CELLS, GTK_FX_WRITABLE),
                       gtk_fx_lattice_deformer_get_rows, gtk_fx_lattice_deformer_set_rows);

  /**
   * GtkFxLatticeDeformer:interpolation:
   *
   * How the content follows the control points; `bspline` by default.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_enum ("interpolation", NULL, NULL, GTK_FX_TYPE_INTERPOLATION,
                                          GTK_FX_INTERPOLATION_BSPLINE, GTK_FX_WRITABLE),
                       gtk_fx_lattice_deformer_get_interpolation,
                       gtk_fx_lattice_deformer_set_interpolation);

  /**
   * GtkFxLatticeDeformer:time:
   *
   * The moment that is shown, from 0 to a million seconds.
   */
  gtk_fx_add_property (
      klass, g_param_spec_double ("time", NULL, NULL, 0, FX_MAX_KEYFRAME_TIME, 0, GTK_FX_WRITABLE),
      gtk_fx_lattice_deformer_get_time, gtk_fx_lattice_deformer_set_time);

  /**
   * GtkFxLatticeDeformer:playing:
   *
   * Whether time runs; off by default.
   *
   * It goes off at the last key frame, unless it loops. Turning it on there starts again
   * from 0.
   */
  gtk_fx_add_property (klass, g_param_spec_boolean ("playing", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_lattice_deformer_get_playing, gtk_fx_lattice_deformer_set_playing);

  /**
   * GtkFxLatticeDeformer:loop:
   *
   * Whether time goes back to 0 at the last key frame; off by default.
   */
  gtk_fx_add_property (klass, g_param_spec_boolean ("loop", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_lattice_deformer_get_loop, gtk_fx_lattice_deformer_set_loop);
}

static void
gtk_fx_lattice_deformer_init (GtkFxLatticeDeformer *self)
{
  fx_lattice_init (&self->lattice);
  gtk_fx_deformer_use_core (GTK_FX_DEFORMER (self), &self->lattice.base, &self->playback);
  self->playback = (GtkFxPlayback){ self, &self->lattice.playback, pose, "time" };
}

/**
 * gtk_fx_lattice_deformer_new:
 *
 * Creates a lattice deformer.
 *
 * Returns: (transfer full): the new deformer
 */
GtkFxDeformer *
gtk_fx_lattice_deformer_new (void)
{
  return g_object_new (GTK_FX_TYPE_LATTICE_DEFORMER, NULL);
}
