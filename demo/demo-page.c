/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-page.h"

static gboolean
error_to_text (GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
  const GError *error = g_value_get_boxed (from);

  g_value_set_string (to, error ? error->message : "");
  return TRUE;
}

GtkWidget *
demo_failure_label_new (GdkPaintable *paintable)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "justify", GTK_JUSTIFY_CENTER, "can-target", FALSE, NULL);

  gtk_widget_add_css_class (label, "page-failure");
  g_object_bind_property_full (paintable, "error", label, "label", G_BINDING_SYNC_CREATE,
                               error_to_text, NULL, NULL, NULL);
  return label;
}

static GtkWidget *
create_page (GtkPageFlip *book, GdkPaintable *item)
{
  GtkWidget *page =
      g_object_new (GTK_TYPE_OVERLAY, "child", gtk_picture_new_for_paintable (item), NULL);

  gtk_overlay_add_overlay (GTK_OVERLAY (page), demo_failure_label_new (item));
  return page;
}

GtkPageFlip *
demo_page_book_new (DemoDocument *document)
{
  GtkWidget *book =
      g_object_new (GTK_TYPE_PAGE_FLIP, "model", document, "max-zoom", DEMO_MAX_ZOOM, NULL);

  g_signal_connect (book, "create-page", G_CALLBACK (create_page), NULL);
  gtk_widget_add_css_class (book, "document");
  return GTK_PAGE_FLIP (book);
}
