/* What a photo reads, when, and at what size. */
#include "harness.h"
#include "pictures.h"

#include <glib/gstdio.h>

static const Rgb red = { 255, 0, 0 }, green = { 0, 255, 0 };

static GFile *
write_color (const char *name, int width, int height, Rgb color)
{
  g_autoptr (GBytes) contents = picture_encode ("png", width, height, color);

  return picture_write (name, contents);
}

static GtkWidget *
show (GtkWidget *child)
{
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 400,
                                    "default-height", 300, "resizable", TRUE, "child", child, NULL);

  gtk_window_present (GTK_WINDOW (window));
  harness_wait_for_frame (window);
  return window;
}

static GtkWidget *
picture_new (GtkFxPhoto *photo)
{
  return gtk_picture_new_for_paintable (GDK_PAINTABLE (photo));
}

static void
wait_for (GtkFxPhoto *photo, GtkWidget *window)
{
  harness_wait_for_quiet (window);
  WAIT_UNTIL (!gtk_fx_photo_get_loading (photo));
  harness_wait_for_frame (window);
}

static int
count_pixels (GskRenderNode *node)
{
  int count = 0;

  if (gsk_render_node_get_node_type (node) == GSK_TEXTURE_NODE)
    return gdk_texture_get_width (gsk_texture_node_get_texture (node))
           * gdk_texture_get_height (gsk_texture_node_get_texture (node));
  for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
    count += count_pixels (gsk_container_node_get_child (node, i));
  return count;
}

/* Of all that an opaque photo draws in its picture. */
static int
count_drawn_pixels (GtkWidget *picture)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  GTK_WIDGET_GET_CLASS (picture)->snapshot (picture, snapshot);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  return count_pixels (gsk_render_node_get_node_type (node) == GSK_TRANSFORM_NODE
                           ? gsk_transform_node_get_child (node)
                           : node);
}

static void
test_one_that_nothing_shows_reads_only_its_header (void)
{
  g_autoptr (GBytes) whole = picture_encode ("png", 640, 480, red);
  g_autoptr (GBytes) start = g_bytes_new_from_bytes (whole, 0, 200);
  g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new_for_bytes (start);
  guint n_sizes = 0, n_loadings = 0;

  g_assert_true (gtk_fx_photo_get_loading (photo));
  harness_count (photo, "invalidate-size", &n_sizes);
  harness_count (photo, "notify::loading", &n_loadings);
  WAIT_UNTIL (n_loadings > 0);
  g_assert_false (gtk_fx_photo_get_loading (photo));
  g_assert_cmpuint (n_sizes, ==, 1);
  g_assert_cmpint (gdk_paintable_get_intrinsic_height (GDK_PAINTABLE (photo)), ==, 480);
  g_assert_no_error (gtk_fx_photo_get_error (photo));
}

static void
test_loading_ends_with_pixels_of_the_size_that_is_drawn (void)
{
  g_autoptr (GFile) file = write_color ("sizes.png", 1200, 900, red);
  g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new (file);
  GtkWidget *picture = picture_new (photo);
  GtkWidget *window = g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 400,
                                    "default-height", 300, "child", picture, NULL);
  guint n_loadings = 0;

  harness_count (photo, "notify::loading", &n_loadings);
  gtk_window_present (GTK_WINDOW (window));
  WAIT_UNTIL (n_loadings > 0);
  g_assert_true (screen_shows (window, 200, 150, red));
  g_assert_cmpint (count_drawn_pixels (picture), ==, 400L * 300);

  gtk_window_set_default_size (GTK_WINDOW (window), 800, 600);
  wait_for (photo, window);
  g_assert_cmpint (count_drawn_pixels (picture), ==, 800L * 600);
  gtk_window_set_default_size (GTK_WINDOW (window), 1600, 1200);
  wait_for (photo, window);
  g_assert_cmpint (count_drawn_pixels (picture), ==, 1200L * 900);
  WAIT_UNTIL (harness_is_asleep ());
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_each_of_two_pictures_gets_its_own_size (void)
{
  g_autoptr (GFile) file = write_color ("twice.png", 1200, 900, red);
  g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new (file);
  GtkWidget *large = picture_new (photo), *small = picture_new (photo);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", large, NULL);

  g_object_set (small, "margin-end", 360, "margin-bottom", 270, NULL);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), small);

  GtkWidget *window = show (overlay);

  wait_for (photo, window);
  g_assert_cmpint (count_drawn_pixels (large), ==, 400L * 300);
  g_assert_cmpint (count_drawn_pixels (small), ==, 40L * 30);
  gtk_window_destroy (GTK_WINDOW (window));
}

