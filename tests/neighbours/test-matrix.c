/* Whatever works beside or inside the stock widget works beside or inside ours. Each neighbour meets
 * each gesture twice, once with either. The window is 800 x 600. */
#include "hand.h"
#include "harness.h"
#include "neighbours.h"
#include "touch.h"

typedef enum
{
  BACK = 1 << 0,       /* 550 px to the right, drifting 30 px up */
  STEEP_BACK = 1 << 1, /* at 25 degrees */
  FROM_EDGE = 1 << 2,
  UP = 1 << 3,     /* meant to scroll, and only passes the neighbour */
  STROKE = 1 << 4, /* the same, but meant for the neighbour */
  DOWN = 1 << 5,
  FLICK = 1 << 6, /* to the right, within one frame */
  TAP = 1 << 7,
  SLIP = 1 << 8, /* a click that moves 15 px */
  REST = 1 << 9, /* a long press, and then a drag */
  PINCH = 1 << 10,
} Gesture;

static const char *const gesture_names[] = { "back",   "steep back", "from the edge", "up",
                                             "stroke", "down",       "flick",         "tap",
                                             "slip",   "rest",       "pinch" };
static const char *const device_names[] = { "finger", "mouse", "touchpad", "wheel" };

typedef struct
{
  const char *name;
  GtkWidget *(*around) (GtkWidget *child);
  GtkWidget *(*inside) (void);
  guint gestures[4]; /* a mask for each device */
} Neighbour;

static const Neighbour neighbours[] = {
  { "in-carousel", carousel_around, NULL, { BACK | STEEP_BACK | UP, BACK, BACK | UP, UP } },
  { "in-upright-carousel", upright_carousel_around, NULL, { DOWN | UP, 0, DOWN } },
  { "in-navigation-view", navigation_around, NULL, { BACK | STEEP_BACK | UP, 0, BACK } },
  { "in-split-view", split_view_around, NULL, { BACK, 0, BACK } },
  { "beside-sidebar", sidebar_around, NULL, { FROM_EDGE | UP } },
  { "in-scrolled-window", strip_around, NULL, { BACK | UP, 0, BACK } },
  { "in-scroll-area", elastic_strip_around, NULL, { BACK | UP, BACK, BACK } },
  { "in-book", book_around, NULL, { BACK | UP, BACK, BACK } },
  { "under-swipe-gesture", swipe_around, NULL, { FLICK, FLICK } },
  { "under-zoom-gesture", zoom_around, NULL, { PINCH } },
  { "under-long-press", menu_around, NULL, { REST, REST } },
  { "button", NULL, button_inside, { TAP | UP, TAP | SLIP } },
  { "row", NULL, row_inside, { TAP | UP, TAP } },
  { "slider", NULL, slider_inside, { BACK, BACK } },
  { "entry", NULL, entry_inside, { BACK | UP, BACK } },
  { "editor", NULL, editor_inside, { REST | UP, BACK | STROKE } },
  { "text", NULL, text_inside, { REST | UP, BACK | STROKE } },
  { "label", NULL, label_inside, { REST | UP, BACK | STROKE } },
  { "carousel", NULL, carousel_inside, { BACK | UP, BACK, BACK } },
  { "scrolled-window", NULL, strip_inside, { BACK | UP, 0, BACK } },
  { "book", NULL, book_inside, { BACK | UP, BACK, BACK } },
  { "canvas", NULL, canvas_inside, { BACK | STROKE, BACK | STROKE } },
  { "zoom-gesture", NULL, zoom_inside, { PINCH } },
  { "long-press", NULL, menu_inside, { REST, REST } },
};

static GtkWidget *
blank_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

static GtkWidget *
scroller_new (GtkWidget *content, gboolean ours)
{
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_size_request (content, -1, 600);
  gtk_box_append (GTK_BOX (column), content);
  gtk_box_append (GTK_BOX (column), g_object_new (GTK_TYPE_BOX, "height-request", 3000, NULL));
  return g_object_new (ours ? GTK_FX_TYPE_SCROLL_AREA : GTK_TYPE_SCROLLED_WINDOW, "child", column,
                       "hscrollbar-policy", GTK_POLICY_NEVER, "hexpand", TRUE, NULL);
}

