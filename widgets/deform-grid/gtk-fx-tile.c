/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-tile-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-i18n-private.h"
#include "common/gtk-fx-style-private.h"
#include "render/gtk-fx-nodes-private.h"

G_DEFINE_FINAL_TYPE (GtkFxTile, gtk_fx_tile, GTK_TYPE_WIDGET)

static guint photo_changed_signal;

/* The tile speaks for its parts, and takes their events. */
static GtkWidget *
add_part (GtkFxTile *self, GType type, const char *css_name)
{
  GtkWidget *part = g_object_new (type, "css-name", css_name, "can-target", FALSE,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_widget_insert_before (part, GTK_WIDGET (self),
                            self->overlay ? self->overlay : self->highlight);
  return part;
}

void
gtk_fx_tile_set_overlay (GtkFxTile *self, GtkWidget *overlay)
{
  self->overlay = overlay;
  gtk_widget_insert_before (overlay, GTK_WIDGET (self), self->highlight);
}

static void
update_caption (GtkFxTile *self)
{
  if (!self->facts.title || self->custom)
    {
      g_clear_pointer (&self->caption, gtk_widget_unparent);
      return;
    }

  if (!self->caption)
    {
      self->caption = add_part (self, GTK_TYPE_LABEL, "label");
      gtk_widget_add_css_class (self->caption, "name");
      g_object_set (self->caption, "ellipsize", PANGO_ELLIPSIZE_MIDDLE, "single-line-mode", TRUE,
                    "xalign", 0.0, "valign", GTK_ALIGN_END, NULL);
    }
  gtk_label_set_text (GTK_LABEL (self->caption), self->facts.title);
}

/* A plain texture is the quickest to capture. */
void
gtk_fx_tile_update_picture (GtkFxTile *self)
{
  gpointer shown = self->facts.paintable;

  for (GtkFxSlotId id = 0; self->photo && !self->facts.paintable && id <= GTK_FX_SLOT_SECOND; id++)
    if (self->photo->slots[id].shown.texture)
      shown = self->photo->slots[id].shown.texture;
  if (!self->custom)
    gtk_picture_set_paintable (GTK_PICTURE (self->content), shown);
}

static void
set_css_class (GtkFxTile *self, const char *name, gboolean has)
{
  (has ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), name);
}

/* Only a picture that is broken is worth a warning sign. */
void
gtk_fx_tile_show_failure (GtkFxTile *self, const GError *error)
{
  gboolean is_folder =
      self->facts.is_folder || g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY);
  gboolean is_no_picture =
      is_folder || g_error_matches (error, GDK_PIXBUF_ERROR, GDK_PIXBUF_ERROR_UNKNOWN_TYPE);

  if (!error && !is_folder && !self->placeholder)
    return;

  self->has_failed = error != NULL;
  set_css_class (self, "failed", self->has_failed);
  set_css_class (self, "folder", is_folder);
  if (error)
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    error->message, -1);
  else
    gtk_accessible_reset_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);

  if (!error && !is_folder)
    {
      g_clear_pointer (&self->placeholder, gtk_widget_unparent);
      return;
    }

  if (!self->placeholder)
    self->placeholder = add_part (self, GTK_TYPE_IMAGE, "image");
  gtk_widget_add_css_class (self->placeholder, "sign");
  if (is_no_picture && self->facts.icon)
    gtk_image_set_from_gicon (GTK_IMAGE (self->placeholder), self->facts.icon);
  else
    gtk_image_set_from_icon_name (GTK_IMAGE (self->placeholder),
                                  is_folder ? "folder-symbolic" : "dialog-warning-symbolic");
}

static void
photo_changed (GtkFxTile *self)
{
  g_signal_emit (self, photo_changed_signal, 0);
}

void
gtk_fx_tile_drop_photo (GtkFxTile *self)
{
  if (self->photo)
    g_signal_handlers_disconnect_by_func (self->photo, photo_changed, self);
  g_clear_object (&self->photo);
}

static void
renew_photo (GtkFxTile *self)
{
  gtk_fx_tile_drop_photo (self);
  gtk_fx_tile_show_failure (self, NULL);
  if (self->facts.source.file && !self->facts.is_folder)
    self->photo = gtk_fx_photo_new_for_source (&self->facts.source);
  else if (GTK_FX_IS_PHOTO (self->facts.paintable))
    self->photo = g_object_ref (GTK_FX_PHOTO (self->facts.paintable));
  if (self->photo)
    g_signal_connect_swapped (self->photo, "invalidate-contents", G_CALLBACK (photo_changed), self);
}

void
gtk_fx_tile_set_facts (GtkFxTile *self, GtkFxItemFacts facts)
{
  gboolean is_same =
      g_strcmp0 (facts.key, self->facts.key) == 0 && facts.paintable == self->facts.paintable;

  gtk_fx_item_facts_clear (&self->facts);
  self->facts = facts;
  self->n_columns = 0;
  if (!is_same)
    renew_photo (self);
  update_caption (self);
  gtk_fx_tile_update_picture (self);
}

