/* What must be known of a file before gdk-pixbuf is given it. Some loaders tell the size only after
 * they have decoded everything.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "pictures/gtk-fx-decoding-private.h"

/* Of a GIF, BMP, PNM, AVIF or HEIF, from the start of the file; otherwise none. */
FxVec gtk_fx_peek_size (const guchar *start, gsize length);

/* Takes a BMP's profile out of the start of the file, so that it is applied once with any loader. */
cmsHPROFILE gtk_fx_take_bmp_profile (GtkFxInput *input, guchar *start, gsize length);

/* Whether it is a BMP whose runs may stop before the last row, and which is as long as it says. */
gboolean gtk_fx_is_whole_run_length_bmp (GtkFxInput *input, const guchar *start, gsize length);
