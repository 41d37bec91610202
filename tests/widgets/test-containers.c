/* What every widget promises as a child and as a parent, wherever a handler strikes. */
#include "area-fixture.h"
#include "screen.h"

#define WIDTH 400
#define HEIGHT 300

typedef struct
{
  GtkWindow *window;
  GtkWidget *box, *widget; /* the box has the only reference */
  guint count;
} Fixture;

static GListModel *
pictures_new (void)
{
  g_autoptr (GdkTexture) ramp = ramp_texture_new (8, 8);
  GListStore *store = g_list_store_new (GDK_TYPE_PAINTABLE);

  for (int i = 0; i < 100; i++)
    g_list_store_append (store, ramp);
  return G_LIST_MODEL (store);
}

static void
add_child (Fixture *f, GtkWidget *child)
{
  if (GTK_IS_PAGE_FLIP (f->widget))
    gtk_page_flip_append (GTK_PAGE_FLIP (f->widget), child);
  else
    g_object_set (f->widget, "child", child, NULL);
}

static void
use_model (Fixture *f)
{
  g_autoptr (GListModel) model = pictures_new ();

  g_object_set (f->widget, "model", model, NULL);
}

static void
fill (Fixture *f)
{
  if (GTK_FX_IS_DEFORM_GRID (f->widget))
    use_model (f);
  else if (GTK_FX_IS_SCROLL_AREA (f->widget))
    add_child (f, canvas_new (100, CANVAS_LENGTH));
  else if (!GTK_FX_IS_MORPH (f->widget))
    for (int i = 0; i < 2; i++)
      add_child (f, gtk_label_new ("text"));
  harness_wait_for_frame (f->widget);
}

static void
set_up (Fixture *f, gconstpointer type)
{
  mouse_leave ();
  f->box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  f->window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", WIDTH,
                            "default-height", HEIGHT, "child", f->box, NULL);
  g_set_weak_pointer (&f->widget, g_object_new (GPOINTER_TO_SIZE (type), "vexpand", TRUE, NULL));
  gtk_box_append (GTK_BOX (f->box), f->widget);
  gtk_window_present (f->window);
  harness_wait_for_frame (f->box);
}

static void
tear_down (Fixture *f, gconstpointer type)
{
  gtk_window_destroy (f->window);
  WAIT_UNTIL (!f->widget);
}

static void
remove_widget (Fixture *f)
{
  if (f->count++ == 0)
    gtk_box_remove (GTK_BOX (f->box), f->widget);
}

static void
test_is_freed_if_removed_under_a_press (Fixture *f, gconstpointer type)
{
  if (GTK_FX_IS_DEFORM_GRID (f->widget))
    g_object_set (f->widget, "spacing", 100, NULL);
  fill (f);

  /* In a gap, the grid itself is pressed. */
  mouse_move (f->box, WIDTH / 2, 200);
  mouse_press (f->box);
  remove_widget (f);
  mouse_release (f->box);
  WAIT_UNTIL (!f->widget);
}

/* Starts what lasts for as long as the widget is shown, and names the property that says so. */
static const char *
start_endless_effect (Fixture *f)
{
  if (GTK_IS_PAGE_FLIP (f->widget))
    {
      g_object_set (f->widget, "duration", 3600000, NULL);
      gtk_page_flip_next (GTK_PAGE_FLIP (f->widget));
      return "notify::turning";
    }
  if (GTK_FX_IS_SCROLL_AREA (f->widget))
    {
      g_object_set (f->widget, "friction", ENDLESS_FRICTION, NULL);
      gtk_fx_scroll_area_fling (GTK_FX_SCROLL_AREA (f->widget), 0, 200);
      return "notify::scrolling";
    }
  if (GTK_FX_IS_TRAIL_OVERLAY (f->widget))
    {
      g_object_set (f->widget, "lifetime", 3600000, NULL);
      mouse_drag (f->widget, 20, 20, 200, 200);
      mouse_release (f->widget);
      return "notify::active";
    }
  if (GTK_FX_IS_MORPH (f->widget))
    {
      g_object_set (f->widget, "duration", 3600000, NULL);
      gtk_fx_morph_play (GTK_FX_MORPH (f->widget));
      return "notify::playing";
    }
  mouse_move (f->widget, 50, 50);
  return "notify::hovered";
}

