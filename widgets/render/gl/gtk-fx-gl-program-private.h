/* A pair of shaders, and the triangles that it is about to draw.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "render/gtk-fx-image-private.h"
#include "render/gtk-fx-taps-private.h"

#include <epoxy/gl.h>

#define GTK_FX_GL_MAX_ATTRIBUTES 8

/* Shaders are named in the library's resources. A vertex is its attributes' floats, in order. */
typedef struct
{
  const char *vertex_shader, *fragment_shader;
  struct
  {
    const char *name;
    int size;
  } attributes[GTK_FX_GL_MAX_ATTRIBUTES];
  gboolean filters; /* its image, where that is shrunk */
} GtkFxGLRecipe;

typedef struct
{
  GLuint id;            /* the variant in use */
  GLuint full, one_tap; /* the second is 0, except in software */
  GLuint vertex_array, vertex_buffer;
  GArray *vertices;
  double subpixel; /* the rasterizer's grid, in device pixels */
  gboolean in_software;

  gpointer data; /* what its operation keeps between frames */
  GDestroyNotify free_data;
} GtkFxGLProgram;

/* For the current context, which may be GL or GLES. It must be cleared even if this fails. */
gboolean gtk_fx_gl_program_init (GtkFxGLProgram *program,
                                 const GtkFxGLRecipe *recipe,
                                 gboolean in_software,
                                 GError **error);
void gtk_fx_gl_program_clear (GtkFxGLProgram *program);

/* Frees its data and its vertices. */
void gtk_fx_gl_program_trim (GtkFxGLProgram *program);

/* Makes it current. */
void gtk_fx_gl_program_begin (GtkFxGLProgram *program, const GtkFxCanvas *canvas);

/* Software GL pays for both sides of every branch, so it has a variant that does not filter. This
 * draws the triangles so far, if the next ones need the other. */
void gtk_fx_gl_program_set_filtering (GtkFxGLProgram *program, gboolean filtering);

/* The rasterizer clips and rounds vertices but not what they carry, which blurs thin triangles.
 * Doing both first keeps the two together. */
void gtk_fx_gl_program_fit_to_raster (const GtkFxGLProgram *program,
                                      FxPolygon *polygon,
                                      const GtkFxCanvas *canvas);

/* Adds a convex polygon, from an array of vertices. */
void gtk_fx_gl_program_add_fan (GtkFxGLProgram *program, gconstpointer corners, guint n_corners);

/* Uses up the triangles that were added. */
void gtk_fx_gl_program_draw (GtkFxGLProgram *program);

/* Binds other vertices than those that were added, for the caller to draw. */
void gtk_fx_gl_program_upload (GtkFxGLProgram *program, gconstpointer vertices, guint count);
