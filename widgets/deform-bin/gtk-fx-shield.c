/* An unseen widget over the child of a bin. GTK picks widgets where they lie at rest, so while the
 * picture is elsewhere this takes the pointer, also where the picture reaches beyond the bin.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-bin-private.h"

G_DECLARE_FINAL_TYPE (GtkFxShield, gtk_fx_shield, GTK_FX, SHIELD, GtkWidget)

struct _GtkFxShield
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GtkFxShield, gtk_fx_shield, GTK_TYPE_WIDGET)

static gboolean
contains (GtkWidget *widget, double x, double y)
{
  GtkFxDeformBin *bin = GTK_FX_DEFORM_BIN (gtk_widget_get_parent (widget));
  FxVec rest;

  if (GTK_WIDGET_CLASS (gtk_fx_shield_parent_class)->contains (widget, x, y))
    return !gtk_fx_deform_bin_lets_through (bin, (FxVec){ x, y });
  return gtk_fx_deform_bin_can_be_held (bin)
         && gtk_fx_deform_bin_unmap_point (bin, (FxVec){ x, y }, &rest);
}

static void
gtk_fx_shield_class_init (GtkFxShieldClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->contains = contains;
  gtk_widget_class_set_css_name (widget_class, "shield");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
gtk_fx_shield_init (GtkFxShield *self)
{
}

GtkWidget *
gtk_fx_shield_new (void)
{
  return g_object_new (gtk_fx_shield_get_type (), NULL);
}
