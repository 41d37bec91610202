/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "hand.h"

/* How near a corner a pointer lifts it, in px. */
#define CORNER_REACH 80.0

/* From a margin, a drag may be this much steeper than 45 degrees and still turn the page. */
#define MARGIN_STEEPNESS 4.0

/* At this speed, in px/s, the direction of a release decides. */
#define FLICK_SPEED 300.0

/* A flick that is over in this time, in s, was not aimed at the leaf that it happened to catch. */
#define FLICK_TIME 0.3

/* A slower release counts as if it had gone on for this long, in s. */
#define COAST_TIME 0.15

/* A tip goes twice as far as its roll. */
#define ROLL_GAIN 2.0

/* The slope at which a swipe starts to raise its corner. */
#define SWIPE_RISE 0.4

static const FxVec at_rest = { 0, 0 };

/* The book's other outer edge is at x = W. */
static double
near_edge (const FxBook *book)
{
  return book->pagination.spread ? -book->tuning.size.x : 0;
}

int
fx_hand_side_at (const FxBook *book, FxVec point, double share)
{
  guint opening = fx_book_get_opening (book);
  double width = book->tuning.size.x;
  double low = fx_pagination_has_paper (&book->pagination, opening, FX_VERSO) ? -width : 0;
  double high = fx_pagination_has_paper (&book->pagination, opening, FX_RECTO) ? width : 0;
  double strip = MIN (share * width, (high - low) / 2);

  return share == 0 ? 0 : point.x >= high - strip ? 1 : -(point.x <= low + strip);
}

int
fx_hand_margin_at (const FxBook *book, FxVec point)
{
  int side = fx_hand_side_at (book, point, FX_HAND_MARGIN);

  return side != 0 && fx_book_can_step (book, side > 0) ? side : 0;
}

gboolean
fx_hand_is_at_corner (const FxBook *book, FxVec point)
{
  FxVec size = book->tuning.size;
  int margin = fx_hand_margin_at (book, point);
  double reach = MIN (CORNER_REACH, FX_HAND_MARGIN * size.y);

  return (margin > 0 || (margin < 0 && book->pagination.spread))
         && fabs (size.x - fabs (point.x)) <= CORNER_REACH
         && MIN (fabs (point.y), fabs (size.y - point.y)) <= reach;
}

void
fx_hand_hover (FxBook *book, const FxVec *point)
{
  gboolean wanted = point && fx_hand_is_at_corner (book, *point);
  gboolean forward = wanted && point->x > 0;
  gboolean from_top = wanted && point->y < book->tuning.size.y / 2;

  if (wanted && book->n_leaves == 0)
    {
      FxLeaf *leaf = fx_book_take_leaf (book, forward);

      leaf->motion = FX_LEAF_PEEKING;
      leaf->from_top = from_top;
    }

  FxLeaf *leaf = book->leaves;

  if (book->n_leaves == 1 && leaf->motion == FX_LEAF_PEEKING)
    leaf->peek_rises = wanted && leaf->forward == forward && leaf->from_top == from_top;
}

/* A leaf that was lying down is gripped at the point in its margin that is nearest to the press. */
static void
grip_resting_leaf (FxHand *hand, const FxLeaf *leaf, const FxTurnTuning *tuning)
{
  FxVec size = tuning->size;
  FxVec press = fx_affine_point (fx_leaf_get_space (leaf), hand->press);
  gboolean in_sight = (leaf->forward || leaf->mirrored) && tuning->stride == 0;

  hand->grip.x = in_sight ? fx_clamp (press.x, (1 - FX_HAND_MARGIN) * size.x, size.x) : size.x;
  hand->grip.y = fx_clamp (press.y, 0, size.y);
  hand->first_tip = fx_leaf_resting_place (leaf, hand->grip, !leaf->forward);
}