/* GTK goes on to the next sibling of a widget that it has unmapped, which must still be there. */
static void
test_reports_the_end_of_an_effect_after_it_is_unmapped (Fixture *f, gconstpointer type)
{
  fill (f);

  const char *signal = start_endless_effect (f);

  harness_wait_for_frame (f->widget);
  g_signal_connect_swapped (f->widget, signal, G_CALLBACK (remove_widget), f);
  gtk_widget_set_visible (f->box, FALSE);
  g_assert_cmpuint (f->count, ==, 0);
  WAIT_UNTIL (!f->widget);
}

static void
test_may_be_removed_as_the_pointer_enters (Fixture *f, gconstpointer type)
{
  fill (f);
  g_signal_connect_swapped (f->widget, "notify::hovered", G_CALLBACK (remove_widget), f);
  mouse_move (f->box, 50, 50);
  mouse_move (f->box, 60, 60);
  WAIT_UNTIL (!f->widget);
}

static gboolean
has_come_to_look_like (Fixture *f, const Shot *wanted)
{
  if (!harness_is_asleep ())
    return FALSE;

  g_autoptr (Shot) shot = shot_take (f->box);

  return shot_count_differences (shot, wanted, 1) == 0;
}

/* The corner is where a leaf peeks and a scrollbar widens. */
static void
test_loses_a_pointer_that_leaves_while_it_is_insensitive (Fixture *f, gconstpointer type)
{
  g_autoptr (GtkFxDeformer) lens = gtk_fx_repel_deformer_new ();

  fill (f);
  if (GTK_FX_IS_DEFORM_BIN (f->widget))
    g_object_set (f->widget, "deformer", lens, "child", gtk_button_new (), NULL);
  WAIT_UNTIL (harness_is_asleep ());

  g_autoptr (Shot) plain = shot_take (f->box);

  mouse_move (f->box, WIDTH - 6, HEIGHT - 6);
  mouse_move (f->box, WIDTH - 4, HEIGHT - 4);
  harness_wait_for_quiet (f->box);
  g_autoptr (Shot) pointed_at = shot_take (f->box);

  g_assert_cmpint (shot_count_differences (pointed_at, plain, 1), >, 0);

  gtk_widget_set_sensitive (f->box, FALSE);
  mouse_leave ();
  harness_wait_for_frame (f->box);
  gtk_widget_set_sensitive (f->box, TRUE);
  WAIT_UNTIL (has_come_to_look_like (f, plain));
}

static GtkWidget *
create_tile (void)
{
  return g_object_new (GTK_TYPE_LABEL, "label", "text", NULL);
}

