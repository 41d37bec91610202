/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-gallery.h"

#include "demo-book.h"
#include "demo-document.h"
#include "demo-folder.h"
#include "demo-painting.h"
#include "demo-panel.h"

/* In px. A pull down begins after the first, closes the album after the second, and has flown it
 * all the way at the third. */
#define LEAST_PULL 12
#define CLOSING_PULL 80
#define WHOLE_PULL 700

struct _DemoGallery
{
  GtkBox parent_instance;

  GtkFxTransitionBin *flight;
  GtkStack *stack;
  GtkWidget *wall, *back;
  GtkFxDeformGrid *grid;
  GtkLabel *status, *notice;

  GtkDirectoryList *listing; /* NULL for the generated pictures */
  GtkPageFlip *album;        /* NULL while the wall shows */
  guint tile;                /* that it flies from or to */
  gboolean is_pulled;
};

G_DEFINE_FINAL_TYPE (DemoGallery, demo_gallery, GTK_TYPE_BOX)

static char *
describe_folder (GtkDirectoryList *listing, guint count)
{
  g_autofree char *basename = g_file_get_basename (gtk_directory_list_get_file (listing));
  g_autofree char *name = g_filename_display_name (basename);
  const GError *error = gtk_directory_list_get_error (listing);

  if (error)
    return g_strdup_printf ("Cannot list “%s”. %s", name, demo_explain_io_error (error));
  if (gtk_directory_list_is_loading (listing))
    return g_strdup_printf ("Reading “%s”…", name);
  if (count == 0)
    return g_strdup_printf ("“%s” has no pictures.", name);
  return g_strdup_printf ("%u %s in “%s”", count, count == 1 ? "picture" : "pictures", name);
}

static void
update_status (DemoGallery *self)
{
  guint count = g_list_model_get_n_items (gtk_fx_deform_grid_get_model (self->grid));
  g_autofree char *text = NULL;

  if (self->album)
    text = g_strdup_printf ("Picture %u of %u", gtk_page_flip_get_page (self->album) + 1,
                            gtk_page_flip_get_n_pages (self->album));
  else if (self->listing)
    text = describe_folder (self->listing, count);
  gtk_label_set_text (
      self->status,
      text ? text : "Point at the wall, or use the arrow keys. A double click opens a picture.");
  gtk_label_set_text (self->notice, text);
  gtk_widget_set_visible (GTK_WIDGET (self->notice), count == 0);
  gtk_widget_set_visible (GTK_WIDGET (self->status), count > 0);
  gtk_widget_set_visible (self->back, self->album != NULL);
}

/* The wall may still be scrolling to the tile. */
static void
aim_flight (DemoGallery *self)
{
  GdkRectangle tile;
  graphene_point_t corner = { 0 };

  if (!gtk_fx_deform_grid_get_item_bounds (self->grid, self->tile, &tile)
      || !gtk_widget_compute_point (GTK_WIDGET (self->grid), GTK_WIDGET (self->flight),
                                    &GRAPHENE_POINT_INIT (tile.x, tile.y), &corner))
    return;

  gtk_fx_transition_bin_set_origin (
      self->flight, &(GdkRectangle){ (int) corner.x, (int) corner.y, tile.width, tile.height });
}

/* The wall comes back at the picture that was last looked at. */
static void
fly_to_wall (DemoGallery *self)
{
  GListModel *pictures = gtk_fx_deform_grid_get_model (self->grid);

  self->tile = gtk_page_flip_get_page (self->album);
  gtk_fx_transition_bin_begin (self->flight, FALSE);
  if (self->tile < g_list_model_get_n_items (pictures))
    {
      gtk_selection_model_select_item (GTK_SELECTION_MODEL (pictures), self->tile, TRUE);
      gtk_fx_deform_grid_scroll_to (self->grid, self->tile);
    }
  gtk_stack_set_visible_child (self->stack, self->wall);
}

static void
close_album (GtkWidget *widget, const char *action, GVariant *parameter)
{
  DemoGallery *self = DEMO_GALLERY (widget);

  if (!self->album)
    return;

  if (!self->is_pulled)
    fly_to_wall (self);
  self->is_pulled = FALSE;
  gtk_fx_transition_bin_finish (self->flight);
  gtk_widget_grab_focus (GTK_WIDGET (self->grid));
  gtk_stack_remove (self->stack, GTK_WIDGET (g_steal_pointer (&self->album)));
  update_status (self);
}

static void
show_album (DemoGallery *self)
{
  gtk_stack_set_visible_child (self->stack, GTK_WIDGET (self->album));
  gtk_widget_grab_focus (GTK_WIDGET (self->album));
  update_status (self);
}

