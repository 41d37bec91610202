/* What the tests of the demo share. */
#pragma once

#include <gtk/gtk.h>

/* The first widget of a name at or under another, or NULL. */
GtkWidget *find_named (GtkWidget *widget, const char *name);

/* Whether a label that is shown matches a pattern with `*`. */
gboolean shows_text (GtkWidget *widget, const char *pattern);

/* Waits until it is freed. */
void close_window (GtkWidget *window);
