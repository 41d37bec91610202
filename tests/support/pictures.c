#include "pictures.h"

char *
picture_path (const char *name)
{
  return g_build_filename (g_get_user_runtime_dir (), "pictures", name, NULL);
}

GFile *
picture_file (const char *name)
{
  g_autofree char *path = picture_path (name);

  return g_file_new_for_path (path);
}

/* The system's Python has Pillow, and needs the system's libraries. */
void
pictures_make (const char *script)
{
  g_autofree char *folder = picture_path (NULL);
  g_autofree char *path = g_build_filename (g_getenv ("TEST_SUPPORT_DIR"), script, NULL);
  g_auto (GStrv) variables = g_environ_unsetenv (g_get_environ (), "LD_LIBRARY_PATH");
  const char *command[] = { "/usr/bin/python3", "-B", path, folder, NULL };
  int status;

  g_assert_true (g_spawn_sync (NULL, (char **) command, variables, G_SPAWN_DEFAULT, NULL, NULL,
                               NULL, NULL, &status, NULL));
  g_assert_cmpint (status, ==, 0);
}

GBytes *
picture_encode (const char *format, int width, int height, Rgb color)
{
  g_autoptr (GdkPixbuf) picture = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, width, height);
  char *contents;
  gsize length;

  gdk_pixbuf_fill (picture, (guint32) color.red << 24 | color.green << 16 | color.blue << 8 | 0xff);
  g_assert_true (gdk_pixbuf_save_to_buffer (picture, &contents, &length, format, NULL, NULL));
  return g_bytes_new_take (contents, length);
}

GFile *
picture_write (const char *name, GBytes *contents)
{
  g_autofree char *path = picture_path (name), *folder = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (folder, 0700), ==, 0);
  g_assert_true (g_file_set_contents_full (path, g_bytes_get_data (contents, NULL),
                                           (gssize) g_bytes_get_size (contents),
                                           G_FILE_SET_CONTENTS_NONE, 0600, NULL));
  return picture_file (name);
}

Shot *
paintable_shot (gpointer paintable, int width, int height)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);
  Shot *shot = g_new (Shot, 1);

  gtk_snapshot_append_color (snapshot, &(GdkRGBA){ 1, 1, 1, 1 },
                             &GRAPHENE_RECT_INIT (0, 0, width, height));
  gdk_paintable_snapshot (paintable, snapshot, width, height);

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  gsk_render_node_draw (node, cr);
  cairo_surface_flush (surface);

  const guint32 *pixels = (const guint32 *) cairo_image_surface_get_data (surface);

  *shot = (Shot){ width, height, 1, g_new (Rgb, (gsize) width * height) };
  for (int i = 0; i < width * height; i++)
    shot->pixels[i] = (Rgb){ (int) (pixels[i] >> 16 & 255), (int) (pixels[i] >> 8 & 255),
                             (int) (pixels[i] & 255) };
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return shot;
}
