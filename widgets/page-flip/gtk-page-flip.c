/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-defer-private.h"
#include "common/gtk-fx-style-private.h"
#include "input/gtk-fx-controls-private.h"

/**
 * GtkPageFlip:
 *
 * A book of widgets whose pages curl as they turn.
 *
 * It shows one page or a spread of two, bound on the left, on the right or at the
 * top. At rest those pages are ordinary live widgets. The reader turns them by
 * dragging, clicking a margin, swiping a touchpad, or with the wheel or the keys;
 * the program with [method@PageFlip.next], [method@PageFlip.previous] and
 * [method@PageFlip.go_to].
 *
 * Pages are added with [method@PageFlip.append], or made on demand from
 * [property@PageFlip:model] by [signal@PageFlip::create-page]. The book asks for
 * the size of the largest page that exists, or for two of it in a spread.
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
 * ## Keys
 *
 * - <kbd>Page Down</kbd> and <kbd>Page Up</kbd> turn forward and back.
 * - The arrows across the spine turn that way, unless they can move the focus
 *   within a page.
 * - <kbd>Home</kbd> and <kbd>End</kbd> turn to the first and the last page.
 *
 * ## Actions
 *
 * - `page.next`, `page.previous`, `page.first` and `page.last` turn there, and are
 *   disabled at that end of the book.
 * - `page.go-to` takes an index, of type `u`.
 *
 * ## CSS nodes
 *
 * ```
 * pageflip[.horizontal][.vertical]
 * ├── page.view
 * │   ╰── <child>
 * ├── page.view
 * │   ╰── <child>
 * ╰── shadow
 * ```
 *
 * The background of a `page` node is the paper. The `color` of `shadow` is that of
 * the cast shadows and the gutter. A leaf may swing out into the book's padding.
 *
 * ## Accessibility
 *
 * The book and each of its pages have the role `GTK_ACCESSIBLE_ROLE_GROUP`. Only
 * the pages that lie open are exposed and can take the focus. Each is labelled
 * like "page 3 of 200", and the book's description says the same. With animations
 * off or reduced motion on, pages change at once.
 */

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkPageFlip,
                               gtk_page_flip,
                               GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_ORIENTABLE, NULL)
                                   G_IMPLEMENT_INTERFACE (GTK_TYPE_BUILDABLE,
                                                          gtk_page_flip_pages_buildable_init))

gboolean
gtk_page_flip_sync_was_interrupted (GtkPageFlip *self)
{
  return self->sync_again || !self->stage;
}

static void
update_children (GtkPageFlip *self)
{
  self->sync_again = TRUE;
  if (self->syncing)
    return;

  self->syncing = TRUE;
  while (self->sync_again && self->stage)
    {
      self->sync_again = FALSE;
      if (self->duration == 0 || !gtk_fx_ticker_may_run (&self->ticker))
        fx_book_land (&self->book);
      gtk_page_flip_pointer_update_peek (self);
      gtk_page_flip_model_update (self);
      if (!gtk_page_flip_sync_was_interrupted (self))
        gtk_page_flip_view_update (self);
    }
  self->syncing = FALSE;
}

void
gtk_page_flip_sync (GtkPageFlip *self)
{
  if (!self->stage)
    return;

  g_autoptr (GtkPageFlip) held = g_object_ref (self);

  update_children (held);
  if (self->syncing || !self->stage)
    return;

  gtk_fx_ticker_set_running (&self->ticker, fx_book_is_flying (&self->book));
  gtk_page_flip_accessibility_update (self);
  gtk_page_flip_actions_update (self);
  gtk_page_flip_properties_notify (self);
}

static void
finish_layout (gpointer data)
{
  GtkPageFlip *self = data;

  /* GTK forgets a resize that new pages ask for while it is laying out. */
  gtk_widget_queue_resize (GTK_WIDGET (self));
  gtk_page_flip_sync (self);
}

void
gtk_page_flip_sync_later (GtkPageFlip *self)
{
  if (self->stage)
    gtk_fx_defer (self, finish_layout);
}

void
gtk_page_flip_sync_children (GtkPageFlip *self)
{
  gtk_page_flip_sync_later (self);
  update_children (self);
}

void
gtk_page_flip_forget_input (GtkPageFlip *self)
{
  fx_hand_cancel (&self->book);
  self->pointer.drag = GTK_PAGE_FLIP_DRAG_NONE;
  self->pointer.hovering = FALSE;
  self->scroll = (GtkPageFlipScroll){ 0 };
}

static void
step (GtkWidget *widget, double seconds)
{
  g_autoptr (GtkPageFlip) self = g_object_ref (GTK_PAGE_FLIP (widget));

  fx_book_advance (&self->book, seconds);
  self->stepping = TRUE;
  gtk_page_flip_sync (self);
  self->stepping = FALSE;
  if (!fx_book_is_flying (&self->book) && gtk_page_flip_view_get_likely_turn (self) != 0)
    gtk_page_flip_sync_later (self);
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
  gtk_page_flip_sync_children (GTK_PAGE_FLIP (widget));
}

static void
gtk_page_flip_unmap (GtkWidget *widget)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  gboolean was_syncing = self->syncing;

  /* The pointer leaves while GTK walks the pages, and none may be dropped under its feet. */
  self->syncing = TRUE;
  GTK_WIDGET_CLASS (gtk_page_flip_parent_class)->unmap (widget);
  self->syncing = was_syncing;

  /* In this order, the end of a drag runs no handler. */
  gtk_page_flip_forget_input (self);
  gtk_fx_controls_reset_gestures (widget);
  gtk_page_flip_sync_children (self);
}

static void
gtk_page_flip_dispose (GObject *object)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (object);

  gtk_fx_ticker_set_running (&self->ticker, FALSE);
  g_clear_pointer (&self->stage, gtk_fx_stage_free);
  gtk_page_flip_model_release (self);
  gtk_page_flip_splice (self, 0, self->book.pagination.n_pages, 0);
  g_clear_pointer (&self->shadow, gtk_widget_unparent);

  G_OBJECT_CLASS (gtk_page_flip_parent_class)->dispose (object);
}

static void
gtk_page_flip_finalize (GObject *object)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (object);

  g_ptr_array_unref (self->papers);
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
  gtk_page_flip_model_class_init (object_class);

  widget_class->root = gtk_page_flip_root;
  widget_class->map = gtk_page_flip_map;
  widget_class->unmap = gtk_page_flip_unmap;
  widget_class->snapshot = gtk_page_flip_view_snapshot;
  gtk_page_flip_layout_class_init (widget_class);
  gtk_page_flip_actions_class_init (widget_class);
  gtk_page_flip_accessibility_class_init (widget_class);

  gtk_widget_class_set_css_name (widget_class, "pageflip");
}

static void
gtk_page_flip_init (GtkPageFlip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  self->book.tuning.size = self->placement.view_size = (FxVec){ 1, 1 };
  self->papers = g_ptr_array_new ();
  self->staged = g_ptr_array_new ();
  self->stage = gtk_fx_stage_new (widget, 1 << FX_OP_SURFACE | 1 << FX_OP_SHADOW);
  self->ticker = (GtkFxTicker){ .widget = widget, .step = step };

  gtk_widget_set_overflow (widget, GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_focusable (widget, TRUE);
  gtk_fx_relayout_init (&self->relayout, widget);
  gtk_page_flip_settings_init (self);
  gtk_page_flip_view_init (self);
  gtk_page_flip_pointer_init (self);
  gtk_page_flip_scroll_init (self);
  gtk_page_flip_actions_init (self);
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
