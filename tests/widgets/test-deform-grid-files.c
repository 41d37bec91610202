/* Files as people have them, and files that are broken. */
#include "grid-fixture.h"
#include "pictures.h"

#include <math.h>

static GdkTexture *
get_texture (GridFixture *f)
{
  return GDK_TEXTURE (
      gtk_picture_get_paintable (GTK_PICTURE (harness_find (f->widget, GTK_TYPE_PICTURE))));
}

static void
assert_near (Rgb actual, Rgb expected)
{
  g_assert_cmpint (rgb_difference (actual, expected), <=, 8);
}

static void
assert_quarters (GridFixture *f, gboolean grey)
{
  static const Rgb colors[] = { { 255, 0, 0 }, { 0, 255, 0 }, { 0, 0, 255 }, { 255, 255, 255 } };
  static const Rgb greys[] = {
    { 76, 76, 76 }, { 150, 150, 150 }, { 29, 29, 29 }, { 255, 255, 255 }
  };
  g_autoptr (Shot) shot = shot_take (f->widget);

  for (int i = 0; i < 4; i++)
    assert_near (shot_at (shot, i % 2 ? 140 : 20, i / 2 ? 100 : 60), grey ? greys[i] : colors[i]);
}

static void
test_every_kind_of_file_shows_upright_under_its_name (GridFixture *f, gconstpointer data)
{
  g_autofree char *path = picture_path ("good");
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  guint count = 0;

  for (const char *name; (name = g_dir_read_name (folder)); count++)
    {
      g_autofree char *caption = g_filename_display_name (name);

      g_test_message ("%s", caption);
      grid_show_only (f, g_file_new_build_filename (path, name, NULL));
      g_assert_cmpstr (f->failures->len > 0 ? f->failures->pdata[0] : NULL, ==, NULL);
      assert_quarters (f, g_str_has_prefix (name, "grey"));
      g_assert_cmpstr (tile_get_caption (grid_find_tile (f, 80, 80)), ==, caption);
      g_assert_cmpint (gdk_texture_get_width (get_texture (f)), ==, TILE);
      g_assert_cmpint (gdk_texture_get_height (get_texture (f)), ==, TILE);
    }
  g_assert_cmpuint (count, ==, 33);
}

static void
test_g5_every_orientation_has_the_same_aspect (GridFixture *f, gconstpointer data)
{
  g_object_set (f->grid, "content-fit", GTK_CONTENT_FIT_CONTAIN, "tile-size", TILE - 10, NULL);
  for (int orientation = 1; orientation <= 8; orientation++)
    {
      g_autofree char *name = g_strdup_printf ("good/orientation %d.jpg", orientation);

      grid_show_only (f, picture_file (name));
      assert_quarters (f, FALSE);
      g_assert_cmpint (gdk_texture_get_width (get_texture (f)), ==, TILE);
      g_assert_cmpint (gdk_texture_get_height (get_texture (f)), ==, TILE / 2);
    }
}

static void
test_a_dot_and_a_panorama_show_with_any_fit (GridFixture *f, gconstpointer data)
{
  for (GtkContentFit fit = 0; fit <= GTK_CONTENT_FIT_SCALE_DOWN; fit++)
    {
      gtk_fx_deform_grid_set_content_fit (f->grid, fit);
      grid_show_only (f, picture_file ("dot.png"));
      g_assert_cmpint (screen_shows (f->widget, 40, 40, (Rgb){ 0, 255, 0 }), ==,
                       fit != GTK_CONTENT_FIT_SCALE_DOWN);
      grid_show_only (f, picture_file ("good/strip.png"));
      g_assert_cmpint (gdk_texture_get_width (get_texture (f)), ==, TILE);
    }
}

static void
test_picture_is_decoded_again_for_a_larger_or_magnified_tile (GridFixture *f, gconstpointer data)
{
  grid_show_only (f, picture_file ("good/SHOUTED.JPG"));
  mouse_move (f->widget, 80, 80);
  WAIT_UNTIL (gdk_texture_get_height (get_texture (f)) == 2 * TILE);
  mouse_leave ();
  WAIT_UNTIL (gdk_texture_get_height (get_texture (f)) == TILE);
  gtk_fx_deform_grid_set_tile_size (f->grid, 400);
  WAIT_UNTIL (gdk_texture_get_height (get_texture (f)) == 400);
}

