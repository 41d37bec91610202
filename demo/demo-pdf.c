/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-pdf.h"

#include <math.h>
#include <poppler.h>

/* Readers accept a PDF whose signature lies anywhere in this many leading bytes. */
#define SIGNATURE_REACH 1024
#define SIGNATURE "%PDF-"

static gboolean
paint (gpointer document, guint index, cairo_t *cr, int width, int height, GError **error)
{
  PopplerPage *page = poppler_document_get_page (document, (int) index);
  double page_width = 0, page_height = 0;

  if (page)
    poppler_page_get_size (page, &page_width, &page_height);

  gboolean has_size = page_width > 0 && page_height > 0;

  if (has_size)
    {
      double fit = MIN (width / page_width, height / page_height);

      cairo_set_source_rgb (cr, 1, 1, 1);
      cairo_paint (cr);
      cairo_translate (cr, round ((width - fit * page_width) / 2),
                       round ((height - fit * page_height) / 2));
      cairo_scale (cr, fit, fit);
      poppler_page_render (page, cr);
    }
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "Page %u is damaged.", index + 1);
  g_clear_object (&page);
  return has_size;
}

static double
first_page_aspect (PopplerDocument *document)
{
  PopplerPage *page = poppler_document_get_page (document, 0);
  double width = 0, height = 0;

  if (page)
    poppler_page_get_size (page, &width, &height);
  g_clear_object (&page);
  return width > 0 && height > 0 ? width / height : 0;
}

/* Poppler reports most faults alike, so the file itself is asked what is wrong. */
static char *
explain_failure (GFile *file, const GError *poppler_error)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GFileInputStream) stream = g_file_read (file, NULL, &error);
  char start[SIGNATURE_REACH];
  gsize length = 0;

  if (!stream
      || !g_input_stream_read_all (G_INPUT_STREAM (stream), start, sizeof start, &length, NULL,
                                   &error))
    return g_strdup (demo_explain_io_error (error));

  if (length == 0)
    return g_strdup ("The file is empty.");
  if (g_error_matches (poppler_error, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED))
    return g_strdup ("The PDF is locked with a password.");
  if (!g_strstr_len (start, (gssize) length, SIGNATURE))
    return g_strdup ("The file is not a PDF.");
  return g_strdup ("The PDF is damaged or incomplete.");
}

gboolean
demo_pdf_read (GFile *file, GCancellable *cancellable, DemoSource *source, GError **error)
{
  g_autoptr (GError) poppler_error = NULL;
  PopplerDocument *document =
      poppler_document_new_from_gfile (file, NULL, cancellable, &poppler_error);
  int n_pages = document ? poppler_document_get_n_pages (document) : 0;

  if (n_pages > 0 && n_pages <= DEMO_MAX_PAGES)
    {
      *source =
          (DemoSource){ n_pages, first_page_aspect (document), paint, document, g_object_unref };
      return TRUE;
    }

  g_autofree char *cause =
      n_pages <= 0 ? explain_failure (file, poppler_error)
                   : g_strdup_printf ("The PDF has %d pages, and the demo shows at most %d.",
                                      n_pages, DEMO_MAX_PAGES);

  g_clear_object (&document);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_FAILED, cause);
  return FALSE;
}
