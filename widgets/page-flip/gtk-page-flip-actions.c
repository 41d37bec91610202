/* The widget's actions.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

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
