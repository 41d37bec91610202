/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-album-private.h"

/* After capturing a changing child, the album waits this many times as long as that took. */
#define REFRESH_REST 4

typedef struct
{
  FxImage image;
  GtkFxDevice *device;
  gint64 next_refresh; /* µs; 0 until the running effect has shown it */
} Capture;

struct GtkFxAlbum
{
  GtkWidget *owner;
  GtkFxDevice *device;
  GHashTable *captures;
  guint refresh_source;
  gint64 setup_time;
};

static void
release_texture (Capture *capture)
{
  if (capture->image.texture == 0)
    return;

  gtk_fx_device_make_current (capture->device);
  gtk_fx_gl_painter_release (&capture->image);
}

static void
capture_free (gpointer data)
{
  Capture *capture = data;

  release_texture (capture);
  gtk_fx_image_clear (&capture->image);
  g_free (capture);
}

GtkFxAlbum *
gtk_fx_album_new (GtkWidget *owner, GtkFxDevice *device)
{
  GtkFxAlbum *album = g_new (GtkFxAlbum, 1);

  *album = (GtkFxAlbum){ owner, device, g_hash_table_new_full (NULL, NULL, NULL, capture_free) };
  return album;
}

void
gtk_fx_album_free (GtkFxAlbum *album)
{
  g_clear_handle_id (&album->refresh_source, g_source_remove);
  g_hash_table_unref (album->captures);
  g_free (album);
}

/* A picture that slides by less than a pixel in mid-effect is bent anyway. */
static gboolean
fits (const Capture *capture, const GtkFxShot *shot)
{
  const GtkFxCanvas *canvas = &capture->image.canvas;

  return capture->image.pixels.data && fx_vec_equal (capture->image.size, shot->size)
         && fabs (gtk_fx_canvas_get_pixel (canvas) - gtk_fx_canvas_get_pixel (&shot->canvas)) < 1e-6
         && (capture->next_refresh != 0
             || fx_vec_distance (canvas->origin, shot->canvas.origin) < 1e-3);
}

static gboolean
refresh (gpointer data)
{
  GtkFxAlbum *album = data;

  album->refresh_source = 0;
  gtk_widget_queue_draw (album->owner);
  return G_SOURCE_REMOVE;
}

FxImage *
gtk_fx_album_take (GtkFxAlbum *album, const GtkFxShot *shot)
{
  Capture *capture = g_hash_table_lookup (album->captures, shot->key);
  gint64 start = g_get_monotonic_time ();

  if (!capture)
    {
      capture = g_new0 (Capture, 1);
      capture->device = album->device;
      g_hash_table_insert (album->captures, shot->key, capture);
    }

  FxImage *image = &capture->image;

  if (!fits (capture, shot))
    {
      release_texture (capture);
      gtk_fx_image_reset (image, shot->size, shot->canvas);
      capture->next_refresh = MIN (capture->next_refresh, 1);
    }

  FxRect damage = gtk_fx_image_find_damage (image, shot->node);

  if (fx_rect_is_empty (damage))
    {
      gtk_fx_image_update (image, shot->node, damage, NULL);
      capture->next_refresh = MAX (capture->next_refresh, 1);
    }
  else if (start >= capture->next_refresh)
    {
      gtk_fx_image_update (
          image, shot->node, damage,
          gtk_fx_device_get_renderer (album->device, shot->source, shot->is_ahead));

      gint64 cost = g_get_monotonic_time () - start;

      if (capture->next_refresh == 0)
        album->setup_time += cost;
      capture->next_refresh = start + cost + MIN (REFRESH_REST * cost, shot->longest_rest);
    }
  /* This may have been the child's last change, so a frame must follow. */
  else if (album->refresh_source == 0)
    album->refresh_source =
        g_timeout_add ((capture->next_refresh - start) / 1000 + 1, refresh, album);
  return image;
}

FxImage *
gtk_fx_album_find (GtkFxAlbum *album, gpointer key)
{
  Capture *capture = g_hash_table_lookup (album->captures, key);

  return capture ? &capture->image : NULL;
}

double
gtk_fx_album_get_staleness (GtkFxAlbum *album, const GtkFxShot *shot)
{
  const Capture *capture = g_hash_table_lookup (album->captures, shot->key);

  if (!capture || !fits (capture, shot))
    return 1;

  FxVec size = gtk_fx_image_find_damage (&capture->image, shot->node).size;

  return size.x * size.y / capture->image.pixels.width / capture->image.pixels.height;
}

void
gtk_fx_album_start_afresh (GtkFxAlbum *album)
{
  GHashTableIter iter;
  Capture *capture;

  g_clear_handle_id (&album->refresh_source, g_source_remove);
  album->setup_time = 0;
  g_hash_table_iter_init (&iter, album->captures);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &capture))
    capture->next_refresh = 0;
}

gint64
gtk_fx_album_collect_setup_time (GtkFxAlbum *album)
{
  gint64 time = album->setup_time;

  album->setup_time = 0;
  return time;
}

void
gtk_fx_album_forget (GtkFxAlbum *album, gpointer key)
{
  g_hash_table_remove (album->captures, key);
}

void
gtk_fx_album_forget_all (GtkFxAlbum *album)
{
  g_hash_table_remove_all (album->captures);
}
