/* What each effect asks of a GPU in a steady frame, and that it asks nothing of anything at rest. */
#include "area-fixture.h"
#include "fixture.h"
#include "gl-spy.h"
#include "slow-captures.h"

#include <math.h>

#define WARM_FRAMES 10
#define FRAMES 20
#define N_PICTURES 30

typedef struct
{
  const char *name;
  GtkWidget *(*build) (void);
  void (*move) (GtkWidget *widget, int frame);
  void (*finish) (GtkWidget *widget);
  guint draws;
  gsize vertex_kib;
} Effect;

static GtkWidget *
book_new (void)
{
  GtkPageFlip *book = GTK_PAGE_FLIP (gtk_page_flip_new ());

  gtk_page_flip_append (book, busy_page_new ());
  gtk_page_flip_append (book, busy_page_new ());
  return GTK_WIDGET (book);
}

static void
curl (GtkWidget *book, int frame)
{
  gtk_page_flip_set_progress (GTK_PAGE_FLIP (book), 0.1 + 0.005 * frame);
}

static void
finish_turn (GtkWidget *book)
{
  gtk_page_flip_next (GTK_PAGE_FLIP (book));
}

static GtkWidget *
area_new (void)
{
  return g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", canvas_new (800, 2000), "overscroll-style",
                       GTK_FX_OVERSCROLL_STYLE_STRETCH, NULL);
}

static void
stretch (GtkWidget *area, int frame)
{
  if (frame == 0)
    {
      g_object_set (area, "mouse-drag", TRUE, NULL);
      mouse_drag (area, 300, 100, 300, 200);
    }
  mouse_move (area, 300, 205 + 5 * frame);
}

static void
let_go (GtkWidget *area)
{
  mouse_release (area);
  mouse_leave ();
}

static GtkWidget *
overlay_new (void)
{
  return g_object_new (GTK_FX_TYPE_TRAIL_OVERLAY, "child", busy_page_new (), "lifetime", 1000000,
                       NULL);
}

static void
draw_arc (GtkWidget *overlay, int frame)
{
  gtk_fx_trail_overlay_add_point (GTK_FX_TRAIL_OVERLAY (overlay), 0, 400 + 200 * cos (frame / 6.0),
                                  300 + 200 * sin (frame / 6.0));
}

static void
clear_trails (GtkWidget *overlay)
{
  gtk_fx_trail_overlay_clear (GTK_FX_TRAIL_OVERLAY (overlay));
}

static GdkTexture *
texture_new (void)
{
  return ramp_texture_new (160, 160);
}

static GtkWidget *
grid_new (void)
{
  g_autoptr (GListStore) items = g_list_store_new (GDK_TYPE_TEXTURE);
  g_autoptr (GdkTexture) texture = texture_new ();

  for (guint i = 0; i < N_PICTURES; i++)
    g_list_store_append (items, texture);
  return g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child",
                       g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", items, NULL), NULL);
}

static GtkFxDeformer *
get_deformer (GtkWidget *widget)
{
  if (GTK_FX_IS_DEFORM_BIN (widget))
    return gtk_fx_deform_bin_get_deformer (GTK_FX_DEFORM_BIN (widget));
  return gtk_fx_deform_grid_get_deformer (
      GTK_FX_DEFORM_GRID (harness_find (widget, GTK_FX_TYPE_DEFORM_GRID)));
}

/* Every tile that it will move has been captured once the bulge has grown. */
static void
bulge (GtkWidget *grid, int frame)
{
  gtk_fx_deformer_hover (get_deformer (grid), 400 + frame % 2, 240);
  if (frame == 0)
    harness_wait_for_quiet (grid);
}

static GtkWidget *
bin_new (void)
{
  return g_object_new (GTK_FX_TYPE_DEFORM_BIN, "child", busy_page_new (), NULL);
}

static void
pull (GtkWidget *bin, int frame)
{
  gtk_fx_deformer_drag (get_deformer (bin), 400, 300, 440 + frame, 300);
}

static void
leave_deformer (GtkWidget *widget)
{
  gtk_fx_deformer_leave (get_deformer (widget));
  gtk_fx_deformer_release (get_deformer (widget));
}

