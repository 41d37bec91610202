/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-sheet-private.h"

#include "gtk-fx-compat-private.h"

struct _GtkFxSheet
{
  GtkWidget parent_instance;

  FxColor paper;
  gboolean paper_known;
};

G_DEFINE_FINAL_TYPE (GtkFxSheet, gtk_fx_sheet, GTK_TYPE_WIDGET)

static void
gtk_fx_sheet_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (gtk_fx_sheet_parent_class)->css_changed (widget, change);
  GTK_FX_SHEET (widget)->paper_known = FALSE;
}

static void
gtk_fx_sheet_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_fx_sheet_parent_class)->realize (widget);
  gtk_fx_compat_restyle (widget);
}

static void
gtk_fx_sheet_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkWidget *page = gtk_widget_get_first_child (widget);

  *hexpand = page && gtk_widget_compute_expand (page, GTK_ORIENTATION_HORIZONTAL);
  *vexpand = page && gtk_widget_compute_expand (page, GTK_ORIENTATION_VERTICAL);
}

void
gtk_fx_sheet_release_page (GtkFxSheet *self)
{
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self));

  if (page)
    gtk_widget_unparent (page);
}

static void
gtk_fx_sheet_dispose (GObject *object)
{
  gtk_fx_sheet_release_page (GTK_FX_SHEET (object));
  G_OBJECT_CLASS (gtk_fx_sheet_parent_class)->dispose (object);
}

static void
gtk_fx_sheet_class_init (GtkFxSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gtk_fx_sheet_dispose;
  widget_class->realize = gtk_fx_sheet_realize;
  widget_class->css_changed = gtk_fx_sheet_css_changed;
  widget_class->compute_expand = gtk_fx_sheet_compute_expand;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "page");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gtk_fx_sheet_init (GtkFxSheet *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "view");
  gtk_fx_sheet_set_role (self, GTK_FX_SHEET_HIDDEN);
}

GtkWidget *
gtk_fx_sheet_new (GtkWidget *page)
{
  GtkWidget *sheet = g_object_new (GTK_FX_TYPE_SHEET, NULL);

  gtk_widget_set_parent (page, sheet);
  return sheet;
}

void
gtk_fx_sheet_set_role (GtkFxSheet *self, GtkFxSheetRole role)
{
  g_autoptr (GtkWidget) widget = g_object_ref (GTK_WIDGET (self));
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  GtkWidget *page = gtk_widget_get_first_child (widget);
  gboolean current = role >= GTK_FX_SHEET_LIFTED;

  /* GTK goes on using a widget that removes itself as it is mapped. */
  if (page)
    g_object_ref (page);

  gtk_widget_set_can_target (widget, role == GTK_FX_SHEET_OPEN);
  gtk_widget_set_can_focus (widget, current);
  if (!current && focus && gtk_widget_is_ancestor (focus, widget))
    gtk_root_set_focus (root, NULL);

  /* In this order, because newer GTK sets the state from child-visible. */
  gtk_widget_set_child_visible (widget, role != GTK_FX_SHEET_HIDDEN);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, !current, -1);
  g_clear_object (&page);
}

FxColor
gtk_fx_sheet_get_paper (GtkFxSheet *self)
{
  if (!self->paper_known)
    {
      GdkRGBA color = gtk_fx_compat_get_background_color (GTK_WIDGET (self));

      self->paper = (FxColor){ color.red, color.green, color.blue, color.alpha };
      self->paper_known = TRUE;
    }
  return self->paper;
}
