/* Which files are decoded, in what order, and what is done about those that fail.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-defer-private.h"

#define FAILURE_BYTES (8 << 20)

/* A tile may differ by this share from the room of its picture before that is decoded again. */
#define ROOM_SLACK 0.03

/* In ms. A frame for each picture that arrives would take the processor from those still to come. */
#define SHOWING_INTERVAL 200

static guint load_failed_signal;

void
gtk_fx_deform_grid_pictures_init (GtkFxDeformGrid *self)
{
  gtk_fx_cache_init (&self->failures, FAILURE_BYTES, (GDestroyNotify) g_error_free);
}

void
gtk_fx_deform_grid_pictures_class_init (GObjectClass *object_class)
{
  /**
   * GtkFxDeformGrid::load-failed:
   * @self: the grid
   * @position: the position of the item
   * @error: the error, whose message names the file and the cause
   *
   * Emitted once for a file that cannot be shown. Its tile has a placeholder.
   */
  load_failed_signal =
      g_signal_new ("load-failed", G_OBJECT_CLASS_TYPE (object_class), G_SIGNAL_RUN_LAST, 0, NULL,
                    NULL, NULL, G_TYPE_NONE, 2, G_TYPE_UINT, G_TYPE_ERROR);
}

static gboolean
is_loading (const GtkFxTile *tile)
{
  return tile->in_view && tile->photo
         && (tile->photo->slots[GTK_FX_SLOT_MAIN].job || tile->photo->header.job
             || tile->photo->awaits_pixels);
}

void
gtk_fx_deform_grid_update_loading (GtkFxDeformGrid *self)
{
  self->loading = FALSE;
  for (guint i = 0; i < self->tiles->len; i++)
    self->loading |= is_loading (gtk_fx_deform_grid_nth_tile (self, i));
}

static void
show_pictures (GtkFxDeformGrid *self)
{
  for (guint i = 0; i < self->tiles->len; i++)
    gtk_fx_tile_update_picture (gtk_fx_deform_grid_nth_tile (self, i));
}

static gboolean
end_showing_interval (gpointer grid)
{
  GTK_FX_DEFORM_GRID (grid)->showing_source = 0;
  show_pictures (grid);
  return G_SOURCE_REMOVE;
}

/* The last in view does not wait. */
static void
queue_showing (GtkFxDeformGrid *self)
{
  gtk_fx_deform_grid_update_loading (self);
  if (!self->loading)
    show_pictures (self);
  else if (self->showing_source == 0)
    self->showing_source = g_timeout_add (SHOWING_INTERVAL, end_showing_interval, self);
}

/* An application's own photo has no key, but its error tells it from the others. */
static char *
get_failure_key (const GtkFxTile *tile)
{
  return tile->facts.key
             ? g_strdup (tile->facts.key)
             : g_strdup_printf ("%p %s", (void *) tile->photo, tile->photo->error->message);
}

static gboolean
has_new_failure (GtkFxDeformGrid *self, const GtkFxTile *tile)
{
  g_autofree char *key = tile->photo && tile->photo->error ? get_failure_key (tile) : NULL;

  return key && !gtk_fx_cache_lookup (&self->failures, key);
}

static void
report_failure (GtkFxDeformGrid *self, const GtkFxTile *tile)
{
  g_autofree char *key = get_failure_key (tile);
  g_autoptr (GError) error = g_error_copy (tile->photo->error);

  gtk_fx_cache_insert (&self->failures, key, g_error_copy (error),
                       sizeof (GError) + strlen (error->message));
  g_signal_emit (self, load_failed_signal, 0, tile->position, error);
}

/* A handler may change the tiles, so each failure has a call of its own. */
static void
report_earlier_failures (gpointer grid)
{
  GtkFxDeformGrid *self = grid;

  for (guint i = 0; i < self->tiles->len; i++)
    if (has_new_failure (self, gtk_fx_deform_grid_nth_tile (self, i)))
      {
        gtk_fx_defer (self, report_earlier_failures);
        report_failure (self, gtk_fx_deform_grid_nth_tile (self, i));
        return;
      }
}

