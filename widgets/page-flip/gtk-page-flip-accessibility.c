/* What a screen reader is told of the reader's place, and the order of the focus.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-compat-private.h"

#include "common/gtk-fx-i18n-private.h"

#define LABEL_KEY "gtk-fx-page-label"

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

static const char *
get_own_label (GtkPageFlip *self, guint index)
{
  GtkWidget *page = gtk_page_flip_get_nth_page (self, index);

  return page ? g_object_get_data (G_OBJECT (page), LABEL_KEY) : NULL;
}

static char *
describe_page (GtkPageFlip *self, guint page)
{
  return get_own_label (self, page) ? g_strdup (get_own_label (self, page))
                                    : describe_pages (page, page, self->book.pagination.n_pages);
}

static void
label_page (GtkPageFlip *self, guint page)
{
  GtkFxPaper *paper = gtk_fx_paper_list_find (self->papers, page);
  g_autofree char *label = describe_page (self, page);

  if (paper)
    gtk_fx_paper_set_label (paper, label);
}

static char *
describe_place (GtkPageFlip *self, GtkPageFlipSpoken now)
{
  if (now.first == now.last)
    return describe_page (self, now.first);
  if (!get_own_label (self, now.first) && !get_own_label (self, now.last))
    return describe_pages (now.first, now.last, now.n_pages);

  g_autofree char *first = describe_page (self, now.first), *last = describe_page (self, now.last);

  /* Translators: spoken by a screen reader; the labels of two pages that lie open. */
  return g_strdup_printf (_ ("%s, and %s"), first, last);
}

/* A screen reader follows the description of whatever has the focus. Elsewhere, such as on a
 * button that turns the pages, it has to be told. */
static void
describe_book (GtkPageFlip *self, GtkPageFlipSpoken now)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_autofree char *place = describe_place (self, now);
  gboolean turned = now.n_pages == self->spoken.n_pages
                    && (now.first != self->spoken.first || now.last != self->spoken.last);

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

  now.has_own_label = get_own_label (self, now.first) || get_own_label (self, now.last);
  if (self->source.owes_pages)
    return;

  label_page (self, now.first);
  label_page (self, now.last);
  if (memcmp (&now, &self->spoken, sizeof now) != 0)
    describe_book (self, now);
  self->spoken = now;
}

/**
 * gtk_page_flip_set_page_label:
 * @self: a book
 * @page: one of its pages, or a widget that is about to be one
 * @label: (nullable): plain text, or `NULL` for the usual "page 3 of 200"
 *
 * Sets what a screen reader calls a page.
 *
 * It may be called in [signal@PageFlip::create-page].
 *
 * Since: 0.2
 */
void
gtk_page_flip_set_page_label (GtkPageFlip *self, GtkWidget *page, const char *label)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail (GTK_IS_WIDGET (page));

  g_object_set_data_full (G_OBJECT (page), LABEL_KEY, g_strdup (label), g_free);
  if (page != gtk_page_flip_get_nth_page (self, self->spoken.first)
      && page != gtk_page_flip_get_nth_page (self, self->spoken.last))
    return;

  self->spoken = (GtkPageFlipSpoken){ 0 };
  gtk_page_flip_accessibility_update (self);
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
