/* What zoomed content looks like, at rest and in a turn. */
#include "fixture.h"

#define TYPE_WATCHER (watcher_get_type ())
G_DECLARE_FINAL_TYPE (Watcher, watcher, TEST, WATCHER, GObject)

/* A paintable that notes how large it is drawn. */
struct _Watcher
{
  GObject parent_instance;
  int width, height;
  GdkRectangle visible;
  guint n_snapshots;
};

static void
watcher_snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  Watcher *self = TEST_WATCHER (paintable);

  self->n_snapshots++;
  g_assert_true (gtk_fx_get_drawn_size (paintable, &self->width, &self->height, &self->visible));
  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 0, 1, 1 },
                             &GRAPHENE_RECT_INIT (0, 0, width, height));
}

static double
watcher_get_aspect (GdkPaintable *paintable)
{
  return 1;
}

static void
paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = watcher_snapshot;
  iface->get_intrinsic_aspect_ratio = watcher_get_aspect;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (Watcher,
                               watcher,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE, paintable_init))

static void
watcher_class_init (WatcherClass *klass)
{
}

static void
watcher_init (Watcher *self)
{
}

static void
zoom_to (Fixture *f, double zoom, double x, double y)
{
  g_object_set (f->book, "max-zoom", 64.0, "zoom", 1.0, NULL);
  gtk_page_flip_zoom_to (f->book, zoom, x, y);
  harness_wait_for_quiet (f->widget);
}

/* The share of the window that is neither black nor white, to that which is black. */
static double
get_blur (Fixture *f)
{
  g_autoptr (Shot) shot = shot_take (f->widget);
  int grey = 0, black = 0;

  for (int i = 0; i < shot->width * shot->height; i++)
    {
      black += shot->pixels[i].green < 30;
      grey += shot->pixels[i].green >= 30 && shot->pixels[i].green < 225;
    }
  g_assert_cmpint (black, >, 2000);
  return (double) grey / black;
}

static void
test_text_and_drawings_are_sharp (Fixture *f, gconstpointer data)
{
  fixture_set_css (f, "label { color: black; }");
  fixture_replace_page (f, 0, gtk_label_new ("Hill"));
  zoom_to (f, 12, 200, 300);
  g_assert_cmpfloat (get_blur (f), <, 0.25);

  fixture_replace_page (f, 0, plain_page_new ("white"));
  plain_page_set_dot (gtk_page_flip_get_nth_page (f->book, 0), 203, 300);
  zoom_to (f, 64, 200, 300);
  g_assert_cmpfloat (get_blur (f), <, 0.01);
  g_assert_true (screen_shows (f->widget, 76, 300, (Rgb){ 0, 0, 0 }));
  g_assert_true (screen_shows (f->widget, 68, 300, (Rgb){ 255, 255, 255 }));
}

static void
use_ramps (Fixture *f)
{
  g_autoptr (GdkTexture) ramp = ramp_texture_new (200, 600);

  for (guint page = 0; page < N_PAGES; page++)
    fixture_replace_page (f, page,
                          g_object_new (GTK_TYPE_PICTURE, "paintable", ramp, "content-fit",
                                        GTK_CONTENT_FIT_FILL, NULL));
}

/* So nothing jumps as the leaf lifts, or as it lands. */
static void
assert_turn_joins_both_rests (Fixture *f)
{
  g_autoptr (Shot) before = shot_take (f->widget);

  gtk_page_flip_set_progress (f->book, 1e-9);

  g_autoptr (Shot) lifted = shot_take (f->widget);

  g_assert_true (gtk_page_flip_get_turning (f->book));
  gtk_page_flip_set_progress (f->book, 1 - 1e-9);

  g_autoptr (Shot) landing = shot_take (f->widget);

  gtk_page_flip_next (f->book);
  fixture_land (f);

  g_autoptr (Shot) after = shot_take (f->widget);
  int pixels = before->width * before->height;

  g_assert_cmpint (shot_count_differences (before, after, 8), >, pixels / 4);
  g_assert_cmpint (shot_count_differences (before, lifted, 8), <, pixels / 200);
  g_assert_cmpint (shot_count_differences (after, landing, 8), <, pixels / 200);
}

static void
test_turn_goes_from_this_view_to_the_next_corner (Fixture *f, gconstpointer data)
{
  use_ramps (f);
  zoom_to (f, 8, 333, 444);
  assert_turn_joins_both_rests (f);
}

