/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "common/gtk-fx-relayout-private.h"
#include "common/gtk-fx-ticker-private.h"
#include "gtk-fx-paper-list-private.h"
#include "gtk-fx-text-flow.h"
#include "gtk-page-flip.h"
#include "input/gtk-fx-contest-private.h"
#include "page/hand.h"
#include "page/lens.h"
#include "render/gtk-fx-stage-private.h"
#include "zoom/gtk-fx-zoomer-private.h"

#define GTK_PAGE_FLIP_DEFAULT_DURATION 600
#define GTK_PAGE_FLIP_MAX_DURATION 3600000
#define GTK_PAGE_FLIP_MAX_CURL_RADIUS 1000.0
#define GTK_PAGE_FLIP_DEFAULT_TAP_ZONE 0.2
#define GTK_PAGE_FLIP_MAX_ASPECT 100.0
#define GTK_PAGE_FLIP_MAX_THICKNESS 100.0

/* Points are the widget's. */
typedef struct
{
  GtkFxContender contender;
  gboolean pressed;       /* and it is not yet clear what for */
  gboolean holding;       /* a leaf */
  gboolean caught;        /* that leaf in the air, and has not dragged it */
  gboolean panning;       /* it holds the zoomed pages */
  gboolean began_at_edge; /* of those */
  gboolean met_edge;      /* it has pulled at an end of the book */
  FxVec held_origin;      /* of the frame, as it took the leaf */

  gboolean hovering;
  FxVec hover;
  gboolean hover_is_bare; /* it is a mouse, on no control */
} GtkPageFlipPointer;

typedef enum
{
  GTK_PAGE_FLIP_SWIPE_NONE,
  GTK_PAGE_FLIP_SWIPE_STARTING, /* too short yet to tell what it means */
  GTK_PAGE_FLIP_SWIPE_TURNING,
  GTK_PAGE_FLIP_SWIPE_PANNING,
  GTK_PAGE_FLIP_SWIPE_AT_END,    /* it is the book's, which has no leaf for it */
  GTK_PAGE_FLIP_SWIPE_SCROLLING, /* a page that a turn still keeps from the pointer */
  GTK_PAGE_FLIP_SWIPE_REFUSED,
} GtkPageFlipSwipe;

typedef struct
{
  GtkPageFlipSwipe swipe;
  FxVec pointer; /* where it was as the swipe began */
  FxVec travel;  /* as a scroller would go, in px */
  gboolean along_spine;
  FxVelocity velocity;

  double notches; /* of the wheel, short of a whole one */

  /* The last notch of a spin that has scrolled or panned a page. */
  FxVec spin;
  guint32 spin_time;
  gboolean met_edge; /* in this spin or swipe */
} GtkPageFlipScroll;

typedef struct
{
  GListModel *model;
  gboolean started; /* a layout has asked for pages */
  gboolean warned;
  gboolean has_pictures; /* the book has made a page for an item itself */

  /* A turn has put off making some pages. One is made for each frame that is drawn after it. */
  gboolean is_behind, has_time;
  gboolean made_page; /* since the last frame */

  /* While jumps follow one another, only the open pages are made, and those only for a frame. */
  guint jump_source;
  gboolean is_scrubbing, owes_pages;

  /* The reach is also counted from `ahead`, where a pointer is about to turn from `ahead_of`. */
  guint ahead_of;
  gint64 ahead;

  /* The item that was current when it went. It may come back, until the reader moves. */
  GObject *lost_item;
  guint lost_index;
  guint lost_page; /* where the reader has been since */
} GtkPageFlipSource;

typedef struct
{
  GtkBitset
      *given[GTK_FX_PAGE_SIDE_WIDE + 1]; /* the pages of each side; under `auto`, all of those */
  GHashTable *by_item;                   /* the same for a model's items, which it does not hold */
  GArray *marks;                         /* of the pagination */
} GtkPageFlipSides;

typedef struct
{
  GtkFxTextFlow *flow; /* the model, if it is one */
  GtkFxPaper *gauge;   /* is laid out, but never drawn */
  guint page;          /* the current one, as the flow last heard */
  FxSide side;         /* on which the reader found that */
  gboolean is_shifted; /* a blank at the front makes up for an estimate that was odd */
  gboolean was_read;   /* the focus was on a page's text */
} GtkPageFlipText;

