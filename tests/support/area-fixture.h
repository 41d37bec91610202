/* A window that is filled by a scroll area, on a tall canvas that scrolls only up and down. */
#pragma once

#include "harness.h"

#define CANVAS_LENGTH 100000
#define MIDDLE 50000

/* How far a glide goes for each px/s: 0.95 + 0.95^2 + ... frames of 1/60 s. */
#define GLIDE_REACH (19.0 / 60)

/* With this, a glide lasts as long as a test needs. */
#define ENDLESS_FRICTION 0.01

typedef struct
{
  double time, value, overscroll; /* seconds, and the vertical axis */
} Frame;

typedef struct
{
  GtkWindow *window;
  GtkFxScrollArea *area;
  GtkWidget *widget; /* the area again */
  GtkWidget *canvas;
  GtkAdjustment *across, *down;
  GArray *frames; /* every one since area_record () */
} AreaFixture;

typedef void (*AreaTest) (AreaFixture *fixture, gconstpointer data);

/* Every such test ends by proving that the area was freed. */
void area_add (const char *path, AreaTest test);

GtkWidget *canvas_new (int width, int height);
void area_set_child (AreaFixture *fixture, GtkWidget *child);

/* Ends any motion there, and waits for the layout. */
void area_jump (AreaFixture *fixture, double value);
void area_wait_for_rest (AreaFixture *fixture);

/* Forgets the frames so far. */
void area_record (AreaFixture *fixture);

#define area_frame(fixture, index) g_array_index ((fixture)->frames, Frame, index)
#define area_value(fixture) gtk_adjustment_get_value ((fixture)->down)
#define area_overscroll(fixture) gtk_fx_scroll_area_get_overscroll_y ((fixture)->area)

#define assert_rests_at(fixture, value, tolerance)                                                 \
  G_STMT_START                                                                                     \
  {                                                                                                \
    area_wait_for_rest (fixture);                                                                  \
    g_assert_cmpfloat_with_epsilon (area_value (fixture), value, (tolerance) + 1e-9);              \
  }                                                                                                \
  G_STMT_END

double adjustment_get_end (GtkAdjustment *adjustment);

/* The largest overscroll in the recorded frames, either way. */
double area_get_peak (AreaFixture *fixture);

/* Where a widget's corner is in the window. */
graphene_point_t corner_of (GtkWidget *widget);

/* For a list of numbered rows, each a label whose height is between 30 and 30 + `unevenness`. */
GtkSelectionModel *numbered_rows_new (guint n_rows);
GtkListItemFactory *row_factory_new (guint unevenness);
int row_height (guint row, guint unevenness);
