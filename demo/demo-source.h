/* The pages of a file or a folder. Everything here blocks, and is for a worker thread. An error's
 * message is a sentence for the user.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

#define DEMO_MAX_PAGES 100000

typedef struct
{
  guint n_pages;
  double aspect; /* width over height of a typical page; 0 if unknown */

  /* Gives a page as large as fits a size in pixels. */
  GdkTexture *(*render) (gpointer data, guint index, int width, int height, GError **error);
  gpointer data;
  GDestroyNotify free_data;
} DemoSource;

gboolean
demo_source_read (GFile *file, GCancellable *cancellable, DemoSource *source, GError **error);

const char *demo_explain_io_error (const GError *error);