static GtkWidget *
morph_new (void)
{
  g_autoptr (GdkTexture) source = texture_new (), target = texture_new ();
  GtkFxMorph *morph = g_object_new (GTK_FX_TYPE_MORPH, "source", source, "target", target, NULL);

  gtk_fx_morph_add_line_pair (morph, 0.2, 0.2, 0.8, 0.2, 0.2, 0.4, 0.8, 0.6);
  return GTK_WIDGET (morph);
}

static void
dissolve (GtkWidget *morph, int frame)
{
  gtk_fx_morph_set_progress (GTK_FX_MORPH (morph), 0.1 + 0.01 * frame);
}

static void
finish_morph (GtkWidget *morph)
{
  gtk_fx_morph_play (GTK_FX_MORPH (morph));
}

static const Effect effects[] = {
  { "curl", book_new, curl, finish_turn, 5, 32 },
  { "stretch", area_new, stretch, let_go, 1, 32 },
  { "trail", overlay_new, draw_arc, clear_trails, 1, 128 },
  { "bulge", grid_new, bulge, leave_deformer, 1, 32 },
  { "jelly", bin_new, pull, leave_deformer, 1, 256 },
  { "morph", morph_new, dissolve, finish_morph, 2, 1024 },
};

static GtkWidget *
show (GtkWidget *widget)
{
  mouse_leave ();
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 800,
                                    "default-height", 600, "child", widget, NULL));
  harness_wait_for_frame (widget);
  harness_wait_for_quiet (widget);
  return widget;
}

static void
play (const Effect *effect, GtkWidget *widget, int first, int count)
{
  for (int frame = first; frame < first + count; frame++)
    {
      effect->move (widget, frame);
      harness_wait_for_frame (widget);
    }
}

static gboolean
count_frame (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer frames)
{
  ++*(guint *) frames;
  return TRUE;
}

static void
test_steady_frame (gconstpointer data)
{
  const Effect *effect = data;
  GtkWidget *widget = show (effect->build ());
  guint frames = 0;

  /* A window that the mouse has entered fades to its active style. */
  play (effect, widget, 0, WARM_FRAMES);
  if (effect->move == stretch)
    harness_wait_for_quiet (widget);

  guint render = g_signal_lookup ("render", GTK_TYPE_GL_AREA);
  gulong hook = g_signal_add_emission_hook (render, 0, count_frame, &frames, NULL);

  gl_spy_start (widget);
  play (effect, widget, WARM_FRAMES, FRAMES);
  gl_spy_stop ();
  g_signal_remove_emission_hook (render, hook);

  g_assert_cmpuint (frames, >=, FRAMES / 2);
  g_test_message ("Each frame: %.1f draws, %.1f KiB of vertices, %.1f buffers and %.2f textures "
                  "allocated",
                  (double) gl_spy.draws / frames, (double) gl_spy.vertex_bytes / frames / 1024,
                  (double) gl_spy.buffer_allocations / frames,
                  (double) gl_spy.texture_allocations / frames);
  g_assert_cmpuint (gl_spy.readbacks, ==, 0);
  g_assert_cmpuint (gl_spy.texture_bytes, ==, 0);
  g_assert_cmpuint (gl_spy.draws, >=, frames);
  g_assert_cmpuint (gl_spy.draws, <=, (gsize) frames * effect->draws);
  g_assert_cmpuint (gl_spy.copies, ==, 0);
  g_assert_cmpuint (gl_spy.vertex_bytes, <=, frames * effect->vertex_kib * 1024);
  g_assert_cmpuint (gl_spy.buffer_allocations, <=, gl_spy.draws + 1);
  g_assert_cmpuint (gl_spy.texture_allocations, <=, frames);

  effect->finish (widget);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (widget)));
}

/* Proves that the spy would have seen a capture. */
static void
test_changed_page_is_read_back_and_uploaded (void)
{
  GtkWidget *book = show (book_new ());

  play (&effects[0], book, 0, WARM_FRAMES);
  gl_spy_start (book);
  gtk_widget_set_opacity (
      gtk_widget_get_parent (gtk_page_flip_get_nth_page (GTK_PAGE_FLIP (book), 0)), 0.5);
  WAIT_UNTIL (gl_spy.own_texture_uploads > 0);
  gl_spy_stop ();
  g_assert_cmpuint (gl_spy.readbacks, >, 0);
  g_assert_cmpuint (gl_spy.texture_bytes, >=, (gsize) 4 * 800 * 600);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (book)));
}

