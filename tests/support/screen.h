/* The X server's side of a test: its pixels, its mouse and its keys. With no window manager, a
 * window opens at the origin, so positions on the screen are positions in the window. */
#pragma once

#include <gtk/gtk.h>

typedef struct
{
  int red, green, blue;
} Rgb;

typedef struct
{
  int width, height; /* device pixels */
  int scale;
  Rgb *pixels;
} Shot;

/* Waits for the next frame, and reads the widget's window from the screen. */
Shot *shot_take (GtkWidget *widget);

/* The same from the window's last render node, for a compositor that shows nothing. Not for GL. */
Shot *shot_render (GtkWidget *widget);

/* The same from the file that TEST_SCREEN names, at any scale. Only `shot_pixel` can read it. */
Shot *shot_read_compositor (GtkWidget *widget);

/* Writes a temporary PNG file, and returns its path. */
char *shot_save (const Shot *shot);

void shot_free (Shot *shot);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Shot, shot_free)

/* By device pixel, and by logical position. */
Rgb shot_pixel (const Shot *shot, int x, int y);
Rgb shot_at (const Shot *shot, double x, double y);

/* The largest difference in any channel. */
int rgb_difference (Rgb a, Rgb b);

/* The number of pixels that differ by more than the tolerance. */
int shot_count_differences (const Shot *a, const Shot *b, int tolerance);

/* A texture that tells where each of its pixels is: red rises by RAMP_STEP for each px across, and
 * green for each px down, and both start again every RAMP_PERIOD px. */
#define RAMP_STEP 6
#define RAMP_PERIOD 40
GdkTexture *ramp_texture_new (int width, int height);

/* Takes a shot, and says whether a point of it has a colour. */
gboolean screen_shows (GtkWidget *widget, double x, double y, Rgb color);

#define assert_rgb(actual, r, g, b)                                                                \
  g_assert_cmpint (rgb_difference ((actual), (Rgb){ r, g, b }), <=, 1)

/* Each waits until the window has handled the event. */
void mouse_move (GtkWidget *widget, int x, int y);
void mouse_press (GtkWidget *widget);
void mouse_release (GtkWidget *widget);

/* Presses and releases an X button: 1 is the primary, and 4 to 7 are the wheel. */
void mouse_click (GtkWidget *widget, int x, int y, guint button);

/* Presses at one point and moves to another, and stays there long enough to have no speed. */
void mouse_drag (GtkWidget *widget, int from_x, int from_y, int to_x, int to_y);

/* These do not wait, so they may be called in a frame. In device pixels. */
void mouse_warp (int x, int y);
void mouse_post_button (guint button, gboolean down);
void keyboard_post (guint keyval, gboolean down);

/* Moves the pointer off every window. */
void mouse_leave (void);

/* The key goes to the window under the pointer. */
void keyboard_set_down (GtkWidget *widget, guint keyval, gboolean down);
