/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-page-flip-private.h"

#include "gtk-fx-style-private.h"

/**
 * GtkPageFlip:
 *
 * A book of widgets whose pages curl as they turn.
 *
 * It shows one page at a time, with the spine on the left. At rest that page is
 * an ordinary live widget. The reader turns it by dragging with a mouse or a
 * finger, and the program with [method@PageFlip.next],
 * [method@PageFlip.previous] and [method@PageFlip.go_to].
 *
 * The book asks for the size of its largest page.
 *
 * ## GtkPageFlip as GtkBuildable
 *
 * Each `<child>` is a page. Call [func@init] before loading the file.
 *
 * ```xml
 * <object class="GtkPageFlip">
 *   <property name="page">1</property>
 *   <child><object class="GtkLabel"><property name="label">One</property></object></child>
 *   <child><object class="GtkLabel"><property name="label">Two</property></object></child>
 * </object>
 * ```
 *
 * ## CSS nodes
 *
 * ```
 * pageflip
 * ├── page.view
 * │   ╰── <child>
 * ╰── page.view
 *     ╰── <child>
 * ```
 *
 * The background of a `page` node is the paper, on both sides of the leaf.
 *
 * ## Accessibility
 *
 * The book and each of its pages have the role `GTK_ACCESSIBLE_ROLE_GROUP`. Only
 * the current page is exposed and can take the focus. With animations off, pages
 * change at once.
 */

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkPageFlip,
                               gtk_page_flip,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                      gtk_page_flip_pages_buildable_init))

void
gtk_page_flip_sync (GtkPageFlip *self)
{
  self->sync_again = TRUE;
  if (self->syncing || !self->stage)
    return;

  g_object_ref (self);
  self->syncing = TRUE;
  while (self->sync_again && self->stage)
    {
      self->sync_again = FALSE;
      if (self->duration == 0 || !gtk_fx_ticker_may_run (&self->ticker))
        fx_book_land (&self->book);
      gtk_page_flip_view_update (self);
    }
  self->syncing = FALSE;

  if (self->stage)
    {
      gtk_fx_ticker_set_running (&self->ticker, fx_book_is_flying (&self->book));
      gtk_page_flip_properties_notify (self);
    }
  g_object_unref (self);
}

gboolean
gtk_page_flip_check_index (GtkPageFlip *self, guint index)
{
  if (index < self->book.n_pages)
    return TRUE;

  g_warning ("GtkPageFlip has no page at index %u: n-pages is %u", index, self->book.n_pages);
  return FALSE;
}

static void
step (GtkWidget *widget, double seconds)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  fx_book_advance (&self->book, seconds);
  gtk_page_flip_sync (self);
}

static void
gtk_page_flip_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_page_flip_parent_class)->root (widget);
  gtk_fx_style_ensure (widget);
}

static void
gtk_page_flip_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_page_flip_parent_class)->map (widget);
  gtk_page_flip_sync (GTK_PAGE_FLIP (widget));
}

static void
gtk_page_flip_unmap (GtkWidget *widget)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  GTK_WIDGET_CLASS (gtk_page_flip_parent_class)->unmap (widget);
  gtk_page_flip_input_reset (self);
  gtk_page_flip_sync (self);
}

static void
gtk_page_flip_dispose (GObject *object)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (object);

  gtk_fx_ticker_set_running (&self->ticker, FALSE);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);
  while (self->sheets->len > 0)
    gtk_page_flip_remove_at (self, self->sheets->len - 1);

  G_OBJECT_CLASS (gtk_page_flip_parent_class)->dispose (object);
}

static void
gtk_page_flip_finalize (GObject *object)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (object);

  g_ptr_array_unref (self->sheets);
  g_ptr_array_unref (self->staged);

  G_OBJECT_CLASS (gtk_page_flip_parent_class)->finalize (object);
}

static void
gtk_page_flip_class_init (GtkPageFlipClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->dispose = gtk_page_flip_dispose;
  object_class->finalize = gtk_page_flip_finalize;
  gtk_page_flip_properties_class_init (object_class);

  widget_class->root = gtk_page_flip_root;
  widget_class->map = gtk_page_flip_map;
  widget_class->unmap = gtk_page_flip_unmap;
  gtk_page_flip_view_class_init (widget_class);

  gtk_widget_class_set_css_name (widget_class, "pageflip");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
gtk_page_flip_init (GtkPageFlip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->book.tuning.size = (FxVec){ 1, 1 };
  self->sheets = g_ptr_array_new ();
  self->staged = g_ptr_array_new ();
  self->stage = gtk_fx_stage_new (widget);
  self->ticker = (GtkFxTicker){ .widget = widget, .step = step };

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_page_flip_properties_init (self);
  gtk_page_flip_input_init (self);
}

/**
 * gtk_page_flip_new:
 *
 * Creates a book with no pages.
 *
 * Returns: the new book
 */
GtkWidget *
gtk_page_flip_new (void)
{
  return g_object_new (GTK_TYPE_PAGE_FLIP, NULL);
}

/**
 * gtk_page_flip_next:
 * @self: a book
 *
 * Turns to the next page, if there is one.
 *
 * A turn that [property@PageFlip:progress] holds goes on from there.
 */
void
gtk_page_flip_next (GtkPageFlip *self)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (self->book.page + 1 < self->book.n_pages)
    gtk_page_flip_go_to (self, self->book.page + 1);
}

/**
 * gtk_page_flip_previous:
 * @self: a book
 *
 * Turns to the previous page, if there is one.
 *
 * A turn that [property@PageFlip:progress] holds goes on from there.
 */
void
gtk_page_flip_previous (GtkPageFlip *self)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (self->book.page > 0)
    gtk_page_flip_go_to (self, self->book.page - 1);
}

/**
 * gtk_page_flip_go_to:
 * @self: a book
 * @index: the page to show, counted from 0
 *
 * Turns to any page, with one leaf however far away it is.
 *
 * [property@PageFlip:page] changes at once. A leaf that is being dragged or held
 * is let go. An index out of range gets a warning and changes nothing.
 */
void
gtk_page_flip_go_to (GtkPageFlip *self, guint index)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));

  if (!gtk_page_flip_check_index (self, index))
    return;

  fx_book_turn_to (&self->book, index);
  gtk_page_flip_sync (self);
}
