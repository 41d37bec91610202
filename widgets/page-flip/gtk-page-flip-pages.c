/* Adding and removing pages, in code and from a .ui file.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

static GtkBuildableIface *parent_buildable;

static gboolean
check_no_model (GtkPageFlip *self)
{
  if (self->source.model)
    g_critical (
        "Cannot add or remove the pages of a GtkPageFlip that has a model: change the model");
  return !self->source.model;
}

/**
 * gtk_page_flip_insert:
 * @self: a book
 * @child: a widget with no parent
 * @position: the index of the new page; a negative one, or one past the end, appends
 *
 * Adds a page to a book that has no model. The current page stays in view,
 * even if its index changes.
 */
void
gtk_page_flip_insert (GtkPageFlip *self, GtkWidget *child, int position)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (GTK_IS_WIDGET (child));
  g_return_if_fail (gtk_widget_get_parent (child) == NULL);

  if (!check_no_model (self))
    return;

  guint n_pages = self->book.pagination.n_pages;
  guint index = position < 0 ? n_pages : MIN ((guint) position, n_pages);

  gtk_page_flip_splice (self, index, 0, 1);
  gtk_fx_paper_set_page (gtk_fx_paper_list_add (self->papers, index, GTK_WIDGET (self)), child);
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
  GtkWidget *paper = gtk_widget_get_parent (child);

  if (!check_no_model (self))
    return;

  if (!g_ptr_array_find (self->papers, paper, NULL))
    {
      g_critical ("Cannot remove a %s that is not a page of this GtkPageFlip",
                  G_OBJECT_TYPE_NAME (child));
      return;
    }

  gtk_page_flip_splice (held, gtk_fx_paper_get_index (GTK_FX_PAPER (paper)), 1, 0);
  gtk_page_flip_sync (held);
}

/**
 * gtk_page_flip_get_nth_page:
 * @self: a book
 * @index: a page, counted from 0
 *
 * Gets the widget of a page. With a model, only those near the current page exist.
 *
 * Returns: (transfer none) (nullable): the page, or `NULL` if it does not exist
 */
GtkWidget *
gtk_page_flip_get_nth_page (GtkPageFlip *self, guint index)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), NULL);

  GtkFxPaper *paper = gtk_fx_paper_list_find (self->papers, index);

  return paper ? gtk_widget_get_first_child (GTK_WIDGET (paper)) : NULL;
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
    g_object_set (self, "page", self->built_page, NULL);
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
