/* The tiling, the cache, the atlas and the search for a file's end. */
#include "base/atlas.h"
#include "grid/tiling.h"
#include "pictures/gtk-fx-cache-private.h"
#include "seed.h"

static FxTiling
random_tiling (void)
{
  int tile_size = g_test_rand_int_range (32, 300);

  return (FxTiling){ g_test_rand_int_range (tile_size, 2000),
                     tile_size,
                     g_test_rand_int_range (0, 257),
                     g_test_rand_bit (),
                     g_test_rand_bit (),
                     G_MAXUINT };
}

static void
test_tiles_fill_the_width_with_exact_gaps (void)
{
  for (int run = 0; run < 2000; run++)
    {
      FxTiling tiling = random_tiling ();
      guint columns = fx_tiling_count_columns (&tiling),
            row = g_test_rand_int_range (0, G_MAXINT / 64);
      double left = 0;

      for (guint i = 0; i < columns; i++)
        {
          guint position = row * columns + (tiling.mirrored ? columns - 1 - i : i);
          FxRect tile = fx_tiling_get_tile (&tiling, position);

          g_assert_cmpfloat (tile.origin.x, ==, left);
          g_assert_cmpfloat (MIN (tile.size.x, tile.size.y), >=,
                             tiling.tile_size * (tiling.irregular ? 0.5 : 1));
          g_assert_cmpfloat (fx_tiling_get_tile (&tiling, position + columns).origin.y, ==,
                             tile.origin.y + tile.size.y + tiling.spacing);
          g_assert_cmpint (fx_tiling_find_row (&tiling, tile.origin.y), ==, row);
          g_assert_cmpint (
              fx_tiling_find_row (&tiling, tile.origin.y + tile.size.y + tiling.spacing - 0.5), ==,
              row);
          left += tile.size.x + tiling.spacing;
        }
      g_assert_cmpfloat (left - tiling.spacing, ==, tiling.width);
    }
}

static void
test_irregular_rows_and_columns_are_uneven (void)
{
  FxTiling tiling = { 1000, 160, 4, TRUE, FALSE, 1000 };
  FxRect sizes = { fx_tiling_get_tile (&tiling, 0).size };

  for (guint position = 0; position < 24; position++)
    sizes = fx_rect_union (sizes, (FxRect){ fx_tiling_get_tile (&tiling, position).size });
  g_assert_cmpfloat (MIN (sizes.size.x, sizes.size.y), >, 40);
}

static void
test_mesh_covers_the_viewport_and_its_cells_are_the_tiles (void)
{
  FxMesh mesh;

  fx_mesh_init (&mesh);
  for (int run = 0; run < 500; run++)
    {
      FxTiling tiling = random_tiling ();
      double top = g_test_rand_int_range (0, 1000000);

      fx_tiling_build_mesh (&tiling, top, 700, 160, &mesh);
      g_assert_cmpfloat (fx_mesh_node (&mesh, 0, 0).y, <=, 0);
      g_assert_cmpfloat (fx_mesh_node (&mesh, 0, fx_mesh_count_lines (&mesh, 1) - 1).y, >=, 700);

      guint position = (guint) fx_tiling_find_row (&tiling, top) * fx_tiling_count_columns (&tiling)
                       + run % fx_tiling_count_columns (&tiling);
      FxRect cell = fx_mesh_get_cell_rect (&mesh, fx_tiling_get_cell (&tiling, &mesh, position));
      FxRect tile = fx_tiling_add_gaps (&tiling, fx_tiling_get_tile (&tiling, position));

      cell.origin.y += top;
      g_assert_cmpfloat (fx_vec_distance (cell.origin, tile.origin)
                             + fx_vec_distance (cell.size, tile.size),
                         ==, 0);
    }

  fx_tiling_build_mesh (&(FxTiling){ 100000, 32, 0, .n_items = G_MAXUINT }, 0, 1e7, 160, &mesh);
  g_assert_cmpuint ((guint64) (fx_mesh_count_lines (&mesh, 0) - 1)
                        * (fx_mesh_count_lines (&mesh, 1) - 1),
                    ==, FX_TILING_MAX_TILES);
  fx_mesh_clear (&mesh);
}

