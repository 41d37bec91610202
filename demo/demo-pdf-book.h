/* A GtkPageFlip that shows a PDF.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

void demo_pdf_book_open (GFile *file,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer data);

/* Returns a full reference. An error's message is a sentence for the user. */
GtkWidget *demo_pdf_book_open_finish (GAsyncResult *result, GError **error);
