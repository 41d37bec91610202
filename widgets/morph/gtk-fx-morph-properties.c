/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-morph-private.h"

enum
{
  PROP_SOURCE = 1,
  PROP_TARGET,
  PROP_PROGRESS,
  PROP_DURATION,
  PROP_PLAYING,
  N_PROPS,
};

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

  gtk_fx_morph_move_to (self, progress, FALSE);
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

  return self->playing;
}

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GtkFxMorph *self = GTK_FX_MORPH (object);

  switch (id)
    {
    case PROP_SOURCE:
      g_value_set_object (value, gtk_fx_morph_get_source (self));
      break;
    case PROP_TARGET:
      g_value_set_object (value, gtk_fx_morph_get_target (self));
      break;
    case PROP_PROGRESS:
      g_value_set_double (value, gtk_fx_morph_get_progress (self));
      break;
    case PROP_DURATION:
      g_value_set_uint (value, gtk_fx_morph_get_duration (self));
      break;
    case PROP_PLAYING:
      g_value_set_boolean (value, gtk_fx_morph_get_playing (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkFxMorph *self = GTK_FX_MORPH (object);

  switch (id)
    {
    case PROP_SOURCE:
      gtk_fx_morph_set_source (self, g_value_get_object (value));
      break;
    case PROP_TARGET:
      gtk_fx_morph_set_target (self, g_value_get_object (value));
      break;
    case PROP_PROGRESS:
      gtk_fx_morph_set_progress (self, g_value_get_double (value));
      break;
    case PROP_DURATION:
      gtk_fx_morph_set_duration (self, g_value_get_uint (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

void
gtk_fx_morph_properties_class_init (GObjectClass *object_class)
{
  const GParamFlags writable = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS | G_PARAM_EXPLICIT_NOTIFY;
  GParamSpec *props[N_PROPS] = { NULL };

  object_class->get_property = get_property;
  object_class->set_property = set_property;

  /**
   * GtkFxMorph:source:
   *
   * The picture that it starts as. With none it is clear.
   */
  props[PROP_SOURCE] = g_param_spec_object ("source", NULL, NULL, GDK_TYPE_PAINTABLE, writable);

  /**
   * GtkFxMorph:target:
   *
   * The picture that it turns into. With none it is clear.
   */
  props[PROP_TARGET] = g_param_spec_object ("target", NULL, NULL, GDK_TYPE_PAINTABLE, writable);

  /**
   * GtkFxMorph:progress:
   *
   * How far it has turned, from 0 for the source, the default, to 1 for the target.
   *
   * Setting it ends any play.
   */
  props[PROP_PROGRESS] = g_param_spec_double ("progress", NULL, NULL, 0, 1, 0, writable);

  /**
   * GtkFxMorph:duration:
   *
   * How many milliseconds a whole play takes, up to an hour; 1,000 by default.
   */
  props[PROP_DURATION] = g_param_spec_uint ("duration", NULL, NULL, 0, GTK_FX_MORPH_MAX_DURATION,
                                            GTK_FX_MORPH_DEFAULT_DURATION, writable);

  /**
   * GtkFxMorph:playing:
   *
   * Whether it is on its way to the target, after [method@Morph.play].
   */
  props[PROP_PLAYING] = g_param_spec_boolean ("playing", NULL, NULL, FALSE,
                                              G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);

  g_object_class_install_properties (object_class, N_PROPS, props);
}
