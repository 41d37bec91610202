/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-deform-bin-private.h"

#include "common/gtk-fx-properties-private.h"
#include "common/gtk-fx-wrapper-private.h"
#include "gtk-fx-jelly-deformer.h"

/**
 * GtkFxDeformBin:
 *
 * Bends any live widget with a [class@Deformer].
 *
 * The bin has its child's size, and the bent picture may reach beyond that. At rest the
 * child is an ordinary widget. While it is bent, a click, a finger or the wheel goes to
 * whatever is drawn under it.
 *
 * A press pokes the deformer and a drag pulls it, unless a control in the child wants
 * them. A [class@RepelDeformer], a [class@FlockDeformer] and a class of your own with
 * [vfunc@Deformer.hover] also get a pointer that hovers.
 *
 * ## GtkFxDeformBin as GtkBuildable
 *
 * The child is a `<child>` or the `child` property. Call [func@init] before loading the
 * file.
 *
 * ```xml
 * <object class="GtkFxDeformBin">
 *   <property name="deformer"><object class="GtkFxElasticDeformer"/></property>
 *   <child><object class="GtkCalendar"/></child>
 * </object>
 * ```
 *
 * ## CSS nodes
 *
 * The node is `deformbin`. Its own background and border are not bent.
 *
 * ## Accessibility
 *
 * The bin is a plain container that takes no focus and has no keys. With animations off or
 * reduced motion on it ignores the pointer, and shows where a pose or a load would end.
 */

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxDeformBin,
                               gtk_fx_deform_bin,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      gtk_fx_wrapper_buildable_init))

/**
 * gtk_fx_deform_bin_get_child:
 * @self: a deform bin
 *
 * Gets the widget that is bent.
 *
 * Returns: (nullable) (transfer none): the child
 */
GtkWidget *
gtk_fx_deform_bin_get_child (GtkFxDeformBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_BIN (self), NULL);

  return self->child;
}

/**
 * gtk_fx_deform_bin_set_child:
 * @self: a deform bin
 * @child: (nullable): the child
 *
 * Sets the widget that is bent.
 */
void
gtk_fx_deform_bin_set_child (GtkFxDeformBin *self, GtkWidget *child)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_BIN (self));
  g_return_if_fail (child == NULL || GTK_IS_WIDGET (child));
  g_return_if_fail (child == NULL || child == self->child || gtk_widget_get_parent (child) == NULL);

  gtk_fx_wrapper_set_child (GTK_WIDGET (self), self->stage, child);
}

/**
 * gtk_fx_deform_bin_get_deformer:
 * @self: a deform bin
 *
 * Gets what bends the child.
 *
 * Returns: (nullable) (transfer none): a deformer, which serves no other widget
 */
GtkFxDeformer *
gtk_fx_deform_bin_get_deformer (GtkFxDeformBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_BIN (self), NULL);

  return self->driver.deformer;
}

/**
 * gtk_fx_deform_bin_set_deformer:
 * @self: a deform bin
 * @deformer: (nullable): a deformer, which serves no other widget
 *
 * Sets what bends the child.
 */
void
gtk_fx_deform_bin_set_deformer (GtkFxDeformBin *self, GtkFxDeformer *deformer)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_BIN (self));
  g_return_if_fail (deformer == NULL || GTK_FX_IS_DEFORMER (deformer));

  if (!gtk_fx_driver_set_deformer (&self->driver, deformer))
    return;

  gtk_fx_deform_bin_update_input (self);
  g_object_notify (G_OBJECT (self), "deformer");
}

/**
 * gtk_fx_deform_bin_get_interactive:
 * @self: a deform bin
 *
 * Gets whether the user can poke and drag it.
 *
 * Returns: whether it takes input
 */
gboolean
gtk_fx_deform_bin_get_interactive (GtkFxDeformBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_BIN (self), FALSE);

  return self->interactive;
}

/**
 * gtk_fx_deform_bin_set_interactive:
 * @self: a deform bin
 * @interactive: whether it takes input
 *
 * Sets whether the user can poke and drag it.
 */
void
gtk_fx_deform_bin_set_interactive (GtkFxDeformBin *self, gboolean interactive)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_BIN (self));

  if (self->interactive == !!interactive)
    return;

  self->interactive = !!interactive;
  gtk_fx_deform_bin_update_input (self);
  g_object_notify (G_OBJECT (self), "interactive");
}

/**
 * gtk_fx_deform_bin_get_follow_motion:
 * @self: a deform bin
 *
 * Gets whether the child lags when the bin is moved.
 *
 * Returns: whether it does
 *
 * Since: 0.2
 */
gboolean
gtk_fx_deform_bin_get_follow_motion (GtkFxDeformBin *self)
{
  g_return_val_if_fail (GTK_FX_IS_DEFORM_BIN (self), FALSE);

  return self->motion.follows;
}

/**
 * gtk_fx_deform_bin_set_follow_motion:
 * @self: a deform bin
 * @follow_motion: whether it should
 *
 * Sets whether the child lags when the bin is moved.
 *
 * Since: 0.2
 */
