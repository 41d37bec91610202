/* Once its arrays have grown, the core takes nothing from the heap. */
#include "core-scenes.h"
#include "seed.h"

#include <stdlib.h>

static guint n_allocations;

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__)
#define CAN_COUNT TRUE

void *__libc_malloc (size_t size);
void *__libc_calloc (size_t count, size_t size);
void *__libc_realloc (void *memory, size_t size);

void *
malloc (size_t size)
{
  n_allocations++;
  return __libc_malloc (size);
}

void *
calloc (size_t count, size_t size)
{
  n_allocations++;
  return __libc_calloc (count, size);
}

void *
realloc (void *memory, size_t size)
{
  n_allocations++;
  return __libc_realloc (memory, size);
}
#else
#define CAN_COUNT FALSE
#endif

static void
count_allocating_frames (const FxDrawList *list, int frame, gpointer count)
{
  if (frame >= CORE_SCENE_FRAMES / 2 && n_allocations > 0)
    ++*(guint *) count;
  n_allocations = 0;
}

static void
test_steady_frames_allocate_nothing (gconstpointer scene)
{
  guint count = 0;

  if (!CAN_COUNT)
    {
      g_test_skip ("Only glibc's allocator can be counted");
      return;
    }

  n_allocations = 0;
  g_free (g_strdup_printf ("%u", count));
  g_assert_cmpuint (n_allocations, >, 0);

  /* An array may still double, when a frame needs more than any before it. */
  core_scene_play (GPOINTER_TO_UINT (scene), NULL, count_allocating_frames, &count);
  g_assert_cmpuint (count, <=, 3);
}

int
main (int argc, char **argv)
{
  seeded_test_init (&argc, &argv);
  for (guint i = 0; core_scene_names[i]; i++)
    {
      g_autofree char *path =
          g_strconcat ("/allocations/steady-frames-allocate-nothing/", core_scene_names[i], NULL);

      g_test_add_data_func (path, GUINT_TO_POINTER (i), test_steady_frames_allocate_nothing);
    }
  return g_test_run ();
}
