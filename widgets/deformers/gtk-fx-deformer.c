/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-deformer-private.h"

#include "common/gtk-fx-properties-private.h"
#include "deform/sampled.h"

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
 * ## A deformer of your own
 *
 * Derive from this class, and override [vfunc@Deformer.map]:
 *
 * ```python
 * class Wave(GtkFx.Deformer):
 *     def do_map(self, x, y):
 *         return x, y + 20 * self.props.progress * math.sin(x / 40)
 * ```
 *
 * A widget asks for about 550 points whenever the deformer has changed, and bends smoothly
 * between them. A change of any property counts, and [method@Deformer.changed] tells of
 * any other. After an answer that is not finite, or is far out of sight, there is one
 * warning and the content is drawn flat.
 */

typedef struct
{
  FxDeformer *core;
  GtkFxPlayback *playback;
  double progress;
  FxVec notified_size;

  GtkWidget *widget; /* that it serves, or NULL */
  gpointer claim;

  /* For a class with no core of its own. */
  FxSampled sampled;
  FxStimulus told;
  gboolean has_warned, has_failed;
} GtkFxDeformerPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (GtkFxDeformer, gtk_fx_deformer, G_TYPE_OBJECT)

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

static GtkFxDeformerPrivate *
get_private (GtkFxDeformer *self)
{
  return gtk_fx_deformer_get_instance_private (self);
}

static gboolean
is_sampled (GtkFxDeformer *self)
{
  return get_private (self)->core == &get_private (self)->sampled.base;
}

void
gtk_fx_deformer_use_core (GtkFxDeformer *self, FxDeformer *core, GtkFxPlayback *playback)
{
  get_private (self)->core = core;
  get_private (self)->playback = playback;
}

/* An instance does not have its own class until it has been set up. */
FxDeformer *
gtk_fx_deformer_get_core (GtkFxDeformer *self)
{
  const GtkFxDeformerClass *klass = GTK_FX_DEFORMER_GET_CLASS (self);
  FxDeformerClass *traits = &get_private (self)->sampled.klass;

  traits->watches = klass->hover != NULL;
  traits->slips = !klass->drag;
  traits->scripted = !klass->hover && !klass->drag && !klass->accelerate;
  return get_private (self)->core;
}

gboolean
gtk_fx_deformer_claim (GtkFxDeformer *self, GtkWidget *widget, gpointer data)
{
  GtkFxDeformerPrivate *priv = get_private (self);

  if (priv->widget)
    {
      g_warning ("This %s already serves a %s: each widget needs a deformer of its own",
                 G_OBJECT_TYPE_NAME (self), G_OBJECT_TYPE_NAME (priv->widget));
      return FALSE;
    }

  priv->widget = widget;
  priv->claim = data;
  return TRUE;
}

/* Key frames keep their place, for the next widget. */
void
gtk_fx_deformer_unclaim (GtkFxDeformer *self)
{
  FxDeformer *core = gtk_fx_deformer_get_core (self);

  get_private (self)->widget = get_private (self)->claim = NULL;
  if (!core->klass->scripted)
    fx_deformer_reset (core);
}

gpointer
gtk_fx_deformer_get_claim (GtkFxDeformer *self)
{
  return get_private (self)->claim;
}

/**
 * gtk_fx_deformer_changed:
 * @self: a deformer
 *
 * Says that the map has changed, or may move again, for a reason other than a property.
 *
 * Since: 0.2
 */