void
gtk_fx_deform_bin_set_follow_motion (GtkFxDeformBin *self, gboolean follow_motion)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_BIN (self));

  if (self->motion.follows == !!follow_motion)
    return;

  self->motion.follows = !!follow_motion;
  gtk_fx_deform_bin_motion_update (self);
  g_object_notify (G_OBJECT (self), "follow-motion");
}

/**
 * gtk_fx_deform_bin_shake:
 * @self: a deform bin
 *
 * Shakes the child from side to side, as for a wrong password.
 *
 * With animations off it does nothing, so say what is wrong in words too.
 *
 * Since: 0.2
 */
void
gtk_fx_deform_bin_shake (GtkFxDeformBin *self)
{
  g_return_if_fail (GTK_FX_IS_DEFORM_BIN (self));

  gtk_fx_deform_bin_motion_shake (self);
}

static void
map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_fx_deform_bin_parent_class)->map (widget);
  gtk_fx_driver_set_mapped (&GTK_FX_DEFORM_BIN (widget)->driver, TRUE);
  gtk_fx_deform_bin_motion_update (GTK_FX_DEFORM_BIN (widget));
}

static void
unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_fx_deform_bin_parent_class)->unmap (widget);
  gtk_fx_deform_bin_forget_input (GTK_FX_DEFORM_BIN (widget));
  gtk_fx_driver_set_mapped (&GTK_FX_DEFORM_BIN (widget)->driver, FALSE);
  gtk_fx_deform_bin_motion_update (GTK_FX_DEFORM_BIN (widget));
  gtk_fx_steering_stop (&GTK_FX_DEFORM_BIN (widget)->steering);
}

static void
dispose (GObject *object)
{
  GtkFxDeformBin *self = GTK_FX_DEFORM_BIN (object);

  gtk_fx_driver_clear (&self->driver);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);
  g_clear_pointer (&self->shield, gtk_widget_unparent);
  gtk_fx_wrapper_remove_child (GTK_WIDGET (self), NULL);
  G_OBJECT_CLASS (gtk_fx_deform_bin_parent_class)->dispose (object);
}

static void
finalize (GObject *object)
{
  fx_tessellation_clear (&GTK_FX_DEFORM_BIN (object)->tessellation);
  fx_wall_clear (&GTK_FX_DEFORM_BIN (object)->wall);
  G_OBJECT_CLASS (gtk_fx_deform_bin_parent_class)->finalize (object);
}

static void
gtk_fx_deform_bin_class_init (GtkFxDeformBinClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = dispose;
  object_class->finalize = finalize;
  gtk_fx_wrapper_class_init (widget_class, G_STRUCT_OFFSET (GtkFxDeformBin, child));
  widget_class->map = map;
  widget_class->unmap = unmap;
  gtk_fx_deform_bin_view_class_init (widget_class);
  gtk_widget_class_set_css_name (widget_class, "deformbin");

  /**
   * GtkFxDeformBin:child:
   *
   * The widget that is bent.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_object ("child", NULL, NULL, GTK_TYPE_WIDGET, GTK_FX_WRITABLE),
                       gtk_fx_deform_bin_get_child, gtk_fx_deform_bin_set_child);

  /**
   * GtkFxDeformBin:deformer:
   *
   * What bends the child; by default a [class@JellyDeformer]. With none it stays flat.
   */
  gtk_fx_add_property (
      klass, g_param_spec_object ("deformer", NULL, NULL, GTK_FX_TYPE_DEFORMER, GTK_FX_WRITABLE),
      gtk_fx_deform_bin_get_deformer, gtk_fx_deform_bin_set_deformer);

  /**
   * GtkFxDeformBin:interactive:
   *
   * Whether the user can poke and drag it; on by default.
   */
  gtk_fx_add_property (klass,
                       g_param_spec_boolean ("interactive", NULL, NULL, TRUE, GTK_FX_WRITABLE),
                       gtk_fx_deform_bin_get_interactive, gtk_fx_deform_bin_set_interactive);

  /**
   * GtkFxDeformBin:follow-motion:
   *
   * Whether the child lags, and so bends, when the bin is moved in its window; off by default.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_boolean ("follow-motion", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_deform_bin_get_follow_motion, gtk_fx_deform_bin_set_follow_motion);
}

static void
gtk_fx_deform_bin_init (GtkFxDeformBin *self)
{
  g_autoptr (GtkFxDeformer) deformer = gtk_fx_jelly_deformer_new ();

  self->interactive = TRUE;
  gtk_fx_deform_bin_view_init (self);
  gtk_fx_deform_bin_input_init (self);
  gtk_fx_deform_bin_set_deformer (self, deformer);
}

/**
 * gtk_fx_deform_bin_new:
 *
 * Creates a deform bin with no child.
 *
 * Returns: the new bin
 */
GtkWidget *
gtk_fx_deform_bin_new (void)
{
  return g_object_new (GTK_FX_TYPE_DEFORM_BIN, NULL);
}
