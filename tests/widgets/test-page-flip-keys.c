/* Keys, actions and the focus. The compositor makes the window 800 x 600. */
#include "fixture.h"
#include "touch.h"

#include <linux/input-event-codes.h>

#define assert_key_leads_to(f, code, page)                                                         \
  G_STMT_START                                                                                     \
  {                                                                                                \
    key_press ((f)->widget, code);                                                                 \
    g_assert_cmpuint (gtk_page_flip_get_page ((f)->book), ==, page);                               \
  }                                                                                                \
  G_STMT_END

static GtkWidget *
focus_of (Fixture *f)
{
  return gtk_window_get_focus (f->window);
}

static void
test_keys_turn_the_pages (Fixture *f, gconstpointer data)
{
  fixture_use_model (f, 200);
  assert_key_leads_to (f, KEY_RIGHT, 1);
  assert_key_leads_to (f, KEY_PAGEDOWN, 2);
  assert_key_leads_to (f, KEY_DOWN, 3);
  assert_key_leads_to (f, KEY_SPACE, 4);
  assert_key_leads_to (f, KEY_UP, 3);
  assert_key_leads_to (f, KEY_BACKSPACE, 2);
  assert_key_leads_to (f, KEY_LEFT, 1);
  assert_key_leads_to (f, KEY_END, 199);
  assert_key_leads_to (f, KEY_RIGHT, 199);
  assert_key_leads_to (f, KEY_PAGEUP, 198);
  assert_key_leads_to (f, KEY_HOME, 0);
  assert_key_leads_to (f, KEY_KP6, 1);

  gtk_page_flip_set_page_layout (f->book, GTK_FX_PAGE_LAYOUT_SPREAD);
  assert_key_leads_to (f, KEY_RIGHT, 2);
  assert_key_leads_to (f, KEY_RIGHT, 4);
}

static void
test_arrows_follow_the_binding (Fixture *f, gconstpointer data)
{
  gtk_widget_set_direction (f->widget, GTK_TEXT_DIR_RTL);
  assert_key_leads_to (f, KEY_LEFT, 1);
  assert_key_leads_to (f, KEY_PAGEDOWN, 2);
  assert_key_leads_to (f, KEY_RIGHT, 1);

  gtk_page_flip_set_reading_direction (f->book, GTK_TEXT_DIR_LTR);
  assert_key_leads_to (f, KEY_RIGHT, 2);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (f->book), GTK_ORIENTATION_VERTICAL);
  assert_key_leads_to (f, KEY_RIGHT, 2);
  assert_key_leads_to (f, KEY_DOWN, 3);
  assert_key_leads_to (f, KEY_UP, 2);
}

static void
test_only_the_program_turns_with_input_off (Fixture *f, gconstpointer data)
{
  guint turns = 0;

  harness_count (f->book, "notify::turning", &turns);
  gtk_page_flip_set_interactive (f->book, FALSE);
  key_press (f->widget, KEY_RIGHT);
  key_press (f->widget, KEY_END);
  touch_tap (f->widget, 790, 300);
  touch_down (f->widget, 790, 300);
  touch_move (f->widget, 50, 300, 100);
  touch_up (f->widget, 4);
  touch_send (f->widget, "move %u 790 590", touch_time (100));
  touch_send (f->widget, "wheel %u 1", touch_time (100));
  touch_send (f->widget, "finger %u 300 0", touch_time (100));
  touch_send (f->widget, "stop %u", touch_time (4));
  g_assert_cmpuint (turns, ==, 0);
  g_assert_false (gtk_widget_get_mapped (gtk_page_flip_get_nth_page (f->book, 1)));

  gtk_page_flip_next (f->book);
  assert_rests_on_page (f, 1);
  gtk_page_flip_go_to (f->book, 3);
  gtk_page_flip_previous (f->book);
  assert_rests_on_page (f, 2);
  gtk_widget_activate_action (f->widget, "page.first", NULL);
  assert_rests_on_page (f, 0);
}

static void
test_actions_serve_buttons (Fixture *f, gconstpointer data)
{
  GtkWidget *next = g_object_new (GTK_TYPE_BUTTON, "action-name", "page.next", NULL);
  GtkWidget *previous = g_object_new (GTK_TYPE_BUTTON, "action-name", "page.previous", NULL);

  fixture_replace_page (f, 0, next);
  fixture_replace_page (f, 1, previous);
  g_assert_false (gtk_widget_get_sensitive (previous));
  touch_tap (f->widget, 780, 300);
  assert_rests_on_page (f, 1);
  touch_tap (f->widget, 780, 300);
  assert_rests_on_page (f, 0);

  gtk_widget_activate_action (f->widget, "page.last", NULL);
  assert_rests_on_page (f, 3);
  g_assert_false (gtk_widget_get_sensitive (next));
  gtk_widget_activate_action (f->widget, "page.go-to", "u", 2);
  assert_rests_on_page (f, 2);
  g_assert_true (gtk_widget_get_sensitive (next));
}