static void
claim (GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* Presses a child of a bin or a gallery, which dents it. */
static GtkWidget *
press_on_jelly (Fixture *f, GtkGesture *of_the_child)
{
  g_autoptr (GtkFxDeformer) jelly = gtk_fx_jelly_deformer_new ();

  if (GTK_FX_IS_DEFORM_GRID (f->widget))
    g_signal_connect (f->widget, "create-tile", G_CALLBACK (create_tile), NULL);
  g_object_set (f->widget, "deformer", jelly, NULL);
  fill (f);
  mouse_move (f->box, 100, 100);
  harness_skip_to_quiet (f->box);

  GtkWidget *child = gtk_widget_pick (f->box, 100, 100, GTK_PICK_DEFAULT);

  g_assert_true (GTK_IS_LABEL (child));
  if (of_the_child)
    gtk_widget_add_controller (child, GTK_EVENT_CONTROLLER (of_the_child));
  mouse_press (f->box);
  harness_skip_to_quiet (f->box);
  g_assert_true (gtk_widget_get_mapped (harness_find (f->widget, GTK_TYPE_GL_AREA)));
  return child;
}

static void
assert_comes_to_lie_flat (Fixture *f)
{
  harness_skip_to_quiet (f->box);
  g_assert_false (gtk_widget_get_mapped (harness_find (f->widget, GTK_TYPE_GL_AREA)));
}

static void
test_lets_go_of_a_press_that_a_child_takes (Fixture *f, gconstpointer type)
{
  GtkGesture *swipe = gtk_gesture_swipe_new ();

  /* As with a book or a scroller, nothing tells beforehand that the child wants the press. */
  press_on_jelly (f, swipe);
  g_signal_connect (swipe, "update", G_CALLBACK (claim), NULL);
  mouse_move (f->box, 102, 100);
  mouse_release (f->box);
  mouse_leave ();
  assert_comes_to_lie_flat (f);
}

static void
test_lets_go_of_a_press_whose_child_has_gone (Fixture *f, gconstpointer type)
{
  gtk_widget_set_margin_end (f->widget, WIDTH / 4);
  gtk_widget_set_visible (press_on_jelly (f, NULL), FALSE);
  mouse_move (f->box, WIDTH - 10, 100);
  mouse_release (f->box);
  assert_comes_to_lie_flat (f);
}

static void
drop_pointer (Fixture *f, GdkFrameClock *clock)
{
  g_signal_handlers_disconnect_by_func (clock, drop_pointer, f);
  gtk_widget_set_sensitive (f->widget, FALSE);
  mouse_leave ();
  gtk_widget_set_sensitive (f->widget, TRUE);
}

/* A new size brings another tile under the pointer, in layout. */
static void
test_tile_that_is_hovered_for_one_frame_loses_the_look (Fixture *f, gconstpointer type)
{
  g_object_set (f->widget, "deformer", NULL, "tile-size", 100, NULL);
  fill (f);

  g_autoptr (Shot) plain = shot_take (f->box);

  g_object_set (f->widget, "tile-size", 160, NULL);
  mouse_move (f->box, WIDTH - 20, 50);
  harness_wait_for_quiet (f->box);
  g_object_set (f->widget, "tile-size", 100, NULL);
  g_signal_connect_swapped (gtk_widget_get_frame_clock (f->box), "after-paint",
                            G_CALLBACK (drop_pointer), f);
  WAIT_UNTIL (has_come_to_look_like (f, plain));
}

static GtkWidget *
remove_when_asked (Fixture *f)
{
  remove_widget (f);
  return gtk_label_new ("text");
}

static void
test_may_be_removed_as_it_asks_for_a_child (Fixture *f, gconstpointer type)
{
  g_signal_connect_swapped (f->widget, GTK_IS_PAGE_FLIP (f->widget) ? "create-page" : "create-tile",
                            G_CALLBACK (remove_when_asked), f);
  use_model (f);
  WAIT_UNTIL (!f->widget);
  harness_wait_for_frame (f->box);
}

static GtkWidget *
scroll_when_asked (Fixture *f)
{
  if (f->count == 1)
    gtk_fx_deform_grid_scroll_to (GTK_FX_DEFORM_GRID (f->widget), 99);
  if (f->count == 2)
    gtk_adjustment_set_value (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (f->widget)), 0);
  f->count = 0;
  return NULL;
}

static void
test_may_be_scrolled_as_it_asks_for_a_tile (Fixture *f, gconstpointer type)
{
  GtkFxDeformGrid *grid = GTK_FX_DEFORM_GRID (f->widget);

  g_signal_connect_swapped (grid, "create-tile", G_CALLBACK (scroll_when_asked), f);
  f->count = 1;
  fill (f);
  harness_wait_for_quiet (f->box);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (grid, WIDTH - 5, HEIGHT - 5), ==, 99);

  f->count = 2;
  gtk_fx_deform_grid_scroll_to (grid, 50);
  harness_wait_for_quiet (f->box);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (grid, 5, 5), ==, 0);
}

static void
test_may_be_removed_as_the_focus_asks_for_a_tile (Fixture *f, gconstpointer type)
{
  g_autoptr (GListModel) model = pictures_new ();
  GtkWidget *grid = g_object_new (GTK_FX_TYPE_DEFORM_GRID, NULL);

  add_child (f, grid);
  harness_wait_for_frame (f->widget);
  gtk_window_set_focus (f->window, NULL);
  g_signal_connect_swapped (grid, "create-tile", G_CALLBACK (remove_when_asked), f);
  g_object_set (grid, "model", model, NULL);

  /* Going forward, a book would take the focus itself. */
  g_signal_emit_by_name (f->window, "move-focus",
                         GTK_IS_PAGE_FLIP (f->widget) ? GTK_DIR_LEFT : GTK_DIR_RIGHT);
  g_assert_cmpuint (f->count, ==, 1);
  WAIT_UNTIL (!f->widget);
}

static GtkWidget *
two_buttons_new (void)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  for (int i = 0; i < 2; i++)
    gtk_box_append (GTK_BOX (box), gtk_button_new ());
  return box;
}

