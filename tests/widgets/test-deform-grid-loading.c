/* When files are read, seen through files that wait at a gate and note who opens them. */
#include "grid-fixture.h"

#define MOST_WORKERS 4

G_DECLARE_FINAL_TYPE (GatedFile, gated_file, GATED, FILE, GObject)

struct _GatedFile
{
  GObject parent_instance;

  guint number;
};

static GMutex lock;
static GArray *opened; /* numbers */
static gboolean gate_is_open, forbidden;
static int n_cancelled;
static int n_deaf; /* the files below this number hang even when they are cancelled */
static GThread *main_thread;

static char *
get_uri (GFile *file)
{
  return g_strdup_printf ("gated:%u", GATED_FILE (file)->number);
}

static gboolean
is_native (GFile *file)
{
  return FALSE;
}

static GFileInfo *
query_info (GFile *file,
            const char *attributes,
            GFileQueryInfoFlags flags,
            GCancellable *cancellable,
            GError **error)
{
  g_assert_true (g_thread_self () != main_thread);
  return g_file_info_new ();
}

static GFileInputStream *
open_for_reading (GFile *file, GCancellable *cancellable, GError **error)
{
  g_mutex_lock (&lock);
  g_array_append_val (opened, GATED_FILE (file)->number);
  g_mutex_unlock (&lock);

  while ((!g_atomic_int_get (&gate_is_open) && !g_cancellable_is_cancelled (cancellable))
         || (int) GATED_FILE (file)->number < g_atomic_int_get (&n_deaf))
    g_usleep (1000);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    g_atomic_int_inc (&n_cancelled);
  else if (forbidden)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, "no");
  else
    {
      g_autoptr (GFile) real =
          g_file_new_build_filename (g_get_user_runtime_dir (), "green.png", NULL);

      return g_file_read (real, NULL, error);
    }
  return NULL;
}

static void
file_init (GFileIface *iface)
{
  iface->get_uri = iface->get_basename = iface->get_parse_name = get_uri;
  iface->is_native = is_native;
  iface->query_info = query_info;
  iface->read_fn = open_for_reading;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (GatedFile,
                               gated_file,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_FILE, file_init))

static void
gated_file_class_init (GatedFileClass *klass)
{
}

static void
gated_file_init (GatedFile *self)
{
}

static GObject *
gated_file_new (guint number)
{
  GatedFile *file = g_object_new (gated_file_get_type (), NULL);

  file->number = number;
  return G_OBJECT (file);
}

static guint
count_opened (guint first, guint end)
{
  guint count = 0;

  g_mutex_lock (&lock);

  for (guint i = 0; i < opened->len; i++)
    count += g_array_index (opened, guint, i) >= first && g_array_index (opened, guint, i) < end;
  g_mutex_unlock (&lock);
  return count;
}

static void
use_gated_files (GridFixture *f, gboolean open)
{
  g_autoptr (GListModel) files = endless_model_new (1000000, gated_file_new);

  g_mutex_lock (&lock);
  g_array_set_size (opened, 0);
  g_mutex_unlock (&lock);
  g_atomic_int_set (&n_cancelled, 0);
  g_atomic_int_set (&gate_is_open, open);
  gtk_fx_deform_grid_set_model (f->grid, files);
}

static void
show_row (GridFixture *f, guint row)
{
  gtk_adjustment_set_value (f->down, (double) row * TILE);
  harness_wait_for_frame (f->widget);
}

static void
test_frames_go_on_and_loading_is_true_while_files_hang (GridFixture *f, gconstpointer data)
{
  guint notifies = 0;

  harness_count (f->grid, "notify::loading", &notifies);
  use_gated_files (f, FALSE);
  WAIT_UNTIL (count_opened (0, 20) > 0 && notifies == 1);
  mouse_move (f->widget, 240, 240);
  g_assert_cmpuint (gtk_fx_deform_grid_get_hovered (f->grid), ==, 6);
  g_assert_true (gtk_fx_deform_grid_get_loading (f->grid));

  g_atomic_int_set (&gate_is_open, TRUE);
  grid_wait_for_pictures (f);
  g_assert_cmpuint (notifies, ==, 2);
  g_assert_true (screen_shows (f->widget, 700, 500, (Rgb){ 0, 255, 0 }));
}

static void
test_what_is_scrolled_away_is_cancelled_and_what_is_in_view_goes_first (GridFixture *f,
                                                                        gconstpointer data)
{
  use_gated_files (f, FALSE);
  WAIT_UNTIL (count_opened (0, 20) > 0);
  show_row (f, 1000);
  WAIT_UNTIL (g_atomic_int_get (&n_cancelled) > 0 && count_opened (5000, 5020) > 0);
  g_atomic_int_set (&gate_is_open, TRUE);
  WAIT_UNTIL (count_opened (4995, 5025) == 30);

  /* Workers may note their files in another order than they took them. */
  for (guint i = opened->len - 30; i < opened->len - 10 - MOST_WORKERS; i++)
    g_assert_true (g_array_index (opened, guint, i) >= 5000
                   && g_array_index (opened, guint, i) < 5020);
  g_assert_cmpuint (f->failures->len, ==, 0);
}

