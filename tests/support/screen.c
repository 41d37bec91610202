#include "screen.h"

#include "harness.h"

#include <X11/Xutil.h>
#include <X11/extensions/XTest.h>
#include <glib/gstdio.h>

#define FAR_CORNER 1599
#define DRAG_STEPS 4
#define PAUSE_BEFORE_RELEASE_MS 120

static Display *
x_server (void)
{
  static Display *display;

  if (!display)
    display = XOpenDisplay (NULL);
  g_assert_nonnull (display);
  return display;
}

static Shot *
shot_new (GtkWidget *widget)
{
  harness_wait_for_frame (widget);

  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  Shot *shot = g_new (Shot, 1);

  /* GTK takes another renderer if this one fails. */
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "vulkan") == 0)
    g_assert_cmpstr (G_OBJECT_TYPE_NAME (gtk_native_get_renderer (gtk_widget_get_native (widget))),
                     ==, "GskVulkanRenderer");

  shot->scale = gdk_surface_get_scale_factor (surface);
  shot->width = gdk_surface_get_width (surface) * shot->scale;
  shot->height = gdk_surface_get_height (surface) * shot->scale;
  shot->pixels = g_new (Rgb, (gsize) shot->width * shot->height);
  return shot;
}

static Rgb
rgb_unpack (guint32 pixel)
{
  return (Rgb){ (int) (pixel >> 16 & 255), (int) (pixel >> 8 & 255), (int) (pixel & 255) };
}

Shot *
shot_take (GtkWidget *widget)
{
  Shot *shot = shot_new (widget);
  XImage *image = XGetImage (x_server (), DefaultRootWindow (x_server ()), 0, 0, shot->width,
                             shot->height, AllPlanes, ZPixmap);

  for (int y = 0; y < shot->height; y++)
    for (int x = 0; x < shot->width; x++)
      shot->pixels[y * shot->width + x] = rgb_unpack (XGetPixel (image, x, y));
  XDestroyImage (image);
  return shot;
}

Shot *
shot_render (GtkWidget *widget)
{
  Shot *shot = shot_new (widget);
  g_autoptr (GdkPaintable) window =
      gtk_widget_paintable_new (GTK_WIDGET (gtk_widget_get_native (widget)));
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gdk_paintable_snapshot (window, snapshot, shot->width, shot->height);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, shot->width, shot->height);
  cairo_t *cr = cairo_create (surface);

  gsk_render_node_draw (node, cr);
  cairo_destroy (cr);
  cairo_surface_flush (surface);
  for (int i = 0; i < shot->width * shot->height; i++)
    shot->pixels[i] = rgb_unpack (((guint32 *) cairo_image_surface_get_data (surface))[i]);
  cairo_surface_destroy (surface);
  return shot;
}

Shot *
shot_read_compositor (GtkWidget *widget)
{
  g_autofree guint32 *screen = NULL;
  Shot *shot = g_new0 (Shot, 1);

  harness_wait_for_frame (widget);
  gdk_display_sync (gtk_widget_get_display (widget));
  g_assert_true (g_file_get_contents (g_getenv ("TEST_SCREEN"), (char **) &screen, NULL, NULL));
  shot->width = (int) screen[0];
  shot->height = (int) screen[1];
  shot->pixels = g_new (Rgb, (gsize) shot->width * shot->height);
  for (int i = 0; i < shot->width * shot->height; i++)
    shot->pixels[i] = rgb_unpack (screen[2 + i]);
  return shot;
}

