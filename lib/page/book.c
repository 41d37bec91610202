/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "book.h"

#include <string.h>

/* The strip along each edge where paper is picked up, as a share of the width. */
#define EDGE_SHARE 0.2

/* From an edge, a drag may be this much steeper than 45 degrees and still turn the page. */
#define EDGE_STEEPNESS 4.0

/* At this speed, in px/s, the direction of a release decides. */
#define FLICK_SPEED 300.0

/* A slower release counts as if it had gone on for this long, in s. */
#define COAST_TIME 0.15

/* A turned leaf is out of sight, so a backward drag moves its roll, which goes half as far as its
 * tip. */
#define BACKWARD_GAIN 2.0

static const FxVec at_rest = { 0, 0 };

static int
find_leaf (const FxBook *book, guint page)
{
  for (guint i = 0; i < book->n_leaves; i++)
    if (book->leaves[i].page == page)
      return (int) i;
  return -1;
}

static gboolean
has_page_toward (const FxBook *book, gboolean forward)
{
  return forward ? book->page + 1 < book->n_pages : book->page > 0;
}

static guint
page_toward (const FxBook *book, gboolean forward)
{
  return forward ? book->page + 1 : book->page - 1;
}

static void
land_leaf (FxBook *book, guint index)
{
  FxLeaf *leaf = &book->leaves[index];

  if (leaf->page >= book->page)
    {
      /* It covers whatever was still coming down under it. */
      book->beneath = leaf->page;
      book->n_leaves = index;
    }
  else
    {
      book->n_leaves--;
      memmove (leaf, leaf + 1, (book->n_leaves - index) * sizeof *leaf);
    }
}

static void
make_room (FxBook *book)
{
  if (book->n_leaves == FX_BOOK_MAX_LEAVES)
    land_leaf (book, book->leaves[book->n_leaves - 1].page > book->page ? book->n_leaves - 1 : 0);
}

static void
lift_leaf (FxBook *book, guint page, gboolean forward)
{
  guint index = book->n_leaves++;

  for (; index > 0 && book->leaves[index - 1].page > page; index--)
    book->leaves[index] = book->leaves[index - 1];
  book->leaves[index] = (FxLeaf){ .page = page, .forward = forward, .motion = FX_LEAF_HELD };
  book->lead_page = page;
}

/* Lifts whatever must move for `page` to come into view. */
static void
uncover (FxBook *book, guint page)
{
  if (page == book->beneath || find_leaf (book, page) >= 0)
    return;

  make_room (book);
  if (page > book->beneath)
    {
      lift_leaf (book, book->beneath, TRUE);
      book->beneath = page;
    }
  else
    lift_leaf (book, page, FALSE);
}

/* The leaf between the current page and its neighbour, lifted unless it is in the air already. */
static FxLeaf *
take_leaf (FxBook *book, gboolean forward)
{
  guint page = forward ? book->page : book->page - 1;

  if (find_leaf (book, page) < 0)
    uncover (book, page_toward (book, forward));
  book->lead_page = page;
  return &book->leaves[find_leaf (book, page)];
}

static void
send_leaves (FxBook *book, FxVec dragged_velocity)
{
  for (guint i = 0; i < book->n_leaves; i++)
    {
      FxLeaf *leaf = &book->leaves[i];

      fx_leaf_send (leaf, &book->tuning, leaf->page < book->page,
                    leaf->motion == FX_LEAF_DRAGGED ? dragged_velocity : at_rest);
    }
}

void
fx_book_splice (FxBook *book, guint position, guint removed, guint added)
{
  guint first_shown = book->n_leaves > 0 ? book->leaves[0].page : book->page;
  gboolean was_empty = book->n_pages == 0;

  book->n_pages = book->n_pages - removed + added;
  if (was_empty || position > book->beneath)
    return;

  if (position + removed <= first_shown)
    {
      for (guint i = 0; i < book->n_leaves; i++)
        book->leaves[i].page += added - removed;
      book->page += added - removed;
      book->beneath += added - removed;
      book->lead_page += added - removed;
    }
  else if (position + removed <= book->page)
    fx_book_jump (book, book->page + added - removed);
  else
    fx_book_jump (book, MIN (MIN (book->page, position), MAX (book->n_pages, 1) - 1));
}

void
fx_book_jump (FxBook *book, guint page)
{
  book->page = book->beneath = page;
  book->n_leaves = 0;
}

void
fx_book_turn_to (FxBook *book, guint page)
{
  uncover (book, page);
  book->page = page;
  send_leaves (book, at_rest);
}

