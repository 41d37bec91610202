/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-sample-book.h"

#include "demo-landscape.h"

/* The rows of the drop-down are in the order of the enum's values. */
static void
choice_changed (GtkDropDown *choice, GParamSpec *pspec, GObject *book)
{
  g_object_set (book, gtk_buildable_get_buildable_id (GTK_BUILDABLE (choice)),
                (int) gtk_drop_down_get_selected (choice), NULL);
}

static void
go_to_start (GtkPageFlip *book)
{
  gtk_page_flip_go_to (book, 0);
}

GtkWidget *
demo_sample_book_new (void)
{
  static const char *const choices[] = { "turn-style", "easing" };
  static const char *const numbers[] = { "duration", "curl-radius", "shadow-opacity" };
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/gtkfx/Demo/demo-sample-book.ui");
  GObject *book = gtk_builder_get_object (builder, "book");
  GtkAdjustment *evening = GTK_ADJUSTMENT (gtk_builder_get_object (builder, "evening"));

  demo_landscape_attach (GTK_DRAWING_AREA (gtk_builder_get_object (builder, "cover")), evening);
  demo_landscape_attach (GTK_DRAWING_AREA (gtk_builder_get_object (builder, "plate")), evening);

  /* Each control has the name of the property that it sets. */
  for (guint i = 0; i < G_N_ELEMENTS (choices); i++)
    g_signal_connect_object (gtk_builder_get_object (builder, choices[i]), "notify::selected",
                             G_CALLBACK (choice_changed), book, 0);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    g_object_bind_property (book, numbers[i], gtk_builder_get_object (builder, numbers[i]), "value",
                            G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);

  g_signal_connect_object (gtk_builder_get_object (builder, "try"), "clicked",
                           G_CALLBACK (gtk_page_flip_next), book, G_CONNECT_SWAPPED);
  g_signal_connect_object (gtk_builder_get_object (builder, "start"), "clicked",
                           G_CALLBACK (go_to_start), book, G_CONNECT_SWAPPED);
  return GTK_WIDGET (g_object_ref (book));
}
