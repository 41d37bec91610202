/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-transition-bin-private.h"

#include "common/gtk-fx-defer-private.h"
#include "common/gtk-fx-properties-private.h"
#include "common/gtk-fx-wrapper-private.h"
#include "gtk-fx-enums.h"

/**
 * GtkFxTransitionBin:
 *
 * Animates any change of what its child shows.
 *
 * ```python
 * bin.begin(True)
 * stack.set_visible_child_name("next")
 * ```
 *
 * [method@TransitionBin.begin] keeps the picture that is on the screen, and the bin goes
 * from that to the live child. Input, the focus and a screen reader have the new content
 * from the start. At rest it is a plain container.
 *
 * ## GtkFxTransitionBin as GtkBuildable
 *
 * The child is a `<child>` or the `child` property. Call [func@init] before loading the
 * file.
 *
 * ## CSS nodes
 *
 * The node is `transitionbin`.
 *
 * Since: 0.2
 */

#define DEFAULT_DURATION 500
#define MAX_DURATION 3600000

/* In px. It keeps an origin's arithmetic in range. */
#define FARTHEST_ORIGIN 20000

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxTransitionBin,
                               gtk_fx_transition_bin,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      gtk_fx_wrapper_buildable_init))

static guint done_signal;

static void
notify (GtkFxTransitionBin *self)
{
  GObject *object = G_OBJECT (self);

  g_object_freeze_notify (object);
  if (self->notified_running != self->running)
    g_object_notify (object, "running");
  if (self->notified_progress != self->progress)
    g_object_notify (object, "progress");
  self->notified_running = self->running;
  self->notified_progress = self->progress;
  g_object_thaw_notify (object);
}

/* A handler that begins again is heard of in the next round. */
static void
report (gpointer data)
{
  g_autoptr (GtkFxTransitionBin) self = g_object_ref (data);
  guint n_owed = self->n_owed;

  self->n_owed = 0;
  notify (self);
  for (; n_owed > 0 && self->stage; n_owed--)
    g_signal_emit (self, done_signal, 0);
}

static void
end (GtkFxTransitionBin *self)
{
  if (!self->running)
    return;

  self->running = FALSE;
  self->progress = self->is_cancelled ? 0 : 1;
  self->n_owed++;
  gtk_fx_ticker_set_running (&self->ticker, FALSE);
  gtk_fx_transition_bin_view_end (self);
  gtk_fx_defer (self, report);
}

/* The stage and the deformer follow in the next frame, so that this may be called in layout. */
static void
queue_frame (GtkFxTransitionBin *self)
{
  if (self->running)
    gtk_fx_ticker_set_running (&self->ticker, TRUE);
}

/* Returns whether the deformer moves by itself. The application's code runs here. */
static gboolean
drive_deformer (GtkFxTransitionBin *self, double seconds)
{
  g_autoptr (GtkFxDeformer) deformer = g_object_ref (self->deformer);

  fx_deformer_set_shape (gtk_fx_deformer_get_core (deformer), self->frame.size, NULL);
  gtk_fx_deformer_set_progress (deformer, gtk_fx_transition_bin_get_gone (self));

  gboolean moving = gtk_fx_deformer_step (deformer, seconds);

  gtk_fx_deformer_sample (deformer);
  gtk_fx_deformer_report (deformer);
  return moving;
}

static void
step (GtkWidget *widget, double seconds)
{
  g_autoptr (GtkFxTransitionBin) self = g_object_ref (GTK_FX_TRANSITION_BIN (widget));
  gint64 start = g_get_monotonic_time ();

  /* However late the first frame is, it shows the old picture. */
  if (self->heading != 0 && !self->is_new)
    self->progress = fx_playback_move_share (
        self->progress, gtk_fx_ticker_may_run (&self->ticker) ? seconds : INFINITY,
        self->heading * MAX (self->duration, 1e-3) / 1000);
  self->is_new = FALSE;
  if (self->heading != 0 && self->progress == (self->heading > 0))
    end (self);

  gboolean moving = self->running && self->transition == GTK_FX_TRANSITION_CUSTOM && self->deformer
                    && drive_deformer (self, seconds);

  if (self->running)
    {
      gtk_fx_stage_set_mode (self->stage, self->transition == GTK_FX_TRANSITION_ZOOM
                                              ? GTK_FX_STAGE_IDLE
                                              : GTK_FX_STAGE_SHOWING);
      gtk_fx_ticker_set_running (&self->ticker, self->heading != 0 || moving);
      gtk_widget_queue_allocate (widget);
      gtk_widget_queue_draw (widget);
      if (self->progress == 0)
        gtk_fx_ticker_discount (&self->ticker, g_get_monotonic_time () - start);
    }
  report (self);
}