static GFileInfo *
info_new (const char *name, const char *thumbnail, gboolean valid)
{
  g_autoptr (GFile) file = picture_file (name);
  g_autofree char *path = picture_path (thumbnail);
  GFileInfo *info = g_file_info_new ();

  g_file_info_set_attribute_object (info, "standard::file", G_OBJECT (file));
  g_file_info_set_attribute_byte_string (info, G_FILE_ATTRIBUTE_THUMBNAIL_PATH, path);
  g_file_info_set_attribute_boolean (info, G_FILE_ATTRIBUTE_THUMBNAIL_IS_VALID, valid);
  return info;
}

static void
test_thumbnail_is_used_if_it_is_valid_readable_and_not_tiny (GridFixture *f, gconstpointer data)
{
  grid_show_only (f, info_new ("good/SHOUTED.JPG", "good/grey.jpg", TRUE));
  assert_quarters (f, TRUE);
  grid_show_only (f, info_new ("good/SHOUTED.JPG", "good/grey.jpg", FALSE));
  assert_quarters (f, FALSE);
  grid_show_only (f, info_new ("good/SHOUTED.JPG", "bad/truncated.png", TRUE));
  assert_quarters (f, FALSE);
  grid_show_only (f, info_new ("good/SHOUTED.JPG", "dot.png", TRUE));
  assert_quarters (f, FALSE);

  /* A film has nothing better. */
  grid_show_only (f, info_new ("bad/film.jpg", "dot.png", TRUE));
  g_assert_true (screen_shows (f->widget, 40, 40, (Rgb){ 0, 255, 0 }));
  g_assert_cmpuint (f->failures->len, ==, 0);
}

static void
test_directory_list_is_a_model (GridFixture *f, gconstpointer data)
{
  g_autoptr (GFile) folder = picture_file ("good");
  g_autoptr (GtkDirectoryList) list = gtk_directory_list_new ("standard::name", folder);

  gtk_fx_deform_grid_set_model (f->grid, G_LIST_MODEL (list));
  WAIT_UNTIL (!gtk_directory_list_is_loading (list));
  grid_wait_for_pictures (f);

  g_autoptr (GFileInfo) info = g_list_model_get_item (G_LIST_MODEL (list), 6);
  g_autofree char *name = g_filename_display_name (g_file_info_get_name (info));

  g_assert_cmpstr (tile_get_caption (grid_find_tile (f, 240, 240)), ==, name);
}

/* The widths with and without the scrollbar have different columns. */
static void
test_classic_scrollbar_lets_pictures_arrive_and_the_end_be_reached (GridFixture *f,
                                                                    gconstpointer data)
{
  g_autoptr (GtkWidget) grid = g_object_ref (f->widget);
  g_autoptr (GFile) file = picture_file ("good/SHOUTED.JPG");

  gtk_window_set_focus (f->window, NULL);
  g_object_set (gtk_widget_get_parent (grid), "child", NULL, NULL);
  g_list_store_append (f->items, file);
  gtk_window_set_child (f->window, g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", grid,
                                                 "overlay-scrolling", FALSE, NULL));
  gtk_fx_deform_grid_scroll_to (f->grid, N_ITEMS);
  grid_wait_for_pictures (f);
  harness_wait_for_quiet (grid);
  g_assert_cmpuint (gtk_fx_deform_grid_item_at (f->grid, 20, 590), ==, N_ITEMS);
  g_assert_true (screen_shows (grid, 20, 460, (Rgb){ 254, 0, 0 }));
}

static void
assert_failure (GridFixture *f, guint position, const char *name, const char *cause)
{
  g_autofree char *pattern = g_strdup_printf ("%u: Cannot show “*/%s”: %s", position, name, cause);
  guint matches = 0;

  for (guint i = 0; i < f->failures->len; i++)
    matches += g_pattern_match_simple (pattern, f->failures->pdata[i]);
  g_test_message ("%s", pattern);
  g_assert_cmpuint (matches, ==, 1);
}