static void
count_free (gpointer count)
{
  (*(guint *) count)++;
}

static void
test_cache_keeps_to_its_bytes_and_drops_the_least_recently_used (void)
{
  guint freed = 0;
  GtkFxCache cache;

  gtk_fx_cache_init (&cache, 3500, count_free);
  for (const char *const *key = (const char *[]){ "a", "b", "c", "c", NULL }; *key; key++)
    gtk_fx_cache_insert (&cache, *key, &freed, 1000);
  gtk_fx_cache_lookup (&cache, "a");
  gtk_fx_cache_insert (&cache, "d", &freed, 1000);
  gtk_fx_cache_insert (&cache, "huge", &freed, 4000);

  g_assert_true (gtk_fx_cache_lookup (&cache, "a") && gtk_fx_cache_lookup (&cache, "c")
                 && gtk_fx_cache_lookup (&cache, "d"));
  g_assert_false (gtk_fx_cache_lookup (&cache, "b") || gtk_fx_cache_lookup (&cache, "huge"));
  g_assert_cmpuint (cache.bytes, <=, 3500);
  g_assert_cmpuint (freed, ==, 3);
  gtk_fx_cache_clear (&cache);
  g_assert_cmpuint (freed, ==, 6);
}

static gboolean
overlap (const FxAtlasSlot *a, const FxAtlasSlot *b)
{
  return a->x < b->x + b->width && b->x < a->x + a->width && a->y < b->y + b->height
         && b->y < a->y + a->height;
}

static void
test_atlas_places_each_picture_once_as_they_scroll_by (void)
{
  guint placed = 0;
  FxAtlas atlas;

  fx_atlas_init (&atlas);
  fx_atlas_reset (&atlas, 1024);
  for (guint first = 0; first < 600; first += 5)
    {
      const FxAtlasSlot *slots[20];

      fx_atlas_begin_batch (&atlas);
      for (guint i = 0; i < 20; i++)
        slots[i] = fx_atlas_find (&atlas, first + i);
      for (guint i = 0; i < 20; i++)
        {
          int width = 150 + (int) (first + i) % 5 * 10;

          placed += !slots[i];
          slots[i] = slots[i] ? slots[i] : fx_atlas_place (&atlas, first + i, width, 164);
          g_assert_cmpint (slots[i]->width, >=, width);
          g_assert_cmpint (MAX (slots[i]->x + slots[i]->width, slots[i]->y + slots[i]->height), <=,
                           1024);
          for (guint other = 0; other < i; other++)
            g_assert_false (overlap (slots[i], slots[other]));
        }
    }
  g_assert_cmpuint (placed, ==, 615);
  g_assert_null (fx_atlas_place (&atlas, 9999, 1000, 1000));
  fx_atlas_clear (&atlas);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  g_test_add_func ("/gallery/tiles-fill-the-width-with-exact-gaps",
                   test_tiles_fill_the_width_with_exact_gaps);
  g_test_add_func ("/gallery/irregular-rows-and-columns-are-uneven",
                   test_irregular_rows_and_columns_are_uneven);
  g_test_add_func ("/gallery/mesh-covers-the-viewport-and-its-cells-are-the-tiles",
                   test_mesh_covers_the_viewport_and_its_cells_are_the_tiles);
  g_test_add_func ("/gallery/cache-keeps-to-its-bytes-and-drops-the-least-recently-used",
                   test_cache_keeps_to_its_bytes_and_drops_the_least_recently_used);
  g_test_add_func ("/gallery/atlas-places-each-picture-once-as-they-scroll-by",
                   test_atlas_places_each_picture_once_as_they_scroll_by);
  return g_test_run ();
}