void
gtk_fx_deform_grid_photo_changed (GtkFxDeformGrid *grid, GtkFxTile *tile)
{
  g_autoptr (GtkFxDeformGrid) self = g_object_ref (grid);

  if (tile->has_failed && !tile->photo->error && tile->facts.key)
    gtk_fx_cache_remove (&self->failures, tile->facts.key);
  gtk_fx_tile_show_failure (tile, tile->photo->error);
  if (tile->photo->error)
    gtk_fx_tile_update_picture (tile);

  queue_showing (self);
  if (has_new_failure (self, tile))
    report_failure (self, tile);
  gtk_fx_deform_grid_update_loading (self);
  gtk_fx_deform_grid_notify (self);
}

void
gtk_fx_deform_grid_forget_picture (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  if (!tile->facts.source.file)
    return;

  gtk_fx_memory_forget (&tile->facts.source);
  gtk_fx_cache_remove (&self->failures, tile->facts.key);
}

static FxRoom
get_room (GtkFxDeformGrid *self, GtkFxTile *tile, int zoom)
{
  FxVec size = fx_vec_scale (fx_tiling_get_tile (&self->tiling, tile->position).size,
                             zoom * gtk_widget_get_scale_factor (GTK_WIDGET (self)));

  return (FxRoom){ MAX (1, (int) size.x), MAX (1, (int) size.y), (FxFit) self->content_fit };
}

/* A file that has failed is tried again, but looks the same meanwhile. */
void
gtk_fx_deform_grid_recall_picture (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  if (!tile->photo || tile->has_failed
      || (tile->facts.key && tile->photo->slots[GTK_FX_SLOT_MAIN].room.width > 0))
    return;

  const GError *error =
      tile->facts.key ? gtk_fx_cache_lookup (&self->failures, tile->facts.key) : tile->photo->error;

  if (has_new_failure (self, tile))
    gtk_fx_defer (self, report_earlier_failures);
  if (error)
    gtk_fx_tile_show_failure (tile, error);
  else if (tile->facts.key)
    gtk_fx_photo_recall (tile->photo, GTK_FX_SLOT_MAIN, get_room (self, tile, 1));
  gtk_fx_tile_update_picture (tile);
}

static void
request_for_tile (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  gboolean has_picture = tile->photo->slots[GTK_FX_SLOT_MAIN].shown.texture != NULL;

  gtk_fx_photo_request (tile->photo, GTK_FX_SLOT_MAIN, get_room (self, tile, 1), ROOM_SLACK,
                        !tile->in_view                    ? GTK_FX_RANK_OUT_OF_VIEW
                        : has_picture || tile->has_failed ? GTK_FX_RANK_BETTER_IN_VIEW
                                                          : GTK_FX_RANK_BLANK_IN_VIEW);

  /* A picture that is not scaled to fit would double in size. */
  if (tile->position == self->magnified && has_picture
      && self->content_fit != GTK_CONTENT_FIT_SCALE_DOWN)
    gtk_fx_photo_request (tile->photo, GTK_FX_SLOT_SECOND,
                          get_room (self, tile, GTK_FX_GRID_SHARP_ZOOM), ROOM_SLACK,
                          GTK_FX_RANK_BETTER_IN_VIEW);
  else
    gtk_fx_photo_release (tile->photo, GTK_FX_SLOT_SECOND);
  if (tile->has_failed && tile->photo->slots[GTK_FX_SLOT_MAIN].shown.texture)
    gtk_fx_tile_show_failure (tile, NULL);
  gtk_fx_tile_update_picture (tile);
}

/* A worker takes a job at once, so those in view are asked for first. */
void
gtk_fx_deform_grid_request_pictures (GtkFxDeformGrid *self)
{
  for (gboolean in_view = TRUE; in_view >= FALSE; in_view--)
    for (guint i = 0; i < self->tiles->len; i++)
      {
        GtkFxTile *tile = gtk_fx_deform_grid_nth_tile (self, i);

        if (tile->facts.source.file && tile->photo && tile->in_view == in_view)
          request_for_tile (self, tile);
      }
  gtk_fx_deform_grid_update_loading (self);
}
