/* Made-up text, and a window that is filled by a book of it. */
#pragma once

#include "harness.h"

/* Words in paragraphs of uneven length, with no letters that a font would join. The same for each seed. */
char *prose_new (int length, guint seed);

typedef struct
{
  GtkWindow *window;
  GtkPageFlip *book;
  GtkWidget *widget; /* the book again */
  GtkFxTextFlow *flow;
  GtkTextBuffer *buffer;
  GtkCssProvider *css;
  gboolean has_selected;
} Reader;

typedef void (*ReaderTest) (Reader *reader, gconstpointer data);

/* It opens as a spread of 800 x 600 on 20,000 characters, and ends by proving that all was freed. */
void reader_add (const char *path, ReaderTest test);

/* These wait for a frame, but not for the count. */
void reader_set_prose (Reader *reader, int length);
void reader_resize (Reader *reader, int width, int height);
void reader_set_css (Reader *reader, const char *css);

void reader_wait_for_count (Reader *reader);

typedef struct
{
  int start, end;
} Range;

Range reader_get_page (Reader *reader, guint index);
Range reader_get_open (Reader *reader);

/* The arguments are the tag's properties. */
GtkTextTag *
reader_tag (Reader *reader, int start, int end, const char *name, ...) G_GNUC_NULL_TERMINATED;

/* Of a character on the open pages. */
graphene_rect_t reader_get_bounds (Reader *reader, int offset);

#define assert_range(actual, expected_start, expected_end)                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    Range found = (actual);                                                                        \
                                                                                                   \
    g_assert_cmpint (found.start, ==, expected_start);                                             \
    g_assert_cmpint (found.end, ==, expected_end);                                                 \
  }                                                                                                \
  G_STMT_END
