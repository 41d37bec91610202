/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-paper-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-defer-private.h"
#include "common/gtk-fx-rect-private.h"
#include "common/gtk-fx-style-private.h"

struct _GtkFxPaper
{
  GtkWidget parent_instance;

  guint index;
  GObject *item;
  GtkFxPaperRole role;
  GSList *shortcuts; /* the page's controllers that work from anywhere in the window */
  gboolean shortcuts_withheld;
  char *label;
  GtkFxGutter gutter;
  FxColor color;
  gboolean color_known;
  char other_half; /* only its address counts */
};

/* GTK offers a mnemonic to every mapped widget, so the paper stands between its page and the window
 * and holds those back while the page is mapped only to be drawn. */
static void
pass_on_shortcuts (GtkFxPaper *self, GtkShortcutController *controller, gboolean add)
{
  GtkWidget *above = gtk_widget_get_parent (GTK_WIDGET (self));
  gpointer manager = gtk_widget_get_ancestor (above, GTK_TYPE_SHORTCUT_MANAGER);

  if (manager && add)
    GTK_SHORTCUT_MANAGER_GET_IFACE (manager)->add_controller (manager, controller);
  else if (manager)
    GTK_SHORTCUT_MANAGER_GET_IFACE (manager)->remove_controller (manager, controller);
}

static void
withhold_shortcuts (GtkFxPaper *self, gboolean withheld)
{
  if (self->shortcuts_withheld == withheld)
    return;

  self->shortcuts_withheld = withheld;
  for (GSList *link = self->shortcuts; link; link = link->next)
    pass_on_shortcuts (self, link->data, !withheld);
}

static void
add_shortcuts (GtkShortcutManager *manager, GtkShortcutController *controller)
{
  GtkFxPaper *self = GTK_FX_PAPER (manager);

  self->shortcuts = g_slist_append (self->shortcuts, controller);
  if (!self->shortcuts_withheld)
    pass_on_shortcuts (self, controller, TRUE);
}

static void
remove_shortcuts (GtkShortcutManager *manager, GtkShortcutController *controller)
{
  GtkFxPaper *self = GTK_FX_PAPER (manager);

  self->shortcuts = g_slist_remove (self->shortcuts, controller);
  if (!self->shortcuts_withheld)
    pass_on_shortcuts (self, controller, FALSE);
}

static void
shortcut_manager_init (GtkShortcutManagerInterface *iface)
{
  iface->add_controller = add_shortcuts;
  iface->remove_controller = remove_shortcuts;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxPaper,
                               gtk_fx_paper,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SHORTCUT_MANAGER,
                                                      shortcut_manager_init))

static void
gtk_fx_paper_css_changed (GtkWidget *widget, GtkCssStyleChange *change)
{
  GTK_WIDGET_CLASS (gtk_fx_paper_parent_class)->css_changed (widget, change);
  GTK_FX_PAPER (widget)->color_known = FALSE;
}

static void
gtk_fx_paper_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_fx_paper_parent_class)->realize (widget);
  gtk_fx_compat_restyle (widget);
}

static void
gtk_fx_paper_compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkWidget *page = gtk_widget_get_first_child (widget);

  *hexpand = page && gtk_widget_compute_expand (page, GTK_ORIENTATION_HORIZONTAL);
  *vexpand = page && gtk_widget_compute_expand (page, GTK_ORIENTATION_VERTICAL);
}

/* The gutter is part of the paper's picture, so it goes with the leaf. */
static void
gtk_fx_paper_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxPaper *self = GTK_FX_PAPER (widget);
  graphene_rect_t bounds;

  GTK_WIDGET_CLASS (gtk_fx_paper_parent_class)->snapshot (widget, snapshot);
  if (self->gutter.shadow.alpha > 0 && gtk_widget_compute_bounds (widget, widget, &bounds))
    gtk_fx_gutter_snapshot (&self->gutter, gtk_fx_rect_from_graphene (bounds),
                            gtk_fx_paper_get_color (self), snapshot);
}

static void
release_page (GtkFxPaper *self)
{
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self));

  if (page)
    gtk_widget_unparent (page);
}

static void
gtk_fx_paper_dispose (GObject *object)
{
  release_page (GTK_FX_PAPER (object));
  g_clear_pointer (&GTK_FX_PAPER (object)->label, g_free);
  g_clear_object (&GTK_FX_PAPER (object)->item);
  G_OBJECT_CLASS (gtk_fx_paper_parent_class)->dispose (object);
}