typedef struct
{
  GtkBitset *measured, *upright, *broad; /* pages; one that cannot be read is only the first */
  gboolean broad_is_wide;
  GPtrArray *probes;
} GtkPageFlipShapes;

typedef struct
{
  int edge; /* 1 or -1 if `edge-reached` is due */
  gboolean key_met_edge;
  gboolean has_tap;
  FxVec tap;
  guint tap_source; /* while that may become a double tap */
} GtkPageFlipSignals;

typedef struct
{
  GHashTable *pictures; /* how good that of each paper is */
  GtkFxPaper *subject;  /* is mapped to have its picture taken in the next frame */
  guint page;           /* that the work is for */

  guint source, patience;
  gint64 frame; /* the window's last, as the wait began */

  /* Of the pages that a pointer in a margin keeps mapped. */
  guint n_changes;
  gint64 first_change;
  gboolean restless;
} GtkPageFlipReadiness;

typedef struct
{
  FxScroller scroller; /* of the current opening */
  GtkFxPaper *anchor;  /* one of that, by which a turn is told from a new numbering; or NULL */
  GHashTable *shares;  /* where the reader left each paper that a turn still shows */
  gboolean
      from_start;    /* the next opening is entered at its start, even if it is the previous one */
  gconstpointer key; /* one that has panned, and is still down */

  FxRect view; /* empty until the first layout */
  FxVec placed;
  double placed_scale;
} GtkPageFlipPan;

/* The properties that follow from the book, as last notified. */
typedef struct
{
  guint page, n_pages, first_visible, last_visible;
  gboolean turning;
  double progress;
  FxVec page_size;
  gboolean spread;
} GtkPageFlipNotified;

/* What a screen reader was last told. */
typedef struct
{
  guint first, last, n_pages;
  gboolean has_own_label;
} GtkPageFlipSpoken;

struct _GtkPageFlip
{
  GtkWidget parent_instance;

  FxBook book;
  FxHand hand;
  FxPlacement placement;      /* of the pages, at a zoom of 1 */
  FxPlacement frame;          /* of the leaves */
  FxVec room;                 /* none before the first layout */
  double enlargement;         /* at which pages are laid out; 0 once that is out of date */
  FxVec too_small_for_spread; /* the size at which a page last did not fit one */

  GPtrArray *papers; /* a paper list: one for each page that exists */
  GPtrArray *staged; /* the papers that are child-visible */
  GtkWidget *shadow, *gutter;
  GtkFxStage *stage; /* NULL once disposed */
  GtkFxTicker ticker;
  GtkFxRelayout relayout;

  GtkPageFlipSource source;
  GtkPageFlipText text;
  GtkPageFlipSides sides;
  GtkPageFlipShapes shapes;
  GtkPageFlipSignals signals;
  GtkPageFlipReadiness readiness;
  GtkPageFlipPointer pointer;
  GtkPageFlipScroll scroll;
  GtkFxZoomer zoomer;
  GtkPageFlipPan pan;
  int entry; /* 1 or -1 until the open pages have been laid out, and scrolled to their top or end */
  GtkPageFlipNotified notified;
  GtkPageFlipSpoken spoken;
  gboolean focus_has_entered;
  gboolean actions_at_end[2];  /* backward and forward */
  GSimpleActionGroup *actions; /* the same as its own, for other widgets */
  GtkAdjustment *adjustment;

  GtkFxTurnStyle turn_style;
  guint duration;
  double curl_radius, shadow_opacity;
  double page_aspect_ratio, thickness, tap_zone;
  GtkFxPageLayout page_layout;
  gboolean has_cover, hard_covers;
  GtkOrientation orientation;
  GtkTextDirection reading_direction;
  gboolean interactive, peek;

  gboolean capture_ahead; /* in the next frame */
  gboolean stepping;      /* in the clock's sync */
  gboolean syncing, sync_again;

  /* From a .ui file, waiting for its children. */
  guint built_page;
  double built_progress;
};

/* Whether a handler has changed the book under the running sync, which must then start again. */
static inline gboolean
gtk_page_flip_sync_was_interrupted (GtkPageFlip *self)
{
  return self->sync_again || !self->stage;
}

