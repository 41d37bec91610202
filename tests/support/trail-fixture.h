/* A window that is filled by a trail overlay on a black child. Its trails are white, 20 px wide from
 * end to end, and last as long as a test needs. */
#pragma once

#include "harness.h"
#include "screen.h"

#define TRAIL_WIDTH 20
#define ENDLESS_LIFETIME 100000000

typedef struct
{
  GtkWindow *window;
  GtkFxTrailOverlay *overlay;
  GtkWidget *widget; /* the overlay again */
  GtkFixed *board;   /* its child */
} TrailFixture;

typedef void (*TrailTest) (TrailFixture *fixture, gconstpointer data);

/* Every such test ends by proving that the overlay was freed. */
void trail_add (const char *path, TrailTest test);

void trail_set_colors (TrailFixture *fixture, GdkRGBA head, GdkRGBA tail);

/* Puts the overlay in a container, which becomes the window's child and has a `child` property. */
void trail_wrap (TrailFixture *fixture, GtkWidget *container);

/* A swapped handler that takes the overlay out of its window, once. */
void trail_remove_overlay (TrailFixture *fixture);

/* The window, under either display server. */
Shot *trail_shoot (TrailFixture *fixture);

gboolean trail_covers (TrailFixture *fixture, double x, double y);

/* How many px of white a straight cut through the shot meets. */
double shot_measure_cut (const Shot *shot, double from_x, double from_y, double to_x, double to_y);

#define assert_white(shot, x, y) assert_rgb (shot_at (shot, x, y), 255, 255, 255)
#define assert_black(shot, x, y) assert_rgb (shot_at (shot, x, y), 0, 0, 0)
