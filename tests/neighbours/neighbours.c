#include "neighbours.h"

#include <gtkfx.h>
#include <math.h>

#define ANSWERS "answers"
#define WORDS "Words that a reader may select, or only read. "

guint
neighbour_count_answers (GtkWidget *neighbour)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (neighbour), ANSWERS));
}

void
neighbour_forget_answers (GtkWidget *neighbour)
{
  g_object_set_data (G_OBJECT (neighbour), ANSWERS, NULL);
}

static void
answer (GtkWidget *neighbour)
{
  g_object_set_data (G_OBJECT (neighbour), ANSWERS,
                     GUINT_TO_POINTER (neighbour_count_answers (neighbour) + 1));
}

static GtkWidget *
answering (gpointer neighbour, gpointer emitter, const char *signal)
{
  g_signal_connect_object (emitter, signal, G_CALLBACK (answer), neighbour, G_CONNECT_SWAPPED);
  return neighbour;
}

static GtkWidget *
blank_new (void)
{
  return g_object_new (GTK_TYPE_BOX, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

static void
carousel_moved (AdwCarousel *carousel)
{
  g_object_set_data (G_OBJECT (carousel), ANSWERS,
                     GUINT_TO_POINTER (adw_carousel_get_position (carousel) < 0.5));
}

/* The page before is added last, which keeps the child in view. */
static GtkWidget *
carousel_new (GtkWidget *child, GtkOrientation orientation)
{
  AdwCarousel *carousel = g_object_new (ADW_TYPE_CAROUSEL, "orientation", orientation,
                                        "allow-scroll-wheel", FALSE, NULL);

  g_object_set (child, "hexpand", TRUE, "vexpand", TRUE, NULL);
  adw_carousel_append (carousel, child);
  adw_carousel_prepend (carousel, blank_new ());
  g_signal_connect (carousel, "notify::position", G_CALLBACK (carousel_moved), NULL);
  return GTK_WIDGET (carousel);
}

GtkWidget *
carousel_around (GtkWidget *child)
{
  return carousel_new (child, GTK_ORIENTATION_HORIZONTAL);
}

GtkWidget *
upright_carousel_around (GtkWidget *child)
{
  return carousel_new (child, GTK_ORIENTATION_VERTICAL);
}

#if ADW_CHECK_VERSION(1, 4, 0)

GtkWidget *
navigation_around (GtkWidget *child)
{
  AdwNavigationView *view = ADW_NAVIGATION_VIEW (adw_navigation_view_new ());

  adw_navigation_view_add (view, adw_navigation_page_new (blank_new (), "First"));
  adw_navigation_view_push (view, adw_navigation_page_new (child, "Second"));
  return answering (view, view, "popped");
}

GtkWidget *
sidebar_around (GtkWidget *child)
{
  GtkWidget *view = g_object_new (ADW_TYPE_OVERLAY_SPLIT_VIEW, "sidebar", blank_new (), "content",
                                  child, "collapsed", TRUE, NULL);

  g_object_set (view, "show-sidebar", FALSE, NULL);
  return answering (view, view, "notify::show-sidebar");
}

GtkWidget *
split_view_around (GtkWidget *child)
{
  GtkWidget *view = g_object_new (ADW_TYPE_NAVIGATION_SPLIT_VIEW, "sidebar",
                                  adw_navigation_page_new (blank_new (), "Sidebar"), "content",
                                  adw_navigation_page_new (child, "Content"), "collapsed", TRUE,
                                  "show-content", TRUE, NULL);

  return answering (view, view, "notify::show-content");
}

#else

/* It changes its child as soon as a finger moves, and back again if nothing comes of that. */
static void
leaflet_changed (AdwLeaflet *view, GParamSpec *property, GtkWidget *child)
{
  g_object_set_data (G_OBJECT (view), ANSWERS,
                     GUINT_TO_POINTER (adw_leaflet_get_visible_child (view) != child));
}

static GtkWidget *
leaflet_new (GtkWidget *child, AdwLeafletTransitionType transition)
{
  AdwLeaflet *view = g_object_new (ADW_TYPE_LEAFLET, "can-unfold", FALSE, "can-navigate-back", TRUE,
                                   "transition-type", transition, NULL);

  adw_leaflet_append (view, blank_new ());
  adw_leaflet_append (view, child);
  adw_leaflet_set_visible_child (view, child);
  g_signal_connect (view, "notify::visible-child", G_CALLBACK (leaflet_changed), child);
  return GTK_WIDGET (view);
}

GtkWidget *
navigation_around (GtkWidget *child)
{
  return leaflet_new (child, ADW_LEAFLET_TRANSITION_TYPE_OVER);
}

GtkWidget *
sidebar_around (GtkWidget *child)
{
  GtkWidget *view = g_object_new (
      ADW_TYPE_FLAP, "flap", g_object_new (GTK_TYPE_BOX, "width-request", 200, NULL), "content",
      child, "fold-policy", ADW_FLAP_FOLD_POLICY_ALWAYS, "reveal-flap", FALSE, NULL);

  return answering (view, view, "notify::reveal-flap");
}

GtkWidget *
split_view_around (GtkWidget *child)
{
  return leaflet_new (child, ADW_LEAFLET_TRANSITION_TYPE_SLIDE);
}

#endif

static GtkWidget *
strip_new (GType type, GtkWidget *child)
{
  GtkWidget *row = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "width-request", 1600, NULL);
  GtkAdjustment *across = gtk_adjustment_new (800, 0, 1600, 0, 0, 800);

  gtk_box_append (GTK_BOX (row), blank_new ());
  gtk_box_append (GTK_BOX (row), child);
  return answering (g_object_new (type, "hadjustment", across, "child", row, "vscrollbar-policy",
                                  GTK_POLICY_NEVER, NULL),
                    across, "value-changed");
}

GtkWidget *
strip_around (GtkWidget *child)
{
  return strip_new (GTK_TYPE_SCROLLED_WINDOW, child);
}

GtkWidget *
elastic_strip_around (GtkWidget *child)
{
  return strip_new (GTK_FX_TYPE_SCROLL_AREA, child);
}

GtkWidget *
book_around (GtkWidget *child)
{
  GtkPageFlip *book = g_object_new (GTK_TYPE_PAGE_FLIP, "duration", 0, NULL);

  gtk_page_flip_append (book, child);
  gtk_page_flip_prepend (book, blank_new ());
  gtk_page_flip_set_page (book, 1);
  return answering (book, book, "notify::page");
}

static GtkWidget *
bin_new (GtkWidget *child, GtkGesture *gesture, const char *signal, GCallback handler)
{
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", child, NULL);

  g_signal_connect_swapped (gesture, signal, handler, bin);
  gtk_widget_add_controller (bin, GTK_EVENT_CONTROLLER (gesture));
  return bin;
}

static void
swiped (GtkWidget *bin, double vx, double vy)
{
  if (vx > 1000 && vx > fabs (vy))
    answer (bin);
}

GtkWidget *
swipe_around (GtkWidget *child)
{
  return bin_new (child, gtk_gesture_swipe_new (), "swipe", G_CALLBACK (swiped));
}

static void
zoomed (GtkWidget *bin, double scale)
{
  if (scale > 3)
    answer (bin);
}

GtkWidget *
zoom_around (GtkWidget *child)
{
  return bin_new (child, gtk_gesture_zoom_new (), "scale-changed", G_CALLBACK (zoomed));
}

GtkWidget *
menu_around (GtkWidget *child)
{
  return bin_new (child, gtk_gesture_long_press_new (), "pressed", G_CALLBACK (answer));
}

GtkWidget *
button_inside (void)
{
  GtkWidget *button = gtk_button_new ();

  return answering (button, button, "clicked");
}

GtkWidget *
row_inside (void)
{
  GtkWidget *list = gtk_list_box_new ();

  gtk_list_box_append (GTK_LIST_BOX (list), g_object_new (ADW_TYPE_ACTION_ROW, "activatable", TRUE,
                                                          "height-request", 500, NULL));
  return answering (list, list, "row-activated");
}

static void
slid (GtkRange *slider)
{
  g_object_set_data (G_OBJECT (slider), ANSWERS,
                     GUINT_TO_POINTER (gtk_range_get_value (slider) > 70));
}

GtkWidget *
slider_inside (void)
{
  GtkWidget *slider = gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, 0, 100, 1);

  g_signal_connect (slider, "value-changed", G_CALLBACK (slid), NULL);
  return slider;
}

