/* Which files are decoded, in what order, and what is remembered of them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#define PICTURE_BYTES (64 << 20)
#define FAILURE_BYTES (8 << 20)

/* A tile may differ by this share from the room of its picture before that is decoded again. */
#define ROOM_SLACK 0.03

/* In ms. A frame for each picture that arrives would take the processor from those still to come. */
#define SHOWING_INTERVAL 200

/* Added to the rank, in which each tile counts one. */
#define RANK_STEP FX_TILING_MAX_TILES
enum
{
  RANK_BLANK_IN_VIEW,
  RANK_BETTER_IN_VIEW,
  RANK_OUT_OF_VIEW,
};

typedef struct
{
  GdkTexture *texture;
  GtkFxRoom room;
} Picture;

static guint load_failed_signal;

static void
picture_free (gpointer data)
{
  g_object_unref (((Picture *) data)->texture);
  g_free (data);
}

void
gtk_fx_deform_grid_pictures_init (GtkFxDeformGrid *self)
{
  gtk_fx_cache_init (&self->pictures, PICTURE_BYTES, picture_free);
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

void
gtk_fx_deform_grid_update_loading (GtkFxDeformGrid *self)
{
  self->loading = FALSE;
  for (guint i = 0; i < self->tiles->len; i++)
    self->loading |= gtk_fx_deform_grid_nth_tile (self, i)->in_view
                     && gtk_fx_deform_grid_nth_tile (self, i)->plain.job;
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

static void
plain_decoded (gpointer data, GdkTexture *texture, const GError *error)
{
  GtkFxTile *tile = data;
  g_autoptr (GtkFxDeformGrid) self =
      g_object_ref (GTK_FX_DEFORM_GRID (gtk_widget_get_parent (data)));
  const char *key = tile->facts.key;
  gboolean is_new_failure = error && !gtk_fx_cache_lookup (&self->failures, key);

  tile->plain.job = NULL;
  if (texture)
    {
      Picture picture = { g_object_ref (texture), tile->plain.room };

      gtk_fx_cache_insert (&self->pictures, key, g_memdup2 (&picture, sizeof picture),
                           (gsize) 4 * gdk_texture_get_width (texture)
                               * gdk_texture_get_height (texture));
      g_set_object (&tile->plain.texture, texture);
    }
  else if (error)
    {
      gtk_fx_cache_insert (&self->failures, key, g_error_copy (error),
                           sizeof (GError) + strlen (error->message));
      gtk_fx_tile_show_failure (tile, error);
    }

  queue_showing (self);
  if (is_new_failure)
    g_signal_emit (self, load_failed_signal, 0, tile->position, error);
  gtk_fx_deform_grid_update_loading (self);
  gtk_fx_deform_grid_notify (self);
}

/* If it fails, the plain picture still does. */
static void
sharp_decoded (gpointer data, GdkTexture *texture, const GError *error)
{
  GtkFxTile *tile = data;

  tile->sharp.job = NULL;
  g_set_object (&tile->sharp.texture, texture);
  gtk_fx_tile_update_picture (tile);
}

static gboolean
is_near (GtkFxRoom a, GtkFxRoom b)
{
  return a.fit == b.fit && abs (a.width - b.width) <= ROOM_SLACK * b.width
         && abs (a.height - b.height) <= ROOM_SLACK * b.height;
}

/* A picture of the wrong size is shown until the right one is there. */
static void
request (GtkFxTile *tile, GtkFxRendition *rendition, GtkFxRoom room, double rank)
{
  if (!is_near (rendition->room, room))
    {
      g_clear_pointer (&rendition->job, gtk_fx_decode_job_cancel);
      rendition->room = room;
      rendition->job =
          gtk_fx_decode_job_start (tile->facts.file, tile->facts.thumbnail, room, rank,
                                   rendition == &tile->plain ? plain_decoded : sharp_decoded, tile);
    }
  else if (rendition->job)
    gtk_fx_decode_job_set_rank (rendition->job, rank);
}

void
gtk_fx_deform_grid_recall_picture (GtkFxDeformGrid *self, GtkFxTile *tile)
{
  if (!tile->facts.file || tile->placeholder || tile->plain.room.width > 0)
    return;
  const GError *error = gtk_fx_cache_lookup (&self->failures, tile->facts.key);
  const Picture *picture = gtk_fx_cache_lookup (&self->pictures, tile->facts.key);

  if (error)
    gtk_fx_tile_show_failure (tile, error);
  else if (picture)
    tile->plain = (GtkFxRendition){ g_object_ref (picture->texture), NULL, picture->room };
  gtk_fx_tile_update_picture (tile);
}

static GtkFxRoom
get_room (GtkFxDeformGrid *self, GtkFxTile *tile, int zoom)
{
  FxVec size = fx_vec_scale (fx_tiling_get_tile (&self->tiling, tile->position).size,
                             zoom * gtk_widget_get_scale_factor (GTK_WIDGET (self)));

  return (GtkFxRoom){ MAX (1, (int) size.x), MAX (1, (int) size.y), self->content_fit };
}

static void
request_for_tile (GtkFxDeformGrid *self, GtkFxTile *tile, guint index)
{
  int rank = tile->plain.texture ? RANK_BETTER_IN_VIEW : RANK_BLANK_IN_VIEW;

  request (tile, &tile->plain, get_room (self, tile, 1),
           (double) (tile->in_view ? rank : RANK_OUT_OF_VIEW) * RANK_STEP + index);

  /* A picture that is not scaled to fit would double in size. */
  if (tile->position == self->magnified && tile->plain.texture
      && self->content_fit != GTK_CONTENT_FIT_SCALE_DOWN)
    request (tile, &tile->sharp, get_room (self, tile, GTK_FX_GRID_SHARP_ZOOM),
             RANK_BETTER_IN_VIEW * RANK_STEP);
  else
    gtk_fx_rendition_clear (&tile->sharp);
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

        if (tile->facts.file && !tile->placeholder && tile->in_view == in_view)
          request_for_tile (self, tile, i);
      }
  gtk_fx_deform_grid_update_loading (self);
}
