/* Gets the next turn ready while the reader reads: the painter, and pictures of the open pages and
 * of their neighbours. A page is mapped for one frame to have its picture taken.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-tree-private.h"
#include "render/gtk-fx-sight-private.h"

/* Only this many books keep pictures: those that were last used, or else first shown. */
#define MOST_BOOKS 4

/* Work starts once the window has drawn nothing for this many ms, or has been waited for this
 * many times. */
#define QUIET 40
#define PATIENCE 12

/* Pictures are taken again when this share of an open page has changed, and it has then been still
 * for this many ms. A smaller change is caught up with as the turn starts. */
#define MUCH_CHANGE 0.125
#define SETTLING 500

/* A page that a pointer keeps waiting is unmapped if it changes so often, and for so many µs. */
#define RESTLESS_CHANGES 3
#define RESTLESS_TIME 300000

typedef enum
{
  PICTURE_NONE,
  PICTURE_STALE,
  PICTURE_FRESH,
} Picture;

/* The last used is first. */
static GQueue books = G_QUEUE_INIT;

static gboolean
has_place (GtkPageFlip *self)
{
  return g_queue_find (&books, self) != NULL;
}

static void
take_first_place (GtkPageFlip *self)
{
  g_queue_remove (&books, self);
  g_queue_push_head (&books, self);
  if (books.length > MOST_BOOKS)
    gtk_page_flip_sync_later (g_queue_pop_tail (&books));
}

static Picture
get_picture (GtkPageFlip *self, GtkFxPaper *paper)
{
  return GPOINTER_TO_UINT (g_hash_table_lookup (self->readiness.pictures, paper));
}

static gint64
count_turns_to (GtkPageFlip *self, GtkFxPaper *paper)
{
  return (gint64) fx_pagination_opening_of (&self->book.pagination, gtk_fx_paper_get_index (paper))
         - fx_book_get_opening (&self->book);
}

/* A video that plays by itself would start as it was mapped. */
static GtkFxPaper *
find_subject (GtkPageFlip *self)
{
  static const int turns[] = { 0, 1, -1 };
  const FxBook *book = &self->book;

  if (self->duration == 0 || !gtk_page_flip_has_leaves (self) || self->source.is_scrubbing
      || !gtk_fx_ticker_may_run (&self->ticker)
      || fx_pagination_count_openings (&book->pagination) < 2)
    return NULL;

  for (guint i = 0; i < G_N_ELEMENTS (turns); i++)
    for (FxSide side = 0; side < FX_N_SIDES && (i == 0 || fx_book_can_step (book, turns[i] > 0));
         side++)
      {
        GtkFxPaper *paper =
            gtk_page_flip_paper_at (self, fx_book_get_opening (book) + turns[i], side);

        if (paper && get_picture (self, paper) != PICTURE_FRESH
            && (i == 0 || !gtk_fx_tree_holds (GTK_WIDGET (paper), GTK_TYPE_VIDEO)))
          return paper;
      }
  return NULL;
}

static gint64
count_frames (GtkPageFlip *self)
{
  return gdk_frame_clock_get_frame_counter (gtk_widget_get_frame_clock (GTK_WIDGET (self)));
}

static gboolean work (gpointer data);

static void
work_after (GtkPageFlip *self, guint delay)
{
  g_clear_handle_id (&self->readiness.source, g_source_remove);
  self->readiness.source = g_timeout_add_full (G_PRIORITY_DEFAULT_IDLE, delay, work, self, NULL);
  self->readiness.frame = count_frames (self);
}

static gboolean
is_in_sight (GtkWidget *widget)
{
  return fx_rect_is_in_view (
      (FxRect){ .size = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) } },
      gtk_fx_sight_of (widget).view);
}

static gboolean
work (gpointer data)
{
  GtkPageFlip *self = data;
  GtkPageFlipReadiness *readiness = &self->readiness;

  readiness->source = 0;
  if (readiness->patience > 0 && readiness->frame != count_frames (self))
    {
      readiness->patience--;
      work_after (self, QUIET);
      return G_SOURCE_REMOVE;
    }

  GtkFxPaper *subject = find_subject (self);

  if (!subject || !is_in_sight (GTK_WIDGET (self)))
    return G_SOURCE_REMOVE;
  if (!has_place (self) && books.length < MOST_BOOKS)
    g_queue_push_tail (&books, self);
  if (!has_place (self))
    return G_SOURCE_REMOVE;

  readiness->patience = 0;
  if (gtk_fx_stage_warm_up (self->stage))
    work_after (self, 0);
  else
    {
      readiness->subject = subject;
      gtk_page_flip_sync (self);
    }
  return G_SOURCE_REMOVE;
}

static void
plan_work (GtkPageFlip *self)
{
  GtkPageFlipReadiness *readiness = &self->readiness;

  if (readiness->source == 0 && !readiness->subject && !gtk_fx_zoomer_is_moving (&self->zoomer)
      && (has_place (self) || books.length < MOST_BOOKS) && find_subject (self))
    work_after (self, readiness->patience > 0 ? QUIET : 0);
}

static void
stop_work (GtkPageFlip *self)
{
  g_clear_handle_id (&self->readiness.source, g_source_remove);
  self->readiness.subject = NULL;
  self->readiness.patience = PATIENCE;
}

static void
forget_pictures (GtkPageFlip *self, GtkFxPaper *paper)
{
  gtk_fx_stage_forget (self->stage, paper);
  gtk_fx_stage_forget (self->stage, gtk_fx_paper_get_other_half (paper));
}

