/* The widget's actions, and the same for the rest of its window.
 *
 * GTK offers a widget's actions only to those inside it. So they are also put on each child of the window.
 * On the window itself they would replace any group of that name that the application has there, and a
 * window with actions of the same names keeps those.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-defer-private.h"

#define LENT_KEY "gtk-fx-lent-%s"
#define RELINKED_KEY "gtk-fx-relinked"

/* The books that are shown. That with the last focus is first. */
static GList *lenders;

static void
turn_to_end (GtkPageFlip *self, gboolean forward)
{
  if (fx_book_can_step (&self->book, forward))
    gtk_page_flip_turn_to (self, forward ? self->book.pagination.n_pages - 1 : 0);
}

static const struct
{
  const char *name;
  void (*turn) (GtkPageFlip *self, gboolean forward);
  gboolean forward;
} commands[] = {
  { "page.next", gtk_page_flip_step, TRUE },
  { "page.previous", gtk_page_flip_step, FALSE },
  { "page.last", turn_to_end, TRUE },
  { "page.first", turn_to_end, FALSE },
};

static void
command_activated (GtkWidget *widget, const char *name, GVariant *parameter)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (name, commands[i].name))
      commands[i].turn (GTK_PAGE_FLIP (widget), commands[i].forward);
}

static void
go_to_activated (GtkWidget *widget, const char *name, GVariant *index)
{
  gtk_page_flip_turn_to (GTK_PAGE_FLIP (widget), g_variant_get_uint32 (index));
}

void
gtk_page_flip_actions_class_init (GtkWidgetClass *widget_class)
{
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    gtk_widget_class_install_action (widget_class, commands[i].name, NULL, command_activated);
  gtk_widget_class_install_action (widget_class, "page.go-to", "u", go_to_activated);
}

static void
lent_action_activated (GtkWidget *widget, GVariant *parameter, GAction *action)
{
  g_autofree char *name = g_strconcat ("page.", g_action_get_name (action), NULL);

  gtk_widget_activate_action_variant (widget, name, parameter);
}

static const char *
without_prefix (const char *name)
{
  return strchr (name, '.') + 1;
}

static void
add_lent_action (GtkPageFlip *self, const char *name, const GVariantType *parameter)
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (without_prefix (name), parameter);

  g_signal_connect_object (action, "activate", G_CALLBACK (lent_action_activated), self,
                           G_CONNECT_SWAPPED);
  g_action_map_add_action (G_ACTION_MAP (self->actions), G_ACTION (action));
}

/**
 * gtk_page_flip_get_actions:
 * @self: a book
 *
 * Gets a group with the book's `page` actions.
 *
 * A window with one book needs none of this. With several, insert each one's group as
 * `page` on its own toolbar. Insert it on the window for an application's accelerators.
 *
 * Returns: (transfer none): the group
 *
 * Since: 0.2
 */
GActionGroup *
gtk_page_flip_get_actions (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), NULL);

  return G_ACTION_GROUP (self->actions);
}

/* A widget keeps looking for actions in the ancestor that had some when it joined the window, unless each
 * widget between them is made able to hold some. Removing a group that is not there does that. */
static void
relink_actions (GtkWidget *widget)
{
  if (gtk_widget_get_first_child (widget))
    gtk_widget_insert_action_group (widget, "gtk-fx-none", NULL);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    relink_actions (child);
}

/* A book that is the window's child has its own. */
static void
lend_group (GtkWidget *borrower, const char *prefix, GSimpleActionGroup *group)
{
  g_autofree char *key = g_strdup_printf (LENT_KEY, prefix);

  if (GTK_IS_PAGE_FLIP (borrower) || gtk_fx_zoomer_of (borrower)
      || g_object_get_data (G_OBJECT (borrower), key) == group)
    return;

  if (!g_object_get_data (G_OBJECT (borrower), RELINKED_KEY))
    relink_actions (borrower);
  g_object_set_data (G_OBJECT (borrower), RELINKED_KEY, borrower);
  g_object_set_data_full (G_OBJECT (borrower), key, group ? g_object_ref (group) : NULL,
                          group ? g_object_unref : NULL);
  gtk_widget_insert_action_group (borrower, prefix, G_ACTION_GROUP (group));
}

