/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-deformer-private.h"

/**
 * GtkFxDeformer:
 *
 * A map of the plane that changes with time.
 *
 * A [class@DeformBin] or a [class@DeformGrid] drives its deformer, in the coordinates of its
 * viewport. A program can drive one with no widget: give it a size, disturb it, call
 * [method@Deformer.advance] for each frame, and [method@Deformer.map] for each point.
 *
 * A deformer serves one widget at a time. An argument that is NaN or infinite gets a
 * warning and changes nothing, and one beyond a million pixels counts as that.
 *
 * Only the library can derive from this class.
 */

G_DEFINE_ABSTRACT_TYPE (GtkFxDeformer, gtk_fx_deformer, G_TYPE_OBJECT)

/* Keeps every product finite. */
#define MAX_COORDINATE 1e6

static guint changed_signal;

static gboolean
read_vector (const char *name, double x, double y, FxVec *vector)
{
  if (!isfinite (x) || !isfinite (y))
    {
      g_warning ("A deformer cannot take the %s (%g, %g): it must be finite", name, x, y);
      return FALSE;
    }

  *vector = (FxVec){ fx_clamp (x, -MAX_COORDINATE, MAX_COORDINATE),
                     fx_clamp (y, -MAX_COORDINATE, MAX_COORDINATE) };
  return TRUE;
}

void
gtk_fx_deformer_changed (GtkFxDeformer *self)
{
  g_signal_emit (self, changed_signal, 0);
}

void
gtk_fx_deformer_tuned (GtkFxDeformer *self, const char *property)
{
  g_object_freeze_notify (G_OBJECT (g_object_ref (self)));
  g_object_notify (G_OBJECT (self), property);
  gtk_fx_deformer_changed (self);
  g_object_thaw_notify (G_OBJECT (self));
  g_object_unref (self);
}

void
gtk_fx_deformer_report (GtkFxDeformer *self)
{
  const GtkFxDeformerClass *klass =
      G_TYPE_INSTANCE_GET_CLASS (self, GTK_FX_TYPE_DEFORMER, GtkFxDeformerClass);

  if (klass->report)
    klass->report (self);
}

/**
 * gtk_fx_deformer_set_size:
 * @self: a deformer
 * @width: the width
 * @height: the height
 *
 * Sets the size of the rectangle that is deformed. A widget does this itself.
 */
void
gtk_fx_deformer_set_size (GtkFxDeformer *self, double width, double height)
{
  FxVec size;

  g_return_if_fail (GTK_FX_IS_DEFORMER (self));
  g_return_if_fail (!(width < 0 || height < 0));

  if (read_vector ("size", width, height, &size) && fx_deformer_set_shape (self->core, size, NULL))
    gtk_fx_deformer_changed (self);
}

/**
 * gtk_fx_deformer_hover:
 * @self: a deformer
 * @x: the distance from the left
 * @y: the distance from the top
 *
 * Moves the pointer, which stays until [method@Deformer.leave].
 */
void
gtk_fx_deformer_hover (GtkFxDeformer *self, double x, double y)
{
  FxVec pointer;

  g_return_if_fail (GTK_FX_IS_DEFORMER (self));

  FxStimulus *stimulus = &self->core->stimulus;

  if (!read_vector ("pointer", x, y, &pointer)
      || (stimulus->hovering && fx_vec_distance (pointer, stimulus->pointer) == 0))
    return;

  stimulus->hovering = TRUE;
  stimulus->pointer = pointer;
  gtk_fx_deformer_changed (self);
}

/**
 * gtk_fx_deformer_leave:
 * @self: a deformer
 *
 * Takes the pointer away.
 */
void
gtk_fx_deformer_leave (GtkFxDeformer *self)
{
  g_return_if_fail (GTK_FX_IS_DEFORMER (self));

  if (!self->core->stimulus.hovering)
    return;

  self->core->stimulus.hovering = FALSE;
  gtk_fx_deformer_changed (self);
}