static char *
repeat_words (guint n_lines)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < n_lines; i++)
    g_string_append (text, WORDS WORDS "\n");
  return g_string_free (text, FALSE);
}

static void
entry_changed (GtkEditable *entry)
{
  g_object_set_data (G_OBJECT (entry), ANSWERS,
                     GUINT_TO_POINTER (gtk_editable_get_selection_bounds (entry, NULL, NULL)));
}

GtkWidget *
entry_inside (void)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", WORDS WORDS, NULL);

  g_object_connect (entry, "signal::notify::selection-bound", entry_changed, NULL,
                    "signal::notify::cursor-position", entry_changed, NULL, NULL);
  return entry;
}

static void
selection_changed (GtkTextView *view)
{
  g_object_set_data (
      G_OBJECT (view), ANSWERS,
      GUINT_TO_POINTER (gtk_text_buffer_get_has_selection (gtk_text_view_get_buffer (view))));
}

/* One that wraps asks for a huge height if it has a moment to lay its text out before it has a width. */
static GtkWidget *
text_view_new (gboolean editable)
{
  g_autofree char *text = repeat_words (28);
  GtkTextView *view = g_object_new (GTK_TYPE_TEXT_VIEW, "editable", editable, NULL);

  gtk_text_buffer_set_text (gtk_text_view_get_buffer (view), text, -1);
  g_signal_connect_object (gtk_text_view_get_buffer (view), "notify::has-selection",
                           G_CALLBACK (selection_changed), view, G_CONNECT_SWAPPED);
  return GTK_WIDGET (view);
}

