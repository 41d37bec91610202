/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-narrow.h"

#include <math.h>

/* In px: the room in which a scene swings. */
#define MARGIN 48

GtkWidget *
demo_folding_box_new (GtkWidget *first, GtkWidget *second)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_widget_add_css_class (box, "folding");
  gtk_box_append (GTK_BOX (box), first);
  gtk_box_append (GTK_BOX (box), second);
  return box;
}

void
demo_fold_boxes (GtkWidget *widget, gboolean folded)
{
  if (gtk_widget_has_css_class (widget, "folding"))
    gtk_orientable_set_orientation (GTK_ORIENTABLE (widget),
                                    folded ? GTK_ORIENTATION_VERTICAL : GTK_ORIENTATION_HORIZONTAL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    demo_fold_boxes (child, folded);
}

static void
ask_for_nothing (GtkWidget *frame,
                 GtkOrientation orientation,
                 int for_size,
                 int *minimum,
                 int *natural,
                 int *minimum_baseline,
                 int *natural_baseline)
{
  *minimum = *natural = 0;
}

static void
shrink_child (GtkWidget *frame, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (frame);
  GtkRequisition least;

  gtk_widget_get_preferred_size (child, &least, NULL);

  float scale = fminf (1, fminf ((float) MAX (width, 1) / (float) (least.width + MARGIN),
                                 (float) MAX (height, 1) / (float) (least.height + MARGIN)));

  gtk_widget_allocate (child, MAX ((int) ceilf ((float) width / scale), least.width),
                       MAX ((int) ceilf ((float) height / scale), least.height), -1,
                       gsk_transform_scale (NULL, scale, scale));
}

GtkWidget *
demo_shrinking_frame_new (GtkWidget *child)
{
  GtkWidget *frame = g_object_new (GTK_TYPE_BOX, "overflow", GTK_OVERFLOW_HIDDEN, NULL);

  gtk_box_append (GTK_BOX (frame), child);
  gtk_widget_set_layout_manager (frame,
                                 gtk_custom_layout_new (NULL, ask_for_nothing, shrink_child));
  return frame;
}
