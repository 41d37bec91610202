/* A widget that moves for a second in a window of 1280 x 800, and what its frames cost. */
#pragma once

#include "compare.h"
#include "harness.h"
#include "screen.h"

#define SCENE_WIDTH 1280
#define SCENE_HEIGHT 800
#define SCENE_DURATION 1000 /* ms */
#define SCENE_ROUNDS 9

typedef struct
{
  const char *name;
  GtkWidget *(*build) (guint size);
  guint size; /* how many pages, rows or items */

  /* Each may be NULL. The time is in seconds from the start. */
  void (*prepare) (GtkWidget *widget); /* not measured */
  void (*start) (GtkWidget *widget);
  void (*move) (GtkWidget *widget, double time);
  gboolean (*is_running) (GtkWidget *widget); /* ends the scene, in place of the clock */
} Scene;

/* In ms of processor time. The mean leaves out the first frame, in which a peer lays out its page. */
typedef struct
{
  double mean, median, slowest;
} FrameCosts;

GtkWindow *scene_window_new (void);
FrameCosts scene_play (const Scene *scene);

/* Aborts unless the screen changes in mid-scene. */
void scene_prove_motion (const Scene *scene);

/* Compares the mean frames. */
void scene_compare (Scene ours, Scene peer);

/* Compares the slowest frame with the median one. */
void scene_compare_slowest_frame (Scene scene);

/* About 3,000 characters on a plain background. */
GtkWidget *text_page_new (guint number);

/* Two such pages, with a GtkStackTransitionType; and the change to the second. */
GtkWidget *text_stack_new (guint transition);
void text_stack_switch (GtkWidget *stack);
