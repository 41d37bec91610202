/* The demo's window as it opens: its sidebar, scenes, code, styles and drops. */
#include "demo-code.h"
#include "demo-support.h"
#include "demo-window.h"
#include "harness.h"
#include "screen.h"

#include <glib/gstdio.h>
#include <math.h>

static const struct
{
  const char *name;
  GType (*get_type) (void);
} pages[] = {
  { "book", gtk_page_flip_get_type },           { "scrolling", gtk_fx_scroll_area_get_type },
  { "trails", gtk_fx_trail_overlay_get_type },  { "gallery", gtk_fx_deform_grid_get_type },
  { "shoal", gtk_fx_deform_grid_get_type },     { "card", gtk_fx_deform_bin_get_type },
  { "beam", gtk_fx_deform_bin_get_type },       { "flag", gtk_fx_deform_bin_get_type },
  { "figure", gtk_fx_deform_bin_get_type },     { "faces", gtk_fx_morph_get_type },
  { "slides", gtk_fx_transition_bin_get_type },
};

static GtkWidget *
open_showcase (void)
{
  GtkWindow *window = demo_window_new (NULL, NULL, FALSE);

  mouse_leave ();
  gtk_window_present (window);
  harness_wait_for_frame (GTK_WIDGET (window));
  return GTK_WIDGET (window);
}

static graphene_point_t
find_middle (GtkWidget *window, GtkWidget *widget)
{
  graphene_rect_t bounds;
  graphene_point_t middle;
  double x, y;

  g_assert_true (gtk_widget_compute_bounds (widget, window, &bounds));
  gtk_native_get_surface_transform (GTK_NATIVE (window), &x, &y);
  graphene_rect_get_center (graphene_rect_offset (&bounds, (float) x, (float) y), &middle);
  return middle;
}

static void
click (GtkWidget *window, GtkWidget *widget)
{
  graphene_point_t middle = find_middle (window, widget);

  mouse_click (window, (int) middle.x, (int) middle.y, 1);
  harness_wait_for_frame (window);
}

/* By a click in the sidebar. */
static GtkWidget *
show_page (GtkWidget *window, const char *name)
{
  GtkStack *stack = GTK_STACK (harness_find (window, GTK_TYPE_STACK));

  click (window, find_named (window, name));
  g_assert_cmpstr (gtk_stack_get_visible_child_name (stack), ==, name);
  return gtk_stack_get_visible_child (stack);
}

static double
get_travel (GtkWidget *subject, double x, double y)
{
  double mapped_x, mapped_y;

  gtk_fx_deformer_map (demo_get_deformer (subject), x, y, &mapped_x, &mapped_y);
  return hypot (mapped_x - x, mapped_y - y);
}

static void
test_scenes_move_by_themselves (void)
{
  static const char *const restless[] = { "figure", "flag", "beam", "shoal" };
  GtkWidget *window = open_showcase ();

  for (guint i = 0; i < G_N_ELEMENTS (restless); i++)
    {
      GtkWidget *subject = harness_find (show_page (window, restless[i]),
                                         i < 3 ? GTK_FX_TYPE_DEFORM_BIN : GTK_FX_TYPE_DEFORM_GRID);

      WAIT_UNTIL (get_travel (subject, 460, 90) > 20);
    }
  show_page (window, "faces");
  harness_wait_for_quiet (window);
  close_window (window);
}

static void
test_cards_button_works_once_it_has_settled (void)
{
  GtkWidget *window = open_showcase (),
            *card = harness_find (show_page (window, "card"), GTK_FX_TYPE_DEFORM_BIN);
  graphene_point_t middle = find_middle (window, card);

  mouse_drag (window, (int) middle.x, (int) middle.y, (int) middle.x + 80, (int) middle.y);
  WAIT_UNTIL (get_travel (card, 210, 170) > 50);
  mouse_release (window);
  WAIT_UNTIL (get_travel (card, 210, 170) == 0);
  click (window, find_named (card, "helping"));
  g_assert_true (shows_text (card, "1 helping"));
  close_window (window);
}

