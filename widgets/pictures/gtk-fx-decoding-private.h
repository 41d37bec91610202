/* What every format's reader does with a picture: its rows are shrunk as they come, converted to
 * sRGB and laid upright.
 *
 * A reader sets the size, the orientation and the profile. Then, if pixels are wanted, it begins, and
 * adds every row. A function that returns FALSE has left an error with the input.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-color-private.h"
#include "gtk-fx-input-private.h"
#include "picture/framing.h"
#include "picture/shrink.h"

#include <gtk/gtk.h>

#define GTK_FX_MAX_MEGAPIXELS 256
#define GTK_FX_MAX_SIDE 1000000

/* In pixels, for a drawing of any shape. */
#define GTK_FX_LONGEST_DRAWING 4096

typedef struct
{
  GtkFxInput input;
  FxRoom room; /* with no width if only the header is wanted */

  FxVec size; /* as it is stored */
  guint orientation;
  cmsHPROFILE profile;
  FxVec drawing_size; /* of a picture that can be had at any size: its own; otherwise none */

  FxFraming framing;
  FxSamples samples;
  FxShrink shrink;
  FxWalk walk;
  cmsHTRANSFORM ink_transform, color_transform;
  float *unpacked;
  guchar *mixed_inks, *packed, *pixels;
  gsize stride;
  gboolean has_heavy_turn;
} GtkFxDecoding;

/* Refuses a picture that is past the limits. */
gboolean gtk_fx_decoding_set_size (GtkFxDecoding *self, double width, double height);

/* Any number that is no orientation is ignored. */
void gtk_fx_decoding_set_orientation (GtkFxDecoding *self, guint orientation);

/* Takes it, unless the file has already stated one. */
void gtk_fx_decoding_offer_profile (GtkFxDecoding *self, cmsHPROFILE profile);

/* For after the file's other statements, which count for more. */
void gtk_fx_decoding_read_exif (GtkFxDecoding *self, const guchar *block, gsize length);

static inline gboolean
gtk_fx_decoding_wants_pixels (const GtkFxDecoding *self)
{
  return self->room.width > 0;
}

/* The least by which a side will be shrunk. */
double gtk_fx_decoding_get_reduction (const GtkFxDecoding *self);

/* For a reader that will hold this many pixels at once. Large ones take turns. */
gboolean gtk_fx_decoding_reserve (GtkFxDecoding *self, double n_pixels);

/* The same, with zeroed memory for them. */
void *gtk_fx_decoding_allocate (GtkFxDecoding *self, double n_pixels, gsize pixel_bytes);

/* The rows may be of the picture at a scale, with the sides rounded up. It can begin again. */
gboolean gtk_fx_decoding_begin (GtkFxDecoding *self, FxSamples samples, double scale);
gboolean gtk_fx_decoding_add_row (GtkFxDecoding *self, const void *row);
gboolean
gtk_fx_decoding_add_rows (GtkFxDecoding *self, const void *rows, gsize stride, guint count);

GdkTexture *gtk_fx_decoding_take_texture (GtkFxDecoding *self);
void gtk_fx_decoding_clear (GtkFxDecoding *self);