static void
take_hold (FxHand *hand, FxBook *book, FxVec press, gboolean forward)
{
  FxLeaf *leaf = fx_book_take_leaf (book, forward);

  *hand = (FxHand){ .forward = forward, .press = press };
  fx_leaf_get_grip (leaf, &book->tuning, &hand->grip, &hand->first_tip);
  if (leaf->motion == FX_LEAF_PEEKING)
    {
      hand->peek_grip = hand->grip;
      hand->peek_pull = fx_vec_sub (hand->first_tip, hand->grip);
    }
  if (leaf->motion == FX_LEAF_PEEKING || leaf->motion == FX_LEAF_HELD)
    grip_resting_leaf (hand, leaf, &book->tuning);

  hand->by_roll = !forward && !book->pagination.spread && leaf->swing == 0;
  fx_leaf_drag (leaf, &book->tuning, hand->grip, hand->first_tip);
}

gboolean
fx_hand_can_grab (const FxBook *book, FxVec press, FxVec travel)
{
  gboolean forward = travel.x < 0;
  double steepness = fx_hand_margin_at (book, press) == (forward ? 1 : -1) ? MARGIN_STEEPNESS : 1;

  return fabs (travel.y) < steepness * fabs (travel.x) && fx_book_can_step (book, forward);
}

gboolean
fx_hand_grab (FxHand *hand, FxBook *book, FxVec press, FxVec travel)
{
  if (!fx_hand_can_grab (book, press, travel))
    return FALSE;

  /* A leaf that the program was holding is let go. */
  fx_book_release (book, at_rest);
  take_hold (hand, book, press, travel.x < 0);
  fx_hand_move (hand, book, travel);
  return TRUE;
}

gboolean
fx_hand_catch (FxHand *hand, FxBook *book, FxVec press)
{
  if (fx_hand_margin_at (book, press) != 0 || fx_book_is_dragged (book))
    return FALSE;

  for (guint i = 0; i < book->n_leaves; i++)
    {
      const FxLeaf *leaf = &book->leaves[i];
      gboolean forward = leaf->opening == fx_book_get_opening (book);

      if ((forward || fx_book_shown_opening (book, i + 1) == fx_book_get_opening (book))
          && fx_leaf_is_flying (leaf) && leaf->motion != FX_LEAF_PEEKING
          && fx_leaf_covers (leaf, &book->tuning,
                             fx_affine_point (fx_leaf_get_space (leaf), press)))
        {
          take_hold (hand, book, press, forward);
          hand->caught = TRUE;
          hand->by_roll = !book->pagination.spread && leaf->swing == 0 && hand->first_tip.x < 0;
          return TRUE;
        }
    }
  return FALSE;
}

gboolean
fx_hand_begin_swipe (FxHand *hand, FxBook *book, FxVec travel)
{
  FxVec corner = { travel.x < 0 ? book->tuning.size.x : near_edge (book), book->tuning.size.y };

  return fabs (travel.x) > fabs (travel.y)
         && fx_hand_grab (hand, book, corner, (FxVec){ travel.x, 0 });
}

void
fx_hand_swipe (FxHand *hand, FxBook *book, double distance)
{
  double width = book->tuning.size.x;
  double onward = fx_clamp (hand->forward ? -distance : distance, 0, 2 * width);
  double rise = hand->by_roll ? 0 : SWIPE_RISE * onward * (1 - onward / (2 * width));

  fx_hand_move (hand, book, (FxVec){ distance, -rise });
}

/* The tip's answer to a motion of the pointer. By the roll, the tilt comes in gradually, because
 * paper near the spine cannot both tilt and roll. */
static FxVec
tip_motion (const FxHand *hand, const FxBook *book, FxVec motion)
{
  if (book->tuning.stride > 0)
    return (FxVec){ motion.x * 2 * book->tuning.size.x / book->tuning.stride, 0 };
  if (!hand->by_roll)
    return motion;

  return (FxVec){ ROLL_GAIN * motion.x,
                  fx_clamp (hand->travel.x / book->tuning.size.x, 0, 1) * motion.y };
}