void
gtk_fx_deformer_changed (GtkFxDeformer *self)
{
  g_return_if_fail (GTK_FX_IS_DEFORMER (self));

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
gtk_fx_deformer_report (GtkFxDeformer *deformer)
{
  g_autoptr (GtkFxDeformer) self = g_object_ref (deformer);
  GtkFxDeformerPrivate *priv = get_private (self);
  FxVec before = priv->notified_size;

  priv->notified_size = priv->core->size;
  g_object_freeze_notify (G_OBJECT (self));
  if (before.x != priv->core->size.x)
    g_object_notify (G_OBJECT (self), "width");
  if (before.y != priv->core->size.y)
    g_object_notify (G_OBJECT (self), "height");
  if (priv->playback)
    gtk_fx_playback_report (priv->playback);
  g_object_thaw_notify (G_OBJECT (self));
}

/* Tells the class what has changed of the pointer. */
static void
tell_input (GtkFxDeformer *self)
{
  const GtkFxDeformerClass *klass = GTK_FX_DEFORMER_GET_CLASS (self);
  FxStimulus before = get_private (self)->told, now = get_private (self)->core->stimulus;

  get_private (self)->told = now;
  if (klass->hover && now.hovering
      && !(before.hovering && fx_vec_equal (before.pointer, now.pointer)))
    klass->hover (self, now.pointer.x, now.pointer.y);
  if (klass->drag && now.dragging
      && !(before.dragging && fx_vec_equal (before.grip, now.grip)
           && fx_vec_equal (before.hand, now.hand)))
    klass->drag (self, now.grip.x, now.grip.y, now.hand.x, now.hand.y);
  if (klass->release && before.dragging && !now.dragging)
    klass->release (self);
  if (klass->leave && before.hovering && !now.hovering)
    klass->leave (self);
}

static void
disturb (GtkFxDeformer *deformer)
{
  g_autoptr (GtkFxDeformer) self = g_object_ref (deformer);

  tell_input (self);
  gtk_fx_deformer_changed (self);
}

gboolean
gtk_fx_deformer_step (GtkFxDeformer *self, double seconds)
{
  const GtkFxDeformerClass *klass = GTK_FX_DEFORMER_GET_CLASS (self);
  FxDeformer *core = gtk_fx_deformer_get_core (self);
  FxVec acceleration = core->stimulus.acceleration;

  if (!is_sampled (self))
    return klass->advance (self, seconds);

  gboolean is_pushed = fx_deformer_advance (core, seconds);

  tell_input (self);
  if (klass->accelerate && fx_vec_length (acceleration) > 0)
    klass->accelerate (self, acceleration.x, acceleration.y);
  return klass->advance (self, MIN (seconds, FX_DEFORMER_MAX_ADVANCE)) || is_pushed;
}

static FxVec
ask (gpointer self, FxVec point)
{
  GTK_FX_DEFORMER_GET_CLASS (self)->map (self, point.x, point.y, &point.x, &point.y);
  return point;
}

static void
warn_of_answer (GtkFxDeformer *self, FxVec point, FxVec answer, const char *fault)
{
  if (!get_private (self)->has_warned)
    g_warning ("%s maps (%g, %g) to (%g, %g), %s", G_OBJECT_TYPE_NAME (self), point.x, point.y,
               answer.x, answer.y, fault);
  get_private (self)->has_warned = TRUE;
}

/* A script that has raised an exception would do so for each point of each frame. */
void
gtk_fx_deformer_sample (GtkFxDeformer *self)
{
  GtkFxDeformerPrivate *priv = get_private (self);
  FxVec point, answer;

  if (!is_sampled (self) || priv->has_failed || priv->core->size.x * priv->core->size.y == 0)
    return;

  tell_input (self);

  FxSampling result = fx_sampled_take (&priv->sampled, ask, self, &point, &answer);

  priv->has_failed = result == FX_SAMPLING_LOST;
  if (result != FX_SAMPLING_DONE)
    warn_of_answer (self, point, answer,
                    priv->has_failed ? "as it does after an exception: it is not used again"
                                     : "which cannot be drawn: the content stays flat meanwhile");
}

/**
 * gtk_fx_deformer_get_width:
 * @self: a deformer
 *
 * Gets the width of the rectangle that is deformed.
 *
 * Returns: the width
 *
 * Since: 0.2
 */
double
gtk_fx_deformer_get_width (GtkFxDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORMER (self), 0);

  return get_private (self)->core->size.x;
}

/**
 * gtk_fx_deformer_get_height:
 * @self: a deformer
 *
 * Gets the height of the rectangle that is deformed.
 *
 * Returns: the height
 *
 * Since: 0.2
 */
double
gtk_fx_deformer_get_height (GtkFxDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORMER (self), 0);

  return get_private (self)->core->size.y;
}

/**
 * gtk_fx_deformer_get_progress:
 * @self: a deformer
 *
 * Gets how far the effect has come.
 *
 * Returns: the share, from 0 to 1
 *
 * Since: 0.2
 */
double
gtk_fx_deformer_get_progress (GtkFxDeformer *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORMER (self), 0);

  return get_private (self)->progress;
}

/**
 * gtk_fx_deformer_set_progress:
 * @self: a deformer
 * @progress: the share, from 0 to 1
 *
 * Sets how far the effect has come.
 *
 * Since: 0.2
 */
