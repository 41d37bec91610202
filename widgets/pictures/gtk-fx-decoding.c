/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-decoding-private.h"

#include "gtk-fx-exif-private.h"

#include <glib/gi18n-lib.h>

/* Larger pictures are held one at a time, since each can take hundreds of megabytes. */
#define HEAVY_PIXELS 64e6

#define LAST_ORIENTATION 8

static GMutex heavy_lock;

gboolean
gtk_fx_decoding_set_size (GtkFxDecoding *self, double width, double height)
{
  self->size = (FxVec){ width, height };
  if (width * height > GTK_FX_MAX_MEGAPIXELS * 1e6)
    return gtk_fx_input_fail (
        &self->input, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
        _ ("It has %.0f × %.0f pixels, which is over the limit of %d megapixels"), width, height,
        GTK_FX_MAX_MEGAPIXELS);
  if (MAX (width, height) > GTK_FX_MAX_SIDE)
    return gtk_fx_input_fail (
        &self->input, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE,
        _ ("It has %.0f × %.0f pixels, which is over the limit of %d on a side"), width, height,
        GTK_FX_MAX_SIDE);
  return MIN (width, height) >= 1
         || gtk_fx_input_fail (&self->input, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                               _ ("The file holds no picture"));
}

void
gtk_fx_decoding_set_orientation (GtkFxDecoding *self, guint orientation)
{
  if (orientation >= 1 && orientation <= LAST_ORIENTATION)
    self->orientation = orientation;
}

void
gtk_fx_decoding_offer_profile (GtkFxDecoding *self, cmsHPROFILE profile)
{
  if (!self->profile)
    self->profile = profile;
  else if (profile)
    cmsCloseProfile (profile);
}

void
gtk_fx_decoding_read_exif (GtkFxDecoding *self, const guchar *block, gsize length)
{
  GtkFxExif exif = gtk_fx_exif_read (block, length);

  if (self->orientation == 0)
    gtk_fx_decoding_set_orientation (self, exif.orientation);
  if (exif.is_adobe_rgb)
    gtk_fx_decoding_offer_profile (self, gtk_fx_profile_new_adobe_rgb ());
}

static FxFraming
frame_upright (const GtkFxDecoding *self)
{
  return fx_room_frame (self->room, fx_orientation_turn_size (self->orientation, self->size));
}

double
gtk_fx_decoding_get_reduction (const GtkFxDecoding *self)
{
  FxFraming stored = fx_orientation_find_stored (self->orientation, frame_upright (self));

  return MIN (stored.part.size.x * self->size.x / stored.width,
              stored.part.size.y * self->size.y / stored.height);
}

gboolean
gtk_fx_decoding_reserve (GtkFxDecoding *self, double n_pixels)
{
  if (n_pixels > HEAVY_PIXELS && !self->has_heavy_turn)
    {
      gtk_fx_job_begin_wait (self->input.job);
      g_mutex_lock (&heavy_lock);
      gtk_fx_job_end_wait (self->input.job);
      self->has_heavy_turn = TRUE;
    }
  return gtk_fx_input_is_good (&self->input);
}

void *
gtk_fx_decoding_allocate (GtkFxDecoding *self, double n_pixels, gsize pixel_bytes)
{
  void *memory = gtk_fx_decoding_reserve (self, n_pixels)
                     ? g_try_malloc0_n ((gsize) n_pixels, pixel_bytes)
                     : NULL;

  if (!memory)
    gtk_fx_input_fail (&self->input, G_IO_ERROR, G_IO_ERROR_NO_SPACE,
                       _ ("There is not enough memory"));
  return memory;
}

static void
clear_rows (GtkFxDecoding *self)
{
  fx_shrink_clear (&self->shrink);
  g_clear_pointer (&self->ink_transform, cmsDeleteTransform);
  g_clear_pointer (&self->color_transform, cmsDeleteTransform);
  g_clear_pointer (&self->unpacked, g_free);
  g_clear_pointer (&self->mixed_inks, g_free);
  g_clear_pointer (&self->packed, g_free);
  g_clear_pointer (&self->pixels, g_free);
}

static gboolean
is_opaque (const GtkFxDecoding *self)
{
  return self->samples.alpha == FX_ALPHA_NONE;
}