static GtkFxPhoto *
ramp_photo_new (void)
{
  static GBytes *contents;

  if (!contents)
    {
      g_autoptr (GdkTexture) ramp = ramp_texture_new (2800, 2100);

      contents = gdk_texture_save_to_tiff_bytes (ramp);
    }
  return gtk_fx_photo_new_for_bytes (contents);
}

static void
assert_ramp (GtkWidget *window, int left, int top)
{
  g_autoptr (Shot) shot = shot_take (window);

  for (int i = 5; i < 280; i++)
    {
      Rgb found = shot_at (shot, i, i);

      g_assert_cmpint (found.red, ==, (gint64) RAMP_STEP * ((left + i) % RAMP_PERIOD));
      g_assert_cmpint (found.green, ==, (gint64) RAMP_STEP * ((top + i) % RAMP_PERIOD));
    }
}

static void
test_a_zoom_shows_the_very_pixels_wherever_it_is_panned (void)
{
  g_autoptr (GtkFxPhoto) photo = ramp_photo_new ();
  GtkFxScrollArea *area =
      g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", picture_new (photo), "max-zoom", 8.0, NULL);
  GtkWidget *window = show (GTK_WIDGET (area));

  wait_for (photo, window);
  gtk_fx_scroll_area_set_zoom (area, 7);
  wait_for (photo, window);
  assert_ramp (window, 1200, 900);

  gtk_adjustment_set_value (gtk_fx_scroll_area_get_hadjustment (area), 2333);
  gtk_adjustment_set_value (gtk_fx_scroll_area_get_vadjustment (area), 17);
  wait_for (photo, window);
  assert_ramp (window, 2333, 17);
  gtk_window_destroy (GTK_WINDOW (window));
}