void
gtk_fx_deformer_set_progress (GtkFxDeformer *self, double progress)
{
  g_return_if_fail (GTK_FX_IS_DEFORMER (self));
  g_return_if_fail (progress >= 0 && progress <= 1);

  GtkFxDeformerPrivate *priv = get_private (self);

  if (priv->progress == progress)
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  priv->progress = progress;
  if (priv->playback && priv->playback->core->end > 0)
    gtk_fx_playback_set_time (priv->playback, progress * priv->playback->core->end);
  g_object_notify (held, "progress");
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

  if (!read_vector ("size", width, height, &size)
      || !fx_deformer_set_shape (get_private (self)->core, size, NULL))
    return;

  g_autoptr (GtkFxDeformer) held = g_object_ref (self);

  gtk_fx_deformer_changed (held);
  gtk_fx_deformer_report (held);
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

  FxStimulus *stimulus = &get_private (self)->core->stimulus;

  if (!read_vector ("pointer", x, y, &pointer)
      || (stimulus->hovering && fx_vec_distance (pointer, stimulus->pointer) == 0))
    return;

  stimulus->hovering = TRUE;
  stimulus->pointer = pointer;
  disturb (self);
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

  if (!get_private (self)->core->stimulus.hovering)
    return;

  get_private (self)->core->stimulus.hovering = FALSE;
  disturb (self);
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

  get_private (self)->core->stimulus.dragging = TRUE;
  get_private (self)->core->stimulus.grip = grip;
  get_private (self)->core->stimulus.hand = hand;
  disturb (self);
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

  if (!get_private (self)->core->stimulus.dragging)
    return;

  get_private (self)->core->stimulus.dragging = FALSE;
  disturb (self);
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

  if (read_vector ("acceleration", ax, ay, &get_private (self)->core->stimulus.acceleration)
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

  g_autoptr (GtkFxDeformer) held = g_object_ref (self);
  gboolean moving = gtk_fx_deformer_step (held, seconds);

  gtk_fx_deformer_report (held);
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

  if (read_vector ("point", x, y, &point) && !get_private (self)->has_failed)
    {
      FxVec answer = ask (self, point);

      if (isfinite (answer.x + answer.y))
        point = answer;
      else
        warn_of_answer (self, point, answer, "which is not finite: the point stays where it is");
    }
  if (mapped_x)
    *mapped_x = point.x;
  if (mapped_y)
    *mapped_y = point.y;
}

static void
map_by_core (GtkFxDeformer *self, double x, double y, double *mapped_x, double *mapped_y)
{
  FxVec point = is_sampled (self) ? (FxVec){ x, y }
                                  : fx_deformer_map (get_private (self)->core, (FxVec){ x, y });

  *mapped_x = point.x;
  *mapped_y = point.y;
}

static gboolean
advance_core (GtkFxDeformer *self, double seconds)
{
  return !is_sampled (self) && fx_deformer_advance (get_private (self)->core, seconds);
}

/* There is no telling which properties a subclass's map depends on. */
static void
gtk_fx_deformer_dispatch_properties_changed (GObject *object, guint count, GParamSpec **specs)
{
  G_OBJECT_CLASS (gtk_fx_deformer_parent_class)->dispatch_properties_changed (object, count, specs);
  if (is_sampled (GTK_FX_DEFORMER (object)))
    gtk_fx_deformer_changed (GTK_FX_DEFORMER (object));
}

static void
gtk_fx_deformer_finalize (GObject *object)
{
  fx_sampled_clear (&get_private (GTK_FX_DEFORMER (object))->sampled);
  G_OBJECT_CLASS (gtk_fx_deformer_parent_class)->finalize (object);
}

static void
gtk_fx_deformer_class_init (GtkFxDeformerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispatch_properties_changed = gtk_fx_deformer_dispatch_properties_changed;
  G_OBJECT_CLASS (klass)->finalize = gtk_fx_deformer_finalize;
  klass->map = map_by_core;
  klass->advance = advance_core;

  /**
   * GtkFxDeformer:width:
   *
   * The width of the rectangle that is deformed.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      klass, g_param_spec_double ("width", NULL, NULL, 0, G_MAXDOUBLE, 0, GTK_FX_READABLE),
      gtk_fx_deformer_get_width, NULL);

  /**
   * GtkFxDeformer:height:
   *
   * The height of the rectangle that is deformed.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      klass, g_param_spec_double ("height", NULL, NULL, 0, G_MAXDOUBLE, 0, GTK_FX_READABLE),
      gtk_fx_deformer_get_height, NULL);

  /**
   * GtkFxDeformer:progress:
   *
   * How far the effect has come, from 0 to 1.
   *
   * A [class@TransitionBin] or the application sets it. It takes a deformer that has key
   * frames to that share of their time, and the simulated ones ignore it.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, GTK_FX_WRITABLE),
                       gtk_fx_deformer_get_progress, gtk_fx_deformer_set_progress);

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
  fx_sampled_init (&get_private (self)->sampled);
  get_private (self)->core = &get_private (self)->sampled.base;
}
