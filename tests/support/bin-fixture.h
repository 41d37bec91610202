/* A white window of 800 x 600 with a bin of 400 x 300 in its middle. The child is a ramp texture, with
 * a button of 100 x 50 in its bottom right corner. */
#pragma once

#include "harness.h"
#include "screen.h"

#define BIN_LEFT 200
#define BIN_TOP 150
#define BIN_WIDTH 400
#define BIN_HEIGHT 300

/* In the window. */
#define ON_BUTTON 550, 425

typedef struct
{
  GtkWindow *window;
  GtkFxDeformBin *bin;
  GtkWidget *widget; /* the bin again */
  GtkWidget *child, *button;
  guint clicks;
  GtkCssProvider *css;
} BinFixture;

typedef void (*BinTest) (BinFixture *fixture, gconstpointer data);

/* Every such test ends by proving that the bin was freed. */
void bin_add (const char *path, BinTest test);

/* Takes the deformer, and returns it. */
gpointer bin_use (BinFixture *fixture, GtkFxDeformer *deformer);

/* One cell that slides to the right, from nothing at 0 s to a share of the width at a time. */
GtkFxDeformer *slide_new (double share, double seconds);

/* How far right the deformer has moved a point of the bin. */
double bin_get_shift (BinFixture *fixture, double x, double y);

/* Waits until nothing ticks, and the deformer agrees. */
void bin_wait_for_rest (BinFixture *fixture);
