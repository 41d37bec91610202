/* Takes the place of demo-pdf.c in a build without poppler-glib.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-pdf.h"

gboolean
demo_pdf_read (GFile *file, GCancellable *cancellable, DemoSource *source, GError **error)
{
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                       "This demo was built without poppler-glib, so it cannot read PDFs.");
  return FALSE;
}
