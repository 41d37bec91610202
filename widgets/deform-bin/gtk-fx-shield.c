/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-deform-bin-private.h"

G_DECLARE_FINAL_TYPE (GtkFxShield, gtk_fx_shield, GTK_FX, SHIELD, GtkWidget)

struct _GtkFxShield
{
  GtkWidget parent_instance;

  const GtkFxAim *aim;
};

G_DEFINE_FINAL_TYPE (GtkFxShield, gtk_fx_shield, GTK_TYPE_WIDGET)

static gboolean
contains (GtkWidget *widget, double x, double y)
{
  const GtkFxAim *aim = GTK_FX_SHIELD (widget)->aim;

  return aim->has_pointer && !aim->has_part
         && GTK_WIDGET_CLASS (gtk_fx_shield_parent_class)->contains (widget, x, y);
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
gtk_fx_shield_new (const GtkFxAim *aim)
{
  GtkFxShield *self = g_object_new (gtk_fx_shield_get_type (), NULL);

  self->aim = aim;
  return GTK_WIDGET (self);
}