/* A peeking corner waits for the pointer, and is gripped exactly once that has gone as far. */
void
fx_hand_move (FxHand *hand, FxBook *book, FxVec travel)
{
  if (!fx_book_is_dragged (book))
    return;

  hand->travel = travel;

  FxLeaf *leaf = fx_book_get_lead (book);
  double peeked = fx_vec_length (hand->peek_pull);
  double waiting = peeked > 0 ? MAX (0, 1 - fx_vec_length (travel) / peeked) : 0;
  FxVec moved = fx_affine_vector (fx_leaf_get_space (leaf), tip_motion (hand, book, travel));
  FxVec grip = fx_vec_lerp (hand->grip, hand->peek_grip, waiting);
  FxVec pull = fx_vec_add (fx_vec_sub (hand->first_tip, hand->grip),
                           fx_vec_add (moved, fx_vec_scale (hand->peek_pull, waiting)));

  /* The page may have shrunk since the press. */
  grip = (FxVec){ MIN (grip.x, book->tuning.size.x), MIN (grip.y, book->tuning.size.y) };
  fx_leaf_drag (leaf, &book->tuning, grip, fx_vec_add (grip, pull));
}

/* A drag turns the page by covering half the room that the pointer had ahead of it. A leaf that
 * was in the air has a head start. */
static gboolean
drag_commits (const FxHand *hand, const FxBook *book, const FxLeaf *leaf, double travel)
{
  double width = book->tuning.size.x, margin_start = (1 - FX_HAND_MARGIN) * width;
  double tip = fx_affine_point (fx_leaf_get_space (leaf), hand->first_tip).x;
  double room = hand->forward ? hand->press.x - near_edge (book) : width - hand->press.x;
  double head_start;

  if (hand->forward)
    head_start = margin_start - tip;
  else if (hand->by_roll)
    head_start = (tip + width) / ROLL_GAIN;
  else
    head_start = leaf->swing == G_PI_2 ? tip : tip + margin_start;

  return MAX (0, head_start) + (hand->forward ? -travel : travel)
         > MAX (room, (width - near_edge (book)) / 2) / 2;
}

/* A caught leaf falls to the side of the middle that it is on. */
static gboolean
catch_ends_turned (const FxHand *hand, const FxBook *book, const FxLeaf *leaf, double travel)
{
  double tip = fx_affine_point (fx_leaf_get_space (leaf), hand->first_tip).x;
  double middle =
      hand->by_roll || book->tuning.stride > 0 ? 0 : (near_edge (book) + book->tuning.size.x) / 2;

  return tip + tip_motion (hand, book, (FxVec){ travel, 0 }).x < middle;
}

void
fx_hand_release (FxHand *hand, FxBook *book, FxVec velocity, double seconds)
{
  if (!fx_book_is_dragged (book))
    return;

  const FxLeaf *leaf = fx_book_get_lead (book);
  double travel = hand->travel.x + velocity.x * COAST_TIME;
  gboolean flicked = fabs (velocity.x) >= FLICK_SPEED;
  gboolean turned;

  if (flicked)
    turned = velocity.x < 0;
  else if (hand->caught)
    turned = catch_ends_turned (hand, book, leaf, travel);
  else
    turned = drag_commits (hand, book, leaf, travel) == hand->forward;

  gboolean commits = turned == hand->forward;
  gboolean hurries =
      hand->caught && flicked && seconds < FLICK_TIME && !commits && turned == leaf->forward;
  guint revealed = fx_book_shown_opening (book, leaf - book->leaves + (turned ? 1 : 0));
  gboolean is_far = revealed != fx_book_get_opening (book) + (turned ? 1 : -1);

  /* Only a catch takes back a far turn. A drag that meets its leaf means one page. */
  if (commits && is_far && !hand->caught)
    fx_book_step (book, turned);
  else if (commits)
    book->page = fx_pagination_first_page (&book->pagination, revealed);
  fx_book_release (book, tip_motion (hand, book, velocity));
  if (hurries)
    fx_book_step (book, turned);
}

void
fx_hand_cancel (FxBook *book)
{
  if (fx_book_is_dragged (book))
    fx_book_release (book, at_rest);
}
