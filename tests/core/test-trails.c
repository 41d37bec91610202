/* The set of trails, its limits, and the strips that it builds. */
#include "seed.h"
#include "trail/trails.h"

static const FxRect view = { { 0, 0 }, { 800, 600 } };

static void
set_up (FxTrails *trails, gconstpointer data)
{
  fx_trails_init (trails);
}

static void
tear_down (FxTrails *trails, gconstpointer data)
{
  fx_trails_clear (trails);
}

static void
add (FxTrails *trails, guint key, double x, double y, double time)
{
  fx_trails_add (trails, key, (FxTrailSample){ { x, y }, 1, time });
}

static FxSegment *
segment_at (FxTrails *trails, guint index)
{
  return &g_array_index (trails->segments, FxSegment, index);
}

/* For a trail that runs to the right. */
static FxSegment *
find_segment (FxTrails *trails, double x)
{
  guint index = 0;

  fx_trails_build (trails, view);
  while (segment_at (trails, index)->start.x > x)
    g_assert_cmpuint (++index, <, trails->segments->len);
  return segment_at (trails, index);
}

static double
width_at (FxTrails *trails, double x)
{
  FxSegment *segment = find_segment (trails, x);
  double share = (x - segment->start.x) / segment->length;

  return 2 * (segment->ends[0].radius * (1 - share) + segment->ends[1].radius * share);
}

static void
test_t1_width_is_the_same_at_any_rate (FxTrails *trails, gconstpointer data)
{
  for (int rate = 60; rate <= 1000; rate += 94)
    {
      fx_trails_remove_all (trails);
      for (int i = 0; i <= rate / 2; i++)
        fx_trails_add (trails, 0,
                       (FxTrailSample){ { 1000.0 * i / rate, 50 }, 1, (double) i / rate, TRUE });
      for (int x = 210; x <= 500; x += 10)
        g_assert_cmpfloat_with_epsilon (width_at (trails, x), 12.0 * (x - 200) / 300, 0.01);
    }
}

static void
test_pressure_sets_the_width (FxTrails *trails, gconstpointer data)
{
  trails->style.taper = 0;
  fx_trails_add (trails, 0, (FxTrailSample){ { 100, 50 }, 0.25 });
  fx_trails_add (trails, 0, (FxTrailSample){ { 300, 50 }, 0.75 });
  g_assert_cmpfloat_with_epsilon (width_at (trails, 100), 3, 1e-9);
  g_assert_cmpfloat_with_epsilon (width_at (trails, 200), 6, 1e-9);
}

/* A point on the ground sees only the pan, while the head goes on and the tail expires. */
static void
test_t6_texture_pans_evenly (FxTrails *trails, gconstpointer data)
{
  trails->texture.period = 32;
  trails->style.lifetime = 1;
  for (int frame = 0; frame < 400; frame++)
    {
      double time = frame / 100.0, head = 10 + 170 * time;

      add (trails, 0, head, 50, time);
      for (int behind = 7; frame > 100 && behind <= 150; behind += 13)
        {
          double x = head - behind;
          FxSegment *segment = find_segment (trails, x);
          double u = segment->u + segment->u_rate * (x - segment->start.x);

          g_assert_cmpfloat_with_epsilon (remainder (u - (x - 10 + 64 * time) / 32, 1), 0, 1e-6);
        }
      fx_trails_advance (trails, 0.01, 64);
    }
}

static void
test_t7_ended_trail_is_not_joined_to_the_next (FxTrails *trails, gconstpointer data)
{
  add (trails, 7, 100, 100, 0);
  fx_trails_end (trails, 7);
  add (trails, 7, 300, 100, 0);
  fx_trails_build (trails, view);
  g_assert_cmpuint (trails->segments->len, ==, 2);
  g_assert_cmpfloat (segment_at (trails, 0)->length + segment_at (trails, 1)->length, ==, 0);
}

static void
test_bounds_hug_the_paint_within_the_view (FxTrails *trails, gconstpointer data)
{
  trails->style.taper = 0;
  add (trails, 0, -500, 100, 0);
  g_assert_cmpfloat (fx_trails_build (trails, view).size.x, ==, 0);
  add (trails, 0, 200, 100, 0);

  FxRect bounds = fx_trails_build (trails, view);

  g_assert_cmpmem (&bounds, sizeof bounds, (&(FxRect){ { 0, 93 }, { 207, 14 } }), sizeof bounds);
}

static void
test_thousands_of_ids_keep_the_newest (FxTrails *trails, gconstpointer data)
{
  for (guint id = 1; id <= 10000; id++)
    {
      add (trails, 0, id % 800, 5, 0);
      add (trails, id, 100, 100, 0);
    }
  g_assert_cmpuint (trails->entries->len, ==, FX_TRAILS_MAX);
  g_assert_true (fx_trails_is_open (trails, 0));
  g_assert_true (fx_trails_is_open (trails, 10000 - FX_TRAILS_MAX + 2));
  g_assert_false (fx_trails_is_open (trails, 10000 - FX_TRAILS_MAX + 1));
}

static void
test_far_point_keeps_its_direction (FxTrails *trails, gconstpointer data)
{
  add (trails, 0, 100, 100, 0);
  add (trails, 0, G_MAXDOUBLE, G_MAXDOUBLE / 2, 0);
  fx_trails_build (trails, view);
  g_assert_cmpuint (trails->segments->len, ==, 1);
  g_assert_cmpfloat_with_epsilon (
      segment_at (trails, 0)->direction.y / segment_at (trails, 0)->direction.x, 0.5, 0.001);
}

static void
test_frame_is_bounded_and_has_the_newest_paint (FxTrails *trails, gconstpointer data)
{
  for (int width = 1; width <= 1000; width *= 1000)
    {
      double area = 0;

      trails->style.width = width;
      for (guint i = 0; i < 100000; i++)
        add (trails, i % 32, g_test_rand_double_range (0, 800), g_test_rand_double_range (0, 600),
             0);
      add (trails, 99, 123, 456, 0);
      fx_trails_build (trails, view);
      for (guint i = 0; i < trails->segments->len; i++)
        {
          FxPolygon outline = fx_segment_get_outline (segment_at (trails, i), view, 1);

          area += fabs (fx_polygon_signed_area (&outline));
        }
      g_assert_cmpuint (trails->segments->len, <=, FX_TRAILS_MAX_SEGMENTS);
      g_assert_cmpfloat (area, <=, FX_TRAILS_MAX_AREA + 800 * 600);
      g_assert_cmpfloat (segment_at (trails, 0)->start.x, ==, 123);
    }
}

#define ADD(name, test) g_test_add ("/trails/" name, FxTrails, NULL, set_up, test, tear_down)

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  ADD ("t1-width-is-the-same-at-any-rate", test_t1_width_is_the_same_at_any_rate);
  ADD ("pressure-sets-the-width", test_pressure_sets_the_width);
  ADD ("t6-texture-pans-evenly", test_t6_texture_pans_evenly);
  ADD ("t7-ended-trail-is-not-joined-to-the-next", test_t7_ended_trail_is_not_joined_to_the_next);
  ADD ("bounds-hug-the-paint-within-the-view", test_bounds_hug_the_paint_within_the_view);
  ADD ("thousands-of-ids-keep-the-newest", test_thousands_of_ids_keep_the_newest);
  ADD ("far-point-keeps-its-direction", test_far_point_keeps_its_direction);
  ADD ("frame-is-bounded-and-has-the-newest-paint", test_frame_is_bounded_and_has_the_newest_paint);
  return g_test_run ();
}
