/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-shadow-private.h"

#include "common/gtk-fx-compat-private.h"

struct _GtkFxShadow
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GtkFxShadow, gtk_fx_shadow, GTK_TYPE_WIDGET)

static guint restyled_signal;

static void
gtk_fx_shadow_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (gtk_fx_shadow_parent_class)->css_changed (widget, change);
  g_signal_emit (widget, restyled_signal, 0);
}

static void
gtk_fx_shadow_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_fx_shadow_parent_class)->realize (widget);
  gtk_fx_compat_restyle (widget);
}

static void
gtk_fx_shadow_dispose (GObject *object)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (object));

  if (child)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (gtk_fx_shadow_parent_class)->dispose (object);
}

static void
gtk_fx_shadow_class_init (GtkFxShadowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gtk_fx_shadow_dispose;
  widget_class->css_changed = gtk_fx_shadow_css_changed;
  widget_class->realize = gtk_fx_shadow_realize;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);

  restyled_signal = g_signal_new ("restyled", GTK_FX_TYPE_SHADOW, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
}

static void
gtk_fx_shadow_init (GtkFxShadow *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
gtk_fx_shadow_new (const char *css_name)
{
  return g_object_new (GTK_FX_TYPE_SHADOW, "css-name", css_name, NULL);
}
