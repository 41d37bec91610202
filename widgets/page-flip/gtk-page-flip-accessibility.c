/* What a screen reader is told of the reader's place, and the order of the focus.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-compat-private.h"

#include "common/gtk-fx-i18n-private.h"

static GtkWidgetClass *parent_class;

static char *
describe_pages (guint first, guint last, guint n_pages)
{
  if (first == last)
    /* Translators: spoken by a screen reader, as in "page 3 of 200". */
    return g_strdup_printf (_ ("page %u of %u"), first + 1, n_pages);

  /* Translators: spoken by a screen reader, as in "pages 3 and 4 of 200". */
  return g_strdup_printf (_ ("pages %u and %u of %u"), first + 1, last + 1, n_pages);
}

static void
label_page (GtkPageFlip *self, guint page)
{
  GtkFxPaper *paper = gtk_fx_paper_list_find (self->papers, page);
  g_autofree char *label = describe_pages (page, page, self->book.pagination.n_pages);

  if (paper)
    gtk_fx_paper_set_label (paper, label);
}

/* A screen reader follows the description of whatever has the focus. Elsewhere, such as on a
 * button that turns the pages, it has to be told. */
static void
describe_book (GtkPageFlip *self, GtkPageFlipSpoken now)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *place = describe_pages (now.first, now.last, now.n_pages);
  gboolean turned = now.n_pages == self->spoken.n_pages;

  if (now.n_pages == 0)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION);
  else
    gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    place, -1);

  if (turned && gtk_widget_get_mapped (widget) && !gtk_widget_is_focus (widget))
    gtk_fx_compat_announce (widget, place);
}

void
gtk_page_flip_accessibility_update (GtkPageFlip *self)
{
  GtkPageFlipSpoken now = { fx_book_get_first_open_page (&self->book),
                            fx_book_get_last_open_page (&self->book),
                            self->book.pagination.n_pages };

  label_page (self, now.first);
  label_page (self, now.last);
  if (memcmp (&now, &self->spoken, sizeof now) != 0)
    describe_book (self, now);
  self->spoken = now;
}

/* Tab goes from the book through its open pages in reading order, which GTK would take from their
 * positions and the text direction. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  GtkWidget *inside = gtk_widget_get_focus_child (widget);
  gboolean forward = direction == GTK_DIR_TAB_FORWARD, on_book = gtk_widget_is_focus (widget);
  guint first = fx_book_get_first_open_page (&self->book),
        last = fx_book_get_last_open_page (&self->book);

  if (inside && GTK_IS_POPOVER (inside))
    return gtk_widget_child_focus (inside, direction);
  if (!forward && direction != GTK_DIR_TAB_BACKWARD)
    return parent_class->focus (widget, direction);
  if (on_book && !forward)
    return FALSE;

  /* A window that opens on a page with an entry should be ready for typing. */
  GtkRoot *root = gtk_widget_get_root (widget);
  gboolean is_first_focus = !self->focus_has_entered && root && !gtk_root_get_focus (root);

  self->focus_has_entered = TRUE;
  if (forward && !on_book && !inside && !is_first_focus && gtk_widget_grab_focus (widget))
    return TRUE;

  for (guint i = 0; i <= last - first; i++)
    {
      GtkWidget *paper =
          GTK_WIDGET (gtk_fx_paper_list_find (self->papers, forward ? first + i : last - i));

      if (paper == inside)
        inside = NULL;
      if (paper && !inside && gtk_widget_child_focus (paper, direction))
        return TRUE;
    }
  return (!forward || is_first_focus) && gtk_widget_grab_focus (widget);
}

void
gtk_page_flip_accessibility_class_init (GtkWidgetClass *widget_class)
{
  parent_class = g_type_class_peek_parent (widget_class);
  widget_class->focus = focus;

  gtk_fx_i18n_init ();
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}
