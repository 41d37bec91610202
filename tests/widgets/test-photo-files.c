/* Each way in which a file states its colour, alpha or orientation, and files that are cut short. */
#include "harness.h"
#include "pictures.h"

static Shot *
develop (GtkFxPhoto *photo, int width, int height)
{
  shot_free (paintable_shot (photo, width, height));
  WAIT_UNTIL (!gtk_fx_photo_get_loading (photo));
  return paintable_shot (photo, width, height);
}

/* Each is read from its file, and from its bytes. */
static void
check_folder (const char *name, guint count, void (*check) (GtkFxPhoto *photo))
{
  g_autofree char *path = picture_path (name);
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);

  for (const char *entry; (entry = g_dir_read_name (folder)); count--)
    {
      g_autoptr (GFile) file = g_file_new_build_filename (path, entry, NULL);
      g_autoptr (GBytes) bytes = g_file_load_bytes (file, NULL, NULL, NULL);
      g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new (file);

      g_test_message ("%s", entry);
      check (photo);
      gtk_fx_photo_set_bytes (photo, bytes);
      check (photo);
    }
  g_assert_cmpuint (count, ==, 0);
}

static void
assert_color (GtkFxPhoto *photo, Rgb expected, int tolerance)
{
  for (int size = 1; size <= 24; size *= 24)
    {
      g_autoptr (Shot) shot = develop (photo, 2 * size, size);
      Rgb found = shot_pixel (shot, size, size / 2);

      g_assert_no_error (gtk_fx_photo_get_error (photo));
      if (rgb_difference (found, expected) > tolerance)
        g_error ("It is (%d, %d, %d)", found.red, found.green, found.blue);
    }
}

static void
check_green (GtkFxPhoto *photo)
{
  assert_color (photo, (Rgb){ 40, 170, 70 }, 4);
}

static void
check_grey (GtkFxPhoto *photo)
{
  assert_color (photo, (Rgb){ 100, 100, 100 }, 1);
}

static void
check_pink (GtkFxPhoto *photo)
{
  assert_color (photo, (Rgb){ 223, 132, 132 }, 2);
}

static void
test_every_statement_of_colour_is_honoured (void)
{
  check_folder ("green", 29, check_green);
  check_folder ("grey", 7, check_grey);
}

static void
test_every_kind_of_alpha_looks_the_same (void)
{
  check_folder ("pink", 10, check_pink);
}

static void
check_upright (GtkFxPhoto *photo)
{
  static const Rgb colors[] = { { 255, 0, 0 }, { 0, 255, 0 }, { 0, 0, 255 }, { 255, 255, 255 } };
  g_autoptr (Shot) shot = develop (photo, 48, 24);

  g_assert_no_error (gtk_fx_photo_get_error (photo));
  g_assert_cmpint (gdk_paintable_get_intrinsic_width (GDK_PAINTABLE (photo)), ==, 48);
  g_assert_cmpint (gdk_paintable_get_intrinsic_height (GDK_PAINTABLE (photo)), ==, 24);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (rgb_difference (shot_pixel (shot, i % 2 ? 44 : 3, i / 2 ? 21 : 2), colors[i]),
                     <=, 3);
}

static void
test_a_picture_with_all_its_pixels_is_upright (void)
{
  check_folder ("upright", 30, check_upright);
}

static void
check_cut (GtkFxPhoto *photo)
{
  g_autoptr (Shot) shot = develop (photo, 20, 10);

  g_assert_error (gtk_fx_photo_get_error (photo), G_IO_ERROR, G_IO_ERROR_PARTIAL_INPUT);
  assert_rgb (shot_pixel (shot, 2, 1), 255, 255, 255);
}

static void
test_a_picture_that_lacks_pixels_is_an_error (void)
{
  check_folder ("cut", 21, check_cut);
}

/* At the edges the pattern itself is uneven. */
static void
check_dots (GtkFxPhoto *photo)
{
  static const int sizes[] = { 160, 150, 97, 71, 50, 37, 23 };

  for (guint i = 0; i < G_N_ELEMENTS (sizes); i++)
    {
      g_autoptr (Shot) shot = develop (photo, sizes[i], sizes[i]);
      int low = 255, high = 0;

      for (int y = 3; y < sizes[i] - 3; y++)
        for (int x = 3; x < sizes[i] - 3; x++)
          {
            low = MIN (low, shot_pixel (shot, x, y).green);
            high = MAX (high, shot_pixel (shot, x, y).green);
          }
      g_assert_cmpint (high - low, <, 3);
    }
}