static void
head_for (GtkFxTransitionBin *self, int heading)
{
  if (!self->running)
    return;

  self->heading = heading;
  self->is_cancelled = heading < 0;
  if (gtk_fx_ticker_may_run (&self->ticker))
    queue_frame (self);
  else
    end (self);
  notify (self);
}

/**
 * gtk_fx_transition_bin_begin:
 * @self: a transition bin
 * @forward: whether it goes on, or back
 *
 * Keeps the picture that is on the screen, and goes from that to whatever the child shows
 * next.
 *
 * In mid-transition it goes on from what is on the screen then. While the bin is hidden,
 * or animations are off, it ends at once. [signal@TransitionBin::done] always follows,
 * and never from inside this call.
 *
 * Since: 0.2
 */
void
gtk_fx_transition_bin_begin (GtkFxTransitionBin *self, gboolean forward)
{
  g_return_if_fail (GTK_FX_IS_TRANSITION_BIN (self));

  if (!self->stage)
    return;

  g_autoptr (GtkFxTransitionBin) held = g_object_ref (self);

  self->is_cancelled = FALSE;
  end (held);
  self->running = self->is_new = TRUE;
  self->forward = !!forward;
  self->progress = 0;
  self->heading = 1;
  if (self->shown.exists && self->duration > 0 && gtk_fx_ticker_may_run (&self->ticker))
    gtk_fx_transition_bin_view_begin (self);
  else
    end (self);
  queue_frame (self);
  notify (self);
}

/**
 * gtk_fx_transition_bin_finish:
 * @self: a transition bin
 *
 * Lets a transition that is held go on to its end.
 *
 * Since: 0.2
 */
void
gtk_fx_transition_bin_finish (GtkFxTransitionBin *self)
{
  g_return_if_fail (GTK_FX_IS_TRANSITION_BIN (self));

  head_for (self, 1);
}

/**
 * gtk_fx_transition_bin_cancel:
 * @self: a transition bin
 *
 * Takes a transition back to the old picture.
 *
 * The child is not drawn on the way, so put its old content back at any time until
 * [signal@TransitionBin::done], which then comes with a progress of 0.
 *
 * Since: 0.2
 */
void
gtk_fx_transition_bin_cancel (GtkFxTransitionBin *self)
{
  g_return_if_fail (GTK_FX_IS_TRANSITION_BIN (self));

  head_for (self, -1);
}

/**
 * gtk_fx_transition_bin_set_origin:
 * @self: a transition bin
 * @origin: (nullable): a rectangle in the bin's coordinates
 *
 * Sets where `zoom` and `genie` come from, or going back, go to.
 *
 * It may be outside the bin, and may change in mid-transition. With none, a zoom uses
 * the middle of the bin and a genie the middle of its foot.
 *
 * Since: 0.2
 */
void
gtk_fx_transition_bin_set_origin (GtkFxTransitionBin *self, const GdkRectangle *origin)
{
  g_return_if_fail (GTK_FX_IS_TRANSITION_BIN (self));
  g_return_if_fail (origin == NULL || (origin->width >= 0 && origin->height >= 0));

  self->has_origin = origin != NULL;
  if (origin)
    self->origin =
        (FxRect){ { CLAMP (origin->x, -FARTHEST_ORIGIN, FARTHEST_ORIGIN),
                    CLAMP (origin->y, -FARTHEST_ORIGIN, FARTHEST_ORIGIN) },
                  { MIN (origin->width, FARTHEST_ORIGIN), MIN (origin->height, FARTHEST_ORIGIN) } };
  queue_frame (self);
}

/**
 * gtk_fx_transition_bin_get_child:
 * @self: a transition bin
 *
 * Gets the content.
 *
 * Returns: (nullable) (transfer none): the child
 *
 * Since: 0.2
 */
GtkWidget *
gtk_fx_transition_bin_get_child (GtkFxTransitionBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRANSITION_BIN (self), NULL);

  return self->child;
}

/**
 * gtk_fx_transition_bin_set_child:
 * @self: a transition bin
 * @child: (nullable): the child
 *
 * Sets the content.
 *
 * Since: 0.2
 */
void
gtk_fx_transition_bin_set_child (GtkFxTransitionBin *self, GtkWidget *child)
{
  g_return_if_fail (GTK_FX_IS_TRANSITION_BIN (self));
  g_return_if_fail (child == NULL || GTK_IS_WIDGET (child));
  g_return_if_fail (child == NULL || child == self->child || gtk_widget_get_parent (child) == NULL);

  gtk_fx_wrapper_set_child (GTK_WIDGET (self), NULL, child);
}

/**
 * gtk_fx_transition_bin_get_transition:
 * @self: a transition bin
 *
 * Gets the effect.
 *
 * Returns: the transition
 *
 * Since: 0.2
 */
