/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-pdf.h"

#include <math.h>
#include <poppler.h>

#define MAX_RENDER_SIDE 8192

/* Readers accept a PDF whose signature lies anywhere in this many leading bytes. */
#define SIGNATURE_REACH 1024
#define SIGNATURE "%PDF-"

struct _DemoPdf
{
  GObject parent_instance;

  PopplerDocument *document;
  int n_pages;
  GThreadPool *renderer; /* one thread, because a document is not thread-safe */
};

G_DEFINE_FINAL_TYPE (DemoPdf, demo_pdf, G_TYPE_OBJECT)

typedef struct
{
  int index, width, height;
} RenderRequest;

static GdkTexture *
render_page (PopplerPage *page, int room_width, int room_height)
{
  double page_width, page_height;

  poppler_page_get_size (page, &page_width, &page_height);
  if (!(page_width > 0 && page_height > 0))
    return NULL;

  double fit = MIN (MIN (room_width, MAX_RENDER_SIDE) / page_width,
                    MIN (room_height, MAX_RENDER_SIDE) / page_height);
  int width = MAX (1, (int) round (page_width * fit));
  int height = MAX (1, (int) round (page_height * fit));
  int stride = cairo_format_stride_for_width (CAIRO_FORMAT_ARGB32, width);
  guchar *pixels = g_malloc0_n (stride, height);
  cairo_surface_t *surface =
      cairo_image_surface_create_for_data (pixels, CAIRO_FORMAT_ARGB32, width, height, stride);
  cairo_t *cr = cairo_create (surface);

  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, fit, fit);
  poppler_page_render (page, cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);

  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) stride * height);

  return gdk_memory_texture_new (width, height, GDK_MEMORY_DEFAULT, bytes, stride);
}

static void
render_in_thread (gpointer data, gpointer unused)
{
  g_autoptr (GTask) task = data;
  DemoPdf *self = g_task_get_source_object (task);
  const RenderRequest *request = g_task_get_task_data (task);

  if (g_task_return_error_if_cancelled (task))
    return;

  PopplerPage *page = poppler_document_get_page (self->document, request->index);
  GdkTexture *texture = page ? render_page (page, request->width, request->height) : NULL;

  g_clear_object (&page);
  if (texture)
    g_task_return_pointer (task, texture, g_object_unref);
  else
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "Page %d is damaged.",
                             request->index + 1);
}

void
demo_pdf_render (DemoPdf *self,
                 int index,
                 int width,
                 int height,
                 GCancellable *cancellable,
                 GAsyncReadyCallback callback,
                 gpointer data)
{
  GTask *task = g_task_new (self, cancellable, callback, data);
  RenderRequest request = { index, width, height };

  g_task_set_task_data (task, g_memdup2 (&request, sizeof request), g_free);
  g_thread_pool_push (self->renderer, task, NULL);
}

GdkTexture *
demo_pdf_render_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static const char *
explain_io_error (const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    return "The file does not exist.";
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return "You do not have permission to read the file.";
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    return "It is a folder, not a PDF.";
  return error->message;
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
    return g_strdup (explain_io_error (error));

  if (length == 0)
    return g_strdup ("The file is empty.");
  if (g_error_matches (poppler_error, POPPLER_ERROR, POPPLER_ERROR_ENCRYPTED))
    return g_strdup ("The PDF is locked with a password.");
  if (!g_strstr_len (start, (gssize) length, SIGNATURE))
    return g_strdup ("The file is not a PDF.");
  return g_strdup ("The PDF is damaged or incomplete.");
}

static void
open_in_thread (GTask *task, gpointer source, gpointer file, GCancellable *cancellable)
{
  g_autoptr (DemoPdf) self = g_object_new (DEMO_TYPE_PDF, NULL);
  g_autoptr (GError) error = NULL;
  g_autofree char *cause = NULL;

  self->document = poppler_document_new_from_gfile (file, NULL, cancellable, &error);
  self->n_pages = self->document ? poppler_document_get_n_pages (self->document) : 0;

  if (self->n_pages <= 0)
    cause = explain_failure (file, error);
  else if (self->n_pages > DEMO_PDF_MAX_PAGES)
    cause = g_strdup_printf ("The PDF has %d pages, and the demo shows at most %d.", self->n_pages,
                             DEMO_PDF_MAX_PAGES);

  if (cause)
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_FAILED, "%s", cause);
  else
    g_task_return_pointer (task, g_steal_pointer (&self), g_object_unref);
}

void
demo_pdf_open (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_object_ref (file), g_object_unref);
  g_task_run_in_thread (task, open_in_thread);
}

DemoPdf *
demo_pdf_open_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

int
demo_pdf_get_n_pages (DemoPdf *self)
{
  return self->n_pages;
}

/* Every request holds a reference, so none is left. This may be the renderer's own thread, which
 * cannot be waited for. */
static void
demo_pdf_finalize (GObject *object)
{
  DemoPdf *self = DEMO_PDF (object);

  g_thread_pool_free (self->renderer, FALSE, FALSE);
  g_clear_object (&self->document);
  G_OBJECT_CLASS (demo_pdf_parent_class)->finalize (object);
}

static void
demo_pdf_class_init (DemoPdfClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = demo_pdf_finalize;
}

static void
demo_pdf_init (DemoPdf *self)
{
  self->renderer = g_thread_pool_new (render_in_thread, NULL, 1, FALSE, NULL);
}