/* GTK has no call that asks for an action, but a button is sensitive if its action can be used. */
static gboolean
has_own_actions (GtkWidget *window, const char *prefix, GActionGroup *group)
{
  g_auto (GStrv) names = g_action_group_list_actions (group);
  GtkWidget *probe = g_object_new (GTK_TYPE_BUTTON, "visible", FALSE, NULL);
  gboolean found = FALSE;

  gtk_widget_set_parent (probe, window);
  for (guint i = 0; names[i] && !found; i++)
    {
      g_autofree char *name = g_strjoin (".", prefix, names[i], NULL);

      if (g_action_group_get_action_parameter_type (group, names[i]))
        continue;
      gtk_actionable_set_action_name (GTK_ACTIONABLE (probe), name);
      found = gtk_widget_get_sensitive (probe);
    }
  gtk_widget_unparent (probe);
  return found;
}

static void
lend_to_window (GtkWidget *window, const char *prefix, GSimpleActionGroup *group)
{
  if (group && has_own_actions (window, prefix, G_ACTION_GROUP (group)))
    group = NULL;
  for (GtkWidget *child = gtk_widget_get_first_child (window); child;
       child = gtk_widget_get_next_sibling (child))
    lend_group (child, prefix, group);
}

static void
lend (gpointer root)
{
  GtkPageFlip *lender = NULL;

  for (GList *link = lenders; link && !lender; link = link->next)
    lender = gtk_widget_get_root (link->data) == root ? link->data : NULL;

  lend_to_window (root, "page", lender ? lender->actions : NULL);
  lend_to_window (root, "zoom", lender ? lender->zoomer.actions : NULL);
}

static void
queue_lending (GtkPageFlip *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));

  if (root)
    gtk_fx_defer (root, lend);
}

static void
book_mapped (GtkPageFlip *self)
{
  lenders = g_list_append (g_list_remove (lenders, self), self);
  queue_lending (self);
}

static void
book_unmapped (GtkPageFlip *self)
{
  lenders = g_list_remove (lenders, self);
  queue_lending (self);
}

static void
state_changed (GtkPageFlip *self)
{
  if ((gtk_widget_get_state_flags (GTK_WIDGET (self)) & GTK_STATE_FLAG_FOCUS_WITHIN) == 0
      || !g_list_find (lenders, self) || lenders->data == self)
    return;

  lenders = g_list_prepend (g_list_remove (lenders, self), self);
  queue_lending (self);
}

/* GTK tells every button of an action each time that it is set, so only changes are passed on. */
void
gtk_page_flip_actions_update (GtkPageFlip *self)
{
  g_autoptr (GActionMap) lent = self->actions ? g_object_ref (G_ACTION_MAP (self->actions)) : NULL;

  for (gboolean forward = FALSE; forward <= TRUE && lent; forward++)
    {
      gboolean at_end = !fx_book_can_step (&self->book, forward);

      if (self->actions_at_end[forward] == at_end)
        continue;

      self->actions_at_end[forward] = at_end;
      for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
        if (commands[i].forward == forward)
          {
            gtk_widget_action_set_enabled (GTK_WIDGET (self), commands[i].name,
                                           !self->actions_at_end[forward]);
            g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (
                                             lent, without_prefix (commands[i].name))),
                                         !self->actions_at_end[forward]);
          }
    }
}

void
gtk_page_flip_actions_init (GtkPageFlip *self)
{
  self->actions = g_simple_action_group_new ();
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    add_lent_action (self, commands[i].name, NULL);
  add_lent_action (self, "page.go-to", G_VARIANT_TYPE_UINT32);
  gtk_page_flip_actions_update (self);
  g_object_connect (self, "signal::map", book_mapped, NULL, "signal::unmap", book_unmapped, NULL,
                    "signal::state-flags-changed", state_changed, NULL, "signal::notify::max-zoom",
                    queue_lending, NULL, NULL);
}

void
gtk_page_flip_actions_dispose (GtkPageFlip *self)
{
  lenders = g_list_remove (lenders, self);
  g_clear_object (&self->actions);
}
