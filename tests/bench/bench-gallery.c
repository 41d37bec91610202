/* The frames of a gallery under a moving pointer and in a fling, beside GtkGridView scrolling the same tiles. */
#include "scene.h"
#include "stock-grid.h"

#include <math.h>

#define N_PICTURES 97
#define SIDE 160
#define SPEED 1000 /* px/s */

static GdkTexture *
picture_new (guint number)
{
  guint8 *pixels = g_malloc ((gsize) 3 * SIDE * SIDE);
  g_autoptr (GBytes) bytes = g_bytes_new_take (pixels, (gsize) 3 * SIDE * SIDE);

  for (guint i = 0; i < 3 * SIDE * SIDE; i++)
    pixels[i] = 37 * number * (i % 3 + 1) + i / 3 % SIDE + i / 3 / SIDE / (i % 3 + 1);
  return gdk_memory_texture_new (SIDE, SIDE, GDK_MEMORY_R8G8B8, bytes, (gsize) 3 * SIDE);
}

static GListModel *
pictures_new (guint count)
{
  static GdkTexture *pictures[N_PICTURES];
  GListStore *store = g_list_store_new (GDK_TYPE_TEXTURE);

  for (guint i = 0; i < count; i++)
    {
      if (!pictures[i % N_PICTURES])
        pictures[i % N_PICTURES] = picture_new (i);
      g_list_store_append (store, pictures[i % N_PICTURES]);
    }
  return G_LIST_MODEL (store);
}

/* Eight columns fill the window. */
static GtkWidget *
gallery_new (guint count)
{
  g_autoptr (GListModel) pictures = pictures_new (count);

  return g_object_new (
      GTK_FX_TYPE_SCROLL_AREA, "child",
      g_object_new (GTK_FX_TYPE_DEFORM_GRID, "model", pictures, "tile-size", 156, NULL), NULL);
}

/* A figure of eight, at about the speed of the peer. */
static void
hover (GtkWidget *area, double time)
{
  mouse_warp ((int) (SCENE_WIDTH * (0.5 + 0.3 * sin (2.5 * time))),
              (int) (SCENE_HEIGHT * (0.5 + 0.25 * sin (5 * time))));
}

static void
enter (GtkWidget *area)
{
  mouse_move (area, SCENE_WIDTH / 2, SCENE_HEIGHT / 2);
}

/* It goes about as far in a second as the peer. */
static void
fling (GtkWidget *area)
{
  gtk_fx_scroll_area_fling (GTK_FX_SCROLL_AREA (area), 0, 2.4 * SPEED);
}

static GtkWidget *
stock_new (guint count)
{
  return stock_grid_new (pictures_new (count));
}

static void
scroll (GtkWidget *stock, double time)
{
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (stock)),
                            SPEED * time);
}

int
main (int argc, char **argv)
{
  const Scene gallery = { "A bulge among 1,000 tiles", gallery_new, 1000, enter, .move = hover };
  const Scene stock = { "GtkGridView", stock_new, 1000, .move = scroll };

  harness_init (&argc, &argv);
  scene_compare (gallery, stock);
  scene_compare ((Scene){ "A fling", gallery_new, 1000, NULL, fling }, stock);
  if (!harness_expects_software ())
    scene_compare ((Scene){ "Among 10,000", gallery_new, 10000, enter, .move = hover }, gallery);
  return 0;
}