void
fx_book_hold (FxBook *book, double progress)
{
  fx_book_jump (book, book->page);
  if (progress != 0 && has_page_toward (book, progress > 0))
    take_leaf (book, progress > 0)->time = fabs (progress);
}

void
fx_book_advance (FxBook *book, double seconds)
{
  for (guint i = book->n_leaves; i-- > 0;)
    if (fx_leaf_advance (&book->leaves[i], &book->tuning, seconds))
      land_leaf (book, i);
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
  int lead = find_leaf (book, book->lead_page);

  return lead >= 0 && book->leaves[lead].motion == FX_LEAF_DRAGGED;
}

double
fx_book_get_progress (const FxBook *book)
{
  if (book->n_leaves == 0)
    return 0;

  int lead = find_leaf (book, book->lead_page);

  return fx_leaf_get_progress (&book->leaves[MAX (lead, 0)], &book->tuning);
}

int
fx_book_edge_at (const FxBook *book, FxVec point)
{
  double across = point.x / book->tuning.size.x;

  if (across >= 1 - EDGE_SHARE && has_page_toward (book, TRUE))
    return 1;
  if (across <= EDGE_SHARE && has_page_toward (book, FALSE))
    return -1;
  return 0;
}

gboolean
fx_book_drag_begin (FxBook *book, FxVec press, FxVec travel)
{
  FxVec size = book->tuning.size;
  gboolean forward = travel.x < 0;
  double steepness = fx_book_edge_at (book, press) == (forward ? 1 : -1) ? EDGE_STEEPNESS : 1;

  if (fabs (travel.y) >= steepness * fabs (travel.x) || !has_page_toward (book, forward))
    return FALSE;

  /* A leaf that the program was holding is let go. */
  send_leaves (book, at_rest);

  FxLeaf *leaf = take_leaf (book, forward);
  FxVec grip, tip;

  if (leaf->motion == FX_LEAF_HELD)
    {
      grip.x = forward ? fx_clamp (press.x, (1 - EDGE_SHARE) * size.x, size.x) : size.x;
      grip.y = fx_clamp (press.y, 0, size.y);
      tip = (FxVec){ forward ? grip.x : -grip.x, grip.y };
    }
  else
    fx_leaf_get_grip (leaf, &book->tuning, &grip, &tip);

  book->drag = (FxBookDrag){ forward, press, tip, at_rest };
  fx_leaf_drag (leaf, &book->tuning, grip, tip);
  fx_book_drag_update (book, travel);
  return TRUE;
}

/* The tip's answer to a motion of the pointer. Backward, the tilt comes in gradually, because paper
 * near the spine cannot both tilt and roll. */
static FxVec
tip_motion (const FxBook *book, FxVec motion)
{
  if (book->drag.forward)
    return motion;

  return (FxVec){ BACKWARD_GAIN * motion.x,
                  fx_clamp (book->drag.travel.x / book->tuning.size.x, 0, 1) * motion.y };
}

void
fx_book_drag_update (FxBook *book, FxVec travel)
{
  if (!fx_book_is_dragged (book))
    return;

  FxLeaf *leaf = take_leaf (book, book->drag.forward);
  FxVec grip, tip;

  book->drag.travel = travel;
  fx_leaf_get_grip (leaf, &book->tuning, &grip, &tip);
  fx_leaf_drag (leaf, &book->tuning, grip,
                fx_vec_add (book->drag.first_tip, tip_motion (book, travel)));
}

/* A flick turns the page, as does covering half the room that the pointer had ahead of it. */
static gboolean
release_commits (const FxBook *book, FxVec velocity)
{
  const FxBookDrag *drag = &book->drag;
  double width = book->tuning.size.x;
  double onward = drag->forward ? -1 : 1;
  double speed = onward * velocity.x;
  double room = MAX (drag->forward ? drag->press.x : width - drag->press.x, width / 2);

  /* A leaf that was caught in the air has a head start. */
  double head_start = drag->forward ? MAX (0, (1 - EDGE_SHARE) * width - drag->first_tip.x)
                                    : (drag->first_tip.x + width) / BACKWARD_GAIN;

  if (fabs (speed) >= FLICK_SPEED)
    return speed > 0;
  return head_start + onward * drag->travel.x + speed * COAST_TIME > room / 2;
}

void
fx_book_drag_end (FxBook *book, FxVec velocity)
{
  if (!fx_book_is_dragged (book))
    return;

  if (release_commits (book, velocity))
    {
      guint page = page_toward (book, book->drag.forward);

      uncover (book, page);
      book->page = page;
    }
  send_leaves (book, tip_motion (book, velocity));
}

void
fx_book_drag_cancel (FxBook *book)
{
  if (fx_book_is_dragged (book))
    send_leaves (book, at_rest);
}
