/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-morph-private.h"

#include "common/gtk-fx-checks-private.h"
#include "common/gtk-fx-defer-private.h"
#include "common/gtk-fx-entries-private.h"
#include "common/gtk-fx-properties-private.h"

/**
 * GtkFxMorph:
 *
 * Turns one picture into another along feature lines.
 *
 * Each pair of lines marks one feature in both pictures, such as an eye or the edge of a
 * jaw. The lines move from their places in the source to those in the target and carry
 * both pictures along, while the first dissolves into the second. With no lines it only
 * dissolves.
 *
 * Each picture is as large as fits, in its own proportions. In between, the frame goes
 * from the one shape to the other.
 *
 * ```xml
 * <object class="GtkFxMorph">
 *   <property name="source">before.png</property>
 *   <property name="target">after.png</property>
 * </object>
 * ```
 *
 * ## CSS nodes
 *
 * The node is `morph`.
 *
 * ## Accessibility
 *
 * It has the role `img`, so give it a label. With animations off or reduced motion on, a
 * play ends at once.
 */

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxMorph,
                               gtk_fx_morph,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      gtk_fx_entries_buildable_init))

static void
report (GtkFxMorph *self)
{
  gtk_fx_playback_report (&self->playback);
}

/* Exact at both ends. */
static double
undo_smoothstep (double share)
{
  return share == round (share) ? share : 0.5 - sin (asin (1 - 2 * share) / 3);
}

/* The stage comes and goes in the next tick, so this may be called in the middle of layout. */
static void
move_to (GtkFxMorph *self, double progress, gboolean playing)
{
  if (self->progress == progress && self->clock.playing == playing)
    return;

  self->progress = progress;
  self->clock.time = undo_smoothstep (progress);
  self->clock.playing = playing;
  gtk_fx_ticker_set_running (&self->ticker, gtk_widget_get_mapped (GTK_WIDGET (self)));
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  report (self);
}

/**
 * gtk_fx_morph_get_source:
 * @self: a morph
 *
 * Gets the picture that it starts as.
 *
 * Returns: (nullable) (transfer none): the picture
 */
GdkPaintable *
gtk_fx_morph_get_source (GtkFxMorph *self)
{
  g_return_val_if_fail (GTK_FX_IS_MORPH (self), NULL);

  return self->pictures[0].paintable;
}

/**
 * gtk_fx_morph_set_source:
 * @self: a morph
 * @source: (nullable): the picture
 *
 * Sets the picture that it starts as.
 */
void
gtk_fx_morph_set_source (GtkFxMorph *self, GdkPaintable *source)
{
  g_return_if_fail (GTK_FX_IS_MORPH (self));
  g_return_if_fail (source == NULL || GDK_IS_PAINTABLE (source));

  if (gtk_fx_morph_use_picture (self, 0, source))
    g_object_notify (G_OBJECT (self), "source");
}

/**
 * gtk_fx_morph_get_target:
 * @self: a morph
 *
 * Gets the picture that it turns into.
 *
 * Returns: (nullable) (transfer none): the picture
 */
GdkPaintable *
gtk_fx_morph_get_target (GtkFxMorph *self)
{
  g_return_val_if_fail (GTK_FX_IS_MORPH (self), NULL);

  return self->pictures[1].paintable;
}

/**
 * gtk_fx_morph_set_target:
 * @self: a morph
 * @target: (nullable): the picture
 *
 * Sets the picture that it turns into.
 */
void
gtk_fx_morph_set_target (GtkFxMorph *self, GdkPaintable *target)
{
  g_return_if_fail (GTK_FX_IS_MORPH (self));
  g_return_if_fail (target == NULL || GDK_IS_PAINTABLE (target));

  if (gtk_fx_morph_use_picture (self, 1, target))
    g_object_notify (G_OBJECT (self), "target");
}

/**
 * gtk_fx_morph_get_progress:
 * @self: a morph
 *
 * Gets how far it has turned.
 *
 * Returns: the progress, from 0 to 1
 */
double
gtk_fx_morph_get_progress (GtkFxMorph *self)
{
  g_return_val_if_fail (GTK_FX_IS_MORPH (self), 0);

  return self->progress;
}

/**
 * gtk_fx_morph_set_progress:
 * @self: a morph
 * @progress: the progress, from 0 to 1
 *
 * Sets how far it has turned.
 */
void
gtk_fx_morph_set_progress (GtkFxMorph *self, double progress)
{
  g_return_if_fail (GTK_FX_IS_MORPH (self));
  g_return_if_fail (progress >= 0 && progress <= 1);

  move_to (self, progress, FALSE);
}

