/* Pages that are painted, such as those of a PDF. Everything here blocks, and is for a worker thread. An error's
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

  /* Paints a page to fit a size. */
  gboolean (*paint) (
      gpointer data, guint index, cairo_t *cr, int width, int height, GError **error);
  gpointer data;
  GDestroyNotify free_data;
} DemoSource;

/* Some of the pixels of a page that is painted to fit a size. */
typedef struct
{
  int width, height;
  GdkRectangle part;
} DemoRegion;

GdkTexture *
demo_source_render (const DemoSource *source, guint index, DemoRegion region, GError **error);

void demo_source_clear (DemoSource *source);

const char *demo_explain_io_error (const GError *error);
