/* One page of a PDF: blank paper until its pixels arrive.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-pdf.h"

#define DEMO_TYPE_PDF_PAGE (demo_pdf_page_get_type ())
G_DECLARE_FINAL_TYPE (DemoPdfPage, demo_pdf_page, DEMO, PDF_PAGE, GtkWidget)

/* It emits "resized" when it is laid out. */
GtkWidget *demo_pdf_page_new (DemoPdf *pdf, int index);

/* Asks for pixels that fit a size in device pixels, unless it has already. */
void demo_pdf_page_render (DemoPdfPage *self, int width, int height);
void demo_pdf_page_discard (DemoPdfPage *self);