GtkWidget *
editor_inside (void)
{
  return text_view_new (TRUE);
}

GtkWidget *
text_inside (void)
{
  return text_view_new (FALSE);
}

/* A label has no signal for its selection. */
static void
label_painted (GtkWidget *label)
{
  int start, end;

  gtk_label_get_selection_bounds (GTK_LABEL (label), &start, &end);
  g_object_set_data (G_OBJECT (label), ANSWERS, GUINT_TO_POINTER (end - start > 10));
}

static void
label_realized (GtkWidget *label)
{
  g_signal_connect_object (gtk_widget_get_frame_clock (label), "after-paint",
                           G_CALLBACK (label_painted), label, G_CONNECT_SWAPPED);
}

GtkWidget *
label_inside (void)
{
  g_autofree char *text = repeat_words (28);
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "label", text, "selectable", TRUE, "wrap", TRUE, NULL);

  g_signal_connect (label, "realize", G_CALLBACK (label_realized), NULL);
  return label;
}

GtkWidget *
carousel_inside (void)
{
  return carousel_around (blank_new ());
}

GtkWidget *
strip_inside (void)
{
  return strip_around (blank_new ());
}

GtkWidget *
book_inside (void)
{
  return book_around (blank_new ());
}

static void
drawn (GtkWidget *bin, double dx, double dy, GtkGesture *gesture)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  if (hypot (dx, dy) > 100)
    answer (bin);
}

GtkWidget *
canvas_inside (void)
{
  return bin_new (blank_new (), gtk_gesture_drag_new (), "drag-update", G_CALLBACK (drawn));
}

GtkWidget *
zoom_inside (void)
{
  return zoom_around (blank_new ());
}

GtkWidget *
menu_inside (void)
{
  return menu_around (blank_new ());
}
