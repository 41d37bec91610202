/* What is around the widget: its size, its window, the scale, the theme and the direction. */
#include "monkey.h"

#include <gdk/x11/gdkx.h>

/* More than any texture has. */
#define HUGE_SIDE 33000

G_DECLARE_FINAL_TYPE (Holder, holder, MONKEY, HOLDER, GtkWidget)

struct _Holder
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (Holder, holder, GTK_TYPE_WIDGET)

static int wanted_width, wanted_height;

/* The child gets the wanted size or its least, whatever the window has. */
static void
holder_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *child = gtk_widget_get_first_child (widget);

  for (int axis = 0; axis < 2 && child && gtk_widget_should_layout (child); axis++)
    {
      gtk_widget_measure (child, axis, axis == 0 ? -1 : width, axis == 0 ? &width : &height, NULL,
                          NULL, NULL);
      width = MAX (width, wanted_width);
      child = gtk_widget_get_first_child (widget) == child ? child : NULL;
    }
  if (child && gtk_widget_should_layout (child))
    gtk_widget_allocate (child, width, MAX (height, wanted_height), -1, NULL);
}

static void
holder_dispose (GObject *object)
{
  if (monkey.subject && gtk_widget_get_parent (monkey.subject) == GTK_WIDGET (object))
    gtk_widget_unparent (g_steal_pointer (&monkey.subject));
  G_OBJECT_CLASS (holder_parent_class)->dispose (object);
}

static void
holder_class_init (HolderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = holder_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = holder_size_allocate;
}

static void
holder_init (Holder *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "view");
}

static void
resize (int width, int height)
{
  wanted_width = width;
  wanted_height = height;
  for (guint i = 0; i < G_N_ELEMENTS (monkey.holders); i++)
    gtk_widget_queue_allocate (monkey.holders[i]);
}

/* The first window is shown last, so that it is on top and takes the input. */
void
monkey_open_windows (void)
{
  if (monkey.windows[0])
    return;

  for (guint i = monkey.wayland ? 1 : 2; i-- > 0;)
    {
      monkey.holders[i] = g_object_new (holder_get_type (), NULL);
      monkey.windows[i] =
          g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", MONKEY_WIDTH + 40,
                        "default-height", MONKEY_HEIGHT + 40, "child", monkey.holders[i], NULL);
      gtk_window_present (monkey.windows[i]);
      monkey_pace_window (monkey.windows[i]);
      harness_wait_for_frame (monkey.holders[i]);
    }
  if (monkey.wayland)
    monkey.holders[1] = monkey.holders[0];
  resize (MONKEY_WIDTH, MONKEY_HEIGHT);
  monkey_set_subject (monkey_widget_new (monkey.type, 0));
}

static void
note_frame (gboolean *painted)
{
  *painted = TRUE;
}

/* A handler may close the window meanwhile. */
void
monkey_wait_for_frame (void)
{
  if (!monkey.windows[0])
    return;

  g_autoptr (GdkFrameClock) clock = g_object_ref (gtk_widget_get_frame_clock (monkey.holders[0]));
  gboolean painted = FALSE;

  g_signal_connect_swapped (clock, "after-paint", G_CALLBACK (note_frame), &painted);
  gdk_frame_clock_request_phase (clock, GDK_FRAME_CLOCK_PHASE_AFTER_PAINT);
  WAIT_UNTIL (painted || !monkey.windows[0]);
  g_signal_handlers_disconnect_by_data (clock, &painted);
}

void
monkey_close_windows (void)
{
  monkey.acting = FALSE;
  monkey_drop_lost_focus ();
  for (guint i = 0; i < G_N_ELEMENTS (monkey.windows); i++)
    g_clear_pointer (&monkey.windows[i], gtk_window_destroy);
}

/* A window holds the widget that went with the focus until its next frame, and leaks it if another
 * goes before that. */
void
monkey_drop_lost_focus (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (monkey.windows) && monkey.windows[i]; i++)
    {
      GtkWidget *focus = gtk_window_get_focus (monkey.windows[i]);

      if (focus
          && (!gtk_widget_get_mapped (focus)
              || gtk_widget_get_root (focus) != GTK_ROOT (monkey.windows[i])))
        gtk_window_set_focus (monkey.windows[i], NULL);
    }
}