/**
 * gtk_fx_morph_get_duration:
 * @self: a morph
 *
 * Gets how long a whole play takes.
 *
 * Returns: the milliseconds, up to an hour
 */
guint
gtk_fx_morph_get_duration (GtkFxMorph *self)
{
  g_return_val_if_fail (GTK_FX_IS_MORPH (self), 0);

  return self->duration;
}

/**
 * gtk_fx_morph_set_duration:
 * @self: a morph
 * @duration: the milliseconds, up to an hour
 *
 * Sets how long a whole play takes.
 */
void
gtk_fx_morph_set_duration (GtkFxMorph *self, guint duration)
{
  g_return_if_fail (GTK_FX_IS_MORPH (self));
  g_return_if_fail (duration <= GTK_FX_MORPH_MAX_DURATION);

  if (self->duration == duration)
    return;

  self->duration = duration;
  g_object_notify (G_OBJECT (self), "duration");
}

/**
 * gtk_fx_morph_get_playing:
 * @self: a morph
 *
 * Gets whether it is on its way to the target.
 *
 * Returns: whether it plays
 */
gboolean
gtk_fx_morph_get_playing (GtkFxMorph *self)
{
  g_return_val_if_fail (GTK_FX_IS_MORPH (self), FALSE);

  return self->clock.playing;
}

