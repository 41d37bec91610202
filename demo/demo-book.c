/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-book.h"

#include "demo-comic.h"
#include "demo-document.h"
#include "demo-pdf.h"
#include "demo-text.h"

#define USUAL_ASPECT 0.66
#define LEAST_ASPECT 0.2
#define MOST_ASPECT 5

/* A comic takes the shape of the narrowest of its first pages, since others may be double. */
#define N_SAMPLES 5
#define SAMPLES_KEY "demo-samples"

/* What a worker has read: one of the three. */
typedef struct
{
  DemoComic *comic;
  DemoText *text;
  DemoSource pdf;
} Contents;

static void
contents_free (gpointer data)
{
  Contents *contents = data;

  g_clear_pointer (&contents->comic, demo_comic_free);
  g_clear_pointer (&contents->text, demo_text_free);
  demo_source_clear (&contents->pdf);
  g_free (contents);
}

GtkPageFlip *
demo_book_new (GListModel *pages)
{
  GtkWidget *book =
      g_object_new (GTK_TYPE_PAGE_FLIP, "model", pages, "max-zoom", DEMO_MAX_ZOOM, NULL);

  gtk_widget_add_css_class (book, "document");
  return GTK_PAGE_FLIP (book);
}

static void
set_shape (GtkPageFlip *book, double aspect)
{
  gtk_page_flip_set_page_aspect_ratio (book, aspect > 0 ? CLAMP (aspect, LEAST_ASPECT, MOST_ASPECT)
                                                        : USUAL_ASPECT);
}

static GtkPageFlip *
bound_book_new (GListModel *pages, double aspect)
{
  GtkPageFlip *book = demo_book_new (pages);

  g_object_set (book, "page-layout", GTK_FX_PAGE_LAYOUT_AUTO, "has-cover", TRUE, "thickness",
                CLAMP (g_list_model_get_n_items (pages) / 16.0, 3, 14), NULL);
  set_shape (book, aspect);
  return book;
}

static void
follow_samples (GtkPageFlip *book)
{
  GPtrArray *samples = g_object_get_data (G_OBJECT (book), SAMPLES_KEY);
  double narrowest = 0;

  for (guint i = 0; i < samples->len; i++)
    {
      double aspect = gdk_paintable_get_intrinsic_aspect_ratio (samples->pdata[i]);

      narrowest = aspect > 0 && (narrowest == 0 || aspect < narrowest) ? aspect : narrowest;
    }
  set_shape (book, narrowest);
}

static GtkFxPhoto *
photo_new (const DemoComicPage *page)
{
  return page->file
             ? gtk_fx_photo_new (page->file)
             : g_object_new (GTK_FX_TYPE_PHOTO, "name", page->path, "bytes", page->bytes, NULL);
}

static GtkPageFlip *
comic_book_new (const DemoComic *comic)
{
  g_autoptr (GListStore) items = g_list_store_new (G_TYPE_OBJECT);
  GPtrArray *samples = g_ptr_array_new_with_free_func (g_object_unref);
  DemoComicPage **pages = (DemoComicPage **) comic->pages->pdata;

  for (guint i = 0; i < comic->pages->len; i++)
    {
      g_autoptr (GObject) item = pages[i]->file ? g_object_ref (G_OBJECT (pages[i]->file))
                                                : G_OBJECT (photo_new (pages[i]));

      g_list_store_append (items, item);
    }

  GtkPageFlip *book = bound_book_new (G_LIST_MODEL (items), 0);

  g_object_set_data_full (G_OBJECT (book), SAMPLES_KEY, samples,
                          (GDestroyNotify) g_ptr_array_unref);
  for (guint i = 0; i < MIN (comic->pages->len, N_SAMPLES); i++)
    {
      g_ptr_array_add (samples, pages[i]->file ? photo_new (pages[i])
                                               : g_list_model_get_item (G_LIST_MODEL (items), i));
      g_signal_connect_object (samples->pdata[i], "invalidate-size", G_CALLBACK (follow_samples),
                               book, G_CONNECT_SWAPPED);
    }
  follow_samples (book);

  for (guint i = 0; i < comic->pages->len; i++)
    if (pages[i]->is_wide)
      gtk_page_flip_set_page_side (book, i, GTK_FX_PAGE_SIDE_WIDE);
  if (comic->right_to_left)
    gtk_page_flip_set_reading_direction (book, GTK_TEXT_DIR_RTL);
  return book;
}

static GtkPageFlip *
text_book_new (const DemoText *text)
{
  g_autoptr (GtkFxTextFlow) flow = demo_text_flow_new (text);

  return g_object_new (GTK_TYPE_PAGE_FLIP, "model", flow, "page-layout", GTK_FX_PAGE_LAYOUT_AUTO,
                       "thickness", 8.0, "max-zoom", DEMO_MAX_ZOOM, NULL);
}

static void
read_in_thread (GTask *task, gpointer file, gpointer data, GCancellable *cancellable)
{
  g_autofree char *name = g_file_get_basename (file);
  Contents *contents = data;
  GError *error = NULL;

  if (g_file_query_file_type (file, G_FILE_QUERY_INFO_NONE, cancellable) == G_FILE_TYPE_DIRECTORY
      || (name && demo_is_archive_name (name)))
    contents->comic = demo_comic_read (file, cancellable, &error);
  else if (demo_is_text (file, cancellable))
    contents->text = demo_text_read (file, cancellable, &error);
  else
    demo_pdf_read (file, cancellable, &contents->pdf, &error);

  if (error)
    g_task_return_error (task, error);
  else
    g_task_return_boolean (task, TRUE);
}

void
demo_book_open (GFile *file, GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (file, cancellable, callback, data);

  g_task_set_task_data (task, g_new0 (Contents, 1), contents_free);
  g_task_run_in_thread (task, read_in_thread);
}

GtkPageFlip *
demo_book_open_finish (GAsyncResult *result, const char **notice, GError **error)
{
  Contents *contents = g_task_get_task_data (G_TASK (result));

  if (!g_task_propagate_boolean (G_TASK (result), error))
    return NULL;

  *notice = contents->comic ? contents->comic->notice : NULL;
  if (contents->comic)
    return comic_book_new (contents->comic);
  if (contents->text)
    return text_book_new (contents->text);

  g_autoptr (DemoDocument) document = demo_document_new (contents->pdf);

  contents->pdf.data = NULL;
  return bound_book_new (G_LIST_MODEL (document), contents->pdf.aspect);
}