static void
test_cache_saves_a_second_reading_up_to_its_bytes (GridFixture *f, gconstpointer data)
{
  use_gated_files (f, TRUE);
  grid_wait_for_pictures (f);
  show_row (f, 100);
  grid_wait_for_pictures (f);
  show_row (f, 0);
  g_assert_false (gtk_fx_deform_grid_get_loading (f->grid));
  g_assert_cmpuint (count_opened (0, 20), ==, 20);

  /* Twenty pictures are 2 MB. */
  for (guint row = 10; row < 360; row += 10)
    {
      show_row (f, row);
      grid_wait_for_pictures (f);
    }
  show_row (f, 0);
  grid_wait_for_pictures (f);
  g_assert_cmpuint (count_opened (5, 20), ==, 30);
}

static void
test_files_that_hang_hold_up_no_others_and_are_opened_once (GridFixture *f, gconstpointer data)
{
  g_atomic_int_set (&n_deaf, 10);
  use_gated_files (f, TRUE);
  WAIT_UNTIL (screen_shows (f->widget, 700, 500, (Rgb){ 0, 255, 0 }));
  for (int round = 0; round < 3; round++)
    {
      show_row (f, 100);
      grid_wait_for_pictures (f);
      harness_wait (100);
      show_row (f, 0);
    }
  g_assert_true (gtk_fx_deform_grid_get_loading (f->grid));
  g_assert_cmpuint (count_opened (0, 10), ==, 10);

  g_atomic_int_set (&n_deaf, 0);
  grid_wait_for_pictures (f);
  g_assert_true (screen_shows (f->widget, 80, 80, (Rgb){ 0, 255, 0 }));
}

static void
test_hovering_over_a_tile_again_decodes_nothing (GridFixture *f, gconstpointer data)
{
  use_gated_files (f, TRUE);
  grid_wait_for_pictures (f);
  for (int round = 0; round < 3; round++)
    {
      mouse_move (f->widget, 400, 240);
      WAIT_UNTIL (count_opened (7, 8) > 1);
      harness_skip_to_quiet (f->widget);
      mouse_leave ();
      harness_skip_to_quiet (f->widget);
    }
  g_assert_cmpuint (count_opened (7, 8), ==, 2);
}

static void
test_unreadable_file_says_so (GridFixture *f, gconstpointer data)
{
  forbidden = TRUE;
  g_atomic_int_set (&gate_is_open, TRUE);
  grid_show_only (f, gated_file_new (7));
  g_assert_cmpuint (f->failures->len, ==, 1);
  g_assert_cmpstr (f->failures->pdata[0], ==,
                   "0: Cannot show “gated:7”: Permission to read it was denied");
  forbidden = FALSE;
}

static void
remove_item (GtkFxDeformGrid *grid, guint position, const GError *error, GListStore *items)
{
  g_list_store_remove (items, position);
}

static void
test_handler_may_remove_the_item_that_failed (GridFixture *f, gconstpointer data)
{
  for (int i = 0; i < 60; i++)
    {
      g_autofree char *name = g_strdup_printf ("missing %d", i);
      g_autoptr (GFile) file = g_file_new_build_filename (g_get_user_runtime_dir (), name, NULL);

      g_list_store_insert (f->items, 0, file);
    }
  g_signal_connect (f->grid, "load-failed", G_CALLBACK (remove_item), f->items);
  WAIT_UNTIL (g_list_model_get_n_items (G_LIST_MODEL (f->items)) == N_ITEMS);
  g_assert_true (screen_shows (f->widget, 80, 80, item_color (0)));
}

static void
test_grid_is_freed_while_its_files_hang (GridFixture *f, gconstpointer data)
{
  use_gated_files (f, FALSE);
  WAIT_UNTIL (count_opened (0, 20) > 0);
  gtk_window_destroy (f->window);
  WAIT_UNTIL (!f->grid && g_atomic_int_get (&n_cancelled) == (int) count_opened (0, 100));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);

  g_autoptr (GdkPixbuf) green = gdk_pixbuf_new (GDK_COLORSPACE_RGB, FALSE, 8, TILE, TILE);
  g_autofree char *path = g_build_filename (g_get_user_runtime_dir (), "green.png", NULL);

  gdk_pixbuf_fill (green, 0x00ff00ff);
  g_assert_true (gdk_pixbuf_save (green, path, "png", NULL, NULL));
  opened = g_array_new (FALSE, FALSE, sizeof (guint));
  main_thread = g_thread_self ();

  grid_add ("/deform-grid/loading/frames-go-on-and-loading-is-true-while-files-hang",
            test_frames_go_on_and_loading_is_true_while_files_hang);
  grid_add (
      "/deform-grid/loading/what-is-scrolled-away-is-cancelled-and-what-is-in-view-goes-first",
      test_what_is_scrolled_away_is_cancelled_and_what_is_in_view_goes_first);
  grid_add ("/deform-grid/loading/cache-saves-a-second-reading-up-to-its-bytes",
            test_cache_saves_a_second_reading_up_to_its_bytes);
  grid_add ("/deform-grid/loading/files-that-hang-hold-up-no-others-and-are-opened-once",
            test_files_that_hang_hold_up_no_others_and_are_opened_once);
  grid_add ("/deform-grid/loading/hovering-over-a-tile-again-decodes-nothing",
            test_hovering_over_a_tile_again_decodes_nothing);
  grid_add ("/deform-grid/loading/unreadable-file-says-so", test_unreadable_file_says_so);
  grid_add ("/deform-grid/loading/handler-may-remove-the-item-that-failed",
            test_handler_may_remove_the_item_that_failed);
  grid_add ("/deform-grid/loading/grid-is-freed-while-its-files-hang",
            test_grid_is_freed_while_its_files_hang);
  return g_test_run ();
}