static void
assert_tab_visits_both (Fixture *f, GtkWidget *buttons)
{
  g_assert_true (gtk_window_get_focus (f->window) == gtk_widget_get_first_child (buttons));
  g_signal_emit_by_name (f->window, "move-focus", GTK_DIR_TAB_FORWARD);
  g_assert_true (gtk_window_get_focus (f->window) == gtk_widget_get_last_child (buttons));
}

static void
test_tab_enters_as_it_would_enter_the_child (Fixture *f, gconstpointer type)
{
  GtkWidget *buttons = two_buttons_new ();

  add_child (f, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", buttons, NULL));
  harness_wait_for_frame (f->widget);
  gtk_window_set_focus (f->window, NULL);
  g_signal_emit_by_name (f->window, "move-focus", GTK_DIR_TAB_FORWARD);
  assert_tab_visits_both (f, buttons);
}

static void
test_tab_moves_within_its_popover (Fixture *f, gconstpointer type)
{
  GtkWidget *buttons = two_buttons_new ();
  GtkWidget *popover = g_object_new (GTK_TYPE_POPOVER, "child", buttons, NULL);

  fill (f);
  gtk_widget_set_parent (popover, f->widget);
  gtk_popover_popup (GTK_POPOVER (popover));
  harness_wait_for_quiet (popover);
  assert_tab_visits_both (f, buttons);

  /* GTK 4.8 leaks a focused popover whose window goes in the same frame, and later trips on it. */
  g_object_add_weak_pointer (G_OBJECT (popover), (gpointer *) &popover);
  gtk_popover_popdown (GTK_POPOVER (popover));
  harness_wait_for_frame (f->box);
  gtk_widget_unparent (popover);
  WAIT_UNTIL (!popover);
}

static void
add_stand_in (Fixture *f)
{
  f->count++;
  add_child (f, gtk_label_new ("stand-in"));
}

static void
test_keeps_one_child_if_the_old_one_is_replaced_as_it_goes (Fixture *f, gconstpointer type)
{
  GtkWidget *old = gtk_label_new ("old"), *wanted = gtk_text_view_new ();
  g_autoptr (GtkWidget) child = NULL;

  add_child (f, old);
  g_signal_connect_swapped (old, "destroy", G_CALLBACK (add_stand_in), f);
  add_child (f, wanted);

  g_object_get (f->widget, "child", &child, NULL);
  g_assert_cmpuint (f->count, ==, 1);
  g_assert_true (child == wanted);
  g_assert_true (gtk_widget_get_first_child (f->widget) == wanted);
  for (GtkWidget *next = wanted; (next = gtk_widget_get_next_sibling (next));)
    g_assert_false (GTK_IS_LABEL (next) || GTK_IS_VIEWPORT (next));
}

static void
remove_child (Fixture *f)
{
  f->count++;
  add_child (f, NULL);
}

/* Or else the window would hold what goes with the focus. */
static void
drop_focus (Fixture *f)
{
  gtk_window_set_focus (f->window, NULL);
}

/* The viewport scrolls across, which reaches the edge, and then goes on to scroll down. */
static void
focus_the_far_corner (Fixture *f, GCallback on_edge)
{
  GtkWidget *fixed = gtk_fixed_new (), *button = gtk_button_new ();

  gtk_fixed_put (GTK_FIXED (fixed), button, 3 * WIDTH, 3 * HEIGHT);
  add_child (f, g_object_new (GTK_TYPE_VIEWPORT, "child", fixed, "scroll-to-focus", TRUE, NULL));
  harness_wait_for_quiet (f->box);
  drop_focus (f);
  g_signal_connect_swapped (f->widget, "edge-reached", G_CALLBACK (drop_focus), f);
  g_signal_connect_swapped (f->widget, "edge-reached", on_edge, f);
  gtk_widget_grab_focus (button);
  WAIT_UNTIL (f->count > 0);
  harness_wait_for_frame (f->box);
}

static void
test_may_be_removed_as_its_child_scrolls_it (Fixture *f, gconstpointer type)
{
  focus_the_far_corner (f, G_CALLBACK (remove_widget));
  WAIT_UNTIL (!f->widget);
}

static void
test_may_lose_the_child_that_scrolls_it (Fixture *f, gconstpointer type)
{
  focus_the_far_corner (f, G_CALLBACK (remove_child));
  g_assert_null (gtk_fx_scroll_area_get_child (GTK_FX_SCROLL_AREA (f->widget)));
}

static void
replace_adjustment (Fixture *f, GtkAdjustment *old)
{
  g_signal_handlers_disconnect_by_func (old, replace_adjustment, f);
  g_object_set (f->widget, "vadjustment", NULL, NULL);
  f->count++;
}

/* The emission holds it, but GtkAdjustment goes on using itself after that. */
static void
test_adjustment_outlives_its_signal_if_a_handler_replaces_it (Fixture *f, gconstpointer type)
{
  GtkAdjustment *old;

  fill (f);
  g_object_get (f->widget, "vadjustment", &old, NULL);
  g_object_add_weak_pointer (G_OBJECT (old), (gpointer *) &old);
  g_object_unref (old);
  g_signal_connect_swapped (old, "value-changed", G_CALLBACK (replace_adjustment), f);
  gtk_adjustment_set_value (old, 100);
  g_assert_cmpuint (f->count, ==, 1);
  g_assert_nonnull (old);
  WAIT_UNTIL (!old);
}

static void
test_has_the_size_of_a_child_that_came_while_it_was_hidden (Fixture *f, gconstpointer type)
{
  int width;

  if (GTK_FX_IS_SCROLL_AREA (f->widget))
    g_object_set (f->widget, "hscrollbar-policy", GTK_POLICY_NEVER, NULL);
  harness_wait_for_frame (f->widget);
  gtk_widget_set_visible (f->widget, FALSE);
  harness_wait_for_frame (f->box);
  add_child (f, canvas_new (WIDTH + 50, 10));
  gtk_widget_set_visible (f->widget, TRUE);
  gtk_widget_measure (f->widget, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  g_assert_cmpint (width, ==, WIDTH + 50);
}

static gboolean
shows_ramp (Fixture *f)
{
  g_autoptr (Shot) shot = shot_take (f->box);

  return shot_at (shot, 50, 50).blue < 200;
}

/* The gallery makes its tiles in the layout of the widget around it. */
static void
test_gallery_inside_shows_in_each_frame_as_it_scrolls (Fixture *f, gconstpointer type)
{
  g_autoptr (GListModel) model = pictures_new ();
  GtkWidget *grid = g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", model, "spacing", 0, NULL);

  add_child (f, g_object_new (GTK_FX_TYPE_DEFORM_BIN, "child", grid, NULL));
  for (guint position = 0; position < 100; position += 33)
    {
      gtk_fx_deform_grid_scroll_to (GTK_FX_DEFORM_GRID (grid), position);
      g_assert_true (shows_ramp (f));
    }
}

static GtkWidget *
picture_page_new (GtkPageFlip *book, GdkPaintable *item)
{
  return g_object_new (GTK_TYPE_PICTURE, "paintable", item, "content-fit", GTK_CONTENT_FIT_FILL,
                       NULL);
}

/* Only the outer box and the divider have to be laid out, so GTK passes over the box between them. */
static void
test_shows_when_it_makes_children_as_a_neighbour_resizes (Fixture *f, gconstpointer type)
{
  GtkWidget *between = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *neighbour = canvas_new (1, 1);
  GtkWidget *divider = g_object_new (GTK_TYPE_PANED, "position", 200, NULL);
  g_autoptr (GtkWidget) widget = g_object_ref (f->widget);

  gtk_box_remove (GTK_BOX (f->box), widget);
  g_object_set (divider, "start-child", widget, "end-child", canvas_new (1, 1), NULL);
  gtk_box_append (GTK_BOX (between), divider);
  gtk_box_append (GTK_BOX (f->box), between);
  gtk_box_append (GTK_BOX (f->box), neighbour);
  if (GTK_IS_PAGE_FLIP (widget))
    {
      g_signal_connect (widget, "create-page", G_CALLBACK (picture_page_new), NULL);
      g_object_set (widget, "page-layout", GTK_FX_PAGE_LAYOUT_AUTO, NULL);
    }
  use_model (f);

  for (int round = 0; round < 4; round++)
    {
      harness_wait_for_quiet (f->box);
      gtk_paned_set_position (GTK_PANED (divider), round % 2 == 0 ? WIDTH - 10 : 200);
      gtk_widget_queue_resize (neighbour);
      g_assert_true (shows_ramp (f));
    }
}

static void
test_shows_when_the_pointer_falls_on_it_from_a_scrollbar (Fixture *f, gconstpointer type)
{
  g_autoptr (GtkWidget) widget = g_object_ref (f->widget);
  g_autoptr (GdkTexture) ramp = ramp_texture_new (8, 8);

  gtk_box_remove (GTK_BOX (f->box), widget);
  gtk_box_append (GTK_BOX (f->box), g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", widget,
                                                  "overlay-scrolling", FALSE, NULL));
  add_child (f, picture_page_new (NULL, GDK_PAINTABLE (ramp)));
  gtk_widget_set_size_request (widget, -1, 2 * HEIGHT);
  harness_wait_for_frame (f->box);
  mouse_move (f->box, WIDTH - 6, 50);
  harness_wait_for_quiet (f->box);

  gtk_widget_set_size_request (widget, -1, -1);
  g_assert_true (shows_ramp (f));
}

static void
test_spread_that_is_larger_than_a_texture_has_its_gutter (Fixture *f, gconstpointer type)
{
  GtkWidget *scroller = gtk_scrolled_window_new ();
  g_autoptr (GtkWidget) book = g_object_ref (f->widget);

  gtk_box_remove (GTK_BOX (f->box), book);
  g_object_set (scroller, "child", book, NULL);
  gtk_box_append (GTK_BOX (f->box), scroller);
  g_object_set (book, "page-layout", GTK_FX_PAGE_LAYOUT_SPREAD, "height-request", 40000, NULL);
  fill (f);

  g_autoptr (Shot) shot = shot_take (f->box);

  g_assert_cmpint (shot_at (shot, WIDTH / 2.0, 50).red, <, shot_at (shot, 20, 50).red - 20);
}

static GtkWidget *
set_adjustment_once (GtkScrollable *grid, GObject *item, Fixture *f)
{
  if (f->count++ == 0)
    gtk_scrollable_set_vadjustment (grid, gtk_adjustment_new (1000, 0, 2000, 0, 0, 0));
  return NULL;
}

static void
test_takes_an_adjustment_that_is_set_as_it_asks_for_a_tile (Fixture *f, gconstpointer type)
{
  g_signal_connect (f->widget, "create-tile", G_CALLBACK (set_adjustment_once), f);
  use_model (f);
  harness_wait_for_quiet (f->widget);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (GTK_FX_DEFORM_GRID (f->widget), 50, 50), ==, 12);
}