static gboolean
drop_unless_near (gpointer paper, gpointer picture, gpointer data)
{
  GtkPageFlip *self = data;
  guint opening = fx_pagination_opening_of (&self->book.pagination, gtk_fx_paper_get_index (paper));
  gboolean wanted = has_place (self) && ABS (count_turns_to (self, paper)) <= 1;

  for (guint i = 0; i <= self->book.n_leaves && self->book.n_leaves > 0; i++)
    wanted |= fx_book_shown_opening (&self->book, i) == opening;
  if (wanted && gtk_widget_get_mapped (GTK_WIDGET (self)))
    return FALSE;

  forget_pictures (self, paper);
  return TRUE;
}

void
gtk_page_flip_readiness_update (GtkPageFlip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkPageFlipReadiness *readiness = &self->readiness;
  gboolean mapped = gtk_widget_get_mapped (widget), turning = fx_book_is_turning (&self->book);
  int margin = gtk_page_flip_view_get_margin (self);

  if (!mapped)
    g_queue_remove (&books, self);
  else if (turning || margin != 0
           || (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0)
    take_first_place (self);

  if (turning || margin == 0 || readiness->page != self->book.page)
    readiness->n_changes = readiness->restless = 0;
  if (!mapped || self->book.n_leaves > 0 || gtk_fx_zoomer_is_moving (&self->zoomer)
      || readiness->page != self->book.page)
    stop_work (self);
  readiness->page = self->book.page;

  /* The next key may come soon. */
  if (turning)
    readiness->patience = 0;

  g_hash_table_foreach_remove (readiness->pictures, drop_unless_near, self);
  if (mapped && self->book.n_leaves == 0)
    plan_work (self);
}

gboolean
gtk_page_flip_readiness_stands_in_for (GtkPageFlip *self, GtkFxPaper *paper)
{
  return self->readiness.restless && !gtk_page_flip_is_zoomed (self)
         && !gtk_page_flip_has_other_half (self, paper) && count_turns_to (self, paper) != 0
         && gtk_fx_stage_get_picture (self->stage, paper);
}

static void
note_unseen_change (GtkPageFlip *self)
{
  GtkPageFlipReadiness *readiness = &self->readiness;

  if (readiness->n_changes++ == 0)
    readiness->first_change = g_get_monotonic_time ();
  if (readiness->n_changes >= RESTLESS_CHANGES
      && g_get_monotonic_time () - readiness->first_change > RESTLESS_TIME)
    {
      readiness->restless = TRUE;
      gtk_page_flip_sync_later (self);
    }
}

FxImage *
gtk_page_flip_readiness_capture (GtkPageFlip *self, GtkFxPaper *paper)
{
  if (gtk_page_flip_readiness_stands_in_for (self, paper))
    return gtk_fx_stage_get_picture (self->stage, paper);

  if (!fx_book_is_turning (&self->book) && count_turns_to (self, paper) != 0
      && gtk_page_flip_view_get_margin (self) != 0 && gtk_page_flip_get_staleness (self, paper) > 0)
    note_unseen_change (self);

  g_hash_table_insert (self->readiness.pictures, paper, GUINT_TO_POINTER (PICTURE_FRESH));
  return gtk_page_flip_capture_side (self, paper);
}

/* A new size or theme has changed the neighbours too. */
static void
retake_when_settled (GtkPageFlip *self)
{
  GHashTableIter iter;

  g_hash_table_iter_init (&iter, self->readiness.pictures);
  while (g_hash_table_iter_next (&iter, NULL, NULL))
    g_hash_table_iter_replace (&iter, GUINT_TO_POINTER (PICTURE_STALE));
  work_after (self, SETTLING);
}

void
gtk_page_flip_readiness_snapshot (GtkPageFlip *self)
{
  GtkFxPaper *subject = g_steal_pointer (&self->readiness.subject);

  for (guint i = 0; i < self->staged->len && gtk_page_flip_has_leaves (self)
                    && !gtk_fx_zoomer_is_moving (&self->zoomer);
       i++)
    {
      GtkFxPaper *paper = g_ptr_array_index (self->staged, i);
      Picture picture = get_picture (self, paper);

      if (paper == subject || count_turns_to (self, paper) != 0
          || (self->capture_ahead && gtk_page_flip_view_get_likely_turn (self) != 0))
        {
          gtk_page_flip_readiness_capture (self, paper);
          if (gtk_page_flip_has_other_half (self, paper))
            gtk_page_flip_capture_other_half (self, paper);
        }
      else if (picture != PICTURE_NONE && gtk_page_flip_get_staleness (self, paper) > MUCH_CHANGE)
        retake_when_settled (self);
    }

  if (subject)
    gtk_page_flip_sync_later (self);
  else
    plan_work (self);
}

void
gtk_page_flip_readiness_forget (GtkPageFlip *self, GtkFxPaper *paper)
{
  if (self->readiness.subject == paper)
    self->readiness.subject = NULL;
  g_hash_table_remove (self->readiness.pictures, paper);
  if (self->stage)
    forget_pictures (self, paper);
}

static void
state_changed (GtkPageFlip *self, GtkStateFlags previous)
{
  GtkStateFlags gained = gtk_widget_get_state_flags (GTK_WIDGET (self)) & ~previous;

  if ((gained & GTK_STATE_FLAG_FOCUS_WITHIN) != 0 && !has_place (self))
    gtk_page_flip_sync_later (self);
}

void
gtk_page_flip_readiness_init (GtkPageFlip *self)
{
  self->readiness.patience = PATIENCE;
  self->readiness.pictures = g_hash_table_new (NULL, NULL);
  gtk_fx_stage_keep_pictures (self->stage);
  g_signal_connect (self, "state-flags-changed", G_CALLBACK (state_changed), NULL);
}

void
gtk_page_flip_readiness_dispose (GtkPageFlip *self)
{
  stop_work (self);
  g_queue_remove (&books, self);
}
