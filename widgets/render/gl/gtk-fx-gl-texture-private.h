/* Textures, laid out as a GL area's own is, so that a driver can copy straight from one to that.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "render/gtk-fx-pixels-private.h"

/* Each is for the bound texture. */
void gtk_fx_gl_texture_define (int width, int height);
void gtk_fx_gl_texture_write (int x, int y, GtkFxPixels pixels);
