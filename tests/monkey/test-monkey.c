/* After any run of actions a widget comes to rest, looks like what it holds, and is freed.
 * The arguments are the widget, the seed and the number of actions. TEST_MONKEY_SEED and
 * TEST_MONKEY_ACTIONS overrule them, and TEST_MONKEY_LOG prints the run. A process does one run, so
 * that no other leaves its mark on it. */
#include "monkey.h"

#include "gl-spy.h"
#include "touch.h"

/* The aftermath is checked after this many actions. Long rounds reach odd states, and short ones
 * end in many different ones. */
static const guint rounds[] = { 30, 60, 100, 150, 300, 2500 };

Monkey monkey;

static guint
get_setting (const char *name, const char *usual)
{
  return g_ascii_strtoull (g_getenv (name) ? g_getenv (name) : usual, NULL, 10);
}

/* As in a binding, the caller holds the object that it calls. */
static void
use_an_object (void (*use) (GObject *object))
{
  g_autoptr (GPtrArray) objects = monkey_list_objects ();
  g_autoptr (GObject) object =
      objects->len > 0 ? g_object_ref (objects->pdata[roll ((int) objects->len)]) : NULL;

  g_ptr_array_set_size (objects, 0);
  if (object)
    use (object);
}

static void
act (gboolean with_input)
{
  int kind = roll (with_input ? 20 : 11);

  monkey.n_actions++;
  monkey_drop_lost_focus ();
  if (monkey.confined_to)
    (kind < 5 ? monkey_set_property : monkey_call_method) (monkey.confined_to);
  else if (kind < 4)
    use_an_object (monkey_set_property);
  else if (kind < 9)
    use_an_object (monkey_call_method);
  else if (kind < 11)
    monkey_change_world ();
  else
    monkey_send_input ();
}

void
monkey_maybe_act_in_handler (void)
{
  if (!monkey.acting || monkey.depth >= 2 || roll (12) > 0)
    return;

  monkey.depth++;
  monkey.n_in_handlers++;
  if (roll (25) == 0)
    monkey_destroy ();
  else
    act (FALSE);
  monkey.depth--;
}

static void
play_frame (void)
{
  guint paints = monkey_count_paints ();

  monkey_wait_for_frame ();
  paints = monkey_count_paints () - paints;
  monkey_log ("frame with %u effects", paints);
  monkey.n_frames++;
  monkey.n_effect_frames += paints > 0;
}

static void
play (guint count)
{
  for (guint end = monkey.n_actions + count; monkey.n_actions < end;)
    {
      monkey_open_windows ();
      monkey.acting = TRUE;
      act (TRUE);
      monkey_spend_time ();
      if (roll (100) == 0)
        monkey_change_pace ();
      if (roll (10) == 0)
        play_frame ();
      else if (roll (3) == 0)
        harness_dispatch ();
    }
  monkey.acting = FALSE;
  monkey_open_windows ();
}

/* GTK's GL renderer keeps textures for as long as it likes, so objects are counted under Cairo's. */
static GdkGLContext *
get_counting_context (void)
{
  if (harness_expects_software () || g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") != 0)
    return NULL;

  GdkGLContext *context = gdk_display_create_gl_context (gdk_display_get_default (), NULL);

  g_assert_true (gdk_gl_context_realize (context, NULL));
  return context;
}

/* A GtkScrolledWindow sets this timer on a notch past its edge, and keeps it when it is removed. */
static gboolean
is_in_stale_timer (void)
{
  GSource *source = g_main_current_source ();

  return source
         && g_strcmp0 (g_source_get_name (source), "[gtk] start_scroll_deceleration_cb") == 0;
}

/* The library refuses some of what the monkey tries, with a warning. */
static gboolean
is_fatal (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  if (g_strcmp0 (domain, "Gdk") == 0 && is_in_stale_timer ())
    return FALSE;
  return g_strcmp0 (domain, "GtkFx") != 0 || !(level & G_LOG_LEVEL_WARNING)
         || strstr (message, "cannot draw with GL");
}

static void
note_warning (const char *domain, GLogLevelFlags level, const char *message, gpointer data)
{
  monkey_log ("%s", message);
  g_assert_false (is_fatal (domain, level, message, data));
}

/* GTK miscounts the presses on any widget that is hidden or touched under a pressed mouse. */
static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++)
    if (g_str_equal (fields[i].key, "MESSAGE")
        && g_str_has_prefix (fields[i].value, "Broken accounting of active state"))
      return G_LOG_WRITER_HANDLED;
  return g_log_writer_default (level, fields, n_fields, data);
}