static void
add_properties (GObjectClass *object_class)
{
  /**
   * GtkFxMorph:source:
   *
   * The picture that it starts as. With none it is clear.
   */
  gtk_fx_add_property (
      object_class, g_param_spec_object ("source", NULL, NULL, GDK_TYPE_PAINTABLE, GTK_FX_WRITABLE),
      gtk_fx_morph_get_source, gtk_fx_morph_set_source);

  /**
   * GtkFxMorph:target:
   *
   * The picture that it turns into. With none it is clear.
   */
  gtk_fx_add_property (
      object_class, g_param_spec_object ("target", NULL, NULL, GDK_TYPE_PAINTABLE, GTK_FX_WRITABLE),
      gtk_fx_morph_get_target, gtk_fx_morph_set_target);

  /**
   * GtkFxMorph:progress:
   *
   * How far it has turned, from 0 for the source, the default, to 1 for the target.
   *
   * Setting it ends any play.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, GTK_FX_WRITABLE),
                       gtk_fx_morph_get_progress, gtk_fx_morph_set_progress);

  /**
   * GtkFxMorph:duration:
   *
   * How many milliseconds a whole play takes, up to an hour; 1,000 by default.
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_uint ("duration", NULL, NULL, 0, GTK_FX_MORPH_MAX_DURATION,
                                          GTK_FX_MORPH_DEFAULT_DURATION, GTK_FX_WRITABLE),
                       gtk_fx_morph_get_duration, gtk_fx_morph_set_duration);

  /**
   * GtkFxMorph:playing:
   *
   * Whether it is on its way to the target, after [method@Morph.play].
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("playing", NULL, NULL, FALSE, GTK_FX_READABLE),
                       gtk_fx_morph_get_playing, NULL);
}

static void
step (GtkWidget *widget, double seconds)
{
  GtkFxMorph *self = GTK_FX_MORPH (widget);

  if (self->clock.playing)
    {
      double duration = gtk_fx_ticker_may_run (&self->ticker) ? self->duration / 1000.0 : 0;

      self->clock.time = fx_playback_move_share (self->clock.time, seconds, duration);
      self->clock.playing = self->clock.time < 1;
      self->progress = fx_smoothstep (self->clock.time);
    }

  gint64 start = g_get_monotonic_time ();

  gtk_fx_morph_update_stage (self);
  gtk_fx_ticker_discount (&self->ticker, g_get_monotonic_time () - start);
  gtk_fx_ticker_set_running (&self->ticker, self->clock.playing);
  report (self);
}

/**
 * gtk_fx_morph_add_line_pair:
 * @self: a morph
 * @x0: the x of the start of the line in the source, as a fraction of its width
 * @y0: the y of that start, as a fraction of its height
 * @x1: the x of its end
 * @y1: the y of its end
 * @x2: the x of the start of the line in the target
 * @y2: the y of that start
 * @x3: the x of its end
 * @y3: the y of its end
 *
 * Marks one feature in both pictures.
 *
 * There can be 256 pairs. A line of no length, or a number that is not from -10 to 10,
 * gets a warning and changes nothing.
 */
void
gtk_fx_morph_add_line_pair (GtkFxMorph *self,
                            double x0,
                            double y0,
                            double x1,
                            double y1,
                            double x2,
                            double y2,
                            double x3,
                            double y3)
{
  g_return_if_fail (GTK_FX_IS_MORPH (self));

  if (!gtk_fx_check_line (self, "source line", (double[]){ x0, y0, x1, y1 })
      || !gtk_fx_check_line (self, "target line", (double[]){ x2, y2, x3, y3 })
      || !gtk_fx_check_room (self, "line pairs", self->pairs->len, FX_MAX_LINE_PAIRS))
    return;

  FxLinePair pair = { { { x0, y0 }, { x2, y2 } }, { { x1, y1 }, { x3, y3 } } };

  g_array_append_val (self->pairs, pair);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/**
 * gtk_fx_morph_clear:
 * @self: a morph
 *
 * Removes every line. The pictures and the progress stay as they are.
 */
void
gtk_fx_morph_clear (GtkFxMorph *self)
{
  g_return_if_fail (GTK_FX_IS_MORPH (self));

  g_array_set_size (self->pairs, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/**
 * gtk_fx_morph_play:
 * @self: a morph
 *
 * Eases on to the target from where it is, or from the source if it is there already.
 *
 * While it is not shown, or with animations off, it is at the target at once.
 */
void
gtk_fx_morph_play (GtkFxMorph *self)
{
  g_return_if_fail (GTK_FX_IS_MORPH (self));

  gboolean animates = self->duration > 0 && gtk_fx_ticker_may_run (&self->ticker);
  double from = self->progress < 1 ? self->progress : 0;

  move_to (self, animates ? from : 1, animates);
}

static void
map (GtkWidget *widget)
{
  GtkFxMorph *self = GTK_FX_MORPH (widget);

  GTK_WIDGET_CLASS (gtk_fx_morph_parent_class)->map (widget);
  gtk_fx_ticker_set_running (&self->ticker, self->progress > 0 && self->progress < 1);
}

static void
unmap (GtkWidget *widget)
{
  GtkFxMorph *self = GTK_FX_MORPH (widget);

  GTK_WIDGET_CLASS (gtk_fx_morph_parent_class)->unmap (widget);
  gtk_fx_ticker_set_running (&self->ticker, FALSE);
  gtk_fx_morph_update_stage (self);
  if (!self->clock.playing)
    return;

  self->progress = 1;
  fx_playback_finish (&self->clock);
  if (self->stage)
    gtk_fx_defer (self, (GtkFxDeferredFunc) report);
}

static void
dispose (GObject *object)
{
  GtkFxMorph *self = GTK_FX_MORPH (object);

  gtk_fx_morph_use_picture (self, 0, NULL);
  gtk_fx_morph_use_picture (self, 1, NULL);
  gtk_fx_ticker_set_running (&self->ticker, FALSE);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);
  G_OBJECT_CLASS (gtk_fx_morph_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  g_array_unref (GTK_FX_MORPH (object)->pairs);
  G_OBJECT_CLASS (gtk_fx_morph_parent_class)->finalize (object);
}

static void
build_pair (gpointer self, const double *numbers, gsize count)
{
  gtk_fx_morph_add_line_pair (self, numbers[0], numbers[1], numbers[2], numbers[3], numbers[4],
                              numbers[5], numbers[6], numbers[7]);
}

static const GtkFxEntryKind entry_kinds[] = {
  { "lines", "pair", { "source", "target" }, .width = 4, .add = build_pair },
  { NULL },
};

static void
gtk_fx_morph_class_init (GtkFxMorphClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = dispose;
  object_class->finalize = finalize;
  gtk_fx_entries_set_kinds (klass, entry_kinds);
  add_properties (object_class);

  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_fx_morph_view_class_init (widget_class);
  gtk_widget_class_set_css_name (widget_class, "morph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
gtk_fx_morph_init (GtkFxMorph *self)
{
  self->duration = GTK_FX_MORPH_DEFAULT_DURATION;
  self->clock.end = 1;
  self->playback = (GtkFxPlayback){ self, &self->clock, .time_property = "progress" };
  self->pairs = g_array_new (FALSE, FALSE, sizeof (FxLinePair));
  self->stage = gtk_fx_stage_new (GTK_WIDGET (self), 1 << FX_OP_MESH);
  self->ticker = (GtkFxTicker){ GTK_WIDGET (self), step };
}

/**
 * gtk_fx_morph_new:
 *
 * Creates a morph with no pictures.
 *
 * Returns: the new morph
 */
GtkWidget *
gtk_fx_morph_new (void)
{
  return g_object_new (GTK_FX_TYPE_MORPH, NULL);
}
