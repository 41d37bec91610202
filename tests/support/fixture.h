/* A window that is filled by a book of plain pages: red, green, blue and yellow. */
#pragma once

#include "harness.h"
#include "screen.h"

#define PAGE_WIDTH 400
#define PAGE_HEIGHT 600
#define N_PAGES 4

/* Long enough for a turn to stand still while a test looks at it. */
#define ENDLESS_DURATION 3600000

typedef struct
{
  GtkWindow *window;
  GtkPageFlip *book;
  GtkWidget *widget; /* the book again */
  GtkCssProvider *css;
} Fixture;

typedef void (*FixtureTest) (Fixture *fixture, gconstpointer data);

/* Every such test ends by proving that the book was freed. */
void fixture_add (const char *path, FixtureTest test);

void fixture_set_css (Fixture *fixture, const char *css);

/* Puts another widget in the place of a page. */
void fixture_replace_page (Fixture *fixture, guint index, GtkWidget *page);

void fixture_wait_for_rest (Fixture *fixture);

/* Lands whatever is in the air, and checks the page. */
#define assert_rests_on_page(fixture, index)                                                       \
  G_STMT_START                                                                                     \
  {                                                                                                \
    fixture_land (fixture);                                                                        \
    g_assert_cmpuint (gtk_page_flip_get_page ((fixture)->book), ==, index);                        \
  }                                                                                                \
  G_STMT_END

/* Waits for rest, at speed even if the turns were endless. */
void fixture_land (Fixture *fixture);

/* X11 only. */
void fixture_resize (Fixture *fixture, int width, int height);

/* Gives the book a model whose items are their own numbers as strings. Each makes a plain page of
 * numbered_color (). The book owns the model. */
GtkStringList *fixture_use_model (Fixture *fixture, guint n_items);
GtkWidget *numbered_page_new (GtkPageFlip *book, GtkStringObject *item);
Rgb numbered_color (guint number);

/* A page of one colour, which can be changed or given a black dot at any time. */
GtkWidget *plain_page_new (const char *color);
void plain_page_set_color (GtkWidget *page, const char *color);
void plain_page_set_dot (GtkWidget *page, int x, int y);

/* A page of text and controls, with a transparent background. */
GtkWidget *busy_page_new (void);