GtkFxTransition
gtk_fx_transition_bin_get_transition (GtkFxTransitionBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRANSITION_BIN (self), GTK_FX_TRANSITION_CURL);

  return self->transition;
}

/**
 * gtk_fx_transition_bin_set_transition:
 * @self: a transition bin
 * @transition: the transition
 *
 * Sets the effect.
 *
 * Since: 0.2
 */
void
gtk_fx_transition_bin_set_transition (GtkFxTransitionBin *self, GtkFxTransition transition)
{
  g_return_if_fail (GTK_FX_IS_TRANSITION_BIN (self));
  g_return_if_fail ((guint) transition <= GTK_FX_TRANSITION_CUSTOM);

  if (self->transition == transition)
    return;

  self->transition = transition;
  queue_frame (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "transition");
}

/**
 * gtk_fx_transition_bin_get_deformer:
 * @self: a transition bin
 *
 * Gets what bends the picture in a `custom` transition.
 *
 * Returns: (nullable) (transfer none): the deformer
 *
 * Since: 0.2
 */
GtkFxDeformer *
gtk_fx_transition_bin_get_deformer (GtkFxTransitionBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRANSITION_BIN (self), NULL);

  return self->deformer;
}

static void
release_deformer (GtkFxTransitionBin *self)
{
  g_autoptr (GtkFxDeformer) old = g_steal_pointer (&self->deformer);

  if (!old)
    return;

  g_signal_handlers_disconnect_by_func (old, queue_frame, self);
  gtk_fx_deformer_unclaim (old);
}

/**
 * gtk_fx_transition_bin_set_deformer:
 * @self: a transition bin
 * @deformer: (nullable): a deformer, which serves no other widget
 *
 * Sets what bends the picture in a `custom` transition.
 *
 * Since: 0.2
 */
void
gtk_fx_transition_bin_set_deformer (GtkFxTransitionBin *self, GtkFxDeformer *deformer)
{
  g_return_if_fail (GTK_FX_IS_TRANSITION_BIN (self));
  g_return_if_fail (deformer == NULL || GTK_FX_IS_DEFORMER (deformer));

  if (!self->stage || self->deformer == deformer
      || (deformer && !gtk_fx_deformer_claim (deformer, GTK_WIDGET (self), NULL)))
    return;

  release_deformer (self);
  if (g_set_object (&self->deformer, deformer))
    g_signal_connect_swapped (deformer, "changed", G_CALLBACK (queue_frame), self);
  queue_frame (self);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  g_object_notify (G_OBJECT (self), "deformer");
}

/**
 * gtk_fx_transition_bin_get_duration:
 * @self: a transition bin
 *
 * Gets how long a whole transition takes.
 *
 * Returns: the milliseconds
 *
 * Since: 0.2
 */
guint
gtk_fx_transition_bin_get_duration (GtkFxTransitionBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRANSITION_BIN (self), 0);

  return self->duration;
}

/**
 * gtk_fx_transition_bin_set_duration:
 * @self: a transition bin
 * @duration: the milliseconds, up to an hour
 *
 * Sets how long a whole transition takes.
 *
 * Since: 0.2
 */
void
gtk_fx_transition_bin_set_duration (GtkFxTransitionBin *self, guint duration)
{
  g_return_if_fail (GTK_FX_IS_TRANSITION_BIN (self));
  g_return_if_fail (duration <= MAX_DURATION);

  if (self->duration == duration)
    return;

  self->duration = duration;
  g_object_notify (G_OBJECT (self), "duration");
}

/**
 * gtk_fx_transition_bin_get_progress:
 * @self: a transition bin
 *
 * Gets how far the transition has come.
 *
 * Returns: the share, from 0 to 1
 *
 * Since: 0.2
 */
double
gtk_fx_transition_bin_get_progress (GtkFxTransitionBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRANSITION_BIN (self), 0);

  return self->progress;
}

/**
 * gtk_fx_transition_bin_set_progress:
 * @self: a transition bin
 * @progress: the share, from 0 to 1
 *
 * Holds a running transition at a share of its way, until [method@TransitionBin.finish]
 * or [method@TransitionBin.cancel].
 *
 * Since: 0.2
 */
void
gtk_fx_transition_bin_set_progress (GtkFxTransitionBin *self, double progress)
{
  g_return_if_fail (GTK_FX_IS_TRANSITION_BIN (self));
  g_return_if_fail (progress >= 0 && progress <= 1);

  self->progress = progress;
  self->heading = 0;
  self->is_cancelled = FALSE;
  queue_frame (self);
  if (self->running)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  notify (self);
}

/**
 * gtk_fx_transition_bin_get_running:
 * @self: a transition bin
 *
 * Gets whether a transition has begun and not ended.
 *
 * Returns: whether one has
 *
 * Since: 0.2
 */
