/* A PDF that is read and rendered off the main thread. An error's message is a sentence for the
 * user.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* Each page is a widget. */
#define DEMO_PDF_MAX_PAGES 10000

#define DEMO_TYPE_PDF (demo_pdf_get_type ())
G_DECLARE_FINAL_TYPE (DemoPdf, demo_pdf, DEMO, PDF, GObject)

void
demo_pdf_open (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data);
DemoPdf *demo_pdf_open_finish (GAsyncResult *result, GError **error);

int demo_pdf_get_n_pages (DemoPdf *self);

/* Renders a page as large as fits a size in pixels. Requests are served in order. */
void demo_pdf_render (DemoPdf *self,
                      int index,
                      int width,
                      int height,
                      GCancellable *cancellable,
                      GAsyncReadyCallback callback,
                      gpointer data);
GdkTexture *demo_pdf_render_finish (GAsyncResult *result, GError **error);