static void
test_face_morphs_and_shows_its_lines (void)
{
  GtkWidget *window = open_showcase (), *page = show_page (window, "faces");

  click (window, find_named (page, "play-morph"));
  WAIT_UNTIL (gtk_fx_morph_get_progress (GTK_FX_MORPH (harness_find (page, GTK_FX_TYPE_MORPH)))
              == 1);

  g_autoptr (Shot) plain = shot_take (window);

  click (window, find_named (page, "guides"));

  g_autoptr (Shot) lined = shot_take (window);

  g_assert_cmpint (shot_count_differences (plain, lined, 60), >, 3000);
  close_window (window);
}

static void
test_each_pages_markup_builds_a_widget_with_the_same_code (void)
{
  GtkWidget *window = open_showcase ();

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      GtkWidget *subject = harness_find (show_page (window, pages[i].name), pages[i].get_type ());
      g_autofree char *markup = demo_code_write (subject, DEMO_LANGUAGE_UI);
      g_autofree char *file = g_strconcat ("<interface><object id='copy'",
                                           markup + strlen ("<object"), "</interface>", NULL);
      g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (file, -1);
      g_autofree char *original = demo_code_write (subject, DEMO_LANGUAGE_PYTHON);
      g_autofree char *copy = demo_code_write (
          GTK_WIDGET (gtk_builder_get_object (builder, "copy")), DEMO_LANGUAGE_PYTHON);

      g_assert_cmpstr (copy, ==, original);
    }
  close_window (window);
}

static void
text_read (GObject *clipboard, GAsyncResult *result, gpointer text)
{
  *(char **) text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);
}

static void
test_code_follows_the_controls_and_is_copied (void)
{
  GtkWidget *window = open_showcase (), *page = show_page (window, "card");
  g_autofree char *text = NULL;

  gtk_notebook_set_current_page (GTK_NOTEBOOK (find_named (page, "panel")), 1);
  gtk_range_set_value (GTK_RANGE (find_named (page, "frequency")), 3);
  g_assert_true (
      shows_text (page, "jelly = GtkFx.JellyDeformer(\n    frequency=3,\n)*deformer=jelly*"));

  gtk_drop_down_set_selected (GTK_DROP_DOWN (find_named (page, "language")), DEMO_LANGUAGE_C);
  harness_wait_for_frame (window);
  click (window, find_named (page, "copy-code"));
  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (window), NULL, text_read, &text);
  WAIT_UNTIL (text);
  g_assert_true (g_pattern_match_simple (
      "*GTK_FX_TYPE_JELLY_DEFORMER,\n  \"frequency\", 3.0,\n  NULL);*", text));
  close_window (window);
}

static void
test_dark_button_darkens_the_window (void)
{
  GtkWidget *window = open_showcase ();

  for (int dark = 1; dark >= 0; dark--)
    {
      click (window, find_named (window, "dark-toggle"));
      harness_wait_for_quiet (window);

      g_autoptr (Shot) shot = shot_take (window);

      g_assert_cmpint (shot_at (shot, 80, 750).green < 100, ==, dark);
    }
  close_window (window);
}

/* From another window, which lies beneath the demo's and reaches below it. */
static void
drop (GtkWidget *window, GtkWidget *source, const char *name)
{
  g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_runtime_dir (), name, NULL);
  GSList files = { file };
  g_autoptr (GdkContentProvider) content =
      gdk_content_provider_new_typed (GDK_TYPE_FILE_LIST, &files);
  GtkEventController *drag = g_object_new (GTK_TYPE_DRAG_SOURCE, "content", content, NULL);
  guint ends = 0;

  harness_count (drag, "drag-end", &ends);
  gtk_widget_add_controller (source, drag);
  mouse_drag (source, 600, 950, 600, 900);
  mouse_move (source, 600, 500);
  mouse_move (source, 600, 400);
  WAIT_UNTIL (gtk_widget_get_state_flags (window) & GTK_STATE_FLAG_DROP_ACTIVE);
  mouse_move (source, 610, 400);
  harness_wait_for_frame (window);
  mouse_release (source);
  WAIT_UNTIL (ends == 1);
  gtk_widget_remove_controller (source, drag);
  harness_wait_for_frame (window);
}