/* Handlers may put another subject in at any point. */
static void
put_subject (GtkWidget *subject, GtkWidget *holder)
{
  g_autoptr (GtkWidget) held = subject ? g_object_ref_sink (subject) : NULL;

  while (monkey.subject)
    {
      monkey_drop_lost_focus ();
      gtk_widget_unparent (g_steal_pointer (&monkey.subject));
      monkey_drop_lost_focus ();
    }
  if (held && monkey.windows[0])
    {
      monkey.subject = held;
      gtk_widget_set_parent (held, holder);
    }
}

void
monkey_set_subject (GtkWidget *subject)
{
  put_subject (subject, monkey.holders[0]);
}

/* Motion and scrolling are held back until a frame starts. */
static gboolean
is_flushing_events (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (monkey.windows) && monkey.windows[i]; i++)
    {
      GSignalInvocationHint *hint =
          g_signal_get_invocation_hint (gtk_widget_get_frame_clock (monkey.holders[i]));

      if (hint && g_str_equal (g_signal_name (hint->signal_id), "flush-events"))
        return TRUE;
    }
  return FALSE;
}

/* GTK cannot lose a window in the middle of its layout, or on Wayland under a finger. If one goes
 * while events are flushed, GTK pauses all events and never resumes them. */
void
monkey_destroy (void)
{
  gboolean with_window =
      roll (12) == 0 && !monkey.confined_to && !monkey.wayland && !is_flushing_events ();

  monkey_log (with_window ? "destroy the windows" : "destroy");
  if (with_window)
    monkey_close_windows ();
  else
    monkey_set_subject (NULL);
}

static void
set_scale (int scale)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  if (!monkey.wayland)
    gdk_x11_display_set_surface_scale (gdk_display_get_default (), scale);
  G_GNUC_END_IGNORE_DEPRECATIONS
}

static void
set_style (const char *theme, gboolean animations)
{
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", animations, NULL);
  if (theme)
    g_object_set (gtk_settings_get_default (), "gtk-theme-name", theme, NULL);
}

/* As a GtkStack does. */
static void
set_child_visible (gboolean visible)
{
  gtk_widget_queue_allocate (gtk_widget_get_parent (monkey.subject));
  gtk_widget_set_child_visible (monkey.subject, visible);
}

static void
change_size (void)
{
  int kind = roll (16);

  if (kind == 0)
    resize (0, 0);
  else if (kind == 1)
    resize (HUGE_SIDE, 1 + roll (8));
  else if (kind == 2)
    resize (1 + roll (8), HUGE_SIDE);
  else if (kind < 6)
    resize (roll (MONKEY_WIDTH), roll (MONKEY_HEIGHT));
  else
    resize (MONKEY_WIDTH, MONKEY_HEIGHT);
}

/* Each mostly goes back to the usual, where effects can run. */
void
monkey_change_world (void)
{
  int kind = roll (40);
  gboolean usual = roll (5) > 0;

  monkey_log ("world %d, %s", kind, usual ? "usual" : "unusual");
  if (monkey.subject && kind == 0)
    monkey_destroy ();
  else if (!monkey.subject || kind < 2)
    monkey_set_subject (monkey_widget_new (monkey.type, 0));
  else if (kind < 12)
    change_size ();
  else if (kind < 17)
    gtk_widget_set_visible (monkey.subject, usual);
  else if (kind < 22)
    set_child_visible (usual);
  else if (kind < 26)
    put_subject (monkey.subject, monkey.holders[!usual]);
  else if (kind < 29)
    gtk_widget_set_sensitive (monkey.subject, usual);
  else if (kind < 32)
    gtk_widget_set_default_direction (usual ? GTK_TEXT_DIR_LTR : GTK_TEXT_DIR_RTL);
  else if (kind < 34 && gtk_widget_get_mapped (monkey.subject))
    gtk_widget_grab_focus (monkey.subject);
  else if (kind < 38)
    set_style (NULL, usual);
  else if (monkey.depth > 0)
    return;
  else if (kind < 39)
    set_style (usual ? "Default" : "Default-dark", TRUE);
  else
    set_scale (usual ? 1 : 2);
}

void
monkey_restore_world (void)
{
  if (!monkey.subject)
    monkey_set_subject (monkey_widget_new (monkey.type, 0));
  if (gtk_widget_get_parent (monkey.subject) != monkey.holders[0])
    monkey_set_subject (monkey.subject);
  resize (MONKEY_WIDTH, MONKEY_HEIGHT);
  g_object_set (monkey.subject, "visible", TRUE, "sensitive", TRUE, NULL);
  set_child_visible (TRUE);
  gtk_widget_set_default_direction (GTK_TEXT_DIR_LTR);
  set_style (NULL, TRUE);
  set_scale (1);
}
