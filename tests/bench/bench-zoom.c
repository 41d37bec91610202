/* The frames of a pinch beside those of a drag, and a zoomed turn beside a plain one. The fingers come
 * from the test compositor, so the window is 800 x 600. */
#include "area-fixture.h"
#include "scene.h"
#include "touch.h"
#include "zooming.h"

#include <math.h>

#define FRAMES 40
#define LEAD_FRAMES 5 /* that are not counted: as many as a drag takes to set out */
#define PINCH_FACTOR 4.0
#define TURN_ROUNDS 5

static GtkWindow *window;

typedef GtkWidget *(*Build) (void);

static GtkWidget *
text_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (guint page = 0; page < 4; page++)
    gtk_box_append (GTK_BOX (box), text_page_new (page));
  return box;
}

static GtkWidget *
list_new (void)
{
  return gtk_list_view_new (numbered_rows_new (100000), row_factory_new (70));
}

static void
bind_line (GtkListItemFactory *factory, GtkListItem *item)
{
  g_autofree char *text = g_strdup_printf ("%u. Paper bends and does not stretch, so a corner that "
                                           "is pulled across the book rolls over.",
                                           gtk_list_item_get_position (item));

  if (!gtk_list_item_get_child (item))
    gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "height-request", 40, NULL));
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)), text);
}

static GtkWidget *
lines_new (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "bind", G_CALLBACK (bind_line), NULL);
  return gtk_list_view_new (numbered_rows_new (100000), factory);
}

static GtkWidget *
photo_new (void)
{
  g_autoptr (GdkTexture) texture = ramp_texture_new (3000, 4000);

  return g_object_new (GTK_TYPE_PICTURE, "paintable", texture, "height-request", 1600,
                       "content-fit", GTK_CONTENT_FIT_COVER, NULL);
}

static void
draw_rings (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer unused)
{
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  for (int radius = 20; radius < height / 2; radius += 20)
    {
      cairo_arc (cr, width / 2.0, height / 2.0, radius, 0, 2 * G_PI);
      cairo_stroke (cr);
    }
}

static GtkWidget *
drawing_new (int height)
{
  GtkWidget *area = g_object_new (GTK_TYPE_DRAWING_AREA, "content-height", height, NULL);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw_rings, NULL, NULL);
  return area;
}

static GtkWidget *
tall_drawing_new (void)
{
  return drawing_new (1600);
}

static GtkWidget *
show (GtkWidget *widget)
{
  gtk_window_set_child (window, widget);
  harness_wait_for_quiet (widget);
  return widget;
}

static GtkWidget *
show_area (const Build *build, double max_zoom)
{
  return show (
      g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", (*build) (), "max-zoom", max_zoom, NULL));
}

/* Each round has scales of its own, as a hand's has, so that no glyph is cached. */
static double
measure_pinch (gconstpointer build)
{
  static double spread = 100;
  GtkWidget *area = show_area (build, 8);

  spread += 0.37;
  pinch_down (area, (Point){ 400, 300 }, spread - LEAD_FRAMES);
  for (int frame = 1; frame <= LEAD_FRAMES; frame++)
    pinch_move (area, (Point){ 400, 300 }, spread - LEAD_FRAMES + frame);

  double start = bench_get_cpu_time ();

  for (int frame = 1; frame <= FRAMES; frame++)
    pinch_move (area, (Point){ 400, 300 },
                spread * pow (PINCH_FACTOR, (double) frame / FRAMES) + frame * spread / 1000);

  double cost = (bench_get_cpu_time () - start) / FRAMES;

  pinch_up (area);
  g_assert_cmpfloat (zoom_of (area), >=, PINCH_FACTOR);
  return cost;
}

static double
measure_drag (gconstpointer build)
{
  GtkWidget *area = show_area (build, 1);

  touch_down (area, 400, 590);
  touch_move (area, 400, 530, 100);

  double start = bench_get_cpu_time ();

  for (int frame = 1; frame <= FRAMES; frame++)
    touch_send (area, "motion %u 400 %d 0", touch_time (16), 530 - 12 * frame);

  double cost = (bench_get_cpu_time () - start) / FRAMES;

  touch_up (area, 200);
  g_assert_cmpfloat (
      gtk_adjustment_get_value (gtk_fx_scroll_area_get_vadjustment (GTK_FX_SCROLL_AREA (area))), >,
      400);
  return cost;
}

static void
count_frame (guint *frames)
{
  ++*frames;
}

/* Prints the time of a frame of a turn, and all the memory that the book has come to take. */
static void
play_turn (gboolean drawn, double zoom)
{
  double before = harness_read_memory ("VmRSS");
  GtkPageFlip *book = g_object_new (GTK_TYPE_PAGE_FLIP, "max-zoom", 8.0, "zoom", zoom, NULL);
  guint frames = 0;

  for (guint page = 0; page < 4; page++)
    gtk_page_flip_append (book, drawn ? drawing_new (0) : text_page_new (page));
  gtk_page_flip_set_page (book, 1);
  show (GTK_WIDGET (book));
  harness_wait (1000);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (GTK_WIDGET (book)), "after-paint",
                            G_CALLBACK (count_frame), &frames);

  double start = bench_get_cpu_time ();

  gtk_page_flip_next (book);
  WAIT_UNTIL (!gtk_page_flip_get_turning (book));
  g_assert_cmpuint (frames, >, 3);
  g_print ("=%f %f\n", (bench_get_cpu_time () - start) / frames,
           harness_read_memory ("VmHWM") - before);
  g_signal_handlers_disconnect_by_data (gtk_widget_get_frame_clock (GTK_WIDGET (book)), &frames);
}

static void
compare_turns (const char *program, const char *pages)
{
  g_autofree char *time_title = g_strdup_printf ("A frame of a turn of %s at 8 / at 1", pages);
  double times[2][TURN_ROUNDS], memories[2][TURN_ROUNDS];

  for (guint round = 0; round < TURN_ROUNDS; round++)
    for (guint i = 0; i < 2; i++)
      bench_run_program ((const char *[]){ program, pages, i == 0 ? "8" : "1", NULL },
                         &times[i][round], &memories[i][round]);
  bench_report (time_title, "ms", times[0], times[1], TURN_ROUNDS);
  bench_report ("The book's peak memory", "MiB", memories[0], memories[1], TURN_ROUNDS);
}

static void
compare_all (const char *program)
{
  static const struct
  {
    const char *name;
    Build build;
  } contents[] = { { "A pinch of text", text_new },
                   { "A pinch of a list of lines", lines_new },
                   { "A pinch of a list of numbers", list_new },
                   { "A pinch of a photo", photo_new },
                   { "A pinch of a drawing", tall_drawing_new } };

  for (guint i = 0; i < G_N_ELEMENTS (contents); i++)
    bench_compare ("ms", SCENE_ROUNDS,
                   (Contender){ contents[i].name, measure_pinch, &contents[i].build },
                   (Contender){ "a drag", measure_drag, &contents[i].build });

  /* Each process has a compositor of its own, whose socket is in this folder. */
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "turns", NULL);

  g_mkdir_with_parents (folder, 0700);
  g_setenv ("XDG_RUNTIME_DIR", folder, TRUE);
  compare_turns (program, "text");
  compare_turns (program, "drawings");
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, NULL);
  gtk_window_present (window);
  show (gtk_label_new ("Empty"));
  if (argc == 3)
    play_turn (g_str_equal (argv[1], "drawings"), g_ascii_strtod (argv[2], NULL));
  else
    compare_all (argv[0]);
  gtk_window_destroy (window);
  touch_stop ();
  return 0;
}
