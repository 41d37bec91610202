/* Adding and removing pages, in code and from a .ui file.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "gtk-fx-sheet-private.h"

static GtkBuildableIface *parent_buildable;

/**
 * gtk_page_flip_insert:
 * @self: a book
 * @child: a widget with no parent
 * @position: the index of the new page; a negative one, or one past the end, appends
 *
 * Adds a page. The current page stays in view, even if its index changes.
 */
void
gtk_page_flip_insert (GtkPageFlip *self, GtkWidget *child, int position)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (GTK_IS_WIDGET (child));
  g_return_if_fail (gtk_widget_get_parent (child) == NULL);

  GtkWidget *sheet = gtk_fx_sheet_new (child);
  guint index = position < 0 ? self->sheets->len : MIN ((guint) position, self->sheets->len);
  GtkWidget *before = index > 0 ? g_ptr_array_index (self->sheets, index - 1) : NULL;

  g_ptr_array_insert (self->sheets, (int) index, sheet);
  fx_book_splice (&self->book, index, 0, 1);
  gtk_widget_insert_after (sheet, GTK_WIDGET (self), before);
  gtk_page_flip_sync (self);
}

/**
 * gtk_page_flip_append:
 * @self: a book
 * @child: a widget with no parent
 *
 * Adds a page at the end.
 */
void
gtk_page_flip_append (GtkPageFlip *self, GtkWidget *child)
{
  gtk_page_flip_insert (self, child, -1);
}

/**
 * gtk_page_flip_prepend:
 * @self: a book
 * @child: a widget with no parent
 *
 * Adds a page at the start.
 */
void
gtk_page_flip_prepend (GtkPageFlip *self, GtkWidget *child)
{
  gtk_page_flip_insert (self, child, 0);
}

void
gtk_page_flip_remove_at (GtkPageFlip *self, guint index)
{
  g_autoptr (GtkWidget) sheet = g_object_ref (g_ptr_array_steal_index (self->sheets, index));

  fx_book_splice (&self->book, index, 1, 0);
  gtk_page_flip_view_drop_sheet (self, sheet);
  gtk_widget_unparent (sheet);
  gtk_fx_sheet_release_page (GTK_FX_SHEET (sheet));
}

/**
 * gtk_page_flip_remove:
 * @self: a book
 * @child: one of its pages
 *
 * Removes a page.
 *
 * If it is the current one, the page after it takes its place, or else the one
 * before. A turn that shows the page ends at once.
 */
void
gtk_page_flip_remove (GtkPageFlip *self, GtkWidget *child)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (GTK_IS_WIDGET (child));

  g_autoptr (GtkPageFlip) held = g_object_ref (self);
  guint index;

  if (!g_ptr_array_find (self->sheets, gtk_widget_get_parent (child), &index))
    {
      g_critical ("Cannot remove a %s that is not a page of this GtkPageFlip",
                  G_OBJECT_TYPE_NAME (child));
      return;
    }

  gtk_page_flip_remove_at (held, index);
  gtk_page_flip_sync (held);
}

/**
 * gtk_page_flip_get_nth_page:
 * @self: a book
 * @index: a page, counted from 0
 *
 * Gets the widget that was added as a page.
 *
 * Returns: (transfer none) (nullable): the page, or `NULL` past the end
 */
GtkWidget *
gtk_page_flip_get_nth_page (GtkPageFlip *self, guint index)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), NULL);

  if (index >= self->sheets->len)
    return NULL;
  return gtk_widget_get_first_child (g_ptr_array_index (self->sheets, index));
}

static void
add_child (GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *type)
{
  if (GTK_IS_WIDGET (child) && !type)
    gtk_page_flip_append (GTK_PAGE_FLIP (buildable), GTK_WIDGET (child));
  else
    parent_buildable->add_child (buildable, builder, child, type);
}

static void
set_buildable_property (GtkBuildable *buildable,
                        GtkBuilder *builder,
                        const char *name,
                        const GValue *value)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (buildable);

  if (g_str_equal (name, "page"))
    self->built_page = g_value_get_uint (value);
  else if (g_str_equal (name, "progress"))
    self->built_progress = g_value_get_double (value);
  else
    g_object_set_property (G_OBJECT (self), name, value);
}

static void
parser_finished (GtkBuildable *buildable, GtkBuilder *builder)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (buildable);

  if (parent_buildable->parser_finished)
    parent_buildable->parser_finished (buildable, builder);

  if (self->built_page != 0)
    gtk_page_flip_set_page (self, self->built_page);
  if (self->built_progress != 0)
    g_object_set (self, "progress", self->built_progress, NULL);
  self->built_page = 0;
  self->built_progress = 0;
}

void
gtk_page_flip_pages_buildable_init (GtkBuildableIface *iface)
{
  parent_buildable = g_type_interface_peek_parent (iface);

  iface->add_child = add_child;
  iface->set_buildable_property = set_buildable_property;
  iface->parser_finished = parser_finished;
}