static inline FxAffine
gtk_page_flip_to_book (GtkPageFlip *self)
{
  return fx_affine_invert (fx_placement_to_view (&self->frame));
}

/* NULL on an empty side, and before a model's pages are made. */
static inline GtkFxPaper *
gtk_page_flip_paper_at (GtkPageFlip *self, guint opening, FxSide side)
{
  return gtk_fx_paper_list_find (self->papers,
                                 fx_pagination_page_at (&self->book.pagination, opening, side));
}

/* Whether a turn is drawn on the stage. */
static inline gboolean
gtk_page_flip_has_leaves (GtkPageFlip *self)
{
  return self->turn_style <= GTK_FX_TURN_STYLE_FOLD;
}

/* Whether the pages lie otherwise than the leaves. */
static inline gboolean
gtk_page_flip_is_zoomed (GtkPageFlip *self)
{
  const FxAxis *axes = self->pan.scroller.axes;

  return self->zoomer.core.scale != 1 || fx_axis_get_overscroll (&axes[0]) != 0
         || fx_axis_get_overscroll (&axes[1]) != 0;
}

/* A handler of items-changed that runs before the book's own may be turning the pages. */
static inline gboolean
gtk_page_flip_model_is_ready (GtkPageFlip *self)
{
  return self->source.started
         && g_list_model_get_n_items (self->source.model) == self->book.pagination.n_pages;
}

/* Brings the children, the stage, the clock and the properties in line with the book. Handlers run
 * here and may do anything, so it is the last step of whatever calls it. */
void gtk_page_flip_sync (GtkPageFlip *self);

/* The same for the children. The rest waits until GTK's layout or walk over the widgets is over. */
void gtk_page_flip_sync_children (GtkPageFlip *self);
void gtk_page_flip_sync_later (GtkPageFlip *self);

/* The same where no child has changed. */
void gtk_page_flip_notify_later (GtkPageFlip *self);

/* For input that only pans or zooms, however many events there are in a frame. */
void gtk_page_flip_sync_next_frame (GtkPageFlip *self);

/* Lets a dragged leaf fall back, and zoomed pages go. A sync must follow. */
void gtk_page_flip_forget_input (GtkPageFlip *self);

void gtk_page_flip_sync_init (GtkPageFlip *self);

/* FALSE, with a warning, if there is no such page. */
gboolean gtk_page_flip_check_index (GtkPageFlip *self, guint index);

/* Each starts a turn, and syncs. */
void gtk_page_flip_step (GtkPageFlip *self, gboolean forward);
void gtk_page_flip_turn_to (GtkPageFlip *self, guint index);

/* The same with no turn. With `scrubs`, more jumps are expected. */
void gtk_page_flip_jump_to (GtkPageFlip *self, guint index, gboolean scrubs);

/* The added pages have no papers yet. A sync must follow. */
void gtk_page_flip_splice (GtkPageFlip *self, guint position, guint removed, guint added);
/* For papers that have been taken out of the list. */
void gtk_page_flip_discard_papers (GtkPageFlip *self, GPtrArray *papers);
void gtk_page_flip_pages_buildable_init (GtkBuildableIface *iface);

void gtk_page_flip_model_class_init (GObjectClass *object_class);
void gtk_page_flip_model_start (GtkPageFlip *self);
void gtk_page_flip_model_update (GtkPageFlip *self);
/* Due when a frame is drawn. */
void gtk_page_flip_model_catch_up (GtkPageFlip *self);
void gtk_page_flip_model_note_jump (GtkPageFlip *self, gboolean scrubs);
void gtk_page_flip_model_release (GtkPageFlip *self);

/* Takes a model that is a flow out of any book. Handlers run here. */
void gtk_page_flip_text_claim (GListModel *model);
void gtk_page_flip_text_attach (GtkPageFlip *self, GtkFxTextFlow *flow);
void gtk_page_flip_text_detach (GtkPageFlip *self);
/* For a sync, which it starts again if the pages change. */
void gtk_page_flip_text_update (GtkPageFlip *self);
void gtk_page_flip_text_finish_sync (GtkPageFlip *self);
/* Whether a page is an estimate, with nothing to show. */
gboolean gtk_page_flip_text_is_guess (GtkPageFlip *self, guint index);
/* These two are for layout with a flow. The second returns whether a sync must follow. */
gboolean gtk_page_flip_text_is_readable (GtkPageFlip *self, FxVec page_size);
gboolean gtk_page_flip_text_read_gauge (GtkPageFlip *self);

