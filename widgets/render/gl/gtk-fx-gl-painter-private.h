/* Paints a draw list with GL 3.2 or GLES 3.0. Every call needs the painter's context current.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "render/gtk-fx-image-private.h"

typedef struct GtkFxGLPainter GtkFxGLPainter;

/* It starts with no programs. */
GtkFxGLPainter *gtk_fx_gl_painter_new (GError **error);
void gtk_fx_gl_painter_free (GtkFxGLPainter *painter);

/* Each kind of operation that it can paint has the bit 1 << kind. */
gboolean gtk_fx_gl_painter_add_kind (GtkFxGLPainter *painter, FxOpKind kind, GError **error);
guint gtk_fx_gl_painter_get_kinds (const GtkFxGLPainter *painter);

/* Paints a sample out of sight, so that the first real one is no slower than the rest. */
void gtk_fx_gl_painter_rehearse (GtkFxGLPainter *painter, FxOpKind kind);

/* Frees what it keeps between frames, but not the programs. */
void gtk_fx_gl_painter_trim (GtkFxGLPainter *painter);

/* Whether the context is drawn by the processor. */
gboolean gtk_fx_gl_is_software (void);

/* The longest side, in device pixels, of an image or a canvas. */
int gtk_fx_gl_painter_get_max_size (const GtkFxGLPainter *painter);

/* Copies an image's pixels to its texture, which lives until it is released. */
void gtk_fx_gl_painter_upload (FxImage *image);
void gtk_fx_gl_painter_release (FxImage *image);

/* Whether the bound one can be painted on. */
gboolean gtk_fx_gl_painter_check_framebuffer (GError **error);

/* Paints on the bound framebuffer. Every image but a patch's must have been uploaded. */
void gtk_fx_gl_painter_paint (GtkFxGLPainter *painter,
                              const FxDrawList *list,
                              const GtkFxCanvas *canvas);
