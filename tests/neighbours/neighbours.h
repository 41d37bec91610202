/* Other widgets and gestures, as an application has them around ours or inside. */
#pragma once

#include <adwaita.h>

/* Each keeps count of how often it has done its job: a page changed, text selected, a click. */
guint neighbour_count_answers (GtkWidget *neighbour);
void neighbour_forget_answers (GtkWidget *neighbour);

/* Those that go around take their child. A swipe to the right, or down, goes back in each. */
GtkWidget *carousel_around (GtkWidget *child);
GtkWidget *upright_carousel_around (GtkWidget *child);
GtkWidget *navigation_around (GtkWidget *child);
GtkWidget *sidebar_around (GtkWidget *child);
GtkWidget *split_view_around (GtkWidget *child);
GtkWidget *strip_around (GtkWidget *child);
GtkWidget *elastic_strip_around (GtkWidget *child);
GtkWidget *book_around (GtkWidget *child);
GtkWidget *swipe_around (GtkWidget *child);
GtkWidget *zoom_around (GtkWidget *child);
GtkWidget *menu_around (GtkWidget *child);

/* Those that go inside fill the view. */
GtkWidget *button_inside (void);
GtkWidget *row_inside (void);
GtkWidget *slider_inside (void);
GtkWidget *entry_inside (void);
GtkWidget *editor_inside (void);
GtkWidget *text_inside (void);
GtkWidget *label_inside (void);
GtkWidget *carousel_inside (void);
GtkWidget *strip_inside (void);
GtkWidget *book_inside (void);
GtkWidget *canvas_inside (void);
GtkWidget *zoom_inside (void);
GtkWidget *menu_inside (void);
