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

static void
paint_mesh (GtkFxGLProgram *program,
            const FxDrawList *list,
            const FxOp *op,
            const GtkFxCanvas *canvas)
{
  gtk_fx_gl_program_upload (program, fx_draw_list_vertex (list, op, 0), op->count);
  glUniform1f (glGetUniformLocation (program->id, "opacity"), (float) op->opacity);
  glBlendFunc (GL_ONE, op->adds ? GL_ONE : GL_ONE_MINUS_SRC_ALPHA);
  glDrawElements (GL_TRIANGLES, bind_indices (program, op), GL_UNSIGNED_INT, NULL);
  glBlendFunc (GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
}

const GtkFxGLOp gtk_fx_gl_mesh = {
  { "mesh.vert", "mesh.frag", { { "position", 2 }, { "image_position", 2 }, { "wash", 4 } } },
  paint_mesh,
};
