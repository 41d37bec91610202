/* The GL area and what it owns, seen through a GtkPageFlip. */
#include "fixture.h"
#include "gl-spy.h"

#include <epoxy/egl.h>
#include <epoxy/glx.h>
#include <glib/gstdio.h>

static GtkGLArea *
area_in_mid_turn (Fixture *f)
{
  gtk_page_flip_set_progress (f->book, 0.2);
  harness_wait_for_frame (f->widget);
  return GTK_GL_AREA (harness_find (f->widget, GTK_TYPE_GL_AREA));
}

static void
expect_fallback_warning (const char *pattern)
{
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, pattern);
}

static Shot *
shot_of_pose (Fixture *f, guint pose)
{
  static const struct
  {
    GtkFxTurnStyle style;
    double progress;
  } poses[] = {
    { GTK_FX_TURN_STYLE_CURL, 0.002 }, { GTK_FX_TURN_STYLE_CURL, 0.06 },
    { GTK_FX_TURN_STYLE_CURL, 0.3 },   { GTK_FX_TURN_STYLE_CURL, 0.9 },
    { GTK_FX_TURN_STYLE_FOLD, 0.04 },  { GTK_FX_TURN_STYLE_FOLD, 0.25 },
  };

  if (pose >= G_N_ELEMENTS (poses))
    return NULL;
  g_object_set (f->book, "turn-style", poses[pose].style, "progress", poses[pose].progress, NULL);
  return shot_take (f->widget);
}

static void
test_painters_agree (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) by_gl = g_ptr_array_new_with_free_func ((GDestroyNotify) shot_free);
  g_autoptr (GError) error = g_error_new_literal (GDK_GL_ERROR, 0, "lost");
  Shot *shot;

  fixture_replace_page (f, 0, busy_page_new ());
  while ((shot = shot_of_pose (f, by_gl->len)))
    g_ptr_array_add (by_gl, shot);

  expect_fallback_warning ("*draws in software instead: lost");
  gtk_gl_area_set_error (area_in_mid_turn (f), error);

  for (guint pose = 0; pose < by_gl->len; pose++)
    {
      g_autoptr (Shot) in_software = shot_of_pose (f, pose);
      const Shot *expected = g_ptr_array_index (by_gl, pose);

      g_test_message ("pose %u: %d pixels differ by over 3, %d by over 16, %d by over 48", pose,
                      shot_count_differences (expected, in_software, 3),
                      shot_count_differences (expected, in_software, 16),
                      shot_count_differences (expected, in_software, 48));

      /* They work out the coverage of edge pixels differently. */
      g_assert_cmpint (shot_count_differences (expected, in_software, 3), <,
                       in_software->width * in_software->height / 500);
      g_assert_cmpint (shot_count_differences (expected, in_software, 48), <, 10);
    }
  g_test_assert_expected_messages ();
}

static void
test_no_area_until_an_effect (Fixture *f, gconstpointer data)
{
  g_assert_null (harness_find (f->widget, GTK_TYPE_GL_AREA));

  GtkWidget *area = GTK_WIDGET (area_in_mid_turn (f));

  g_assert_true (gtk_widget_get_mapped (area));
  gtk_page_flip_set_progress (f->book, 0);
  g_assert_false (gtk_widget_get_mapped (area));
}

typedef struct
{
  gboolean rendering;
  guint frames;
} RenderWatch;

static gboolean
render_begins (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  ((RenderWatch *) data)->rendering = TRUE;
  return TRUE;
}

static void
frame_painted (RenderWatch *watch)
{
  watch->frames += watch->rendering;
  watch->rendering = FALSE;
}

static void
assert_not_rendering (RenderWatch *watch)
{
  g_assert_false (watch->rendering);
}

static void
draw_outside_render (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer watch)
{
  assert_not_rendering (watch);
  cairo_paint (cr);
}

