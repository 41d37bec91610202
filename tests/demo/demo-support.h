/* What the tests of the demo share. */
#pragma once

#include <gtkfx.h>

/* The first widget of a name at or under another, or NULL. */
GtkWidget *find_named (GtkWidget *widget, const char *name);

/* Whether a label that is shown matches a pattern with `*`. */
gboolean shows_text (GtkWidget *widget, const char *pattern);

/* Waits until it is freed. */
void close_window (GtkWidget *window);

char *scratch_path (const char *name);
void write_file (const char *name, const char *contents, gssize length);

/* 1080 x 820, with both side panes closed, so that a page fills the width. */
GtkWidget *open_window (const char *path);
GtkWidget *open_window_as (const char *path, gboolean as_comic);
GtkPageFlip *wait_for_book (GtkWidget *window);

/* Opens a scratch file, and checks the message and that the window still works. */
void assert_refused (const char *name, const char *shown_name, const char *cause);