static GtkWidget *
menu_button_new (void)
{
  return g_object_new (GTK_TYPE_MENU_BUTTON, "popover", gtk_popover_new (), NULL);
}

/* By a click on the first page or tile. */
static GtkWidget *
open_menu (Fixture *f)
{
  harness_wait_for_quiet (f->widget);

  GtkWidget *button = gtk_widget_get_ancestor (
      gtk_widget_pick (f->widget, 100, 100, GTK_PICK_DEFAULT), GTK_TYPE_MENU_BUTTON);
  GtkWidget *popover = GTK_WIDGET (gtk_menu_button_get_popover (GTK_MENU_BUTTON (button)));

  mouse_click (f->widget, 100, 100, GDK_BUTTON_PRIMARY);
  WAIT_UNTIL (gtk_widget_get_mapped (popover));
  return popover;
}

static void
test_closes_a_popover_in_a_child_that_it_drops (Fixture *f, gconstpointer type)
{
  g_signal_connect (f->widget, GTK_IS_PAGE_FLIP (f->widget) ? "create-page" : "create-tile",
                    G_CALLBACK (menu_button_new), NULL);
  use_model (f);

  g_autoptr (GtkWidget) popover = g_object_ref (open_menu (f));

  use_model (f);
  g_assert_false (gtk_widget_get_visible (popover));
  gtk_popover_popdown (GTK_POPOVER (open_menu (f)));
  harness_wait_for_frame (f->widget);
}