void gtk_page_flip_sides_init (GtkPageFlip *self);
void gtk_page_flip_sides_finalize (GtkPageFlip *self);
/* Makes the marks anew from a page on. A sync must follow. */
void gtk_page_flip_sides_update (GtkPageFlip *self, guint first);
/* Due once the book has its new number of pages. With `moves_items`, the removed may be added again. */
void gtk_page_flip_sides_splice (
    GtkPageFlip *self, guint position, guint removed, guint added, gboolean moves_items);

void gtk_page_flip_shapes_init (GtkPageFlip *self);
void gtk_page_flip_shapes_finalize (GtkPageFlip *self);
/* For a sync, which it starts again if pages pair otherwise. */
void gtk_page_flip_shapes_update (GtkPageFlip *self);
/* The marks are to be made anew after these. */
void gtk_page_flip_shapes_forget (GtkPageFlip *self);
void gtk_page_flip_shapes_splice (GtkPageFlip *self, guint position, guint removed, guint added);

void gtk_page_flip_adjustment_class_init (GObjectClass *object_class);
void gtk_page_flip_adjustment_init (GtkPageFlip *self);
void gtk_page_flip_adjustment_update (GtkPageFlip *self);
void gtk_page_flip_adjustment_dispose (GtkPageFlip *self);

void gtk_page_flip_signals_class_init (GObjectClass *object_class);
void gtk_page_flip_signals_emit (GtkPageFlip *self);
void gtk_page_flip_signals_dispose (GtkPageFlip *self);
/* For the reader's own attempts to turn. Returns whether the book ends that way; a sync must then follow. */
gboolean gtk_page_flip_meet_edge (GtkPageFlip *self, gboolean forward);
/* For a tap that has turned nothing, once the zoom has seen it. A sync must follow. */
void gtk_page_flip_note_tap (GtkPageFlip *self, FxVec point, gboolean was_second);

void gtk_page_flip_layout_class_init (GtkWidgetClass *widget_class);
/* A setting that moves the pages has changed. A sync must follow. */
void gtk_page_flip_layout_changed (GtkPageFlip *self);
/* With no zoom; none before the first layout. */
FxVec gtk_page_flip_get_page_size (GtkPageFlip *self);
FxVec gtk_page_flip_get_paper_size (GtkPageFlip *self, GtkFxPaper *paper);

void gtk_page_flip_view_init (GtkPageFlip *self);
/* 1 or -1 while the next or the previous turn is to be got ready. */
int gtk_page_flip_view_get_likely_turn (GtkPageFlip *self);
void gtk_page_flip_view_update (GtkPageFlip *self);
void gtk_page_flip_view_drop_paper (GtkPageFlip *self, GtkFxPaper *paper);
FxColor gtk_page_flip_view_get_shadow_color (GtkPageFlip *self);
GtkFxGutter gtk_page_flip_view_get_gutter (GtkPageFlip *self, guint opening, FxSide side);

void gtk_page_flip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot);
/* For the snapshot: the picture of the side on which a paper lies, and the share of it that is out of date. */
FxImage *gtk_page_flip_capture_side (GtkPageFlip *self, GtkFxPaper *paper);
/* Whether the other side is its second half or a blank, and the picture of that. */
gboolean gtk_page_flip_has_other_half (GtkPageFlip *self, GtkFxPaper *paper);
FxImage *gtk_page_flip_capture_other_half (GtkPageFlip *self, GtkFxPaper *paper);
double gtk_page_flip_get_staleness (GtkPageFlip *self, GtkFxPaper *paper);

void gtk_page_flip_zoom_class_init (GObjectClass *object_class);
void gtk_page_flip_zoom_init (GtkPageFlip *self);

