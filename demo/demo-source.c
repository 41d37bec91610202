/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-source.h"

#include "demo-comic.h"
#include "demo-pdf.h"

const char *
demo_explain_io_error (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return "The file does not exist.";
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return "You do not have permission to read it.";
  return error->message;
}

gboolean
demo_source_read (GFile *file, GCancellable *cancellable, DemoSource *source, GError **error)
{
  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_DIRECTORY)
    return demo_comic_read (file, cancellable, source, error);
  return demo_pdf_read (file, cancellable, source, error);
}