static void
add (const char *name, void (*test) (Fixture *, gconstpointer), const GType *types)
{
  for (; *types != G_TYPE_INVALID; types++)
    {
      g_autofree char *path = g_strdup_printf ("/containers/%s/%s", name, g_type_name (*types));

      g_test_add (path, Fixture, GSIZE_TO_POINTER (*types), set_up, test, tear_down);
    }
}

#define TYPES(...) ((GType[]){ __VA_ARGS__, G_TYPE_INVALID })

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  const GType book = GTK_TYPE_PAGE_FLIP, area = GTK_FX_TYPE_SCROLL_AREA,
              overlay = GTK_FX_TYPE_TRAIL_OVERLAY, grid = GTK_FX_TYPE_DEFORM_GRID,
              bin = GTK_FX_TYPE_DEFORM_BIN, morph = GTK_FX_TYPE_MORPH;

  add ("is-freed-if-removed-under-a-press", test_is_freed_if_removed_under_a_press,
       TYPES (book, area, overlay, grid, bin));
  add ("reports-the-end-of-an-effect-after-it-is-unmapped",
       test_reports_the_end_of_an_effect_after_it_is_unmapped,
       TYPES (book, area, overlay, grid, morph));
  add ("may-be-removed-as-the-pointer-enters", test_may_be_removed_as_the_pointer_enters,
       TYPES (grid));
  add ("loses-a-pointer-that-leaves-while-it-is-insensitive",
       test_loses_a_pointer_that_leaves_while_it_is_insensitive, TYPES (book, area, grid, bin));
  add ("lets-go-of-a-press-that-a-child-takes", test_lets_go_of_a_press_that_a_child_takes,
       TYPES (grid, bin));
  add ("lets-go-of-a-press-whose-child-has-gone", test_lets_go_of_a_press_whose_child_has_gone,
       TYPES (grid, bin));
  add ("tile-that-is-hovered-for-one-frame-loses-the-look",
       test_tile_that_is_hovered_for_one_frame_loses_the_look, TYPES (grid));
  add ("may-be-removed-as-it-asks-for-a-child", test_may_be_removed_as_it_asks_for_a_child,
       TYPES (book, grid));
  add ("closes-a-popover-in-a-child-that-it-drops", test_closes_a_popover_in_a_child_that_it_drops,
       TYPES (book, grid));
  add ("takes-an-adjustment-that-is-set-as-it-asks-for-a-tile",
       test_takes_an_adjustment_that_is_set_as_it_asks_for_a_tile, TYPES (grid));
  add ("may-be-scrolled-as-it-asks-for-a-tile", test_may_be_scrolled_as_it_asks_for_a_tile,
       TYPES (grid));
  add ("may-be-removed-as-the-focus-asks-for-a-tile",
       test_may_be_removed_as_the_focus_asks_for_a_tile, TYPES (book, area, overlay, bin));
  add ("tab-enters-as-it-would-enter-the-child", test_tab_enters_as_it_would_enter_the_child,
       TYPES (overlay, bin));
  add ("tab-moves-within-its-popover", test_tab_moves_within_its_popover,
       TYPES (book, area, overlay, grid, bin));
  add ("keeps-one-child-if-the-old-one-is-replaced-as-it-goes",
       test_keeps_one_child_if_the_old_one_is_replaced_as_it_goes, TYPES (area, overlay, bin));
  add ("may-be-removed-as-its-child-scrolls-it", test_may_be_removed_as_its_child_scrolls_it,
       TYPES (area));
  add ("may-lose-the-child-that-scrolls-it", test_may_lose_the_child_that_scrolls_it, TYPES (area));
  add ("adjustment-outlives-its-signal-if-a-handler-replaces-it",
       test_adjustment_outlives_its_signal_if_a_handler_replaces_it, TYPES (area, grid));
  add ("has-the-size-of-a-child-that-came-while-it-was-hidden",
       test_has_the_size_of_a_child_that_came_while_it_was_hidden,
       TYPES (book, area, overlay, bin));
  add ("gallery-inside-shows-in-each-frame-as-it-scrolls",
       test_gallery_inside_shows_in_each_frame_as_it_scrolls, TYPES (book, area, overlay, bin));
  add ("shows-when-it-makes-children-as-a-neighbour-resizes",
       test_shows_when_it_makes_children_as_a_neighbour_resizes, TYPES (book, grid));
  add ("shows-when-the-pointer-falls-on-it-from-a-scrollbar",
       test_shows_when_the_pointer_falls_on_it_from_a_scrollbar, TYPES (overlay));
  add ("spread-that-is-larger-than-a-texture-has-its-gutter",
       test_spread_that_is_larger_than_a_texture_has_its_gutter, TYPES (book));
  return g_test_run ();
}