/* Follows the current opening, the layout and the zoom with the pan and the frame. */
void gtk_page_flip_pan_update (GtkPageFlip *self);
/* The same for the frame alone. */
void gtk_page_flip_pan_update_frame (GtkPageFlip *self);
/* For layout. `view` takes in the padding. */
void gtk_page_flip_pan_set_view (GtkPageFlip *self, FxRect view);
void gtk_page_flip_pan_reveal_focus (GtkPageFlip *self);
void gtk_page_flip_pan_forget (GtkPageFlip *self, GtkFxPaper *paper);
gboolean gtk_page_flip_pan_is_moving (GtkPageFlip *self);
/* Where a paper is drawn, with the zoom. */
FxRect gtk_page_flip_get_paper_rect (GtkPageFlip *self, GtkFxPaper *paper);
FxRect gtk_page_flip_get_side_rect (GtkPageFlip *self, guint opening, FxSide side);
/* Whether the view can move along the main axis of `onward`. */
gboolean gtk_page_flip_pan_has_room (GtkPageFlip *self, FxVec onward);
/* The same for a reader who scrolls, and at the foot of a page goes on to the one beside it. */
gboolean gtk_page_flip_pan_can_scroll (GtkPageFlip *self, FxVec onward);
/* Does that, by a distance in px. A sync must follow. */
void gtk_page_flip_pan_scroll (GtkPageFlip *self, FxVec distance);
void gtk_page_flip_pan_hold (GtkPageFlip *self, guint32 time);

void gtk_page_flip_readiness_init (GtkPageFlip *self);
void gtk_page_flip_readiness_dispose (GtkPageFlip *self);
void gtk_page_flip_readiness_update (GtkPageFlip *self);
void gtk_page_flip_readiness_forget (GtkPageFlip *self, GtkFxPaper *paper);
/* Whether a page stays unmapped, and its last picture is drawn. */
gboolean gtk_page_flip_readiness_stands_in_for (GtkPageFlip *self, GtkFxPaper *paper);
/* For a snapshot in a turn, and for one at rest. */
FxImage *gtk_page_flip_readiness_capture (GtkPageFlip *self, GtkFxPaper *paper);
void gtk_page_flip_readiness_snapshot (GtkPageFlip *self);

void gtk_page_flip_view_update_peek (GtkPageFlip *self);
void gtk_page_flip_view_update_cursor (GtkPageFlip *self);
/* 1 or -1 when a pointer is where it could pick up the next or the previous page. */
int gtk_page_flip_view_get_margin (GtkPageFlip *self);
/* 0 for none; otherwise each corner that a pointer lifts has its own number. */
int gtk_page_flip_view_get_peek (GtkPageFlip *self);

void gtk_page_flip_pointer_init (GtkPageFlip *self);
void gtk_page_flip_pointer_update (GtkPageFlip *self);

void gtk_page_flip_scroll_init (GtkPageFlip *self);
GtkFxWish gtk_page_flip_scroll_get_wish (GtkPageFlip *self, const GtkFxIntent *intent);
/* For a drag or a swipe across the spine. */
GtkFxWish gtk_page_flip_get_turn_wish (GtkPageFlip *self, gboolean forward);
/* Ends a swipe whose stop event has not come. Returns whether a sync must follow. */
gboolean gtk_page_flip_scroll_interrupt (GtkPageFlip *self);

/* A scroller on the open pages that can go further down, or up; or NULL. */
GtkWidget *gtk_page_flip_find_scroller (GtkPageFlip *self, gboolean down);
/* Scrolls the pages of an opening to where a reader who scrolls down, or up, comes in. */
void gtk_page_flip_enter_pages (GtkPageFlip *self, guint opening, gboolean down);
/* Turns to such pages. A sync must follow. */
void gtk_page_flip_read_on (GtkPageFlip *self, gboolean down);
/* Due after layout. */
void gtk_page_flip_finish_entry (GtkPageFlip *self);

void gtk_page_flip_keys_init (GtkPageFlip *self);
void gtk_page_flip_keys_class_init (GtkWidgetClass *widget_class);

void gtk_page_flip_actions_class_init (GtkWidgetClass *widget_class);
void gtk_page_flip_actions_init (GtkPageFlip *self);
void gtk_page_flip_actions_update (GtkPageFlip *self);
void gtk_page_flip_actions_dispose (GtkPageFlip *self);

void gtk_page_flip_accessibility_class_init (GtkWidgetClass *widget_class);
void gtk_page_flip_accessibility_update (GtkPageFlip *self);