static void
test_nothing_is_captured_or_notified_while_rendering (Fixture *f, gconstpointer data)
{
  GdkFrameClock *clock = gtk_widget_get_frame_clock (f->widget);
  guint render = g_signal_lookup ("render", G_OBJECT_TYPE (area_in_mid_turn (f)));
  RenderWatch watch = { 0 };
  gulong hook = g_signal_add_emission_hook (render, 0, render_begins, &watch, NULL);
  GtkWidget *page = gtk_page_flip_get_nth_page (f->book, 1);

  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (page), draw_outside_render, &watch, NULL);
  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (frame_painted), &watch);
  g_signal_connect_swapped (f->book, "notify", G_CALLBACK (assert_not_rendering), &watch);
  g_signal_connect_swapped (f->book, "notify::progress", G_CALLBACK (gtk_widget_queue_draw), page);
  gtk_page_flip_set_duration (f->book, ENDLESS_DURATION);
  gtk_page_flip_next (f->book);
  WAIT_UNTIL (watch.frames > 5);

  g_autoptr (Shot) shot = shot_take (f->widget);

  assert_rgb (shot_at (shot, 10, 10), 255, 0, 0);
  gtk_page_flip_set_duration (f->book, 100);
  fixture_wait_for_rest (f);

  g_signal_remove_emission_hook (render, hook);
  g_signal_handlers_disconnect_by_data (clock, &watch);
  g_signal_handlers_disconnect_by_data (f->book, &watch);
  gtk_window_destroy (f->window);
}

static void
destroy_window_once (Fixture *f)
{
  g_signal_handlers_disconnect_by_data (f->book, f);
  gtk_window_destroy (f->window);
}

static void
test_handler_may_destroy_the_window_in_mid_turn (Fixture *f, gconstpointer data)
{
  area_in_mid_turn (f);
  gtk_page_flip_next (f->book);
  g_signal_connect_swapped (f->book, "notify::progress", G_CALLBACK (destroy_window_once), f);
  WAIT_UNTIL (!f->book);
}

/* TRUE in the subprocess, and otherwise it runs that. */
static gboolean
is_under_cairo_renderer (gboolean pretends_gpu)
{
  if (g_test_subprocess ())
    return TRUE;

  g_autofree char *renderer = g_strdup (g_getenv ("GSK_RENDERER"));

  g_setenv ("GSK_RENDERER", "cairo", TRUE);
  if (pretends_gpu)
    g_setenv ("TEST_PRETENDS_GPU", "1", TRUE);
  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_unsetenv ("TEST_PRETENDS_GPU");
  if (renderer)
    g_setenv ("GSK_RENDERER", renderer, TRUE);
  else
    g_unsetenv ("GSK_RENDERER");
  g_test_trap_assert_passed ();
  return FALSE;
}

static void
test_software_gl_is_not_read_back_in_each_frame (Fixture *f, gconstpointer data)
{
  if (!is_under_cairo_renderer (FALSE))
    return;

  g_assert_null (area_in_mid_turn (f));
  g_assert_true (screen_shows (f->widget, 390, 590, (Rgb){ 0, 255, 0 }));
}

static void
test_software_gl_copies_what_lies_flat (Fixture *f, gconstpointer data)
{
  area_in_mid_turn (f);
  gl_spy_start (f->widget);
  gtk_page_flip_set_progress (f->book, 0.25);
  harness_wait_for_frame (f->widget);
  gl_spy_stop ();
  g_assert_cmpuint (gl_spy.copies, >, 0);
  g_assert_cmpuint (gl_spy.copies, <=, 16);

  /* Only from 4.12 does GTK wait for the area by itself. */
  g_assert_cmpuint (gl_spy.finishes, ==, gtk_get_minor_version () < 12);
}

static void
drag_bins (GtkWidget *row, double by)
{
  for (GtkWidget *bin = gtk_widget_get_first_child (row); bin;
       bin = gtk_widget_get_next_sibling (bin))
    if (by > 0)
      gtk_fx_deformer_drag (gtk_fx_deform_bin_get_deformer (GTK_FX_DEFORM_BIN (bin)), 5, 5, 5,
                            5 + by);
    else
      gtk_fx_deformer_release (gtk_fx_deform_bin_get_deformer (GTK_FX_DEFORM_BIN (bin)));
}