static void
test_dropped_files_open (void)
{
  g_autoptr (GdkTexture) picture = ramp_texture_new (70, 100);
  g_autofree char *folder = g_build_filename (g_get_user_runtime_dir (), "dropped", NULL),
                  *path = g_build_filename (folder, "a.png", NULL);
  GtkWidget *source = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 1000,
                                    "default-height", 1000, NULL);

  g_assert_cmpint (g_mkdir (folder, 0700), ==, 0);
  g_assert_true (gdk_texture_save_to_png (picture, path));
  gtk_window_present (GTK_WINDOW (source));
  harness_wait_for_frame (source);

  GtkWidget *window = open_showcase ();

  drop (window, source, "dropped");
  WAIT_UNTIL (shows_text (window, "1 of 1"));
  show_page (window, "trails");
  drop (window, source, "dropped/a.png");
  WAIT_UNTIL (shows_text (window, "1 picture in “dropped”"));
  drop (window, source, "gone.pdf");
  WAIT_UNTIL (shows_text (window, "Cannot open “gone.pdf”"));
  g_assert_true (gtk_list_box_row_is_selected (GTK_LIST_BOX_ROW (find_named (window, "book"))));
  close_window (window);
  close_window (source);
}

static void
test_each_page_fits_a_phone_and_the_panes_come_back (void)
{
  GtkWidget *window = open_showcase ();
  GtkWidget *panel_toggle = find_named (window, "panel-toggle");

  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", FALSE, NULL);
  gtk_window_set_default_size (GTK_WINDOW (window), 360, 700);
  harness_wait_for_quiet (window);
  click (window, panel_toggle);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      graphene_rect_t bounds;

      click (window, find_named (window, "sidebar-toggle"));
      harness_wait_for_frame (window);

      GtkWidget *subject = harness_find (show_page (window, pages[i].name), pages[i].get_type ());

      harness_wait_for_frame (window);
      g_assert_true (gtk_widget_get_mapped (subject));
      g_assert_true (gtk_widget_compute_bounds (subject, window, &bounds));
      g_assert_cmpfloat (bounds.origin.x + bounds.size.width, <=, 360);
      g_assert_cmpint (gtk_widget_get_width (window), <=, 360);
    }

  click (window, panel_toggle);
  gtk_window_set_default_size (GTK_WINDOW (window), 1000, 700);
  g_assert_true (gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (panel_toggle)));
  gtk_settings_reset_property (gtk_settings_get_default (), "gtk-enable-animations");
  close_window (window);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/showcase/scenes-move-by-themselves", test_scenes_move_by_themselves);
  g_test_add_func ("/showcase/cards-button-works-once-it-has-settled",
                   test_cards_button_works_once_it_has_settled);
  g_test_add_func ("/showcase/face-morphs-and-shows-its-lines",
                   test_face_morphs_and_shows_its_lines);
  g_test_add_func ("/showcase/each-pages-markup-builds-a-widget-with-the-same-code",
                   test_each_pages_markup_builds_a_widget_with_the_same_code);
  g_test_add_func ("/showcase/code-follows-the-controls-and-is-copied",
                   test_code_follows_the_controls_and_is_copied);
  g_test_add_func ("/showcase/dark-button-darkens-the-window", test_dark_button_darkens_the_window);
  g_test_add_func ("/showcase/each-page-fits-a-phone-and-the-panes-come-back",
                   test_each_page_fits_a_phone_and_the_panes_come_back);
  g_test_add_func ("/showcase/dropped-files-open", test_dropped_files_open);
  return g_test_run ();
}
