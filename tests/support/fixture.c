#include "fixture.h"

#define DOT_RADIUS 5

typedef struct
{
  GdkRGBA color;
  gboolean has_dot;
  int dot_x, dot_y;
} PlainPage;

static void
draw_plain_page (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data)
{
  const PlainPage *plain = data;

  gdk_cairo_set_source_rgba (cr, &plain->color);
  cairo_paint (cr);
  cairo_set_source_rgb (cr, 0, 0, 0);
  cairo_arc (cr, plain->dot_x, plain->dot_y, plain->has_dot ? DOT_RADIUS : 0, 0, 2 * G_PI);
  cairo_fill (cr);
}

GtkWidget *
plain_page_new (const char *color)
{
  GtkWidget *page = gtk_drawing_area_new ();
  PlainPage *plain = g_new0 (PlainPage, 1);

  g_object_set_data_full (G_OBJECT (page), "plain", plain, g_free);
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (page), draw_plain_page, plain, NULL);
  plain_page_set_color (page, color);
  return page;
}

void
plain_page_set_color (GtkWidget *page, const char *color)
{
  PlainPage *plain = g_object_get_data (G_OBJECT (page), "plain");

  g_assert_true (gdk_rgba_parse (&plain->color, color));
  gtk_widget_queue_draw (page);
}

void
plain_page_set_dot (GtkWidget *page, int x, int y)
{
  PlainPage *plain = g_object_get_data (G_OBJECT (page), "plain");

  *plain = (PlainPage){ plain->color, TRUE, x, y };
  gtk_widget_queue_draw (page);
}

GtkWidget *
busy_page_new (void)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (page), gtk_check_button_new_with_label ("A control"));
  for (int i = 0; i < 18; i++)
    gtk_box_append (GTK_BOX (page),
                    gtk_label_new ("Thin strokes show any blur: illimitable lilies"));
  gtk_widget_set_can_focus (page, FALSE);
  return page;
}

static void
set_up (Fixture *fixture, gconstpointer data)
{
  static const char *const colors[N_PAGES] = { "#f00", "#0f0", "#00f", "#ff0" };

  mouse_leave ();
  fixture->widget = gtk_page_flip_new ();
  fixture->book = GTK_PAGE_FLIP (fixture->widget);
  g_object_add_weak_pointer (G_OBJECT (fixture->book), (gpointer *) &fixture->book);
  for (int i = 0; i < N_PAGES; i++)
    gtk_page_flip_append (fixture->book, plain_page_new (colors[i]));

  fixture->css = gtk_css_provider_new ();
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (fixture->css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
  fixture_set_css (fixture, "");

  fixture->window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", PAGE_WIDTH,
                                  "default-height", PAGE_HEIGHT, "child", fixture->book, NULL);
  g_object_add_weak_pointer (G_OBJECT (fixture->window), (gpointer *) &fixture->window);
  gtk_window_present (fixture->window);
  WAIT_UNTIL (gtk_widget_get_width (fixture->widget) > 0);
  harness_wait_for_frame (fixture->widget);
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  if (fixture->window)
    gtk_window_destroy (fixture->window);
  WAIT_UNTIL (!fixture->window && !fixture->book);

  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (fixture->css));
  g_object_unref (fixture->css);
}

void
fixture_add (const char *path, FixtureTest test)
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

/* The theme's paper depends on whether the window is active, which no test controls. */
void
fixture_set_css (Fixture *fixture, const char *css)
{
  g_autofree char *all = g_strconcat ("pageflip > page { background-color: white; }"
                                      "* { transition: none; }",
                                      css, NULL);

  gtk_css_provider_load_from_data (fixture->css, all, -1);
}

void
fixture_replace_page (Fixture *fixture, guint index, GtkWidget *page)
{
  gtk_page_flip_insert (fixture->book, page, (int) index + 1);
  gtk_page_flip_remove (fixture->book, gtk_page_flip_get_nth_page (fixture->book, index));
  harness_wait_for_frame (fixture->widget);
}

void
fixture_wait_for_rest (Fixture *fixture)
{
  WAIT_UNTIL (!gtk_page_flip_get_turning (fixture->book));
}

void
fixture_land (Fixture *fixture)
{
  G_GNUC_UNUSED g_autoptr (Skipping) skipping = harness_skip_frames (fixture->widget);
  guint duration = gtk_page_flip_get_duration (fixture->book);

  if (duration == ENDLESS_DURATION)
    gtk_page_flip_set_duration (fixture->book, 0);
  fixture_wait_for_rest (fixture);
  gtk_page_flip_set_duration (fixture->book, duration);
}

void
fixture_resize (Fixture *fixture, int width, int height)
{
  GtkWidget *window = GTK_WIDGET (fixture->window);

  gtk_window_set_default_size (fixture->window, width, height);
  WAIT_UNTIL (gtk_widget_get_width (window) == width && gtk_widget_get_height (window) == height);
  harness_wait_for_frame (window);
}

/* Neighbours differ by far more than any shade, and none is near black or white. */
Rgb
numbered_color (guint number)
{
  return (Rgb){ 60 + (int) (number % 3) * 80, 60 + (int) (number / 3 % 3) * 80,
                220 - (int) (number % 5) * 40 };
}

GtkWidget *
numbered_page_new (GtkPageFlip *book, GtkStringObject *item)
{
  Rgb rgb = numbered_color (g_ascii_strtoull (gtk_string_object_get_string (item), NULL, 10));
  g_autofree char *color = g_strdup_printf ("rgb(%d,%d,%d)", rgb.red, rgb.green, rgb.blue);

  return plain_page_new (color);
}

GtkStringList *
fixture_use_model (Fixture *fixture, guint n_items)
{
  g_autoptr (GtkStringList) model = gtk_string_list_new (NULL);

  for (guint i = 0; i < n_items; i++)
    gtk_string_list_take (model, g_strdup_printf ("%u", i));
  gtk_page_flip_set_model (fixture->book, G_LIST_MODEL (model));
  g_signal_connect (fixture->book, "create-page", G_CALLBACK (numbered_page_new), NULL);
  harness_wait_for_frame (fixture->widget);
  return GTK_STRING_LIST (gtk_page_flip_get_model (fixture->book));
}