static void
test_each_bad_file_is_a_placeholder_and_one_signal_and_the_rest_go_on (GridFixture *f,
                                                                       gconstpointer data)
{
  static const char *const cases[][2] = {
    { "empty.jpg", "The file is empty" },
    { "truncated.jpeg", "The file is truncated" },
    { "truncated progressive.jpeg", "The file is truncated" },
    { "truncated.png", "The file is truncated" },
    { "truncated.bmp", "The file is truncated" },
    { "truncated.webp", "The file is truncated" },
    { "truncated.gif", "?*" },
    { "truncated.tiff", "The file is truncated" },
    { "page.jpg", "*format*" },
    { "huge.png", "It has 16001 × 16000 pixels, which is over the limit of 256 megapixels" },
    { "huge.jpg", "It has 60000 × 60000 pixels*" },
    { "huge.gif", "It has 20000 × 20000 pixels*" },
    { "film.jpg", "The file is over the limit of 1024 MiB" },
    { "pipe.jpg", "It is a pipe*" },
    { "folder.jpg", "It is a folder" },
    { "loop.jpg", "*links*" },
    { "gone <b>.jpg", "The file does not exist" },
  };

  for (guint i = 0; i <= G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *name =
          i == 0 ? g_strdup ("good/SHOUTED.JPG") : g_strconcat ("bad/", cases[i - 1][0], NULL);
      g_autoptr (GFile) file = picture_file (name);

      g_list_store_insert (f->items, i, file);
    }
  for (int round = 0; round < 2; round++)
    {
      gtk_fx_deform_grid_scroll_to (f->grid, N_ITEMS);
      harness_wait_for_frame (f->widget);
      gtk_fx_deform_grid_scroll_to (f->grid, 0);
      grid_wait_for_pictures (f);
    }

  for (guint i = 0; i < f->failures->len; i++)
    g_test_message ("%s", (char *) f->failures->pdata[i]);
  for (guint i = 1; i <= G_N_ELEMENTS (cases); i++)
    {
      guint column = i % COLUMNS, row = i / COLUMNS;
      GtkWidget *tile = grid_find_tile (f, 80 + TILE * column, 80 + TILE * row);

      assert_failure (f, i, cases[i - 1][0], cases[i - 1][1]);
      g_assert_true (gtk_widget_has_css_class (tile, "failed"));
      g_assert_true (gtk_widget_get_mapped (harness_find (tile, GTK_TYPE_IMAGE)));
    }
  g_assert_cmpuint (f->failures->len, ==, G_N_ELEMENTS (cases));
  assert_quarters (f, FALSE);
}

static void
test_file_that_is_saved_again_and_put_back_is_read_again (GridFixture *f, gconstpointer data)
{
  g_autoptr (GFile) good = picture_file ("good/SHOUTED.JPG"), late = picture_file ("late\xe9.jpg");

  grid_show_only (f, g_file_dup (late));
  assert_failure (f, 0, "late*.jpg", "The file does not exist");
  g_assert_true (g_utf8_validate (f->failures->pdata[0], -1, NULL));
  g_assert_true (g_file_copy (good, late, G_FILE_COPY_NONE, NULL, NULL, NULL, NULL));
  grid_show_only (f, g_file_dup (late));
  assert_quarters (f, FALSE);
}

static guchar *
download (GdkTexture *texture, gsize *length)
{
  gsize stride = (gsize) 4 * gdk_texture_get_width (texture);
  guchar *bytes = g_malloc (*length = stride * gdk_texture_get_height (texture));

  gdk_texture_download (texture, bytes, stride);
  return bytes;
}

/* The mean difference in a channel. */
static double
compare_textures (GdkTexture *a, GdkTexture *b)
{
  gsize length, other_length;
  guchar *first = download (a, &length), *second = download (b, &other_length);
  double sum = 0;

  g_assert_cmpint (gdk_texture_get_width (a), ==, gdk_texture_get_width (b));
  g_assert_cmpuint (length, ==, other_length);
  for (gsize i = 0; i < length; i++)
    sum += abs (first[i] - second[i]);
  g_free (first);
  g_free (second);
  return sum / (double) length;
}

