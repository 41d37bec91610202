#include "scene.h"

/* Far more than a scroll bar or a caret could change. */
#define LEAST_MOTION 1000 /* px */

typedef struct
{
  const Scene *scene;
  GtkWidget *widget;
  gint64 start;
  guint tick;
  double cpu_time; /* at the end of the last frame */
  GArray *costs;
} Run;

GtkWindow *
scene_window_new (void)
{
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width",
                                    SCENE_WIDTH, "default-height", SCENE_HEIGHT, NULL);

  gtk_window_present (window);
  harness_wait_for_frame (GTK_WIDGET (window));
  return window;
}

static GtkWindow *
get_window (void)
{
  static GtkWindow *window;

  if (!window)
    window = scene_window_new ();
  return window;
}

static double
get_progress (const Run *run)
{
  return (double) (g_get_monotonic_time () - run->start) / (1000.0 * SCENE_DURATION);
}

static gboolean
tick (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Run *run = data;

  if (run->scene->move)
    run->scene->move (widget, get_progress (run) * SCENE_DURATION / 1000);
  return G_SOURCE_CONTINUE;
}

static void
note_frame (Run *run)
{
  double cost = bench_get_cpu_time () - run->cpu_time;

  run->cpu_time += cost;
  g_array_append_val (run->costs, cost);
}

static void
begin (Run *run, const Scene *scene)
{
  GtkWidget *widget = scene->build (scene->size);

  mouse_leave ();
  gtk_window_set_child (get_window (), widget);
  harness_wait_for_frame (widget);
  if (scene->prepare)
    scene->prepare (widget);
  harness_wait_for_quiet (widget);
  g_assert_cmpint (gtk_widget_get_width (GTK_WIDGET (get_window ())), ==, SCENE_WIDTH);
  g_assert_cmpint (gtk_widget_get_height (GTK_WIDGET (get_window ())), ==, SCENE_HEIGHT);

  *run = (Run){ scene,
                widget,
                g_get_monotonic_time (),
                gtk_widget_add_tick_callback (widget, tick, run, NULL),
                bench_get_cpu_time (),
                g_array_new (FALSE, FALSE, sizeof (double)) };
  g_signal_connect_swapped (gtk_widget_get_frame_clock (widget), "after-paint",
                            G_CALLBACK (note_frame), run);
  if (scene->start)
    scene->start (widget);
}

static void
run_until (Run *run, double progress)
{
  while (get_progress (run) < progress)
    g_main_context_iteration (NULL, TRUE);
}

static void
end (Run *run)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (run->widget), run);
  gtk_widget_remove_tick_callback (run->widget, run->tick);
  gtk_window_set_child (get_window (), NULL);
  g_array_unref (run->costs);
}

FrameCosts
scene_play (const Scene *scene)
{
  FrameCosts costs = { 0 };
  Run run;

  begin (&run, scene);
  run_until (&run, scene->is_running ? 0.1 : 1);
  while (scene->is_running && scene->is_running (run.widget))
    g_main_context_iteration (NULL, TRUE);

  double *each = &g_array_index (run.costs, double, 0);

  for (guint i = 1; i < run.costs->len; i++)
    costs.mean += each[i] / (run.costs->len - 1);
  costs.median = bench_get_median (each, run.costs->len);
  costs.slowest = each[run.costs->len - 1];
  end (&run);
  return costs;
}

void
scene_prove_motion (const Scene *scene)
{
  Run run;

  /* The first time, a stall for shaders and glyphs could take up the whole scene. */
  scene_play (scene);
  begin (&run, scene);
  run_until (&run, 0.1);
  g_autoptr (Shot) early = shot_take (run.widget);

  run_until (&run, 0.5);
  g_autoptr (Shot) late = shot_take (run.widget);

  if (shot_count_differences (early, late, 8) < LEAST_MOTION)
    g_error ("Nothing moves in the scene \"%s\"", scene->name);
  end (&run);
}

static double
measure_mean (gconstpointer scene)
{
  return scene_play (scene).mean;
}

void
scene_compare (Scene ours, Scene peer)
{
  scene_prove_motion (&ours);
  scene_prove_motion (&peer);
  bench_compare ("ms", SCENE_ROUNDS, (Contender){ ours.name, measure_mean, &ours },
                 (Contender){ peer.name, measure_mean, &peer });
}

void
scene_compare_slowest_frame (Scene scene)
{
  g_autofree char *title = g_strconcat (scene.name, ", slowest / median frame", NULL);
  double slowest[SCENE_ROUNDS], median[SCENE_ROUNDS];

  scene_prove_motion (&scene);
  for (guint round = 0; round < SCENE_ROUNDS; round++)
    {
      FrameCosts costs = scene_play (&scene);

      slowest[round] = costs.slowest;
      median[round] = costs.median;
    }
  bench_report (title, "ms", slowest, median, SCENE_ROUNDS);
}

GtkWidget *
text_page_new (guint number)
{
  g_autoptr (GString) text = g_string_new (NULL);
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint line = 0; line < 24; line++)
    g_string_append_printf (
        text,
        "Page %u, line %u. Paper bends and does not stretch, so a corner that "
        "is pulled across the book rolls over and shows its back to the light.\n",
        number, line);
  gtk_box_append (GTK_BOX (page), g_object_new (GTK_TYPE_LABEL, "label", text->str, "wrap", TRUE,
                                                "hexpand", TRUE, "vexpand", TRUE, NULL));
  gtk_widget_add_css_class (page, "view");
  return page;
}

GtkWidget *
text_stack_new (guint transition)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "transition-type", transition,
                                  "transition-duration", SCENE_DURATION, NULL);

  gtk_stack_add_child (stack, text_page_new (1));
  gtk_stack_add_named (stack, text_page_new (2), "next");
  return GTK_WIDGET (stack);
}

void
text_stack_switch (GtkWidget *stack)
{
  gtk_stack_set_visible_child_name (GTK_STACK (stack), "next");
}
