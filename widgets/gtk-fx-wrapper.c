/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-wrapper-private.h"

#include "gtk-fx-compat-private.h"

static GQuark offset_quark;
static GtkBuildableIface *parent_buildable;

static GtkWidget *
get_child (GtkWidget *widget)
{
  return G_STRUCT_MEMBER (
      GtkWidget *, widget,
      GPOINTER_TO_SIZE (g_type_get_qdata (G_OBJECT_TYPE (widget), offset_quark)));
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  GtkWidget *child = get_child (widget);

  return child ? gtk_widget_get_request_mode (child) : GTK_SIZE_REQUEST_CONSTANT_SIZE;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkWidget *child = get_child (widget);

  if (child)
    gtk_widget_measure (child, orientation, for_size, minimum, natural, minimum_baseline,
                        natural_baseline);
}

static void
compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkWidget *child = get_child (widget);

  *hexpand = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_HORIZONTAL);
  *vexpand = child && gtk_widget_compute_expand (child, GTK_ORIENTATION_VERTICAL);
}

static gboolean
grab_focus (GtkWidget *widget)
{
  GtkWidget *child = get_child (widget);

  return child && gtk_widget_grab_focus (child);
}

void
gtk_fx_wrapper_class_init (GtkWidgetClass *widget_class, glong child_offset)
{
  offset_quark = g_quark_from_static_string ("gtk-fx-child-offset");
  g_type_set_qdata (G_TYPE_FROM_CLASS (widget_class), offset_quark,
                    GSIZE_TO_POINTER (child_offset));
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->compute_expand = compute_expand;
  widget_class->grab_focus = grab_focus;
  gtk_fx_compat_measure_again_when_shown (widget_class);

  /* In GTK 4.8 a role that hides the wrapper would hide its child too. */
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (GTK_IS_WIDGET (child))
    g_object_set (buildable, "child", child, NULL);
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

void
gtk_fx_wrapper_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);
  iface->add_child = add_child;
}