/* GTK's GL renderer keeps textures for as long as it likes, so these are counted under Cairo's. */
static void
test_bins_share_a_context_and_give_back_the_rest (Fixture *f, gconstpointer data)
{
  if (!is_under_cairo_renderer (TRUE))
    return;

  g_autoptr (GdkGLContext) counter =
      gdk_display_create_gl_context (gdk_display_get_default (), NULL);
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "height-request", 40, "valign",
                                 GTK_ALIGN_START, NULL);

  g_assert_true (gdk_gl_context_realize (counter, NULL));
  for (int i = 0; i < 10; i++)
    gtk_box_append (GTK_BOX (row),
                    g_object_new (GTK_FX_TYPE_DEFORM_BIN, "child", plain_page_new ("red"), NULL));
  gtk_window_set_child (f->window, row);
  harness_wait_for_frame (row);
  mouse_move (row, 20, 20);

  guint after_one = gl_count_objects (counter);

  for (int i = 1; i < 10; i++)
    mouse_move (row, 20 + 40 * i, 20);
  g_assert_cmpuint (after_one, >, 0);
  g_assert_cmpuint (gl_count_objects (counter), ==, after_one);
  g_assert_null (harness_find (row, GTK_TYPE_GL_AREA));

  drag_bins (row, 20);
  harness_wait (100);
  g_assert_cmpuint (gl_count_objects (counter), >=, after_one + 20);
  g_assert_true (gtk_gl_area_get_context (GTK_GL_AREA (harness_find (row, GTK_TYPE_GL_AREA)))
                 == gtk_gl_area_get_context (GTK_GL_AREA (
                     harness_find (gtk_widget_get_last_child (row), GTK_TYPE_GL_AREA))));

  drag_bins (row, 0);
  harness_skip_to_quiet (row);
  WAIT_UNTIL (!harness_find (row, GTK_TYPE_GL_AREA));
  g_assert_cmpuint (gl_count_objects (counter), ==, after_one);
}

static void
test_gl_objects_are_deleted (Fixture *f, gconstpointer data)
{
  if (!is_under_cairo_renderer (TRUE))
    return;

  g_autoptr (GdkGLContext) context =
      gdk_display_create_gl_context (gdk_display_get_default (), NULL);
  g_autoptr (GtkWidget) book = g_object_ref (f->widget);

  g_assert_true (gdk_gl_context_realize (context, NULL));
  guint before = gl_count_objects (context);

  for (guint round = 0; round < 6; round++)
    {
      gtk_page_flip_set_page (f->book, round % (N_PAGES - 1));
      area_in_mid_turn (f);
      g_assert_cmpuint (gl_count_objects (context), >, before);
      if (round % 2 == 0)
        gtk_page_flip_set_progress (f->book, 0);

      gtk_window_set_child (f->window, NULL);
      g_assert_cmpuint (gl_count_objects (context), ==, before);
      gtk_window_set_child (f->window, book);
    }

  area_in_mid_turn (f);
  g_autoptr (Shot) shot = shot_take (f->widget);

  assert_rgb (shot_at (shot, 10, 10), 0, 0, 255);
}

static void
assert_turns_in_software (Fixture *f)
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL);
  for (guint page = 0; page < 2; page++)
    {
      gtk_page_flip_set_page (f->book, page);
      area_in_mid_turn (f);

      g_autoptr (Shot) shot = shot_take (f->widget);

      assert_rgb (shot_at (shot, 10, 10), page == 0 ? 255 : 0, page == 0 ? 0 : 255, 0);
      assert_rgb (shot_at (shot, 390, 590), 0, page == 0 ? 255 : 0, page == 0 ? 0 : 255);
    }
}

static void
assert_subprocess_warns_once (const char *pattern)
{
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_passed ();
  g_test_trap_assert_stderr (pattern);
  g_test_trap_assert_stderr_unmatched ("*draws in software*draws in software*");
}

