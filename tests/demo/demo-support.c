#include "demo-support.h"

#include "demo-window.h"
#include "harness.h"
#include "screen.h"

GtkWidget *
find_named (GtkWidget *widget, const char *name)
{
  GtkWidget *found = g_str_equal (gtk_widget_get_name (widget), name) ? widget : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = find_named (child, name);
  return found;
}

gboolean
shows_text (GtkWidget *widget, const char *pattern)
{
  gboolean found = GTK_IS_LABEL (widget) && gtk_widget_get_mapped (widget)
                   && g_pattern_match_simple (pattern, gtk_label_get_text (GTK_LABEL (widget)));

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child && !found;
       child = gtk_widget_get_next_sibling (child))
    found = shows_text (child, pattern);
  return found;
}

void
close_window (GtkWidget *window)
{
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  gtk_window_destroy (GTK_WINDOW (window));
  WAIT_UNTIL (!window);
}

char *
scratch_path (const char *name)
{
  return g_build_filename (g_get_user_runtime_dir (), name, NULL);
}

GtkWidget *
open_window_as (const char *path, gboolean as_comic)
{
  g_autoptr (GFile) file = path ? g_file_new_for_path (path) : NULL;
  GtkWindow *window = demo_window_new (NULL, file, as_comic);

  mouse_leave ();
  g_object_set (find_named (GTK_WIDGET (window), "sidebar-toggle"), "active", FALSE, NULL);
  g_object_set (find_named (GTK_WIDGET (window), "panel-toggle"), "active", FALSE, NULL);
  gtk_window_set_default_size (window, 1080, 820);
  gtk_window_present (window);
  harness_wait_for_frame (GTK_WIDGET (window));
  return GTK_WIDGET (window);
}

GtkWidget *
open_window (const char *path)
{
  return open_window_as (path, TRUE);
}

GtkPageFlip *
wait_for_book (GtkWidget *window)
{
  WAIT_UNTIL (harness_find (window, GTK_TYPE_PAGE_FLIP));
  return GTK_PAGE_FLIP (harness_find (window, GTK_TYPE_PAGE_FLIP));
}

void
assert_refused (const char *name, const char *shown_name, const char *cause)
{
  g_autofree char *path = scratch_path (name);
  g_autofree char *title = g_strdup_printf ("Cannot open “%s”", shown_name);
  GtkWidget *window = open_window (path);

  WAIT_UNTIL (shows_text (window, title));
  g_assert_true (shows_text (window, cause));

  gtk_widget_activate_action (window, "reader.sample", NULL);
  g_assert_true (shows_text (window, "The Turning Page"));
  close_window (window);
}

void
write_file (const char *name, const char *contents, gssize length)
{
  g_autofree char *path = scratch_path (name);

  g_assert_true (g_file_set_contents (path, contents, length, NULL));
}
