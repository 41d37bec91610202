/* Meshes with GL. Their vertices go up as they are, and the indices only when the shape changes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-gl-ops-private.h"

G_STATIC_ASSERT (sizeof (FxVertex) == 8 * sizeof (float));

typedef struct
{
  GLuint buffer;
  guint row_length, n_vertices;
  GLsizei count;
} Indices;

static void
indices_free (gpointer data)
{
  glDeleteBuffers (1, &((Indices *) data)->buffer);
  g_free (data);
}

static void
fill_indices (Indices *indices, const FxOp *op)
{
  guint length = op->row_length;
  g_autofree GLuint *corners = g_new (GLuint, (gsize) 6 * op->count);

  indices->row_length = length;
  indices->n_vertices = op->count;
  indices->count = 0;
  for (GLuint first = 0; first + length < op->count; first++)
    {
      GLuint cell[] = { first, first + 1,          first + length + 1,
                        first, first + length + 1, first + length };

      for (guint i = 0; i < G_N_ELEMENTS (cell) && (first + 1) % length != 0; i++)
        corners[indices->count++] = cell[i];
    }
  glBufferData (GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr) (indices->count * sizeof *corners), corners,
                GL_STATIC_DRAW);
}

/* The vertex array must be bound. Returns how many there are. */
static GLsizei
bind_indices (GtkFxGLProgram *program, const FxOp *op)
{
  Indices *indices = program->data;

  if (!indices)
    {
      program->data = indices = g_new0 (Indices, 1);
      program->free_data = indices_free;
      glGenBuffers (1, &indices->buffer);
    }
  glBindBuffer (GL_ELEMENT_ARRAY_BUFFER, indices->buffer);
  if (indices->row_length != op->row_length || indices->n_vertices != op->count)
    fill_indices (indices, op);
  return indices->count;
}

static gboolean
is_shrunk (const FxDrawList *list, const FxOp *op, double pixel)
{
  FxVec texels = { pixel * op->image->pixels.width, pixel * op->image->pixels.height };

  for (guint i = 0; i + op->row_length < op->count; i++)
    {
      const FxVertex *a = fx_draw_list_vertex (list, op, i), *b = a + 1, *c = a + op->row_length;

      if ((i + 1) % op->row_length != 0
          && gtk_fx_one_tap_skips ((FxVec){ texels.x * (b->u - a->u), texels.y * (c->v - a->v) },
                                   (FxVec){ b->x - a->x, b->y - a->y },
                                   (FxVec){ c->x - a->x, c->y - a->y }))
        return TRUE;
    }
  return FALSE;
}

static void
paint_mesh (GtkFxGLProgram *program,
            const FxDrawList *list,
            const FxOp *op,
            const GtkFxCanvas *canvas)
{
  gtk_fx_gl_program_set_filtering (
      program, program->in_software && is_shrunk (list, op, gtk_fx_canvas_get_pixel (canvas)));
  gtk_fx_gl_program_upload (program, fx_draw_list_vertex (list, op, 0), op->count);
  glUniform1f (glGetUniformLocation (program->id, "opacity"), (float) op->opacity);
  glBlendFunc (GL_ONE, op->adds ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
  glDrawElements (GL_TRIANGLES, bind_indices (program, op), GL_UNSIGNED_INT, NULL);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

const GtkFxGLOp gtk_fx_gl_mesh = {
  { "mesh.vert", "mesh.frag", { { "position", 2 }, { "image_position", 2 }, { "wash", 4 } }, TRUE },
  paint_mesh,
};
