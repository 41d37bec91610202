#include "photos.h"

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <stdio.h>
#include <unistd.h>

#define WIDTH 4000
#define HEIGHT 3000

/* The noise gives the file a real photo's size. */
void
photos_write (const char *folder, int count)
{
  g_autoptr (GdkPixbuf) photo = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, WIDTH, HEIGHT);
  g_autoptr (GRand) random = g_rand_new_with_seed (1);
  g_autofree char *first = g_build_filename (folder, "0.jpg", NULL);
  guchar *pixels = gdk_pixbuf_get_pixels (photo);

  for (gsize i = 0; i < gdk_pixbuf_get_byte_length (photo); i++)
    pixels[i] = i / 3 % WIDTH / 20 + g_rand_int_range (random, 0, 40);
  g_assert_true (gdk_pixbuf_save (photo, first, "jpeg", NULL, "quality", "90", NULL));
  for (int i = 1; i < count; i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%d.jpg", folder, i);

      g_assert_cmpint (link (first, path), ==, 0);
    }
}

void
photos_forget_peak_memory (void)
{
  FILE *file = fopen ("/proc/self/clear_refs", "w");

  g_assert_nonnull (file);
  fputs ("5", file);
  g_assert_cmpint (fclose (file), ==, 0);
}
