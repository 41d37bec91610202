/* What must hold once the actions are over. */
#include "monkey.h"

#include "screen.h"

static gboolean
shows_gl (GtkWidget *widget)
{
  gboolean found = GTK_IS_GL_AREA (widget) && gtk_widget_get_mapped (widget);

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = shows_gl (child);
  return found;
}

/* GTK 4.8 leaves any widget looking pressed if it was once hidden under a press. On Wayland, GTK
 * hovers what appears where a finger last was. Its own scroller keeps a scrollbar that showed as it
 * was hidden. */
static void
unpress (GtkWidget *widget)
{
  gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_ACTIVE);
  if (monkey.wayland && GTK_IS_BUTTON (widget))
    gtk_widget_unset_state_flags (widget, GTK_STATE_FLAG_PRELIGHT);
  if (GTK_IS_SCROLLED_WINDOW (widget) && gtk_widget_get_can_target (widget))
    g_object_set (widget, "overlay-scrolling", FALSE, "overlay-scrolling", TRUE, NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    unpress (child);
}

/* Some settings and calls keep a widget bent or moving by design. */
static void
calm_down (void)
{
  monkey_end_input ();
  monkey_restore_world ();
  harness_wait_for_frame (monkey.holders[0]);
  unpress (monkey.subject);

  g_autoptr (GPtrArray) objects = monkey_list_objects ();

  for (guint i = 0; i < objects->len; i++)
    {
      monkey_let_go (objects->pdata[i]);
      monkey_restore_defaults (objects->pdata[i]);
      if (GTK_FX_IS_TRANSITION_BIN (objects->pdata[i]))
        gtk_fx_transition_bin_finish (objects->pdata[i]);
      if (GTK_FX_IS_TRAIL_OVERLAY (objects->pdata[i])
          && g_object_get_data (objects->pdata[i], "has-ink"))
        gtk_fx_trail_overlay_clear (objects->pdata[i]);
    }
}

static void
wait_for_rest (void)
{
  do
    {
      WAIT_UNTIL (harness_is_asleep ());
      harness_wait_for_quiet (monkey.holders[0]);
    }
  while (!harness_is_asleep ());
}

static void
redraw (GtkWidget *widget)
{
  gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    redraw (child);
}

static void
check_paints_no_effect (void)
{
  guint paints = monkey_count_paints ();

  redraw (monkey.subject);
  wait_for_rest ();
  if (monkey_count_paints () != paints)
    g_error ("An effect is painted at rest");
}

static Shot *
shoot_at_rest (void)
{
  /* GTK finds a new focus after the next frame, if the old one has gone. */
  harness_wait_for_frame (monkey.holders[0]);
  gtk_window_set_focus (monkey.windows[0], NULL);
  wait_for_rest ();
  unpress (monkey.subject);
  wait_for_rest ();
  if (shows_gl (monkey.subject))
    g_error ("A GL area shows at rest");
  return monkey.wayland ? shot_render (monkey.holders[0]) : shot_take (monkey.holders[0]);
}

static GtkAdjustment *
adjustment_like (GtkAdjustment *other)
{
  return gtk_adjustment_new (gtk_adjustment_get_value (other), 0, gtk_adjustment_get_upper (other),
                             0, 0, gtk_adjustment_get_page_size (other));
}

/* What is in a viewport goes into a scrolled window, which is scrolled as far. */
static GtkWidget *
take_scrolled_content (GtkFxScrollArea *area)
{
  GtkWidget *viewport = gtk_fx_scroll_area_get_child (area);

  if (!GTK_IS_VIEWPORT (viewport))
    return NULL;

  g_autoptr (GtkWidget) content = g_object_ref (gtk_viewport_get_child (GTK_VIEWPORT (viewport)));
  GtkWidget *plain = g_object_new (
      GTK_TYPE_SCROLLED_WINDOW, "hadjustment",
      adjustment_like (gtk_fx_scroll_area_get_hadjustment (area)), "vadjustment",
      adjustment_like (gtk_fx_scroll_area_get_vadjustment (area)), "hscrollbar-policy",
      GTK_POLICY_EXTERNAL, "vscrollbar-policy", GTK_POLICY_EXTERNAL, NULL);

  gtk_fx_scroll_area_set_child (area, NULL);
  gtk_scrolled_window_set_child (GTK_SCROLLED_WINDOW (plain), content);
  return g_object_ref_sink (plain);
}

/* Takes out what a widget shows at rest, if that is a widget of its size. */
static GtkWidget *
take_content (GtkWidget *widget)
{
  GtkWidget *content = NULL;

  if (GTK_FX_IS_SCROLL_AREA (widget))
    return take_scrolled_content (GTK_FX_SCROLL_AREA (widget));
  if (GTK_IS_PAGE_FLIP (widget) && !monkey.flows)
    {
      GtkPageFlip *book = GTK_PAGE_FLIP (widget);

      content = gtk_page_flip_get_nth_page (book, gtk_page_flip_get_page (book));
      if (content)
        g_object_ref (content);
    }
  else if (g_hash_table_contains (monkey.alive, widget)
           && g_object_class_find_property (G_OBJECT_GET_CLASS (widget), "child"))
    g_object_get (widget, "child", &content, NULL);

  if (content
      && (gtk_widget_get_width (content) != gtk_widget_get_width (widget)
          || gtk_widget_get_height (content) != gtk_widget_get_height (widget)))
    g_clear_object (&content);
  if (content)
    g_object_set (widget, GTK_IS_PAGE_FLIP (widget) ? "model" : "child", NULL, NULL);
  if (content && gtk_widget_get_parent (content) && GTK_IS_PAGE_FLIP (widget))
    gtk_page_flip_remove (GTK_PAGE_FLIP (widget), content);
  return content;
}

static void
assert_looks_alike (const Shot *before, const Shot *after)
{
  int count = shot_count_differences (before, after, 1);

  if (count > 0)
    {
      g_autofree char *first = shot_save (before), *second = shot_save (after);

      g_error ("%d pixels differ between %s and %s", count, first, second);
    }
}

/* One layer after another is peeled off. The last is shown afresh, which leaves it no effect. */
static void
check_looks_plain (void)
{
  g_autoptr (Shot) before = shoot_at_rest ();

  check_paints_no_effect ();
  for (gboolean last = FALSE; !last;)
    {
      g_autoptr (GtkWidget) content = take_content (monkey.subject);

      last = !content;
      monkey_log ("peel %s", G_OBJECT_TYPE_NAME (monkey.subject));
      monkey_set_subject (content ? content : monkey.subject);

      g_autoptr (Shot) after = shoot_at_rest ();

      assert_looks_alike (before, after);
    }
}

static void
check_is_freed (void)
{
  /* A window keeps widgets that had the focus or a finger. */
  monkey_close_windows ();
  WAIT_UNTIL (harness_is_asleep ());

  g_autoptr (GList) left = g_hash_table_get_keys (monkey.alive);

  for (GList *link = left; link; link = link->next)
    g_printerr ("%s %p has %u references%s\n", G_OBJECT_TYPE_NAME (link->data), link->data,
                G_OBJECT (link->data)->ref_count,
                GTK_IS_WIDGET (link->data) && gtk_widget_get_parent (link->data) ? " and a parent"
                                                                                 : "");
  g_assert_null (left);
}

void
monkey_check_aftermath (void)
{
  calm_down ();
  check_looks_plain ();
  check_is_freed ();
}