static void
test_fine_dots_shrink_to_an_even_grey (void)
{
  check_folder ("dots", 10, check_dots);
}

static void
test_a_picture_past_the_limit_is_refused_by_its_header (void)
{
  static const char bmp[] = "BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0\x20\x4e\0\0\xe0\xb1\xff\xff";
  static const char pnm[] = "P6\n# 1 1\n20000 20000\n255\n";
  static const char heif[] = "\0\0\0\x10"
                             "ftypavif\0\0\0\0\0\0\0\x14ispe\0\0\0\0\0\0\x4e\x20\0\0\x4e\x20";
  static const char webp[] = "RIFF\xff\0\0\0WEBPVP8X\x0a\0\0\0\x02\0\0\0\x1f\x4e\0\x1f\x4e\0";
  GBytes *files[] = { g_bytes_new_static (bmp, sizeof bmp), g_bytes_new_static (pnm, sizeof pnm),
                      g_bytes_new_static (heif, sizeof heif),
                      g_bytes_new_static (webp, sizeof webp) };

  for (guint i = 0; i < G_N_ELEMENTS (files); i++)
    {
      g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new_for_bytes (files[i]);

      WAIT_UNTIL (!gtk_fx_photo_get_loading (photo));
      g_assert_error (gtk_fx_photo_get_error (photo), G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE);
      g_assert_cmpstr (gtk_fx_photo_get_error (photo)->message, ==,
                       "Cannot show the picture: It has 20000 × 20000 pixels, which is over the "
                       "limit of 256 megapixels");
      g_bytes_unref (files[i]);
    }
}

static void
check_damage (GtkFxPhoto *photo)
{
  gsize length;
  const guchar *whole = gtk_fx_photo_get_bytes (photo)
                            ? g_bytes_get_data (gtk_fx_photo_get_bytes (photo), &length)
                            : NULL;

  /* The formats that gdk-pixbuf reads are its own to guard. */
  for (int round = 0; whole && whole[0] != 0 && whole[0] != 'B' && whole[0] != 'P'
                      && round < (g_test_thorough () ? 300 : 6);
       round++)
    {
      guchar *contents = g_memdup2 (whole, length);

      for (int i = 0; i < 3; i++)
        contents[g_test_rand_int_range (12, (int) length)] = (guchar) g_test_rand_int ();

      g_autoptr (GBytes) bytes = g_bytes_new_take (contents, length);
      g_autoptr (GtkFxPhoto) damaged = gtk_fx_photo_new_for_bytes (bytes);

      shot_free (develop (damaged, 10, 5));
      g_assert_true (gtk_fx_photo_get_error (damaged)
                     || gdk_paintable_get_intrinsic_width (GDK_PAINTABLE (damaged)) > 0);
    }
}

static void
test_a_damaged_file_ends_as_a_picture_or_an_error (void)
{
  check_folder ("green", 29, check_damage);
  check_folder ("pink", 10, check_damage);
  check_folder ("upright", 30, check_damage);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  pictures_make ("make_stated_pictures.py");
  g_test_add_func ("/photo/files/every-statement-of-colour-is-honoured",
                   test_every_statement_of_colour_is_honoured);
  g_test_add_func ("/photo/files/every-kind-of-alpha-looks-the-same",
                   test_every_kind_of_alpha_looks_the_same);
  g_test_add_func ("/photo/files/a-picture-with-all-its-pixels-is-upright",
                   test_a_picture_with_all_its_pixels_is_upright);
  g_test_add_func ("/photo/files/a-picture-that-lacks-pixels-is-an-error",
                   test_a_picture_that_lacks_pixels_is_an_error);
  g_test_add_func ("/photo/files/fine-dots-shrink-to-an-even-grey",
                   test_fine_dots_shrink_to_an_even_grey);
  g_test_add_func ("/photo/files/a-picture-past-the-limit-is-refused-by-its-header",
                   test_a_picture_past_the_limit_is_refused_by_its_header);
  g_test_add_func ("/photo/files/a-damaged-file-ends-as-a-picture-or-an-error",
                   test_a_damaged_file_ends_as_a_picture_or_an_error);
  return g_test_run ();
}