gboolean
gtk_fx_decoding_begin (GtkFxDecoding *self, FxSamples samples, double scale)
{
  FxRect all = { .size = fx_vec_scale (self->size, scale) };

  clear_rows (self);
  self->samples = samples;
  self->framing = frame_upright (self);

  FxFraming stored = fx_orientation_find_stored (self->orientation, self->framing);
  gssize pixel_bytes = is_opaque (self) ? 3 : 4;

  fx_shrink_init (
      &self->shrink, (FxVec){ ceil (all.size.x), ceil (all.size.y) },
      (FxRect){ fx_rect_at (all, stored.part.origin), fx_rect_at (all, stored.part.size) },
      stored.width, stored.height);
  self->ink_transform = gtk_fx_ink_transform_new (self->profile, samples);
  self->color_transform = gtk_fx_color_transform_new (self->profile, samples);
  self->mixed_inks = g_malloc (fx_samples_get_bytes (samples, self->shrink.n_columns));
  self->unpacked = g_new (float, (gsize) 4 * self->shrink.n_columns);
  self->packed = g_malloc_n (stored.width, (gsize) 4 * samples.depth);

  /* GL wants rows that start at multiples of four bytes, and are whole pixels apart. */
  self->stride =
      pixel_bytes * (is_opaque (self) ? (self->framing.width + 3) & ~3 : self->framing.width);
  self->walk = fx_orientation_get_walk (self->orientation, self->framing, pixel_bytes,
                                        (gssize) self->stride);
  self->pixels = gtk_fx_decoding_allocate (self, self->framing.height, self->stride);
  return self->pixels != NULL;
}

/* Inks are mixed before they are shrunk, since a pixel has no room for four and an alpha. */
static const float *
unpack (GtkFxDecoding *self, const guchar *row)
{
  FxSamples samples = self->samples;

  row += fx_samples_get_bytes (samples, self->shrink.first_column);
  if (self->ink_transform)
    {
      cmsDoTransform (self->ink_transform, row, self->mixed_inks, self->shrink.n_columns);
      row = self->mixed_inks;
      samples = (FxSamples){ 3, samples.n_samples - 1, samples.depth, samples.alpha };
    }
  fx_samples_unpack (samples, row, self->shrink.n_columns, self->unpacked);
  return self->unpacked;
}

static void
store (GtkFxDecoding *self, const float *row, int y)
{
  int width = self->shrink.width;

  fx_samples_pack (row, width, self->samples.depth, self->packed);
  if (self->color_transform)
    cmsDoTransform (self->color_transform, self->packed, self->packed, width);
  fx_samples_store (self->packed, width, self->samples.depth, is_opaque (self),
                    self->pixels + self->walk.start + y * self->walk.down, self->walk.across);
}

gboolean
gtk_fx_decoding_add_row (GtkFxDecoding *self, const void *row)
{
  fx_shrink_add_row (&self->shrink,
                     fx_shrink_needs_next_row (&self->shrink) ? unpack (self, row) : NULL);
  for (const float *small; (small = fx_shrink_take_row (&self->shrink));)
    store (self, small, self->shrink.n_taken - 1);
  return gtk_fx_input_is_good (&self->input);
}

gboolean
gtk_fx_decoding_add_rows (GtkFxDecoding *self, const void *rows, gsize stride, guint count)
{
  for (guint y = 0; y < count; y++)
    if (!gtk_fx_decoding_add_row (self, (const guchar *) rows + stride * y))
      return FALSE;
  return TRUE;
}

GdkTexture *
gtk_fx_decoding_take_texture (GtkFxDecoding *self)
{
  g_autoptr (GBytes) bytes =
      g_bytes_new_take (g_steal_pointer (&self->pixels), self->stride * self->framing.height);

  return gdk_memory_texture_new (self->framing.width, self->framing.height,
                                 is_opaque (self) ? GDK_MEMORY_R8G8B8
                                                  : GDK_MEMORY_R8G8B8A8_PREMULTIPLIED,
                                 bytes, self->stride);
}

void
gtk_fx_decoding_clear (GtkFxDecoding *self)
{
  clear_rows (self);
  g_clear_pointer (&self->profile, cmsCloseProfile);
  if (self->has_heavy_turn)
    g_mutex_unlock (&heavy_lock);
  gtk_fx_input_clear (&self->input);
}
