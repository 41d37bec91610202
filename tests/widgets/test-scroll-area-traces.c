/* Replays finger traces as touch, and compares each glide with the velocity that Android's `lsq2`
 * estimator gives. TEST_TRACES names their folder. */
#include "area-fixture.h"
#include "touch.h"

#include <math.h>

enum
{
  COLUMN_FILE = 0,
  COLUMN_LIFT_TIME = 5,
  COLUMN_VX,
  COLUMN_VY,
  COLUMN_ESTIMATOR,
};

static GStrv
read_lines (const char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("TEST_TRACES"), name, NULL);
  g_autofree char *text = NULL;
  g_autoptr (GError) error = NULL;

  g_file_get_contents (path, &text, NULL, &error);
  g_assert_no_error (error);
  return g_strsplit (g_strchomp (text), "\n", -1);
}

/* Lines of "ms,x,y" after a heading. The trace is moved to start in the middle of the window. */
static void
replay (AreaFixture *f, GStrv lines, guint start)
{
  g_autoptr (GString) script = g_string_new (NULL);
  double origin[3];

  for (guint i = 1; lines[i]; i++)
    {
      g_auto (GStrv) fields = g_strsplit (lines[i], ",", -1);
      double sample[3];

      for (guint column = 0; column < 3; column++)
        sample[column] = g_ascii_strtod (fields[column], NULL);
      if (i == 1)
        memcpy (origin, sample, sizeof origin);
      g_string_append_printf (script, "%s %u ", i == 1 ? "down" : "\nmotion",
                              start + (guint) round (sample[0]));
      for (guint column = 1; column < 3; column++)
        g_string_append_printf (script, "%de-2 ",
                                (int) round (100 * (300 + sample[column] - origin[column])));
      g_string_append_c (script, '0');
    }
  touch_send (f->widget, "%s", script->str);
}

/* Returns the error as a share of the expected glide. Hiding the area ends the glide at once. */
static double
check_glide (AreaFixture *f, GStrv lines, double lift_time, GtkOrientation axis, double velocity)
{
  GtkAdjustment *adjustment = axis == GTK_ORIENTATION_VERTICAL ? f->down : f->across;
  guint start = touch_time (10000);

  area_set_child (f, axis == GTK_ORIENTATION_VERTICAL ? canvas_new (-1, CANVAS_LENGTH)
                                                      : canvas_new (CANVAS_LENGTH, -1));
  gtk_adjustment_set_value (adjustment, MIDDLE);
  replay (f, lines, start);

  double released = gtk_adjustment_get_value (adjustment), expected = -velocity * GLIDE_REACH;

  touch_send (f->widget, "up %u 0", start + (guint) round (lift_time));
  gtk_widget_set_child_visible (f->widget, FALSE);
  gtk_widget_set_child_visible (f->widget, TRUE);
  g_assert_false (gtk_fx_scroll_area_get_scrolling (f->area));
  harness_wait_for_frame (f->widget);

  double glide = gtk_adjustment_get_value (adjustment) - released;

  g_assert_cmpfloat (fabs (glide - expected), <=, 0.1 * fabs (expected));
  return expected != 0 ? fabs (glide / expected - 1) : 0;
}

/* Uneven times that are not whole milliseconds, on a finger that speeds up: y = -0.025 t^2. */
static void
test_generated_trace_glides_at_its_final_speed (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  double time = 0;

  g_strv_builder_add (builder, "t_ms,x,y");
  for (int i = 0; i < 16; i++)
    {
      time += i == 0 ? 0 : i % 3 == 0 ? 2.4 : 7.8;

      g_autofree char *line =
          g_strdup_printf ("%de-2,0,%de-2", (int) (100 * time), (int) (-2.5 * time * time));

      g_strv_builder_add (builder, line);
    }

  g_auto (GStrv) lines = g_strv_builder_end (builder);

  check_glide (f, lines, time, GTK_ORIENTATION_VERTICAL, -50 * time);
}

static void
test_recorded_traces_glide_within_a_tenth (AreaFixture *f, gconstpointer data)
{
  if (!g_getenv ("TEST_TRACES"))
    {
      g_test_skip ("TEST_TRACES does not name a folder of traces");
      return;
    }

  g_auto (GStrv) index = read_lines ("index.csv");
  guint count = 0;
  double worst = 0;

  for (guint i = 1; index[i]; i++)
    for (GtkOrientation axis = 0; axis < 2; axis++)
      {
        g_auto (GStrv) row = g_strsplit (index[i], ",", -1);

        if (!g_str_equal (row[COLUMN_ESTIMATOR], "lsq2") || row[COLUMN_VX + axis][0] == '\0')
          continue;

        g_auto (GStrv) lines = read_lines (row[COLUMN_FILE]);
        double error = check_glide (f, lines, g_ascii_strtod (row[COLUMN_LIFT_TIME], NULL), axis,
                                    g_ascii_strtod (row[COLUMN_VX + axis], NULL));

        g_test_message ("%s, %c: off by %.1f%%", row[COLUMN_FILE], "xy"[axis], 100 * error);
        worst = MAX (worst, error);
        count++;
      }
  g_assert_cmpuint (count, >, 0);
  g_test_message ("%u velocities; the worst is off by %.1f%%", count, 100 * worst);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  area_add ("/scroll-area/traces/generated-trace-glides-at-its-final-speed",
            test_generated_trace_glides_at_its_final_speed);
  area_add ("/scroll-area/traces/recorded-traces-glide-within-a-tenth",
            test_recorded_traces_glide_within_a_tenth);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
