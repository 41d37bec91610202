/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "book.h"

#include <string.h>

static const FxVec at_rest = { 0, 0 };

static int
find_leaf (const FxBook *book, guint opening)
{
  for (guint i = 0; i < book->n_leaves; i++)
    if (book->leaves[i].opening == opening)
      return (int) i;
  return -1;
}

guint
fx_book_get_opening (const FxBook *book)
{
  return fx_pagination_opening_of (&book->pagination, book->page);
}

guint
fx_book_shown_opening (const FxBook *book, guint index)
{
  return index < book->n_leaves ? book->leaves[index].opening : book->beneath;
}

gboolean
fx_book_can_step (const FxBook *book, gboolean forward)
{
  guint opening = fx_book_get_opening (book);

  return forward ? opening + 1 < fx_pagination_count_openings (&book->pagination) : opening > 0;
}

static void
land_first_leaf (FxBook *book)
{
  book->n_leaves--;
  memmove (book->leaves, book->leaves + 1, book->n_leaves * sizeof *book->leaves);
}

static void
land_last_leaf (FxBook *book)
{
  book->beneath = book->leaves[--book->n_leaves].opening;
}

static void
make_room (FxBook *book)
{
  if (book->n_leaves < FX_BOOK_MAX_LEAVES)
    return;

  if (book->leaves[book->n_leaves - 1].opening > fx_book_get_opening (book))
    land_last_leaf (book);
  else
    land_first_leaf (book);
}

/* Beside a single page there is nothing to see, so a stiff leaf stops when it stands upright. */
static void
lift_leaf (FxBook *book, guint opening, gboolean forward)
{
  gboolean spread = book->pagination.spread;
  guint index = book->n_leaves++;

  for (; index > 0 && book->leaves[index - 1].opening > opening; index--)
    book->leaves[index] = book->leaves[index - 1];
  book->leaves[index] = (FxLeaf){
    .opening = opening, .forward = forward, .mirrored = spread && !forward, .motion = FX_LEAF_HELD
  };
  if (book->tuning.stride > 0)
    book->leaves[index].swing = G_PI;
  else if (fx_pagination_is_stiff (&book->pagination, opening,
                                   fx_book_shown_opening (book, index + 1)))
    book->leaves[index].swing = spread ? G_PI : G_PI_2;
  book->lead = opening;
}

/* Lifts whatever must move for an opening to come into view. */
static void
uncover (FxBook *book, guint opening)
{
  if (opening == book->beneath || find_leaf (book, opening) >= 0)
    return;

  make_room (book);
  if (opening > book->beneath)
    {
      guint covering = book->beneath;

      book->beneath = opening;
      lift_leaf (book, covering, TRUE);
    }
  else
    lift_leaf (book, opening, FALSE);
}

/* The index of the leaf in the air on one side of the current opening, or -1. */
static int
find_neighbour (const FxBook *book, gboolean forward)
{
  int after = find_leaf (book, fx_book_get_opening (book));

  if (forward)
    return after;
  return (after >= 0 ? after : (int) book->n_leaves) - 1;
}

FxLeaf *
fx_book_take_leaf (FxBook *book, gboolean forward)
{
  if (find_neighbour (book, forward) < 0)
    uncover (book, fx_book_get_opening (book) + (forward ? 1 : -1));

  FxLeaf *leaf = &book->leaves[find_neighbour (book, forward)];

  book->lead = leaf->opening;
  return leaf;
}

FxLeaf *
fx_book_get_lead (FxBook *book)
{
  int lead = find_leaf (book, book->lead);

  return lead >= 0 ? &book->leaves[lead] : NULL;
}

void
fx_book_release (FxBook *book, FxVec velocity)
{
  for (guint i = 0; i < book->n_leaves; i++)
    {
      FxLeaf *leaf = &book->leaves[i];
      FxVec thrown = fx_affine_vector (fx_leaf_get_space (leaf), velocity);

      fx_leaf_send (leaf, &book->tuning, leaf->opening < fx_book_get_opening (book),
                    leaf->motion == FX_LEAF_DRAGGED ? thrown : at_rest);
    }
}

void
fx_book_restart_turn (FxBook *book)
{
  gboolean held = book->n_leaves == 1 && book->leaves[0].motion == FX_LEAF_HELD;

  fx_book_hold (book, held ? fx_book_get_progress (book) : 0);
}

void
fx_book_set_layout (FxBook *book, gboolean spread, gboolean has_cover, gboolean hard_covers)
{
  FxPagination *pagination = &book->pagination;

  if (pagination->spread == spread && pagination->has_cover == has_cover
      && pagination->hard_covers == hard_covers)
    return;

  pagination->spread = spread;
  pagination->has_cover = has_cover;
  pagination->hard_covers = hard_covers;
  fx_pagination_lay_marks (pagination, 0);
  fx_book_restart_turn (book);
}

FxShownPages
fx_book_get_shown_pages (const FxBook *book)
{
  FxShownPages shown = { 0 };

  for (guint i = 0; i <= book->n_leaves; i++)
    for (FxSide side = 0; side < FX_N_SIDES; side++)
      shown.pages[i][side] =
          fx_pagination_page_at (&book->pagination, fx_book_shown_opening (book, i), side);
  return shown;
}

void
fx_book_follow_marks (FxBook *book, const FxShownPages *before)
{
  int lead = find_leaf (book, book->lead);

  for (guint i = 0; i <= book->n_leaves; i++)
    *(i < book->n_leaves ? &book->leaves[i].opening : &book->beneath) = fx_pagination_opening_of (
        &book->pagination, MIN (before->pages[i][FX_VERSO], before->pages[i][FX_RECTO]));
  book->lead = lead >= 0 ? book->leaves[lead].opening : book->beneath;

  FxShownPages now = fx_book_get_shown_pages (book);

  if (book->n_leaves == 0 || memcmp (&now, before, sizeof now) != 0)
    fx_book_restart_turn (book);
}