/**
 * gtk_fx_deformer_drag:
 * @self: a deformer
 * @rest_x: the x of the point that is held, as it lies at rest
 * @rest_y: its y
 * @x: the x that it is pulled to
 * @y: the y that it is pulled to
 *
 * Pulls a point, until [method@Deformer.release].
 */
void
gtk_fx_deformer_drag (GtkFxDeformer *self, double rest_x, double rest_y, double x, double y)
{
  FxVec grip, hand;

  g_return_if_fail (GTK_FX_IS_DEFORMER (self));

  if (!read_vector ("dragged point", rest_x, rest_y, &grip)
      || !read_vector ("drag position", x, y, &hand))
    return;

  self->core->stimulus.dragging = TRUE;
  self->core->stimulus.grip = grip;
  self->core->stimulus.hand = hand;
  gtk_fx_deformer_changed (self);
}

/**
 * gtk_fx_deformer_release:
 * @self: a deformer
 *
 * Lets go of the point that is dragged.
 */
void
gtk_fx_deformer_release (GtkFxDeformer *self)
{
  g_return_if_fail (GTK_FX_IS_DEFORMER (self));

  if (!self->core->stimulus.dragging)
    return;

  self->core->stimulus.dragging = FALSE;
  gtk_fx_deformer_changed (self);
}

/**
 * gtk_fx_deformer_accelerate:
 * @self: a deformer
 * @ax: the acceleration to the right, in px/s²
 * @ay: the acceleration downward
 *
 * Accelerates the whole rectangle during the next advance, so that its content lags.
 */
void
gtk_fx_deformer_accelerate (GtkFxDeformer *self, double ax, double ay)
{
  g_return_if_fail (GTK_FX_IS_DEFORMER (self));

  if (read_vector ("acceleration", ax, ay, &self->core->stimulus.acceleration)
      && (ax != 0 || ay != 0))
    gtk_fx_deformer_changed (self);
}

/**
 * gtk_fx_deformer_advance:
 * @self: a deformer
 * @seconds: the time that has passed; a simulation drops what is over 0.25
 *
 * Moves on in time. A widget does this itself.
 *
 * The pointer goes evenly from where it was at the last advance to where it is now,
 * so one path gives one motion at any frame rate.
 *
 * Returns: whether it still moves
 */
gboolean
gtk_fx_deformer_advance (GtkFxDeformer *self, double seconds)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORMER (self), FALSE);

  if (!isfinite (seconds) || seconds < 0)
    {
      g_warning ("A deformer cannot advance by %g seconds: they must be finite and not negative",
                 seconds);
      seconds = 0;
    }

  gboolean moving = fx_deformer_advance (self->core, seconds);

  gtk_fx_deformer_report (self);
  return moving;
}

/**
 * gtk_fx_deformer_map:
 * @self: a deformer
 * @x: the x of a point at rest
 * @y: its y
 * @mapped_x: (out) (optional): the x that it has now
 * @mapped_y: (out) (optional): the y that it has now
 *
 * Finds where a point has gone.
 */
void
gtk_fx_deformer_map (GtkFxDeformer *self, double x, double y, double *mapped_x, double *mapped_y)
{
  FxVec point = { x, y };

  g_return_if_fail (GTK_FX_IS_DEFORMER (self));

  if (read_vector ("point", x, y, &point))
    point = fx_deformer_map (self->core, point);
  if (mapped_x)
    *mapped_x = point.x;
  if (mapped_y)
    *mapped_y = point.y;
}

static void
gtk_fx_deformer_finalize (GObject *object)
{
  fx_deformer_clear (&GTK_FX_DEFORMER (object)->still);
  G_OBJECT_CLASS (gtk_fx_deformer_parent_class)->finalize (object);
}

static void
gtk_fx_deformer_class_init (GtkFxDeformerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gtk_fx_deformer_finalize;

  /**
   * GtkFxDeformer::changed:
   * @self: the deformer
   *
   * Emitted when it is disturbed, and needs to be advanced.
   */
  changed_signal = g_signal_new ("changed", GTK_FX_TYPE_DEFORMER, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
gtk_fx_deformer_init (GtkFxDeformer *self)
{
  fx_deformer_init (&self->still, NULL);
  self->core = &self->still;
}
