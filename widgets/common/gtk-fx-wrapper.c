/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-wrapper-private.h"

#include "gtk-fx-compat-private.h"

static GQuark offset_quark;
static GtkBuildableIface *parent_buildable;

static GtkWidget **
get_slot (GtkWidget *widget)
{
  return G_STRUCT_MEMBER_P (
      widget, GPOINTER_TO_SIZE (g_type_get_qdata (G_OBJECT_TYPE (widget), offset_quark)));
}

static GtkWidget *
get_child (GtkWidget *widget)
{
  return *get_slot (widget);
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

/* The focus may also be in a popover that the app has attached. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkWidget *inside = gtk_widget_get_focus_child (widget);
  GtkWidget *child = inside ? inside : get_child (widget);

  return child && gtk_widget_child_focus (child, direction);
}

void
gtk_fx_wrapper_remove_child (GtkWidget *widget, GtkFxStage *stage)
{
  /* A handler may set another as each one goes. */
  while (get_child (widget))
    {
      if (stage)
        gtk_fx_stage_forget (stage, get_child (widget));
      g_clear_pointer (get_slot (widget), gtk_widget_unparent);
    }
}

void
gtk_fx_wrapper_set_child (GtkWidget *widget, GtkFxStage *stage, GtkWidget *child)
{
  if (get_child (widget) == child)
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (widget));
  g_autoptr (GtkWidget) held_child = child ? g_object_ref_sink (child) : NULL;

  g_object_freeze_notify (held);
  gtk_fx_wrapper_remove_child (widget, stage);
  *get_slot (widget) = held_child;
  if (held_child)
    gtk_widget_insert_after (held_child, widget, NULL);
  g_object_notify (held, "child");
  g_object_thaw_notify (held);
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
  widget_class->focus = focus;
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