/* gdk-pixbuf leaves a PNG's samples as they are. Gamma near 2.2 stands for sRGB. */
static GdkTexture *
load_with_gamma (GFile *file)
{
  g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new_from_file (g_file_peek_path (file), NULL);
  const guchar *contents = g_bytes_get_data (bytes, NULL);
  int n_samples = gdk_pixbuf_get_n_channels (picture);
  double gamma = 2.2;

  for (gsize i = 0; i + 8 < g_bytes_get_size (bytes); i++)
    if (memcmp (contents + i, "gAMA", 4) == 0)
      gamma = 1e5 / (contents[i + 5] << 16 | contents[i + 6] << 8 | contents[i + 7]);

  for (gsize y = 0; fabs (gamma - 2.2) > 0.02 && y < (gsize) gdk_pixbuf_get_height (picture); y++)
    for (int i = 0; i < n_samples * gdk_pixbuf_get_width (picture); i++)
      {
        guchar *sample =
            gdk_pixbuf_get_pixels (picture) + y * gdk_pixbuf_get_rowstride (picture) + i;
        double light = pow (*sample / 255.0, gamma);

        if (i % n_samples < 3)
          *sample = (guchar) round (
              255 * (light < 0.0031308 ? 12.92 * light : 1.055 * pow (light, 1 / 2.4) - 0.055));
      }
  return gdk_texture_new_for_pixbuf (picture);
}

/* gdk-pixbuf's PNG loader is the second opinion. Each photograph has its number printed on it. */
static void
test_outside_collections (GridFixture *f, gconstpointer data)
{
  const char *root = g_getenv ("TEST_PICTURES");

  if (!root)
    {
      g_test_skip ("TEST_PICTURES names no folder with exif/ and pngsuite/");
      return;
    }

  g_autofree char *suite = g_build_filename (root, "pngsuite", NULL);
  g_autoptr (GDir) folder = g_dir_open (suite, 0, NULL);
  g_autoptr (GdkTexture) upright = NULL;
  double worst = 0;
  guint count = 0;

  gtk_fx_deform_grid_set_content_fit (f->grid, GTK_CONTENT_FIT_CONTAIN);
  for (const char *name; (name = g_dir_read_name (folder));)
    if (g_str_has_suffix (name, ".png"))
      {
        g_autoptr (GFile) file = g_file_new_build_filename (suite, name, NULL);
        g_autoptr (GdkTexture) expected = load_with_gamma (file);

        grid_show_only (f, g_object_ref (file));
        worst = MAX (worst, compare_textures (get_texture (f), expected));
        count++;
      }
  g_test_message ("%u PNGs, the worst of which differs by %.2f of 255 on average", count, worst);
  g_assert_cmpuint (count, >, 0);
  g_assert_cmpfloat (worst, <, 1);

  for (int orientation = 0; orientation <= 8; orientation++)
    {
      g_autofree char *name = g_strdup_printf ("Landscape_%d.jpg", orientation);

      grid_show_only (f, g_file_new_build_filename (root, "exif", name, NULL));
      upright = upright ? upright : g_object_ref (get_texture (f));
      g_test_message ("%s differs from the first by %.2f", name,
                      compare_textures (get_texture (f), upright));
      g_assert_cmpfloat (compare_textures (get_texture (f), upright), <, 2);
    }
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  pictures_make ("make_pictures.py");
  grid_add ("/deform-grid/files/every-kind-of-file-shows-upright-under-its-name",
            test_every_kind_of_file_shows_upright_under_its_name);
  grid_add ("/deform-grid/files/g5-every-orientation-has-the-same-aspect",
            test_g5_every_orientation_has_the_same_aspect);
  grid_add ("/deform-grid/files/a-dot-and-a-panorama-show-with-any-fit",
            test_a_dot_and_a_panorama_show_with_any_fit);
  grid_add ("/deform-grid/files/picture-is-decoded-again-for-a-larger-or-magnified-tile",
            test_picture_is_decoded_again_for_a_larger_or_magnified_tile);
  grid_add ("/deform-grid/files/thumbnail-is-used-if-it-is-valid-readable-and-not-tiny",
            test_thumbnail_is_used_if_it_is_valid_readable_and_not_tiny);
  grid_add ("/deform-grid/files/directory-list-is-a-model", test_directory_list_is_a_model);
  grid_add ("/deform-grid/files/classic-scrollbar-lets-pictures-arrive-and-the-end-be-reached",
            test_classic_scrollbar_lets_pictures_arrive_and_the_end_be_reached);
  grid_add ("/deform-grid/files/each-bad-file-is-a-placeholder-and-one-signal-and-the-rest-go-on",
            test_each_bad_file_is_a_placeholder_and_one_signal_and_the_rest_go_on);
  grid_add ("/deform-grid/files/file-that-is-saved-again-and-put-back-is-read-again",
            test_file_that_is_saved_again_and_put_back_is_read_again);
  grid_add ("/deform-grid/files/outside-collections", test_outside_collections);
  return g_test_run ();
}