gboolean
gtk_fx_transition_bin_get_running (GtkFxTransitionBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_TRANSITION_BIN (self), FALSE);

  return self->running;
}

static void
unmap (GtkWidget *widget)
{
  GtkFxTransitionBin *self = GTK_FX_TRANSITION_BIN (widget);

  GTK_WIDGET_CLASS (gtk_fx_transition_bin_parent_class)->unmap (widget);
  end (self);
  g_clear_pointer (&self->shown.node, gsk_render_node_unref);
  self->shown.exists = FALSE;
}

static void
dispose (GObject *object)
{
  GtkFxTransitionBin *self = GTK_FX_TRANSITION_BIN (object);

  release_deformer (self);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);
  gtk_fx_wrapper_remove_child (GTK_WIDGET (self), NULL);
  G_OBJECT_CLASS (gtk_fx_transition_bin_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  fx_tessellation_clear (&GTK_FX_TRANSITION_BIN (object)->tessellation);
  fx_draw_list_clear (&GTK_FX_TRANSITION_BIN (object)->scratch);
  G_OBJECT_CLASS (gtk_fx_transition_bin_parent_class)->finalize (object);
}

static void
gtk_fx_transition_bin_class_init (GtkFxTransitionBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = dispose;
  object_class->finalize = finalize;
  gtk_fx_wrapper_class_init (widget_class, G_STRUCT_OFFSET (GtkFxTransitionBin, child));
  widget_class->unmap = unmap;
  gtk_fx_transition_bin_view_class_init (widget_class);
  gtk_widget_class_set_css_name (widget_class, "transitionbin");

  /**
   * GtkFxTransitionBin:child:
   *
   * The content.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, GTK_FX_WRITABLE),
                       gtk_fx_transition_bin_get_child, gtk_fx_transition_bin_set_child);

  /**
   * GtkFxTransitionBin:transition:
   *
   * The effect; `curl` by default.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_enum ("transition", NULL, NULL, GTK_FX_TYPE_TRANSITION,
                                          GTK_FX_TRANSITION_CURL, GTK_FX_WRITABLE),
                       gtk_fx_transition_bin_get_transition, gtk_fx_transition_bin_set_transition);

  /**
   * GtkFxTransitionBin:deformer:
   *
   * What bends the picture in a `custom` transition.
   *
   * The bin sets its [property@Deformer:progress]: 0 is flat, and 1 is gone.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      klass, g_param_spec_object ("deformer", NULL, NULL, GTK_FX_TYPE_DEFORMER, GTK_FX_WRITABLE),
      gtk_fx_transition_bin_get_deformer, gtk_fx_transition_bin_set_deformer);

  /**
   * GtkFxTransitionBin:duration:
   *
   * The milliseconds that a whole transition takes, up to an hour; 500 by default.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_uint ("duration", NULL, NULL, 0, MAX_DURATION, DEFAULT_DURATION,
                                          GTK_FX_WRITABLE),
                       gtk_fx_transition_bin_get_duration, gtk_fx_transition_bin_set_duration);

  /**
   * GtkFxTransitionBin:progress:
   *
   * How far the transition has come: 0 is the old picture, and 1 the child.
   *
   * Writing it holds the transition there.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, GTK_FX_WRITABLE),
                       gtk_fx_transition_bin_get_progress, gtk_fx_transition_bin_set_progress);

  /**
   * GtkFxTransitionBin:running:
   *
   * Whether a transition has begun and not ended.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass, g_param_spec_boolean ("running", NULL, NULL, FALSE, GTK_FX_READABLE),
                       gtk_fx_transition_bin_get_running, NULL);

  /**
   * GtkFxTransitionBin::done:
   * @self: the bin
   *
   * Emitted once for each [method@TransitionBin.begin], when that has ended or given way to
   * the next.
   *
   * Since: 0.2
   */
  done_signal = g_signal_new ("done", GTK_FX_TYPE_TRANSITION_BIN, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                              NULL, G_TYPE_NONE, 0);
}

static void
gtk_fx_transition_bin_init (GtkFxTransitionBin *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->duration = DEFAULT_DURATION;
  self->ticker = (GtkFxTicker){ widget, step };
  self->stage = gtk_fx_stage_new (widget, 1 << FX_OP_SURFACE | 1 << FX_OP_SHADOW | 1 << FX_OP_MESH
                                              | 1 << FX_OP_PATCHES);
  fx_tessellation_init (&self->tessellation);
  fx_draw_list_init (&self->scratch);
}

/**
 * gtk_fx_transition_bin_new:
 *
 * Creates a transition bin with no child.
 *
 * Returns: the new bin
 *
 * Since: 0.2
 */
GtkWidget *
gtk_fx_transition_bin_new (void)
{
  return g_object_new (GTK_FX_TYPE_TRANSITION_BIN, NULL);
}