char *
shot_save (const Shot *shot)
{
  cairo_surface_t *surface =
      cairo_image_surface_create (CAIRO_FORMAT_RGB24, shot->width, shot->height);
  guint32 *pixels = (guint32 *) cairo_image_surface_get_data (surface);
  char *path = NULL;

  for (int i = 0; i < shot->width * shot->height; i++)
    pixels[i] = shot->pixels[i].red << 16 | shot->pixels[i].green << 8 | shot->pixels[i].blue;
  cairo_surface_mark_dirty (surface);
  g_close (g_file_open_tmp ("gtkfx-shot-XXXXXX.png", &path, NULL), NULL);
  g_assert_cmpint (cairo_surface_write_to_png (surface, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy (surface);
  return path;
}

void
shot_free (Shot *shot)
{
  g_free (shot->pixels);
  g_free (shot);
}

Rgb
shot_pixel (const Shot *shot, int x, int y)
{
  g_assert_true (x >= 0 && x < shot->width && y >= 0 && y < shot->height);
  return shot->pixels[y * shot->width + x];
}

Rgb
shot_at (const Shot *shot, double x, double y)
{
  return shot_pixel (shot, (int) (x * shot->scale), (int) (y * shot->scale));
}

int
rgb_difference (Rgb a, Rgb b)
{
  return MAX (abs (a.red - b.red), MAX (abs (a.green - b.green), abs (a.blue - b.blue)));
}

int
shot_count_differences (const Shot *a, const Shot *b, int tolerance)
{
  int count = 0;

  g_assert_cmpint (a->width, ==, b->width);
  g_assert_cmpint (a->height, ==, b->height);
  for (int i = 0; i < a->width * a->height; i++)
    count += rgb_difference (a->pixels[i], b->pixels[i]) > tolerance;
  return count;
}

gboolean
screen_shows (GtkWidget *widget, double x, double y, Rgb color)
{
  Shot *shot = shot_take (widget);
  Rgb shown = shot_at (shot, x, y);

  shot_free (shot);
  return rgb_difference (shown, color) <= 1;
}

/* The server has the event, then GDK, and a frame lets go of any motion that GDK held back. */
static void
deliver (GtkWidget *widget)
{
  XSync (x_server (), False);
  gdk_display_sync (gdk_display_get_default ());
  harness_wait_for_frame (widget);
}

void
mouse_move (GtkWidget *widget, int x, int y)
{
  int scale = gtk_widget_get_scale_factor (widget);

  XTestFakeMotionEvent (x_server (), 0, x * scale, y * scale, CurrentTime);
  deliver (widget);
}

void
mouse_press (GtkWidget *widget)
{
  XTestFakeButtonEvent (x_server (), 1, True, CurrentTime);
  deliver (widget);
}

void
mouse_release (GtkWidget *widget)
{
  XTestFakeButtonEvent (x_server (), 1, False, CurrentTime);
  deliver (widget);
}

void
mouse_click (GtkWidget *widget, int x, int y, guint button)
{
  mouse_move (widget, x, y);
  XTestFakeButtonEvent (x_server (), button, True, CurrentTime);
  XTestFakeButtonEvent (x_server (), button, False, CurrentTime);
  deliver (widget);
}

void
mouse_drag (GtkWidget *widget, int from_x, int from_y, int to_x, int to_y)
{
  mouse_move (widget, from_x, from_y);
  mouse_press (widget);
  for (int step = 1; step <= DRAG_STEPS; step++)
    mouse_move (widget, from_x + (to_x - from_x) * step / DRAG_STEPS,
                from_y + (to_y - from_y) * step / DRAG_STEPS);
  harness_stall (PAUSE_BEFORE_RELEASE_MS);
}

void
mouse_warp (int x, int y)
{
  XTestFakeMotionEvent (x_server (), 0, x, y, CurrentTime);
  XSync (x_server (), False);
}

void
mouse_post_button (guint button, gboolean down)
{
  XTestFakeButtonEvent (x_server (), button, down, CurrentTime);
  XSync (x_server (), False);
}

void
keyboard_post (guint keyval, gboolean down)
{
  XTestFakeKeyEvent (x_server (), XKeysymToKeycode (x_server (), keyval), down, CurrentTime);
  XSync (x_server (), False);
}

void
mouse_leave (void)
{
  XTestFakeButtonEvent (x_server (), 1, False, CurrentTime);
  mouse_warp (FAR_CORNER, FAR_CORNER);
}

void
keyboard_set_down (GtkWidget *widget, guint keyval, gboolean down)
{
  keyboard_post (keyval, down);
  deliver (widget);
}

GdkTexture *
ramp_texture_new (int width, int height)
{
  gsize stride = (gsize) width * 3;
  guchar *pixel = g_malloc0 (stride * height);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixel, stride * height);

  for (int y = 0; y < height; y++)
    for (int x = 0; x < width; x++, pixel += 3)
      {
        pixel[0] = RAMP_STEP * (x % RAMP_PERIOD);
        pixel[1] = RAMP_STEP * (y % RAMP_PERIOD);
      }
  return gdk_memory_texture_new (width, height, GDK_MEMORY_R8G8B8, bytes, stride);
}
