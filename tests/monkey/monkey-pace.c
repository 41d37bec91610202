/* How fast the machine seems. The seed decides it, so a slow machine's failures repeat on any. */
#include "monkey.h"

#include "slow-captures.h"

#include <dlfcn.h>

/* In ms. */
#define DECODE_COST 20
static guint frame_cost;

void
monkey_change_pace (void)
{
  static const guint frame_costs[] = { 0, 0, 0, 5, 20, 60, 300 }, capture_costs[] = { 0, 1, 8, 40 };
  guint capture_cost = PICK (capture_costs);

  frame_cost = PICK (frame_costs);
  captures_set_cost (capture_cost);
  monkey_log ("a frame takes %u ms and a capture %u", frame_cost, capture_cost);
}

/* Now and then for longer than a long press. */
void
monkey_spend_time (void)
{
  harness_stall (roll (60) == 0 ? roll (800) : roll (3));
}

static void
spend_frame (void)
{
  harness_stall (frame_cost);
}

void
monkey_pace_window (GtkWindow *window)
{
  g_signal_connect (gtk_widget_get_frame_clock (GTK_WIDGET (window)), "paint", spend_frame, NULL);
}

typedef struct
{
  GThreadPool *pool;
  gpointer data;
} Work;

static gpointer
do_work (gpointer data)
{
  const Work *work = data;

  work->pool->func (work->data, work->pool->user_data);
  return NULL;
}

static gboolean
do_work_in_thread (gpointer work)
{
  g_thread_join (g_thread_new ("worker", do_work, work));
  return G_SOURCE_REMOVE;
}

/* The library finds this before GLib's own. Its workers then run at a set time, and not beside the
 * main loop. */
gboolean
g_thread_pool_push (GThreadPool *pool, gpointer data, GError **error)
{
  __typeof__ (g_thread_pool_push) *push = dlsym (RTLD_NEXT, __func__);

  if (!monkey_is_library_code (pool->func))
    return push (pool, data, error);

  g_timeout_add_full (G_PRIORITY_DEFAULT, DECODE_COST, do_work_in_thread,
                      g_memdup2 (&(Work){ pool, data }, sizeof (Work)), g_free);
  return TRUE;
}