static void
gtk_fx_paper_class_init (GtkFxPaperClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gtk_fx_paper_dispose;
  widget_class->realize = gtk_fx_paper_realize;
  widget_class->css_changed = gtk_fx_paper_css_changed;
  widget_class->snapshot = gtk_fx_paper_snapshot;
  widget_class->compute_expand = gtk_fx_paper_compute_expand;
  gtk_widget_class_set_layout_manager_type (widget_class, GTK_TYPE_BIN_LAYOUT);
  gtk_widget_class_set_css_name (widget_class, "page");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

/* The book takes the focus, so that its keys go on working and a screen reader stays with it. Not once it
 * is unmapped: it may be on its way out of its parent, which would then hold on to it. */
static void
give_up_focus (GtkWidget *paper)
{
  GtkRoot *root = gtk_widget_get_root (paper);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  GtkWidget *book = gtk_widget_get_parent (paper);

  if (!focus || !gtk_widget_is_ancestor (focus, paper))
    return;

  if ((gtk_widget_get_realized (book) && !gtk_widget_get_mapped (book))
      || !gtk_widget_grab_focus (book))
    gtk_root_set_focus (root, NULL);
}

static void
apply_role (GtkFxPaper *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean current = self->role >= GTK_FX_PAPER_LIFTED;

  gtk_fx_style_set_class (widget, "unseen", self->role == GTK_FX_PAPER_HIDDEN);
  withhold_shortcuts (self, self->role == GTK_FX_PAPER_CAPTURED);
  gtk_widget_set_can_target (widget, self->role == GTK_FX_PAPER_OPEN);
  gtk_widget_set_can_focus (widget, current);
  if (!current)
    give_up_focus (widget);

  /* Last, and even for the same role, because newer GTK overwrites the state as it maps. */
  gtk_widget_set_child_visible (widget, self->role != GTK_FX_PAPER_HIDDEN);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_HIDDEN, !current, -1);
}

static void
gtk_fx_paper_init (GtkFxPaper *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "view");
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  apply_role (self);
}

GtkFxPaper *
gtk_fx_paper_new (guint index)
{
  GtkFxPaper *self = g_object_new (GTK_FX_TYPE_PAPER, NULL);

  self->index = index;
  return self;
}

guint
gtk_fx_paper_get_index (GtkFxPaper *self)
{
  return self->index;
}

void
gtk_fx_paper_set_index (GtkFxPaper *self, guint index)
{
  self->index = index;
}

gpointer
gtk_fx_paper_get_other_half (GtkFxPaper *self)
{
  return &self->other_half;
}

GObject *
gtk_fx_paper_get_item (GtkFxPaper *self)
{
  return self->item;
}

void
gtk_fx_paper_set_item (GtkFxPaper *self, GObject *item)
{
  g_set_object (&self->item, item);
}

void
gtk_fx_paper_set_page (GtkFxPaper *self, GtkWidget *page)
{
  gtk_widget_set_parent (page, GTK_WIDGET (self));
}

/* A tick callback runs for as long as its widget is realized. */
static void
unrealize_if_hidden (gpointer paper)
{
  if (GTK_FX_PAPER (paper)->role == GTK_FX_PAPER_HIDDEN)
    gtk_widget_unrealize (paper);
}

void
gtk_fx_paper_set_role (GtkFxPaper *self, GtkFxPaperRole role)
{
  /* GTK goes on using a widget that removes itself as it is mapped. */
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self));

  if (page)
    g_object_ref (page);
  g_object_ref (self);

  self->role = role;
  apply_role (self);
  if (role == GTK_FX_PAPER_HIDDEN)
    gtk_fx_defer (self, unrealize_if_hidden);

  g_object_unref (self);
  g_clear_object (&page);
}

void
gtk_fx_paper_discard (GtkFxPaper *self)
{
  give_up_focus (GTK_WIDGET (self));
  gtk_fx_compat_close_popovers (GTK_WIDGET (self));
  gtk_widget_unparent (GTK_WIDGET (self));
  release_page (self);
}

void
gtk_fx_paper_set_label (GtkFxPaper *self, const char *label)
{
  if (g_strcmp0 (self->label, label) == 0)
    return;

  g_free (self->label);
  self->label = g_strdup (label);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

void
gtk_fx_paper_set_gutter (GtkFxPaper *self, GtkFxGutter gutter)
{
  if (fx_vec_distance (self->gutter.toward_spine, gutter.toward_spine) == 0
      && fx_color_equal (self->gutter.shadow, gutter.shadow))
    return;

  self->gutter = gutter;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

FxColor
gtk_fx_paper_get_color (GtkFxPaper *self)
{
  if (!self->color_known)
    {
      GdkRGBA color = gtk_fx_compat_get_background_color (GTK_WIDGET (self));

      self->color = (FxColor){ color.red, color.green, color.blue, color.alpha };
      self->color_known = TRUE;
    }
  return self->color;
}
