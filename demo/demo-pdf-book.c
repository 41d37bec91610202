/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-pdf-book.h"

#include "demo-pdf-page.h"

/* Pages this near to the current one are rendered ahead. */
#define PAGES_AHEAD 2
/* Farther than this, they give up their pixels. The margin spares leaves still in the air. */
#define PAGES_KEPT 6

static void
render_near_pages (GtkPageFlip *book)
{
  int current = (int) gtk_page_flip_get_page (book);
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (book));
  int width = gtk_widget_get_width (GTK_WIDGET (book)) * scale;
  int height = gtk_widget_get_height (GTK_WIDGET (book)) * scale;

  for (int distance = 0; distance <= PAGES_AHEAD; distance++)
    for (int side = 1; side >= -1; side -= 2)
      {
        int index = current + side * distance;
        GtkWidget *page = index >= 0 ? gtk_page_flip_get_nth_page (book, index) : NULL;

        if (page)
          demo_pdf_page_render (DEMO_PDF_PAGE (page), width, height);
      }

  for (int i = 0; i < (int) gtk_page_flip_get_n_pages (book); i++)
    if (ABS (i - current) > PAGES_KEPT)
      demo_pdf_page_discard (DEMO_PDF_PAGE (gtk_page_flip_get_nth_page (book, i)));
}

void
demo_pdf_book_open (GFile *file,
                    GCancellable *cancellable,
                    GAsyncReadyCallback callback,
                    gpointer data)
{
  demo_pdf_open (file, cancellable, callback, data);
}

GtkWidget *
demo_pdf_book_open_finish (GAsyncResult *result, GError **error)
{
  g_autoptr (DemoPdf) pdf = demo_pdf_open_finish (result, error);

  if (!pdf)
    return NULL;

  GtkWidget *book = g_object_ref_sink (gtk_page_flip_new ());

  gtk_widget_add_css_class (book, "pdf");
  for (int i = 0; i < demo_pdf_get_n_pages (pdf); i++)
    {
      GtkWidget *page = demo_pdf_page_new (pdf, i);

      gtk_page_flip_append (GTK_PAGE_FLIP (book), page);
      g_signal_connect_swapped (page, "resized", G_CALLBACK (render_near_pages), book);
    }
  g_signal_connect (book, "notify::page", G_CALLBACK (render_near_pages), NULL);
  g_signal_connect (book, "notify::scale-factor", G_CALLBACK (render_near_pages), NULL);
  return book;
}
