/* What a pointer does to a book: it lifts a corner, drags a leaf, or catches one in the air.
 *
 * Points and velocities are in book space.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "book.h"

/* A drag, which holds the book's lead leaf for as long as that is dragged. */
typedef struct
{
  gboolean forward; /* the leaf is the one after the current opening */
  gboolean caught;  /* it was stopped by a press, which has no direction */
  gboolean by_roll; /* its tip is out of sight, so the roll follows the pointer */
  FxVec press, travel;

  /* In leaf space. */
  FxVec grip, first_tip;
  FxVec peek_grip, peek_pull; /* where it was peeking; the pull is 0 if it was not */
} FxHand;

/* The strip along each outer edge where paper is picked up, as a share of the page's width. */
#define FX_HAND_MARGIN 0.2

/* 1 or -1 in or beyond the strip of that share along the edge that turns forward or back; or 0. */
int fx_hand_side_at (const FxBook *book, FxVec point, double share);

/* The same for the margins, but 0 if there is no page that way. */
int fx_hand_margin_at (const FxBook *book, FxVec point);

/* Whether a pointer there would lift a corner. */
gboolean fx_hand_is_at_corner (const FxBook *book, FxVec point);

/* Lifts the corner at `point` if the book is at rest, or lowers it. `point` may be NULL. */
void fx_hand_hover (FxBook *book, const FxVec *point);

/* Whether a pointer that has moved by `travel` since `press` means to turn a leaf. */
gboolean fx_hand_can_grab (const FxBook *book, FxVec press, FxVec travel);

/* Takes hold of the leaf if so. */
gboolean fx_hand_grab (FxHand *hand, FxBook *book, FxVec press, FxVec travel);

/* Stops a leaf that is flying under a press. A margin is for the next turn, and catches nothing. */
gboolean fx_hand_catch (FxHand *hand, FxBook *book, FxVec press);

/* A swipe has a distance but no place: it carries a corner over, in an arc. */
gboolean fx_hand_begin_swipe (FxHand *hand, FxBook *book, FxVec travel);
void fx_hand_swipe (FxHand *hand, FxBook *book, double distance);

/* These do nothing when a command has taken the leaf away. `seconds` is the age of the press. */
void fx_hand_move (FxHand *hand, FxBook *book, FxVec travel);
void fx_hand_release (FxHand *hand, FxBook *book, FxVec velocity, double seconds);
void fx_hand_cancel (FxBook *book);
