/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-style-node-private.h"

#include "gtk-fx-compat-private.h"

struct _GtkFxStyleNode
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (GtkFxStyleNode, gtk_fx_style_node, GTK_TYPE_WIDGET)

static guint restyled_signal;

static void
gtk_fx_style_node_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (gtk_fx_style_node_parent_class)->css_changed (widget, change);
  g_signal_emit (widget, restyled_signal, 0);
}

static void
gtk_fx_style_node_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_fx_style_node_parent_class)->realize (widget);
  gtk_fx_compat_restyle (widget);
}

static void
gtk_fx_style_node_dispose (GObject *object)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (object));

  if (child)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (gtk_fx_style_node_parent_class)->dispose (object);
}

static void
gtk_fx_style_node_class_init (GtkFxStyleNodeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gtk_fx_style_node_dispose;
  widget_class->css_changed = gtk_fx_style_node_css_changed;
  widget_class->realize = gtk_fx_style_node_realize;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);

  restyled_signal = g_signal_new ("restyled", GTK_FX_TYPE_STYLE_NODE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
gtk_fx_style_node_init (GtkFxStyleNode *self)
{
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

GtkWidget *
gtk_fx_style_node_new (const char *css_name)
{
  return g_object_new (GTK_FX_TYPE_STYLE_NODE, "css-name", css_name, NULL);
}
