/* The reader of each format. It starts at the first byte, and any failure is left with the input.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "pictures/gtk-fx-decoding-private.h"

void gtk_fx_read_jpeg (GtkFxDecoding *decoding);
void gtk_fx_read_png (GtkFxDecoding *decoding);
void gtk_fx_read_tiff (GtkFxDecoding *decoding);
void gtk_fx_read_webp (GtkFxDecoding *decoding);

/* Any other that gdk-pixbuf has a loader for. */
void gtk_fx_read_pixbuf (GtkFxDecoding *decoding);
