/* The code that is chosen for AVX2 gives the same bits as a build of this program without it. */
#include "core-scenes.h"
#include "render/software/gtk-fx-software-painter-private.h"
#include "seed.h"

#define IMAGE_SIDE 200
#define PAINTED_FRAMES 4

static void
add_array (GChecksum *sum, GArray *array)
{
  g_checksum_update (sum, (guchar *) array->data,
                     (gssize) array->len * g_array_get_element_size (array));
}

static void
add_frame (const FxDrawList *list, int frame, gpointer sum)
{
  if ((frame + 1) % (CORE_SCENE_FRAMES / PAINTED_FRAMES) != 0)
    return;

  GtkFxPixels pixels = gtk_fx_software_paint (list, &(GtkFxCanvas){ 1280, 800, 1280, 800 });

  add_array (sum, list->vertices);
  for (guint i = 0; i < list->patches->len; i++)
    g_checksum_update (sum, (guchar *) &g_array_index (list->patches, FxPatch, i).quad,
                       sizeof (FxQuad));
  g_checksum_update (sum, (guchar *) pixels.data, (gssize) 4 * pixels.width * pixels.height);
  g_free (pixels.data);
}

/* A line for each scene. */
static char *
get_digests (void)
{
  FxImage image = { .pixels = gtk_fx_pixels_new (IMAGE_SIDE, IMAGE_SIDE) };
  GString *lines = g_string_new (NULL);

  for (guint32 i = 0; i < IMAGE_SIDE * IMAGE_SIDE; i++)
    image.pixels.data[i] = (i * 2654435761U & 0x7f7f7f7f) | 0x80000000;

  for (guint scene = 0; core_scene_names[scene]; scene++)
    {
      g_autoptr (GChecksum) sum = g_checksum_new (G_CHECKSUM_MD5);

      core_scene_play (scene, &image, add_frame, sum);
      g_string_append_printf (lines, "%s %s\n", core_scene_names[scene],
                              g_checksum_get_string (sum));
    }
  g_free (image.pixels.data);
  return g_string_free (lines, FALSE);
}

static void
test_portable_build_gives_the_same_bits (void)
{
  const char *command[] = { g_getenv ("TEST_PORTABLE_BUILD"), "print", NULL };
  g_autofree char *portable = NULL, *usual = NULL;
  gboolean has_choice = FALSE;

#ifdef FX_HAVE_TARGET_CLONES
  has_choice = __builtin_cpu_supports ("avx2");
#endif
  if (!has_choice)
    {
      g_test_skip ("Both builds would run the same code");
      return;
    }

  g_assert_true (
      g_spawn_sync (NULL, (char **) command, NULL, 0, NULL, NULL, &portable, NULL, NULL, NULL));
  usual = get_digests ();
  g_assert_cmpstr (usual, ==, portable);
}

int
main (int argc, char **argv)
{
  if (argc == 2 && g_str_equal (argv[1], "print"))
    {
      g_autofree char *digests = get_digests ();

      g_print ("%s", digests);
      return 0;
    }

  seeded_test_init (&argc, &argv);
  g_test_add_func ("/vectors/portable-build-gives-the-same-bits",
                   test_portable_build_gives_the_same_bits);
  return g_test_run ();
}