static void
test_spread_turns_with_its_spine_anywhere (Fixture *f, gconstpointer data)
{
  use_ramps (f);
  fixture_set_css (f, "pageflip { padding: 20px; } pageflip > page { box-shadow: 0 0 6px black; }");
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "has-cover", TRUE, NULL);
  harness_wait_for_frame (f->widget);
  zoom_to (f, 3, 260, 411);
  assert_turn_joins_both_rests (f);
  zoom_to (f, 3, 130, 411);
  assert_turn_joins_both_rests (f);
}

static void
test_paintable_learns_its_size_once_the_zoom_rests (Fixture *f, gconstpointer data)
{
  g_autoptr (Watcher) watcher = g_object_new (TYPE_WATCHER, NULL);
  int scale = gtk_widget_get_scale_factor (f->widget);

  g_assert_false (gtk_fx_get_drawn_size (GDK_PAINTABLE (watcher), NULL, NULL, NULL));
  fixture_replace_page (f, 0, gtk_picture_new_for_paintable (GDK_PAINTABLE (watcher)));
  g_assert_cmpint (watcher->width, ==, 400L * scale);
  g_assert_cmpint (watcher->height, ==, 400L * scale);

  watcher->n_snapshots = 0;
  zoom_to (f, 4, 100, 300);
  g_assert_cmpuint (watcher->n_snapshots, ==, 1);
  g_assert_cmpint (watcher->width, ==, 1600L * scale);
  g_assert_true (gdk_rectangle_equal (
      &watcher->visible, &(GdkRectangle){ 300 * scale, 500 * scale, 400 * scale, 600 * scale }));
}

static void
test_zoomed_area_draws_only_inside_itself (Fixture *f, gconstpointer data)
{
  GtkWidget *area =
      g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", plain_page_new ("blue"), "min-zoom", 0.5,
                    "max-zoom", 64.0, "margin-start", 100, "margin-top", 100, NULL);

  fixture_replace_page (f, 0, area);
  g_object_set (area, "zoom", 64.0, NULL);
  g_assert_true (screen_shows (area, 101, 101, (Rgb){ 0, 0, 255 }));
  g_assert_true (screen_shows (area, 98, 300, (Rgb){ 255, 255, 255 }));
  g_object_set (area, "zoom", 0.5, NULL);
  g_assert_true (screen_shows (area, 177, 227, (Rgb){ 0, 0, 255 }));
  g_assert_true (screen_shows (area, 173, 227, (Rgb){ 255, 255, 255 }));
}

/* The background is drawn apart from the rest, and must still be blended once. */
static void
test_translucent_background_is_the_same_at_any_zoom (Fixture *f, gconstpointer data)
{
  GtkWidget *area = g_object_new (GTK_FX_TYPE_SCROLL_AREA, "max-zoom", 8.0, "child",
                                  gtk_label_new ("\u2588"), NULL);

  fixture_set_css (f, "page { background: white; }"
                      "viewport { color: blue; background: rgba(255, 0, 0, 0.5); }");
  fixture_replace_page (f, 0, area);
  for (int zoom = 1; zoom < 8; zoom += 3)
    {
      g_object_set (area, "zoom", (double) zoom, NULL);
      harness_wait_for_quiet (area);

      g_autoptr (Shot) shot = shot_take (area);

      assert_rgb (shot_at (shot, 0, 0), 255, 127, 127);
      assert_rgb (shot_at (shot, 200, 300), 0, 0, 255);
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/zoom/pixels/text-and-drawings-are-sharp", test_text_and_drawings_are_sharp);
  fixture_add ("/zoom/pixels/turn-goes-from-this-view-to-the-next-corner",
               test_turn_goes_from_this_view_to_the_next_corner);
  fixture_add ("/zoom/pixels/spread-turns-with-its-spine-anywhere",
               test_spread_turns_with_its_spine_anywhere);
  fixture_add ("/zoom/pixels/paintable-learns-its-size-once-the-zoom-rests",
               test_paintable_learns_its_size_once_the_zoom_rests);
  fixture_add ("/zoom/pixels/zoomed-area-draws-only-inside-itself",
               test_zoomed_area_draws_only_inside_itself);
  fixture_add ("/zoom/pixels/translucent-background-is-the-same-at-any-zoom",
               test_translucent_background_is_the_same_at_any_zoom);
  return g_test_run ();
}