static void
test_random_actions (gconstpointer data)
{
  const char *const *arguments = data;
  guint seed = get_setting ("TEST_MONKEY_SEED", arguments[2]);
  guint total = get_setting ("TEST_MONKEY_ACTIONS", arguments[3]);
  g_autoptr (GdkGLContext) context = get_counting_context ();
  guint n_gl_objects = context ? gl_count_objects (context) : 0;

  g_test_message ("TEST_MONKEY_SEED=%u TEST_MONKEY_ACTIONS=%u", seed, total);
  monkey.rand = g_rand_new_with_seed (seed);
  monkey.alive = g_hash_table_new (NULL, NULL);
  g_test_log_set_fatal_handler (is_fatal, NULL);
  while (monkey.n_actions < total)
    {
      guint round = PICK (rounds);

      play (MIN (round, total - monkey.n_actions));
      monkey_check_aftermath ();
      if (context)
        g_assert_cmpuint (gl_count_objects (context), ==, n_gl_objects);
    }

  g_test_message ("%u actions, %u of them in handlers; %u of %u frames showed an effect",
                  monkey.n_actions, monkey.n_in_handlers, monkey.n_effect_frames, monkey.n_frames);
  g_assert_cmpuint (monkey.n_in_handlers, >, 0);
  g_assert_cmpuint (monkey.n_effect_frames, >, 0);
  g_hash_table_unref (monkey.alive);
  g_rand_free (monkey.rand);
}

/* GTK 4.8 leaks numbers in transitions. A button's shadow lies outside it, where a book cuts it off. */
static void
simplify_theme (void)
{
  g_autoptr (GtkCssProvider) css = gtk_css_provider_new ();

  gtk_css_provider_load_from_data (css, "* { transition: none; } button { box-shadow: none; }", -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (), GTK_STYLE_PROVIDER (css),
                                              GTK_STYLE_PROVIDER_PRIORITY_USER);
}

static GType
find_subject (const char *name)
{
  const struct
  {
    const char *name;
    GType type;
  } subjects[] = {
    { "page-flip", GTK_TYPE_PAGE_FLIP },
    { "text-flow", GTK_TYPE_PAGE_FLIP },
    { "scroll-area", GTK_FX_TYPE_SCROLL_AREA },
    { "trail-overlay", GTK_FX_TYPE_TRAIL_OVERLAY },
    { "deform-grid", GTK_FX_TYPE_DEFORM_GRID },
    { "deform-bin", GTK_FX_TYPE_DEFORM_BIN },
    { "transition-bin", GTK_FX_TYPE_TRANSITION_BIN },
    { "morph", GTK_FX_TYPE_MORPH },
    { "nested", G_TYPE_NONE },
  };

  for (guint i = 0; i < G_N_ELEMENTS (subjects); i++)
    if (g_str_equal (subjects[i].name, name))
      return subjects[i].type;
  g_error ("No subject is called %s", name);
}

int
main (int argc, char **argv)
{
  monkey.wayland = g_strcmp0 (g_getenv ("TEST_DISPLAY"), "wayland") == 0;
  if (monkey.wayland)
    touch_start ();

  /* The seed alone decides the pace. */
  g_unsetenv ("TEST_FRAME_MS");
  g_log_set_writer_func (write_log, NULL, NULL);
  harness_init (&argc, &argv);
  simplify_theme ();
  g_log_set_handler ("GtkFx", G_LOG_LEVEL_WARNING | G_LOG_FLAG_FATAL, note_warning, NULL);
  g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_ERROR | G_LOG_FLAG_FATAL, monkey_report, NULL);
  monkey_watch_effects ();

  g_assert_cmpint (argc, ==, 4);
  g_autofree char *path = g_strconcat ("/monkey/", argv[1], NULL);

  monkey.type = find_subject (argv[1]);
  monkey.flows = g_str_equal (argv[1], "text-flow");
  g_test_add_data_func (path, argv, test_random_actions);

  int status = g_test_run ();

  if (monkey.wayland)
    touch_stop ();
  return status;
}