static GtkWidget *
adopter_new (GtkWidget *content, gboolean ours)
{
  GtkWidget *host = g_object_new (ADW_TYPE_BIN, "child", scroller_new (content, FALSE), NULL);

  return ours ? g_object_new (GTK_FX_TYPE_SCROLL_AREA, "adopt-scroller", TRUE, "child", host, NULL)
              : host;
}

static gboolean
has_scrolled (GtkWidget *subject)
{
  return gtk_adjustment_get_value (gtk_scrollable_get_vadjustment (
             GTK_SCROLLABLE (harness_find (subject, GTK_TYPE_VIEWPORT))))
         > 0;
}

/* On its first page, where a swipe back is not its own. */
static GtkWidget *
pager_new (GtkWidget *content, gboolean ours)
{
  GtkWidget *pager = ours ? gtk_page_flip_new ()
                          : g_object_new (ADW_TYPE_CAROUSEL, "allow-scroll-wheel", FALSE, NULL);
  GtkWidget *pages[] = { content, blank_new () };

  g_object_set (content, "hexpand", TRUE, "vexpand", TRUE, NULL);
  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    if (ours)
      gtk_page_flip_append (GTK_PAGE_FLIP (pager), pages[i]);
    else
      adw_carousel_append (ADW_CAROUSEL (pager), pages[i]);
  return pager;
}

static GtkWidget *
jelly_new (GtkWidget *content, gboolean ours)
{
  return g_object_new (ours ? GTK_FX_TYPE_DEFORM_BIN : ADW_TYPE_BIN, "child", content, NULL);
}

static GtkWidget *
trails_new (GtkWidget *content, gboolean ours)
{
  return g_object_new (ours ? GTK_FX_TYPE_TRAIL_OVERLAY : ADW_TYPE_BIN, "child", content, NULL);
}

static GtkWidget *
gallery_new (GtkWidget *content, gboolean ours)
{
  g_autoptr (GListStore) pictures = g_list_store_new (GDK_TYPE_PAINTABLE);

  g_object_unref (g_object_ref_sink (content));
  for (guint i = 0; i < 20; i++)
    {
      g_autoptr (GdkPaintable) picture = gdk_paintable_new_empty (10, 10);

      g_list_store_append (pictures, picture);
    }
  return ours ? g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", pictures, "hexpand", TRUE, NULL)
              : g_object_new (GTK_TYPE_GRID_VIEW, "hexpand", TRUE, NULL);
}

typedef struct
{
  const char *name;
  GtkWidget *(*build) (GtkWidget *content, gboolean ours);
  gboolean (*has_moved) (GtkWidget *subject);
  gboolean goes_inside, holds_others; /* a drag on jelly is meant for it, wherever it lies */
} Subject;

static const Subject subjects[] = {
  { "scroll-area", scroller_new, has_scrolled, TRUE, TRUE },
  { "adopted-scroller", adopter_new, has_scrolled, TRUE, TRUE },
  { "page-flip", pager_new, NULL, TRUE, TRUE },
  { "deform-bin", jelly_new, NULL, FALSE, TRUE },
  { "deform-grid", gallery_new, NULL, TRUE, FALSE },
  { "trail-overlay", trails_new, NULL, TRUE, TRUE },
};

static void
drag (GtkWidget *window, Device device, Gesture gesture)
{
  hand_down (window, device, gesture == FROM_EDGE ? 5 : 100, gesture == DOWN ? 100 : 300);
  if (gesture == REST)
    hand_rest ();
  if (gesture & (BACK | FROM_EDGE | REST))
    hand_move (window, device, 550, -30);
  else if (gesture == STEEP_BACK)
    hand_move (window, device, 550, -256);
  else if (gesture == SLIP)
    hand_move (window, device, 0, -15);
  else if (gesture != TAP)
    hand_move (window, device, 10, gesture == DOWN ? 400 : -250);
  hand_up (window, device);
}