static void
test_broken_shader_falls_back_to_software (Fixture *f, gconstpointer data)
{
  if (g_test_subprocess ())
    {
      assert_turns_in_software (f);
      return;
    }

  g_autofree char *shader = g_build_filename (g_get_user_runtime_dir (), "shadow.frag", NULL);
  g_autofree char *overlay = g_strconcat ("/org/gtkfx/shaders=", g_get_user_runtime_dir (), NULL);

  g_assert_true (g_file_set_contents (shader, "nonsense", -1, NULL));
  g_setenv ("G_RESOURCE_OVERLAYS", overlay, TRUE);
  assert_subprocess_warns_once ("*draws in software instead: shadow.frag does not compile*");
  g_unsetenv ("G_RESOURCE_OVERLAYS");
  g_remove (shader);
}

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

/* Now and then Mesa's driver leaks a buffer of the window's size. Where the library has had no
 * context, nothing in the driver is its own. */
const char *
__lsan_default_suppressions (void)
{
  return getenv ("TEST_REFUSES_CONTEXT") ? "leak:swrast_dri.so" : "";
}
#endif

static void *
refuse_context (void)
{
  return NULL;
}

static void
test_refused_context_falls_back_to_software (Fixture *f, gconstpointer data)
{
  if (!g_test_subprocess ())
    {
      g_setenv ("TEST_REFUSES_CONTEXT", "1", TRUE);
      assert_subprocess_warns_once ("*draws in software instead: *");
      g_unsetenv ("TEST_REFUSES_CONTEXT");
      return;
    }

  epoxy_eglCreateContext = (gpointer) refuse_context;
  epoxy_glXCreateContextAttribsARB = (gpointer) refuse_context;
  epoxy_glXCreateNewContext = (gpointer) refuse_context;
  assert_turns_in_software (f);
}

static GdkGLContext *refused_context;

static GLenum
refuse_framebuffer (GLenum target)
{
  return gdk_gl_context_get_current () == refused_context ? GL_FRAMEBUFFER_UNSUPPORTED
                                                          : GL_FRAMEBUFFER_COMPLETE;
}

static void
test_refused_framebuffer_falls_back_to_software (Fixture *f, gconstpointer data)
{
  if (!g_test_subprocess ())
    {
      assert_subprocess_warns_once (
          "*draws in software instead: The driver refuses the framebuffer*");
      return;
    }

  refused_context = gtk_gl_area_get_context (area_in_mid_turn (f));
  epoxy_glCheckFramebufferStatus = refuse_framebuffer;
  assert_turns_in_software (f);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  fixture_add ("/stage/gl/painters-agree", test_painters_agree);
  fixture_add ("/stage/gl/no-area-until-an-effect", test_no_area_until_an_effect);
  fixture_add ("/stage/gl/nothing-is-captured-or-notified-while-rendering",
               test_nothing_is_captured_or_notified_while_rendering);
  fixture_add ("/stage/gl/handler-may-destroy-the-window-in-mid-turn",
               test_handler_may_destroy_the_window_in_mid_turn);
  fixture_add ("/stage/gl/software-gl-is-not-read-back-in-each-frame",
               test_software_gl_is_not_read_back_in_each_frame);
  fixture_add ("/stage/gl/software-gl-copies-what-lies-flat",
               test_software_gl_copies_what_lies_flat);
  fixture_add ("/stage/gl/bins-share-a-context-and-give-back-the-rest",
               test_bins_share_a_context_and_give_back_the_rest);
  fixture_add ("/stage/gl/gl-objects-are-deleted", test_gl_objects_are_deleted);
  fixture_add ("/stage/gl/broken-shader-falls-back-to-software",
               test_broken_shader_falls_back_to_software);
  fixture_add ("/stage/gl/refused-context-falls-back-to-software",
               test_refused_context_falls_back_to_software);
  fixture_add ("/stage/gl/refused-framebuffer-falls-back-to-software",
               test_refused_framebuffer_falls_back_to_software);
  return g_test_run ();
}
