/* Hosts a text flow: tells it the size of a page, has it fill the pages that show, and keeps the reader's
 * place and the pairing of the open spread while its count changes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-factory-private.h"
#include "text/gtk-fx-text-flow-private.h"

static FxSide
get_side (GtkPageFlip *self)
{
  return fx_pagination_side_of (&self->book.pagination, self->book.page);
}

static void
set_shifted (GtkPageFlip *self, gboolean is_shifted)
{
  if (self->text.is_shifted == is_shifted)
    return;

  self->text.is_shifted = is_shifted;
  gtk_page_flip_sides_update (self, 0);
}

static void
keep_side (GtkPageFlip *self, FxSide side)
{
  if (self->book.pagination.spread && get_side (self) != side)
    set_shifted (self, !self->text.is_shifted);
}

static guint
page_after (guint page, FxPagingChange change)
{
  if (page < change.position)
    return page;
  if (page - change.position >= change.removed)
    return page - change.removed + change.added;
  return (guint) MAX ((gint64) page + change.shift, 0);
}

static void
splice (GtkWidget *widget, FxPagingChange change)
{
  g_autoptr (GtkPageFlip) self = g_object_ref (GTK_PAGE_FLIP (widget));
  FxBook *book = &self->book, before = *book;
  guint opening = fx_book_get_opening (book);
  FxSide side = get_side (self);
  g_autoptr (GPtrArray) gone =
      gtk_fx_paper_list_splice (self->papers, change.position, change.removed, change.added);

  book->pagination.n_pages += change.added - change.removed;
  fx_book_jump (book, MIN (page_after (book->page, change), book->pagination.n_pages - 1));
  self->text.page = page_after (self->text.page, change);
  gtk_page_flip_sides_splice (self, change.position, change.removed, change.added, FALSE);
  if (!self->text.flow->seeks || before.page >= change.position + change.removed)
    keep_side (self, side);
  fx_book_resume_turn (book, &before, opening);

  gtk_widget_queue_allocate (widget);
  gtk_page_flip_discard_papers (self, gone);
}

static void
sync_book (GtkWidget *widget)
{
  gtk_page_flip_sync (GTK_PAGE_FLIP (widget));
}

static void
turn_to (GtkWidget *widget, guint index)
{
  gtk_page_flip_turn_to (GTK_PAGE_FLIP (widget), index);
}

static void
give_up (GtkWidget *widget)
{
  gtk_page_flip_set_model (GTK_PAGE_FLIP (widget), NULL);
}

static gboolean
is_verso (GtkWidget *widget, guint index)
{
  return fx_pagination_side_of (&GTK_PAGE_FLIP (widget)->book.pagination, index) == FX_VERSO;
}

static gboolean
turns_on_tap (GtkWidget *widget, FxVec point)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  return self->interactive
         && fx_hand_side_at (&self->book, fx_affine_point (gtk_page_flip_to_book (self), point),
                             self->tap_zone)
                != 0;
}

void
gtk_page_flip_text_claim (GListModel *model)
{
  GtkFxTextFlow *flow = GTK_FX_IS_TEXT_FLOW (model) ? GTK_FX_TEXT_FLOW (model) : NULL;

  while (flow && flow->book)
    flow->host->give_up (flow->book);
}

void
gtk_page_flip_text_attach (GtkPageFlip *self, GtkFxTextFlow *flow)
{
  static const GtkFxTextHostClass host = { splice,  sync_book, turn_to,
                                           give_up, is_verso,  turns_on_tap };
  GtkWidget *widget = GTK_WIDGET (self);

  self->text = (GtkPageFlipText){ flow, gtk_fx_paper_new (FX_NO_PAGE) };
  gtk_widget_add_css_class (widget, "text");
  gtk_widget_set_parent (GTK_WIDGET (self->text.gauge), widget);
  gtk_fx_paper_set_page (self->text.gauge, gtk_fx_text_flow_attach (flow, widget, &host));
  gtk_fx_paper_set_role (self->text.gauge, GTK_FX_PAPER_CAPTURED);
}

void
gtk_page_flip_text_detach (GtkPageFlip *self)
{
  GtkPageFlipText text = self->text;

  if (!text.flow)
    return;

  self->text = (GtkPageFlipText){ 0 };
  gtk_widget_remove_css_class (GTK_WIDGET (self), "text");

  g_autoptr (GtkFxPaper) gauge = g_object_ref (text.gauge);

  gtk_fx_paper_discard (gauge);
  gtk_fx_text_flow_detach (text.flow);
}

/* A page whose number is still an estimate can take the side that the reader last had it on. */
static void
open_at_position (GtkPageFlip *self)
{
  GtkPageFlipText *text = &self->text;

  text->flow->seeks = FALSE;
  text->page = fx_paging_find (&text->flow->paging, text->flow->position);
  if (text->page != self->book.page)
    {
      fx_book_jump (&self->book, text->page);
      self->pan.from_start = TRUE;
    }
  if (text->page > text->flow->first_guess)
    keep_side (self, text->side);
}