static void
perform (GtkWidget *window, Device device, Gesture gesture)
{
  if (gesture == PINCH)
    hand_pinch (window, 350, 300, 6);
  else if (gesture == FLICK)
    (device == FINGER ? touch_flick : mouse_flick) (window, 100, 300, 4000, 0);
  else
    drag (window, device, gesture);
}

typedef struct
{
  gboolean answered, moved;
} Outcome;

static GtkWindow *window;

static Outcome
play (const Subject *subject,
      const Neighbour *neighbour,
      Device device,
      Gesture gesture,
      gboolean ours)
{
  GtkWidget *widget = GTK_WIDGET (window),
            *content = neighbour->inside ? neighbour->inside () : blank_new ();
  GtkWidget *built = g_object_ref_sink (subject->build (content, ours));
  GtkWidget *other = neighbour->around ? neighbour->around (built) : content;
  G_GNUC_UNUSED g_autoptr (Skipping) skipping = NULL;

  gtk_window_set_child (window, neighbour->around ? other : built);
  harness_skip_to_quiet (widget);
  neighbour_forget_answers (other);
  perform (widget, device, gesture);
  skipping = harness_skip_frames (widget);
  harness_wait (600);

  Outcome outcome = { neighbour_count_answers (other) > 0,
                      subject->has_moved && subject->has_moved (built) };

  touch_send (widget, "move %u 799 599", touch_time (1000));
  gtk_window_set_focus (window, NULL);
  gtk_window_set_child (window, NULL);
  g_object_add_weak_pointer (G_OBJECT (built), (gpointer *) &built);
  g_object_unref (built);
  if (ours)
    WAIT_UNTIL (!built);
  else if (built)
    g_object_remove_weak_pointer (G_OBJECT (built), (gpointer *) &built);
  return outcome;
}

/* A neighbour may answer ours where the stock widget kept the gesture from it. */
static gboolean
keeps_up_with (Gesture gesture, Outcome stock, Outcome ours)
{
  if (gesture == UP)
    return ours.moved || !stock.moved;
  return !stock.answered || (ours.answered && ours.moved <= stock.moved);
}

static void
test_pair (gconstpointer data)
{
  const Subject *subject = &subjects[GPOINTER_TO_UINT (data) / G_N_ELEMENTS (neighbours)];
  const Neighbour *neighbour = &neighbours[GPOINTER_TO_UINT (data) % G_N_ELEMENTS (neighbours)];
  gboolean has_answered = FALSE;

  for (Device device = FINGER; device <= WHEEL; device++)
    for (guint bit = 0; bit < G_N_ELEMENTS (gesture_names); bit++)
      {
        if ((neighbour->gestures[device] & 1U << bit) == 0
            || (1U << bit == UP && !subject->has_moved))
          continue;

        Outcome stock = play (subject, neighbour, device, 1U << bit, FALSE);
        Outcome ours = play (subject, neighbour, device, 1U << bit, TRUE);

        g_test_message ("%s, %s: the neighbour answers %d with the stock widget and %d with ours; "
                        "they move %d and %d",
                        device_names[device], gesture_names[bit], stock.answered, ours.answered,
                        stock.moved, ours.moved);
        has_answered |=
            ours.answered || (ours.moved && neighbour->around == upright_carousel_around);
        if (!keeps_up_with (1U << bit, stock, ours))
          g_test_fail ();
      }
  if (!has_answered)
    g_test_fail_printf ("No gesture has done anything");
}

int
main (int argc, char **argv)
{
  touch_start ();
  harness_init (&argc, &argv);
  adw_init ();
  window = GTK_WINDOW (gtk_window_new ());
  gtk_window_present (window);

  for (guint s = 0; s < G_N_ELEMENTS (subjects); s++)
    for (guint n = 0; n < G_N_ELEMENTS (neighbours); n++)
      {
        g_autofree char *path =
            g_strdup_printf ("/matrix/%s/%s", subjects[s].name, neighbours[n].name);

        if (neighbours[n].around ? subjects[s].goes_inside : subjects[s].holds_others)
          g_test_add_data_func (path, GUINT_TO_POINTER (s * G_N_ELEMENTS (neighbours) + n),
                                test_pair);
      }

  int status = g_test_run ();

  gtk_window_destroy (window);
  touch_stop ();
  return status;
}