static GtkWidget *
create_page (GtkPageFlip *book, GObject *item, guint *count)
{
  ++*count;
  return busy_page_new ();
}

static GtkWidget *
model_book_new (void)
{
  g_autoptr (GtkStringList) items = gtk_string_list_new (NULL);

  for (guint i = 0; i < 20; i++)
    gtk_string_list_append (items, "");
  return g_object_new (GTK_TYPE_PAGE_FLIP, "model", items, "duration", ENDLESS_DURATION, NULL);
}

static void
test_turn_after_a_hover_makes_and_captures_nothing (gconstpointer layout)
{
  GtkWidget *book = model_book_new ();
  guint made = 0;

  g_signal_connect (book, "create-page", G_CALLBACK (create_page), &made);
  g_object_set (book, "page-layout", GPOINTER_TO_INT (layout), NULL);
  show (book);

  /* Entering the window activates it, which restyles every page. */
  mouse_move (book, 300, 300);
  harness_wait_for_quiet (book);
  mouse_move (book, 795, 300);
  harness_wait_for_quiet (book);

  made = 0;
  gl_spy_start (book);
  gtk_page_flip_next (GTK_PAGE_FLIP (book));
  WAIT_UNTIL (gl_spy.draws > 10);
  gl_spy_stop ();
  g_assert_cmpuint (made, ==, 0);
  g_assert_cmpuint (gl_spy.readbacks, ==, 0);

  /* The pointer is still there, so the turn after it is got ready too. */
  gtk_page_flip_set_duration (GTK_PAGE_FLIP (book), 50);
  WAIT_UNTIL (made > 0);
  g_assert_false (gtk_page_flip_get_turning (GTK_PAGE_FLIP (book)));
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (book)));
}

static void
test_fling_captures_each_tile_once (void)
{
  GtkWidget *area = show (grid_new ());

  captures = (Captures){ 0 };
  gtk_fx_scroll_area_fling (GTK_FX_SCROLL_AREA (area), 0, 1000);
  harness_wait (400);
  g_assert_cmpuint (captures.count, >, N_PICTURES / 3);
  g_assert_cmpuint (captures.count, <=, N_PICTURES + 1);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (area)));
}

static void
test_rest (gconstpointer data)
{
  const Effect *effect = data;
  GtkWidget *widget = show (effect->build ());

  g_assert_null (harness_find (widget, GTK_TYPE_GL_AREA));
  WAIT_UNTIL (harness_is_asleep ());

  play (effect, widget, 0, WARM_FRAMES);
  g_assert_true (gtk_widget_get_mapped (harness_find (widget, GTK_TYPE_GL_AREA)));
  effect->finish (widget);
  harness_skip_to_quiet (widget);
  WAIT_UNTIL (harness_is_asleep ());
  g_assert_null (harness_find (widget, GTK_TYPE_GL_AREA));
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (widget)));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  for (const Effect *effect = effects; effect < effects + G_N_ELEMENTS (effects); effect++)
    {
      g_autofree char *steady = g_strconcat ("/frame-costs/steady-frame/", effect->name, NULL);
      g_autofree char *rest = g_strconcat ("/frame-costs/rest/", effect->name, NULL);

      g_test_add_data_func (steady, effect, test_steady_frame);
      g_test_add_data_func (rest, effect, test_rest);
    }
  g_test_add_func ("/frame-costs/fling-captures-each-tile-once",
                   test_fling_captures_each_tile_once);
  g_test_add_func ("/frame-costs/changed-page-is-read-back-and-uploaded",
                   test_changed_page_is_read_back_and_uploaded);
  g_test_add_data_func ("/frame-costs/turn-after-a-hover-makes-and-captures-nothing/single",
                        GINT_TO_POINTER (GTK_FX_PAGE_LAYOUT_SINGLE),
                        test_turn_after_a_hover_makes_and_captures_nothing);
  g_test_add_data_func ("/frame-costs/turn-after-a-hover-makes-and-captures-nothing/spread",
                        GINT_TO_POINTER (GTK_FX_PAGE_LAYOUT_SPREAD),
                        test_turn_after_a_hover_makes_and_captures_nothing);
  return g_test_run ();
}