double
fx_book_count_turned (const FxBook *book)
{
  double count = 0;

  for (guint i = 0; i < book->n_leaves; i++)
    count += fx_leaf_get_turned (&book->leaves[i], &book->tuning);
  return count;
}

/* A page that is replaced gives way to the one at its index, and one that is removed to the next. */
static guint
page_after_splice (guint page, guint position, guint removed, guint added)
{
  if (page < position)
    return page;
  if (page - position >= removed)
    return page - removed + added;
  return position + MIN (page - position, MAX (added, 1) - 1);
}

/* Moves the turn along with the current page. FALSE when it would leave the book. */
static gboolean
shift_turn (FxBook *book, gint64 openings)
{
  if (fx_book_shown_opening (book, 0) + openings < 0
      || book->beneath + openings >= fx_pagination_count_openings (&book->pagination))
    return FALSE;

  for (guint i = 0; i < book->n_leaves; i++)
    book->leaves[i].opening += openings;
  book->beneath += openings;
  book->lead += openings;
  return TRUE;
}

void
fx_book_renumber (FxBook *book, guint n_pages, guint page)
{
  guint old_opening = fx_book_get_opening (book);

  book->pagination.n_pages = n_pages;
  book->page = MIN (page, MAX (n_pages, 1) - 1);
  if (!shift_turn (book, (gint64) fx_book_get_opening (book) - old_opening))
    fx_book_jump (book, book->page);
}

void
fx_book_resume_turn (FxBook *book, const FxBook *before, guint opening)
{
  memcpy (book->leaves, before->leaves, sizeof book->leaves);
  book->n_leaves = before->n_leaves;
  book->beneath = before->beneath;
  book->lead = before->lead;
  if (!shift_turn (book, (gint64) fx_book_get_opening (book) - opening))
    fx_book_jump (book, book->page);
}

void
fx_book_splice (FxBook *book, guint position, guint removed, guint added)
{
  FxPagination *pagination = &book->pagination;
  guint first_shown = fx_pagination_first_page (pagination, fx_book_shown_opening (book, 0));
  guint last_shown = fx_pagination_last_page (pagination, book->beneath);
  guint page =
      pagination->n_pages > 0 ? page_after_splice (book->page, position, removed, added) : 0;

  if (removed == added)
    return;

  fx_book_renumber (book, pagination->n_pages - removed + added, page);
  if (position <= last_shown && position + removed > first_shown)
    fx_book_jump (book, book->page);
}

void
fx_book_jump (FxBook *book, guint page)
{
  book->page = page;
  book->beneath = fx_book_get_opening (book);
  book->n_leaves = 0;
}

void
fx_book_turn_to (FxBook *book, guint page)
{
  uncover (book, fx_pagination_opening_of (&book->pagination, page));
  book->page = page;
  fx_book_release (book, at_rest);
}

void
fx_book_step (FxBook *book, gboolean forward)
{
  guint opening = fx_book_get_opening (book) + (forward ? 1 : -1);

  if (fx_book_can_step (book, forward))
    fx_book_turn_to (book, fx_pagination_first_page (&book->pagination, opening));
}

void
fx_book_hold (FxBook *book, double progress)
{
  fx_book_jump (book, book->page);
  if (progress != 0 && fx_book_can_step (book, progress > 0))
    fx_book_take_leaf (book, progress > 0)->time = fabs (progress);
}

/* A leaf that has overtaken another waits for it, or that one would vanish in the air. */
void
fx_book_advance (FxBook *book, double seconds)
{
  guint opening = fx_book_get_opening (book);

  for (guint i = 0; i < book->n_leaves; i++)
    fx_leaf_advance (&book->leaves[i], &book->tuning, seconds);

  while (book->n_leaves > 0 && book->leaves[0].opening < opening && fx_leaf_is_down (book->leaves))
    land_first_leaf (book);
  while (book->n_leaves > 0 && book->leaves[book->n_leaves - 1].opening >= opening
         && fx_leaf_is_down (&book->leaves[book->n_leaves - 1]))
    land_last_leaf (book);
}

void
fx_book_land (FxBook *book)
{
  fx_book_advance (book, INFINITY);
}

gboolean
fx_book_is_flying (const FxBook *book)
{
  for (guint i = 0; i < book->n_leaves; i++)
    if (fx_leaf_is_flying (&book->leaves[i]))
      return TRUE;
  return FALSE;
}

gboolean
fx_book_is_dragged (const FxBook *book)
{
  int lead = find_leaf (book, book->lead);

  return lead >= 0 && book->leaves[lead].motion == FX_LEAF_DRAGGED;
}

gboolean
fx_book_is_turning (const FxBook *book)
{
  for (guint i = 0; i < book->n_leaves; i++)
    if (book->leaves[i].motion != FX_LEAF_PEEKING)
      return TRUE;
  return FALSE;
}

double
fx_book_get_progress (const FxBook *book)
{
  if (book->n_leaves == 0)
    return 0;

  int lead = find_leaf (book, book->lead);

  return fx_leaf_get_progress (&book->leaves[MAX (lead, 0)], &book->tuning);
}

gboolean
fx_book_side_is_flat (const FxBook *book, FxSide side)
{
  int leaf = find_neighbour (book, side == FX_RECTO);

  if (book->tuning.stride > 0)
    return book->n_leaves == 0;
  return leaf < 0 || book->leaves[leaf].motion == FX_LEAF_PEEKING;
}
