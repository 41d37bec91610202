/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-sheet-private.h"

#include "gtk-fx-compat-private.h"
#include "page/lighting.h"

#define GUTTER_STOPS 12

struct _GtkFxSheet
{
  GtkWidget parent_instance;

  guint index;
  GtkFxSheetRole role;
  char *label;
  GtkFxGutter gutter;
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

static void
snapshot_gutter (GtkFxSheet *self, GtkSnapshot *snapshot)
{
  FxColor shadow = fx_lighting_shadow_on (gtk_fx_sheet_get_paper (self), self->gutter.shadow);
  FxVec way = self->gutter.toward_spine;
  GskColorStop stops[GUTTER_STOPS];
  graphene_rect_t paper;

  if (!gtk_widget_compute_bounds (GTK_WIDGET (self), GTK_WIDGET (self), &paper))
    return;

  for (int i = 0; i < GUTTER_STOPS; i++)
    {
      /* Closer together by the spine, where the shade is steep. */
      double across = pow (i / (GUTTER_STOPS - 1.0), 2);
      FxColor color = fx_lighting_gutter (shadow, across);

      stops[i] = (GskColorStop){ (float) across,
                                 { (float) color.red, (float) color.green, (float) color.blue,
                                   (float) color.alpha } };
    }

  FxVec size = { paper.size.width, paper.size.height };
  FxVec centre = { paper.origin.x + size.x / 2, paper.origin.y + size.y / 2 };
  double page_width = fabs (fx_vec_dot (way, size));
  FxVec spine = fx_vec_add (centre, fx_vec_scale (way, page_width / 2));
  FxVec end = fx_vec_sub (spine, fx_vec_scale (way, ceil (fx_lighting_gutter_width (page_width))));
  graphene_rect_t strip;

  if (way.x != 0)
    strip =
        GRAPHENE_RECT_INIT (MIN (spine.x, end.x), paper.origin.y, fabs (spine.x - end.x), size.y);
  else
    strip =
        GRAPHENE_RECT_INIT (paper.origin.x, MIN (spine.y, end.y), size.x, fabs (spine.y - end.y));
  if (page_width > 0)
    gtk_snapshot_append_linear_gradient (snapshot, &strip, &GRAPHENE_POINT_INIT (spine.x, spine.y),
                                         &GRAPHENE_POINT_INIT (end.x, end.y), stops, GUTTER_STOPS);
}

/* The gutter is part of the sheet's picture, so it goes with the leaf. */
static void
gtk_fx_sheet_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxSheet *self = GTK_FX_SHEET (widget);

  GTK_WIDGET_CLASS (gtk_fx_sheet_parent_class)->snapshot (widget, snapshot);
  if (self->gutter.shadow.alpha > 0)
    snapshot_gutter (self, snapshot);
}

static void
release_page (GtkFxSheet *self)
{
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self));

  if (page)
    gtk_widget_unparent (page);
}

static void
gtk_fx_sheet_dispose (GObject *object)
{
  release_page (GTK_FX_SHEET (object));
  g_clear_pointer (&GTK_FX_SHEET (object)->label, g_free);
  G_OBJECT_CLASS (gtk_fx_sheet_parent_class)->dispose (object);
}

static void
gtk_fx_sheet_class_init (GtkFxSheetClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gtk_fx_sheet_dispose;
  widget_class->realize = gtk_fx_sheet_realize;
  widget_class->css_changed = gtk_fx_sheet_css_changed;
  widget_class->snapshot = gtk_fx_sheet_snapshot;
  widget_class->compute_expand = gtk_fx_sheet_compute_expand;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "page");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* The book takes the focus, so that its keys go on working and a screen reader stays with it. */
static void
give_up_focus (GtkWidget *sheet)
{
  GtkRoot *root = gtk_widget_get_root (sheet);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (focus && gtk_widget_is_ancestor (focus, sheet)
      && !gtk_widget_grab_focus (gtk_widget_get_parent (sheet)))
    gtk_root_set_focus (root, NULL);
}

static void
apply_role (GtkFxSheet *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean current = self->role >= GTK_FX_SHEET_LIFTED;

  gtk_widget_set_can_target (widget, self->role == GTK_FX_SHEET_OPEN);
  gtk_widget_set_can_focus (widget, current);
  if (!current)
    give_up_focus (widget);

  /* Last, and even for the same role, because newer GTK overwrites the state as it maps. */
  gtk_widget_set_child_visible (widget, self->role != GTK_FX_SHEET_HIDDEN);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, !current, -1);
}

static void
gtk_fx_sheet_init (GtkFxSheet *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "view");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  apply_role (self);
}

GtkFxSheet *
gtk_fx_sheet_new (guint index)
{
  GtkFxSheet *self = g_object_new (GTK_FX_TYPE_SHEET, NULL);

  self->index = index;
  return self;
}

guint
gtk_fx_sheet_get_index (GtkFxSheet *self)
{
  return self->index;
}

void
gtk_fx_sheet_set_index (GtkFxSheet *self, guint index)
{
  self->index = index;
}

void
gtk_fx_sheet_set_page (GtkFxSheet *self, GtkWidget *page)
{
  gtk_widget_set_parent (page, GTK_WIDGET (self));
}

void
gtk_fx_sheet_set_role (GtkFxSheet *self, GtkFxSheetRole role)
{
  /* GTK goes on using a widget that removes itself as it is mapped. */
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self));

  if (page)
    g_object_ref (page);
  g_object_ref (self);

  self->role = role;
  apply_role (self);

  g_object_unref (self);
  g_clear_object (&page);
}

void
gtk_fx_sheet_discard (GtkFxSheet *self)
{
  give_up_focus (GTK_WIDGET (self));
  gtk_widget_unparent (GTK_WIDGET (self));
  release_page (self);
}

void
gtk_fx_sheet_set_label (GtkFxSheet *self, const char *label)
{
  if (g_strcmp0 (self->label, label) == 0)
    return;

  g_free (self->label);
  self->label = g_strdup (label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
gtk_fx_sheet_set_gutter (GtkFxSheet *self, GtkFxGutter gutter)
{
  if (fx_vec_distance (self->gutter.toward_spine, gutter.toward_spine) == 0
      && fx_color_equal (self->gutter.shadow, gutter.shadow))
    return;

  self->gutter = gutter;
  gtk_widget_queue_draw (GTK_WIDGET (self));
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