static void
test_tab_visits_only_the_open_pages (Fixture *f, gconstpointer data)
{
  GtkWidget *buttons[N_PAGES];

  for (guint i = 0; i < N_PAGES; i++)
    fixture_replace_page (f, i, buttons[i] = gtk_button_new ());
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "has-cover", TRUE, "page", 1,
                "progress", 0.3, NULL);
  g_assert_true (focus_of (f) == f->widget);

  key_press (f->widget, KEY_TAB);
  g_assert_true (focus_of (f) == buttons[1]);
  key_press (f->widget, KEY_TAB);
  g_assert_true (focus_of (f) == buttons[2]);
  key_press (f->widget, KEY_TAB);
  g_assert_true (focus_of (f) == f->widget);
}

static void
test_tab_goes_in_reading_order (Fixture *f, gconstpointer data)
{
  GtkWidget *first = gtk_button_new (), *second = gtk_button_new ();

  fixture_replace_page (f, 0, first);
  fixture_replace_page (f, 1, second);
  g_object_set (f->book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "reading-direction",
                GTK_TEXT_DIR_RTL, NULL);
  harness_wait_for_frame (f->widget);
  key_press (f->widget, KEY_TAB);
  g_assert_true (focus_of (f) == first);
  key_press (f->widget, KEY_TAB);
  g_assert_true (focus_of (f) == second);

  g_assert_true (gtk_widget_child_focus (f->widget, GTK_DIR_TAB_BACKWARD) && focus_of (f) == first);
  g_assert_true (gtk_widget_child_focus (f->widget, GTK_DIR_TAB_BACKWARD)
                 && focus_of (f) == f->widget);
  g_assert_false (gtk_widget_child_focus (f->widget, GTK_DIR_TAB_BACKWARD));
}

static void
test_book_takes_the_focus_from_a_page_that_goes (Fixture *f, gconstpointer data)
{
  GtkWidget *turned = gtk_button_new (), *removed = gtk_button_new ();

  fixture_replace_page (f, 0, turned);
  fixture_replace_page (f, 2, removed);
  gtk_widget_grab_focus (turned);
  assert_key_leads_to (f, KEY_RIGHT, 1);
  g_assert_true (focus_of (f) == f->widget);
  assert_key_leads_to (f, KEY_RIGHT, 2);

  gtk_widget_grab_focus (removed);
  gtk_page_flip_remove (f->book, removed);
  assert_key_leads_to (f, KEY_LEFT, 1);
}

static void
test_touching_the_book_gives_it_the_keys (Fixture *f, gconstpointer data)
{
  gtk_window_set_focus (f->window, NULL);
  touch_tap (f->widget, 400, 300);
  assert_key_leads_to (f, KEY_RIGHT, 1);
}

static void
test_pages_change_at_once_without_motion (Fixture *f, gconstpointer data)
{
  static const struct
  {
    const char *setting;
    int still, moving;
  } rows[] = { { "gtk-enable-animations", FALSE, TRUE }, { "gtk-interface-reduced-motion", 1, 0 } };
  GtkSettings *settings = gtk_settings_get_default ();
  guint n_rows = gtk_get_minor_version () >= 22 ? 2 : 1, turns = 0;

  harness_count (f->book, "notify::turning", &turns);
  for (guint i = 0; i < n_rows; i++)
    {
      g_object_set (settings, rows[i].setting, rows[i].still, NULL);
      assert_key_leads_to (f, KEY_RIGHT, i + 1);
      g_object_set (settings, rows[i].setting, rows[i].moving, NULL);
    }
  g_assert_cmpuint (turns, ==, 0);
}

/* Newer GTK wakes the accessible side of a widget that gets the focus, even with no bus to talk to,
 * and then crashes on an announcement. */
static void
test_turning_from_outside_needs_no_accessibility_bus (Fixture *f, gconstpointer data)
{
  assert_key_leads_to (f, KEY_RIGHT, 1);
  gtk_window_set_focus (f->window, NULL);
  gtk_page_flip_set_page (f->book, 2);
  g_assert_cmpuint (gtk_page_flip_get_first_visible_page (f->book), ==, 2);
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  fixture_add ("/page-flip/keys/keys-turn-the-pages", test_keys_turn_the_pages);
  fixture_add ("/page-flip/keys/arrows-follow-the-binding", test_arrows_follow_the_binding);
  fixture_add ("/page-flip/keys/only-the-program-turns-with-input-off",
               test_only_the_program_turns_with_input_off);
  fixture_add ("/page-flip/keys/actions-serve-buttons", test_actions_serve_buttons);
  fixture_add ("/page-flip/keys/tab-visits-only-the-open-pages",
               test_tab_visits_only_the_open_pages);
  fixture_add ("/page-flip/keys/tab-goes-in-reading-order", test_tab_goes_in_reading_order);
  fixture_add ("/page-flip/keys/book-takes-the-focus-from-a-page-that-goes",
               test_book_takes_the_focus_from_a_page_that_goes);
  fixture_add ("/page-flip/keys/touching-the-book-gives-it-the-keys",
               test_touching_the_book_gives_it_the_keys);
  fixture_add ("/page-flip/keys/pages-change-at-once-without-motion",
               test_pages_change_at_once_without_motion);
  fixture_add ("/page-flip/keys/turning-from-outside-needs-no-accessibility-bus",
               test_turning_from_outside_needs_no_accessibility_bus);

  int status = g_test_run ();

  touch_stop ();
  return status;
}