static gboolean
fill_shown_pages (GtkPageFlip *self)
{
  FxShownPages shown = fx_book_get_shown_pages (&self->book);

  if (gtk_fx_text_flow_fill_page (self->text.flow, self->book.page))
    return TRUE;

  for (guint i = 0; i <= self->book.n_leaves; i++)
    for (FxSide side = 0; side < FX_N_SIDES; side++)
      if (gtk_fx_text_flow_fill_page (self->text.flow, shown.pages[i][side]))
        return TRUE;
  return FALSE;
}

static void
update (GtkPageFlip *self, GtkFxTextFlow *flow)
{
  GtkPageFlipText *text = &self->text;
  const FxBook *book = &self->book;

  /* A turn may have come straight after an edit. */
  if (flow->stale_from != GTK_FX_NOTHING_STALE && !flow->seeks && book->page != text->page)
    gtk_fx_text_flow_follow (flow, book->page);
  if (flow->stale_from == 0)
    set_shifted (self, FALSE);
  if (gtk_fx_text_flow_drop_stale_pages (flow) || !gtk_fx_text_flow_is_set (flow)
      || (flow->seeks && gtk_fx_text_flow_fill_position (flow)))
    return;

  gboolean was_sent = flow->top < 0;

  if (flow->seeks)
    open_at_position (self);
  if (fill_shown_pages (self))
    return;

  if (gtk_fx_text_flow_follow (flow, book->page) || was_sent)
    text->side = book->pagination.spread ? get_side (self) : FX_VERSO;
  text->page = book->page;
  gtk_fx_text_flow_set_open_pages (flow, fx_book_get_first_open_page (book),
                                   fx_book_get_last_open_page (book));
}

static GtkFxPageView *
get_focused_view (GtkPageFlip *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  GtkWidget *view = focus ? gtk_widget_get_parent (focus) : NULL;

  return GTK_FX_IS_PAGE_VIEW (view) && gtk_widget_is_ancestor (view, GTK_WIDGET (self))
             ? GTK_FX_PAGE_VIEW (view)
             : NULL;
}

/* The flow's listeners run here, perhaps in layout. */
void
gtk_page_flip_text_update (GtkPageFlip *self)
{
  if (!self->text.flow || self->text.flow->is_publishing || !self->source.started)
    return;

  g_autoptr (GtkFxTextFlow) flow = g_object_ref (self->text.flow);
  GPtrArray *line = gtk_fx_factory_hold (GTK_WIDGET (self));

  self->text.was_read |= get_focused_view (self) != NULL;
  update (self, flow);
  gtk_fx_factory_release (line);
}

/* A screen reader that was on a page's text goes on to that of the next. */
void
gtk_page_flip_text_finish_sync (GtkPageFlip *self)
{
  if (!self->text.flow)
    return;

  g_autoptr (GtkFxTextFlow) flow = g_object_ref (self->text.flow);
  GtkFxPageView *view = gtk_fx_page_view_find_open (flow, flow->open_start);
  gboolean is_due = self->text.was_read && gtk_widget_is_focus (GTK_WIDGET (self));

  /* Newer GTK shows the gauge to a screen reader whenever it maps it. */
  gtk_fx_paper_set_role (self->text.gauge, GTK_FX_PAPER_CAPTURED);

  /* The next has no text until it has been laid out. */
  self->text.was_read = is_due && !view;
  if (is_due && view)
    gtk_widget_grab_focus (view->text);
  gtk_fx_text_flow_notify (flow);
}

gboolean
gtk_page_flip_text_is_guess (GtkPageFlip *self, guint index)
{
  return self->text.flow && gtk_fx_text_flow_is_guess (self->text.flow, index);
}

gboolean
gtk_page_flip_text_is_readable (GtkPageFlip *self, FxVec page_size)
{
  return page_size.x >= gtk_fx_page_view_get_readable_width (self->text.flow->gauge);
}

gboolean
gtk_page_flip_text_read_gauge (GtkPageFlip *self)
{
  return gtk_fx_text_flow_read_gauge (self->text.flow);
}