static void
pull (DemoGallery *self, double dx, double dy, GtkGesture *gesture)
{
  if (!self->is_pulled && self->album && dy > MAX (LEAST_PULL, 2 * ABS (dx))
      && !gtk_page_flip_get_turning (self->album) && gtk_page_flip_get_zoom (self->album) <= 1)
    {
      self->is_pulled = TRUE;
      gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
      fly_to_wall (self);
    }
  if (self->is_pulled)
    gtk_fx_transition_bin_set_progress (self->flight, CLAMP ((dy - LEAST_PULL) / WHOLE_PULL, 0, 1));
}

static void
let_go (DemoGallery *self, double dx, double dy)
{
  if (self->is_pulled && dy > CLOSING_PULL)
    close_album (GTK_WIDGET (self), NULL, NULL);
  else if (self->is_pulled)
    {
      self->is_pulled = FALSE;
      gtk_fx_transition_bin_cancel (self->flight);
      show_album (self);
    }
}

static void
open_album (DemoGallery *self, guint position)
{
  g_autoptr (GListModel) pages =
      self->listing ? g_object_ref (gtk_fx_deform_grid_get_model (self->grid))
                    : G_LIST_MODEL (demo_document_new (demo_paintings_get_source ()));

  self->album = demo_book_new (pages);
  gtk_widget_add_css_class (GTK_WIDGET (self->album), "album");
  gtk_page_flip_set_page (self->album, position);
  g_signal_connect_swapped (self->album, "notify::page", G_CALLBACK (update_status), self);
  self->tile = position;
  aim_flight (self);
  gtk_fx_transition_bin_begin (self->flight, TRUE);
  gtk_stack_add_child (self->stack, GTK_WIDGET (self->album));
  show_album (self);
}

static void
show_failure (DemoGallery *self, guint position, const GError *error)
{
  gtk_label_set_text (self->status, error->message);
}

static void
release_listing (DemoGallery *self)
{
  if (!self->listing)
    return;

  g_signal_handlers_disconnect_by_data (self->listing, self);
  gtk_directory_list_set_file (self->listing, NULL);
  g_clear_object (&self->listing);
}

void
demo_gallery_browse (DemoGallery *self, GFile *folder)
{
  close_album (GTK_WIDGET (self), NULL, NULL);
  release_listing (self);
  self->listing = folder ? demo_folder_list_new (folder) : NULL;

  g_autoptr (GtkMultiSelection) pictures = gtk_multi_selection_new (
      folder ? demo_folder_get_pictures (self->listing) : demo_paintings_new ());

  g_object_set (self->grid, "model", pictures, "source-property", folder ? NULL : "picture",
                "title-property", folder ? NULL : "title", NULL);
  if (folder)
    g_object_connect (self->listing, "swapped-signal::notify::loading", update_status, self,
                      "swapped-signal::notify::error", update_status, self,
                      "swapped-signal-after::items-changed", update_status, self, NULL);
  update_status (self);
}

static void
demo_gallery_dispose (GObject *object)
{
  release_listing (DEMO_GALLERY (object));
  G_OBJECT_CLASS (demo_gallery_parent_class)->dispose (object);
}

static void
demo_gallery_class_init (DemoGalleryClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = demo_gallery_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, "/org/gtkfx/Demo/demo-gallery.ui");
  gtk_widget_class_bind_template_child (widget_class, DemoGallery, flight);
  gtk_widget_class_bind_template_child (widget_class, DemoGallery, stack);
  gtk_widget_class_bind_template_child (widget_class, DemoGallery, wall);
  gtk_widget_class_bind_template_child (widget_class, DemoGallery, back);
  gtk_widget_class_bind_template_child (widget_class, DemoGallery, grid);
  gtk_widget_class_bind_template_child (widget_class, DemoGallery, status);
  gtk_widget_class_bind_template_child (widget_class, DemoGallery, notice);
  gtk_widget_class_bind_template_callback (widget_class, open_album);
  gtk_widget_class_bind_template_callback (widget_class, aim_flight);
  gtk_widget_class_bind_template_callback (widget_class, pull);
  gtk_widget_class_bind_template_callback (widget_class, let_go);
  gtk_widget_class_bind_template_callback (widget_class, show_failure);

  gtk_widget_class_install_action (widget_class, "gallery.back", NULL, close_album);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "gallery.back", NULL);
}

static void
demo_gallery_init (DemoGallery *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  demo_gallery_browse (self, NULL);
}

DemoGallery *
demo_gallery_new (GtkWidget *panel_toggle)
{
  DemoGallery *self = g_object_new (DEMO_TYPE_GALLERY, NULL);
  GtkWidget *panel = demo_panel_new (GTK_WIDGET (self->grid), panel_toggle);

  gtk_box_append (GTK_BOX (self), panel);
  return self;
}
