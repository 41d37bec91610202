/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-sample-book.h"

#include "demo-landscape.h"

GtkWidget *
demo_sample_book_new (void)
{
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource ("/org/gtkfx/Demo/demo-sample-book.ui");
  GtkAdjustment *evening = GTK_ADJUSTMENT (gtk_builder_get_object (builder, "evening"));

  demo_landscape_attach (GTK_DRAWING_AREA (gtk_builder_get_object (builder, "cover")), evening);
  demo_landscape_attach (GTK_DRAWING_AREA (gtk_builder_get_object (builder, "plate")), evening);
  return GTK_WIDGET (g_object_ref (gtk_builder_get_object (builder, "book")));
}