/* GTK draws nothing again here. */
static void
test_it_follows_a_stock_scroller (void)
{
  g_autoptr (GtkFxPhoto) photo = ramp_photo_new ();
  GtkWidget *picture = picture_new (photo);
  GtkScrolledWindow *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", picture, NULL);

  gtk_picture_set_can_shrink (GTK_PICTURE (picture), FALSE);

  GtkWidget *window = show (GTK_WIDGET (scroller));

  wait_for (photo, window);
  assert_ramp (window, 0, 0);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), 1501);
  harness_wait (400);
  wait_for (photo, window);
  assert_ramp (window, 0, 1501);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_it_heals_as_its_file_is_written (void)
{
  g_autoptr (GBytes) contents = picture_encode ("jpeg", 800, 600, (Rgb){ 254, 0, 0 });
  g_autoptr (GFile) file = picture_file ("copied.jpg");
  g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new (file);
  GtkWidget *window = show (picture_new (photo));
  gsize length;
  const char *bytes = g_bytes_get_data (contents, &length);

  wait_for (photo, window);
  g_assert_error (gtk_fx_photo_get_error (photo), G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
  g_object_unref (picture_write ("copied.jpg", contents));
  WAIT_UNTIL (screen_shows (window, 200, 290, red));
  g_assert_no_error (gtk_fx_photo_get_error (photo));

  /* In place, with a pause. */
  FILE *stream = g_fopen (g_file_peek_path (file), "wb");

  g_assert_nonnull (stream);
  fwrite (bytes, 1, length / 2, stream);
  fflush (stream);
  WAIT_UNTIL (gtk_fx_photo_get_error (photo));
  fwrite (bytes + length / 2, 1, length - length / 2, stream);
  fclose (stream);
  WAIT_UNTIL (screen_shows (window, 200, 290, red));

  /* By another file that takes its name, of another shape. */
  g_autoptr (GFile) next = write_color ("next", 100, 300, green);

  g_assert_true (g_file_move (next, file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, NULL));
  WAIT_UNTIL (screen_shows (window, 200, 290, green));
  g_assert_cmpint (gdk_paintable_get_intrinsic_width (GDK_PAINTABLE (photo)), ==, 100);
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_link_follows_its_target (void)
{
  g_autoptr (GFile) target = write_color ("elsewhere/target.png", 40, 30, red);
  g_autoptr (GFile) link = picture_file ("link.png");

  g_assert_true (g_file_make_symbolic_link (link, g_file_peek_path (target), NULL, NULL));

  g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new (link);
  GtkWidget *window = show (picture_new (photo));

  wait_for (photo, window);
  g_object_unref (write_color ("elsewhere/target.png", 40, 30, green));
  WAIT_UNTIL (screen_shows (window, 200, 150, green));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_what_is_remembered_shows_at_once_and_is_checked (void)
{
  g_autoptr (GFile) file = write_color ("remembered.png", 800, 600, red);
  g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new (file);
  GtkWidget *window = show (picture_new (photo));

  wait_for (photo, window);
  gtk_fx_photo_set_file (photo, NULL);
  g_assert_false (screen_shows (window, 200, 150, red));

  g_object_unref (write_color ("remembered.png", 800, 600, green));
  gtk_fx_photo_set_file (photo, file);

  g_autoptr (Shot) first = paintable_shot (photo, 400, 300);

  assert_rgb (shot_pixel (first, 200, 150), 255, 0, 0);
  WAIT_UNTIL (screen_shows (window, 200, 150, green));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_drawing_is_sharp_at_any_size (void)
{
  static const char svg[] =
      "<svg xmlns='http://www.w3.org/2000/svg' width='4' height='3'>"
      "<path d='M0 0h4v3h-4z' fill='#0f0'/><path d='M0 0h2v3h-2z' fill='red'/></svg>";
  g_autoptr (GBytes) bytes = g_bytes_new_static (svg, sizeof svg - 1);
  g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new_for_bytes (bytes);
  GtkWidget *window = show (picture_new (photo));

  wait_for (photo, window);
  g_assert_no_error (gtk_fx_photo_get_error (photo));
  g_assert_cmpint (gdk_paintable_get_intrinsic_width (GDK_PAINTABLE (photo)), ==, 4);
  g_assert_true (screen_shows (window, 198, 150, red));
  g_assert_true (screen_shows (window, 201, 150, green));
  gtk_window_destroy (GTK_WINDOW (window));
}

static void
test_a_ui_file_names_it_and_a_still_outlives_it (void)
{
  g_autoptr (GFile) file = write_color ("built.png", 40, 30, green);
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *text = g_markup_printf_escaped (
      "<interface><object class='GtkImage' id='image'><property name='pixel-size'>200</property>"
      "<property name='paintable'><object class='GtkFxPhoto' id='photo'>"
      "<property name='file'>%s</property></object></property></object></interface>",
      uri);

  gtk_fx_init ();

  GtkBuilder *builder = gtk_builder_new_from_string (text, -1);
  GtkFxPhoto *photo = GTK_FX_PHOTO (gtk_builder_get_object (builder, "photo"));
  GtkWidget *window = show (GTK_WIDGET (gtk_builder_get_object (builder, "image")));

  WAIT_UNTIL (screen_shows (window, 200, 150, green));

  g_autoptr (GdkPaintable) still = gdk_paintable_get_current_image (GDK_PAINTABLE (photo));

  g_object_add_weak_pointer (G_OBJECT (photo), (gpointer *) &photo);
  g_object_unref (builder);
  gtk_window_destroy (GTK_WINDOW (window));
  WAIT_UNTIL (!photo);

  g_autoptr (Shot) shot = paintable_shot (still, 40, 30);

  assert_rgb (shot_pixel (shot, 20, 15), 0, 255, 0);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  g_test_add_func ("/photo/one-that-nothing-shows-reads-only-its-header",
                   test_one_that_nothing_shows_reads_only_its_header);
  g_test_add_func ("/photo/loading-ends-with-pixels-of-the-size-that-is-drawn",
                   test_loading_ends_with_pixels_of_the_size_that_is_drawn);
  g_test_add_func ("/photo/each-of-two-pictures-gets-its-own-size",
                   test_each_of_two_pictures_gets_its_own_size);
  g_test_add_func ("/photo/a-zoom-shows-the-very-pixels-wherever-it-is-panned",
                   test_a_zoom_shows_the_very_pixels_wherever_it_is_panned);
  g_test_add_func ("/photo/it-follows-a-stock-scroller", test_it_follows_a_stock_scroller);
  g_test_add_func ("/photo/it-heals-as-its-file-is-written", test_it_heals_as_its_file_is_written);
  g_test_add_func ("/photo/a-link-follows-its-target", test_a_link_follows_its_target);
  g_test_add_func ("/photo/what-is-remembered-shows-at-once-and-is-checked",
                   test_what_is_remembered_shows_at_once_and_is_checked);
  g_test_add_func ("/photo/a-drawing-is-sharp-at-any-size", test_a_drawing_is_sharp_at_any_size);
  g_test_add_func ("/photo/a-ui-file-names-it-and-a-still-outlives-it",
                   test_a_ui_file_names_it_and_a_still_outlives_it);
  return g_test_run ();
}