/* A widget's own snapshot needs no frame, where a GtkWidgetPaintable waits for the next. */
GdkPaintable *
gtk_fx_tile_take_still (GtkFxTile *self, FxVec size)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  graphene_rect_t all = GRAPHENE_RECT_INIT (0, 0, size.x, size.y);

  gtk_snapshot_push_clip (snapshot, &all);
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 0 }, &all);
  gtk_widget_snapshot_child (GTK_WIDGET (self),
                             self->placeholder ? self->placeholder : self->content, snapshot);
  gtk_snapshot_pop (snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  g_autoptr (GskRenderNode) still = gtk_fx_node_detach (node);

  snapshot = gtk_snapshot_new ();
  if (still)
    gtk_snapshot_append_node (snapshot, still);
  return gtk_snapshot_free_to_paintable (snapshot, &all.size);
}

void
gtk_fx_tile_set_fit (GtkFxTile *self, GtkContentFit fit)
{
  if (!self->custom)
    gtk_picture_set_content_fit (GTK_PICTURE (self->content), fit);
}

void
gtk_fx_tile_set_selected (GtkFxTile *self, gboolean selected)
{
  gtk_fx_style_set_state (GTK_WIDGET (self), GTK_STATE_FLAG_SELECTED, selected);
  gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected, -1);
}

void
gtk_fx_tile_describe (GtkFxTile *self, guint n_columns)
{
  if (self->n_columns == n_columns)
    return;
  self->n_columns = n_columns;

  /* Translators: the name of a gallery's tile that has no caption. */
  g_autofree char *number = g_strdup_printf (_ ("Item %u"), self->position + 1);

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  self->facts.title ? self->facts.title : number, -1);
  gtk_accessible_update_relation (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_RELATION_ROW_INDEX,
                                  (int) MIN (self->position / n_columns + 1, G_MAXINT),
                                  GTK_ACCESSIBLE_RELATION_COL_INDEX,
                                  (int) (self->position % n_columns + 1), -1);
}

/* A child that needs more than the tile has is cut off. */
static void
gtk_fx_tile_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    {
      int least_width, least_height;

      if (!gtk_widget_should_layout (child))
        continue;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, MAX (width, least_width), &least_height,
                          NULL, NULL, NULL);
      gtk_fx_compat_allocate (
          child, (FxRect){ .size = { MAX (width, least_width), MAX (height, least_height) } }, -1);
    }
}

/* A state that is set in layout is drawn before GTK has noted the new style. If it is gone by the next
 * frame, GTK sees no change and would keep that drawing. */
static void
gtk_fx_tile_state_flags_changed (GtkWidget *widget, GtkStateFlags previous)
{
  GTK_WIDGET_CLASS (gtk_fx_tile_parent_class)->state_flags_changed (widget, previous);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_queue_draw (child);
}

/* Tab stops on the tile, and then on what it holds. */
static gboolean
gtk_fx_tile_focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkFxTile *self = GTK_FX_TILE (widget);
  GtkWidget *content = self->overlay ? self->overlay : self->content;
  gboolean forward = direction == GTK_DIR_TAB_FORWARD;

  if (gtk_widget_is_focus (widget))
    return forward && gtk_widget_child_focus (content, direction);
  if (!gtk_widget_get_focus_child (widget))
    return gtk_widget_grab_focus (widget);
  return gtk_widget_child_focus (content, direction)
         || (!forward && gtk_widget_grab_focus (widget));
}

static void
gtk_fx_tile_dispose (GObject *object)
{
  GtkFxTile *self = GTK_FX_TILE (object);

  gtk_fx_tile_drop_photo (self);
  gtk_fx_item_facts_clear (&self->facts);
  g_clear_pointer (&self->content, gtk_widget_unparent);
  g_clear_pointer (&self->caption, gtk_widget_unparent);
  g_clear_pointer (&self->placeholder, gtk_widget_unparent);
  g_clear_pointer (&self->overlay, gtk_widget_unparent);
  g_clear_pointer (&self->highlight, gtk_widget_unparent);
  g_clear_object (&self->item);

  G_OBJECT_CLASS (gtk_fx_tile_parent_class)->dispose (object);
}

static void
forward_activation (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "list.activate-item", "u", GTK_FX_TILE (widget)->position);
}

static void
gtk_fx_tile_class_init (GtkFxTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gtk_fx_tile_dispose;
  widget_class->size_allocate = gtk_fx_tile_size_allocate;
  widget_class->state_flags_changed = gtk_fx_tile_state_flags_changed;
  widget_class->focus = gtk_fx_tile_focus;
  photo_changed_signal = g_signal_new ("photo-changed", GTK_FX_TYPE_TILE, G_SIGNAL_RUN_LAST, 0,
                                       NULL, NULL, NULL, G_TYPE_NONE, 0);
  gtk_widget_class_install_action (widget_class, "listitem.activate", NULL, forward_activation);
  gtk_widget_class_set_css_name (widget_class, "tile");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
gtk_fx_tile_init (GtkFxTile *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  self->highlight = add_part (self, GTK_TYPE_FIXED, "highlight");
}

GtkFxTile *
gtk_fx_tile_new (GObject *item, GtkWidget *content)
{
  GtkFxTile *self = g_object_new (GTK_FX_TYPE_TILE, NULL);

  self->item = g_object_ref (item);
  self->custom = content != NULL;
  self->content = content ? content : add_part (self, GTK_TYPE_PICTURE, "picture");
  if (content)
    gtk_widget_insert_after (content, GTK_WIDGET (self), NULL);
  return self;
}
