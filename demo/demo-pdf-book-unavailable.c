/* Takes the place of demo-pdf-book.c in a build without poppler-glib.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-pdf-book.h"

void
demo_pdf_book_open (GFile *file,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           "This demo was built without poppler-glib, so it cannot read PDFs.");
}

GtkWidget *
demo_pdf_book_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
