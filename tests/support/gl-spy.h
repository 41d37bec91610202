/* Counts the GL calls that cost the most on a real GPU. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  /* In the contexts of GL areas. */
  guint draws, copies, finishes;
  guint own_texture_uploads;
  gsize vertex_bytes;
  guint buffer_allocations;

  /* In those and in GTK's own, which makes the captures. */
  gsize texture_bytes;
  guint texture_allocations;
  guint readbacks;
} GLCounts;

extern GLCounts gl_spy;

/* Counts from nothing. The areas are those under `root`, of which one must have a context. */
void gl_spy_start (GtkWidget *root);
void gl_spy_stop (void);

/* From now on the driver has a name that is not that of software GL. */
void gl_pretend_gpu (void);

/* The textures, buffers, programs and shaders, which the contexts of a display share. */
guint gl_count_objects (GdkGLContext *context);
