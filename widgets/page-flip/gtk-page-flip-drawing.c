/* Draws the pages that are in view: live, or on the stage while a leaf is up.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "gtk-fx-edges-private.h"
#include "page/scene.h"
#include "render/gtk-fx-image-private.h"

/* What lies round a page that leaves an empty place fades in this share of its turn. */
#define SURROUND_FADE 0.15

/* As a share of a turn. */
#define HARDLY_LIFTED 0.05

/* In px. GTK's Cairo renderer draws no shadow in a clip that does not touch its box. */
#define OVERLAP (1.0F / 128)

/* What lies on one side of an opening. A wide page is that of both. */
typedef struct
{
  GskRenderNode *node; /* NULL for nothing */
  graphene_rect_t place;
} Side;

/* A blank looks like the paper beside it. */
static Side
draw_side (GtkPageFlip *self, guint opening, FxSide side)
{
  GtkFxPaper *paper = gtk_page_flip_paper_at (self, opening, side);
  GtkFxPaper *other = gtk_page_flip_paper_at (self, opening, fx_side_get_other (side));

  if (paper)
    return (Side){ gtk_fx_snapshot_child_to_node (GTK_WIDGET (paper), (FxVec){ 0 }),
                   gtk_fx_rect_to_graphene (gtk_page_flip_get_paper_rect (self, paper)) };
  if (!other || !gtk_page_flip_has_other_half (self, other))
    return (Side){ 0 };

  GtkSnapshot *snapshot = gtk_snapshot_new ();
  FxRect place = gtk_page_flip_get_side_rect (self, opening, side);
  GtkFxGutter gutter = gtk_page_flip_view_get_gutter (self, opening, side);

  gtk_fx_compat_snapshot_background (GTK_WIDGET (other), snapshot, gtk_fx_rect_to_graphene (place));
  gtk_fx_gutter_snapshot (&gutter, place, gtk_fx_paper_get_color (other), snapshot);
  return (Side){ gtk_snapshot_free_to_node (snapshot), gtk_fx_rect_to_graphene (place) };
}

static void
append_clipped (GtkSnapshot *snapshot, GskRenderNode *node, graphene_rect_t clip)
{
  if (clip.size.width <= 0 || clip.size.height <= 0)
    return;

  gtk_snapshot_push_clip (snapshot, &clip);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_pop (snapshot);
}

/* What CSS draws outside a page's place, such as a shadow. Returns whether there is any. */
static gboolean
snapshot_surround (GskRenderNode *node, graphene_rect_t place, GtkSnapshot *snapshot)
{
  graphene_rect_t all = place;

  if (node)
    gsk_render_node_get_bounds (node, &all);
  if (graphene_rect_contains_rect (&place, &all))
    return FALSE;

  FxRect strips[FX_N_STRIPS];

  graphene_rect_inset (&place, OVERLAP, OVERLAP);
  graphene_rect_round_extents (&all, &all);
  fx_rect_get_strips (gtk_fx_rect_from_graphene (all), gtk_fx_rect_from_graphene (place), strips);
  for (guint i = 0; i < FX_N_STRIPS; i++)
    append_clipped (snapshot, node, gtk_fx_rect_to_graphene (strips[i]));
  return TRUE;
}

static gboolean
shows_paper (GtkPageFlip *self, guint index, FxSide side)
{
  return fx_pagination_has_paper (&self->book.pagination,
                                  fx_book_shown_opening (&self->book, index), side);
}

/* 1 where a page lies, and otherwise how nearly the nearest leaf does. */
static double
get_surround_opacity (GtkPageFlip *self, FxSide side)
{
  const FxBook *book = &self->book;
  const FxLeaf *leaf = &book->leaves[side == FX_RECTO ? book->n_leaves - 1 : 0];
  double turned = fx_leaf_get_progress (leaf, &book->tuning) + !leaf->forward;

  return shows_paper (self, side == FX_RECTO ? book->n_leaves : 0, side)
             ? 1
             : fx_smoothstep (1 - (side == FX_RECTO ? turned : 1 - turned) / SURROUND_FADE);
}

static gboolean
fills_view (GtkPageFlip *self)
{
  return gtk_page_flip_is_zoomed (self)
         && fx_vec_equal (self->frame.view_size, self->pan.view.size);
}

/* Returns the paper that it was drawn for, unless that is `done`. */
static GtkFxPaper *
snapshot_surround_in_turn (GtkPageFlip *self,
                           FxSide side,
                           const GtkFxPaper *done,
                           GtkSnapshot *snapshot)
{
  const FxBook *book = &self->book;
  guint opening = fx_book_get_opening (book);

  for (guint i = 0;
       i <= book->n_leaves && !fx_pagination_has_paper (&book->pagination, opening, side); i++)
    opening = fx_book_shown_opening (book, i);

  GtkFxPaper *paper = gtk_page_flip_paper_at (self, opening, side);

  if (fills_view (self) || (paper && paper == done))
    return NULL;

  Side drawn = draw_side (self, opening, side);
  g_autoptr (GskRenderNode) node = drawn.node;

  gtk_snapshot_push_opacity (snapshot, get_surround_opacity (self, side));
  snapshot_surround (node,
                     gtk_page_flip_is_zoomed (self) ? gtk_fx_rect_to_graphene (
                         (FxRect){ self->frame.origin, self->frame.view_size })
                                                    : drawn.place,
                     snapshot);
  gtk_snapshot_pop (snapshot);
  return paper;
}

/* A single page has the edges of those that were read beside its spine. */
static void
snapshot_edges (GtkPageFlip *self, guint opening, FxSide side, GtkSnapshot *snapshot)
{
  const FxPagination *pagination = &self->book.pagination;
  GtkFxPaper *paper =
      gtk_fx_paper_list_find (self->papers, fx_pagination_first_page (pagination, opening));
  guint n_leaves = MAX (fx_pagination_count_openings (pagination), 1) - 1;
  guint n_under = side == FX_RECTO ? n_leaves - opening : opening;

  if (self->thickness == 0 || n_under == 0 || !paper)
    return;

  gtk_fx_edges_snapshot (
      gtk_page_flip_get_side_rect (self, opening, pagination->spread ? side : FX_RECTO),
      fx_affine_vector (fx_placement_to_view (&self->placement),
                        (FxVec){ side == FX_RECTO ? 1 : -1, 0 }),
      MAX (1, round (self->thickness * self->zoomer.core.scale * n_under / n_leaves)),
      gtk_fx_paper_get_color (paper), snapshot);
}

/* Neither page of a spread casts its shadow on the other, as neither can in a turn. */
static void
snapshot_opening (GtkPageFlip *self, guint opening, GtkSnapshot *snapshot)
{
  gboolean is_wide = gtk_page_flip_paper_at (self, opening, FX_VERSO)
                     == gtk_page_flip_paper_at (self, opening, FX_RECTO);
  Side sides[FX_N_SIDES] = { draw_side (self, opening, FX_VERSO),
                             is_wide ? (Side){ 0 } : draw_side (self, opening, FX_RECTO) };
  gboolean clips = FALSE;

  for (FxSide side = 0; side < FX_N_SIDES && sides[FX_RECTO].node && sides[FX_VERSO].node; side++)
    clips |= snapshot_surround (sides[side].node, sides[side].place, snapshot);

  for (FxSide side = 0; side < FX_N_SIDES; side++)
    {
      g_autoptr (GskRenderNode) node = sides[side].node;

      if (node && clips)
        append_clipped (snapshot, node, sides[side].place);
      else if (node)
        gtk_snapshot_append_node (snapshot, node);
    }
  for (FxSide side = 0; side < FX_N_SIDES; side++)
    snapshot_edges (self, opening, side, snapshot);
}

static GskRenderNode *
draw_opening (GtkPageFlip *self, guint opening)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  snapshot_opening (self, opening, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

static guint
get_opening_of (GtkPageFlip *self, GtkFxPaper *paper)
{
  return fx_pagination_opening_of (&self->book.pagination, gtk_fx_paper_get_index (paper));
}

static FxSide
get_side_of (GtkPageFlip *self, GtkFxPaper *paper)
{
  return fx_pagination_side_of (&self->book.pagination, gtk_fx_paper_get_index (paper));
}

gboolean
gtk_page_flip_has_other_half (GtkPageFlip *self, GtkFxPaper *paper)
{
  const FxPagination *pagination = &self->book.pagination;
  guint opening = get_opening_of (self, paper);

  return fx_pagination_first_page (pagination, opening)
             == fx_pagination_last_page (pagination, opening)
         && fx_pagination_has_paper (pagination, opening,
                                     fx_side_get_other (get_side_of (self, paper)));
}

/* Under a zoom, a side of the frame may show parts of both pages. */
static FxImage *
capture_part (GtkPageFlip *self, gpointer key, guint opening, FxSide side)
{
  g_autoptr (GskRenderNode) drawing = draw_opening (self, opening);

  return gtk_fx_stage_capture_drawing (self->stage, key, drawing,
                                       fx_placement_page_rect (&self->frame, side));
}

FxImage *
gtk_page_flip_capture_other_half (GtkPageFlip *self, GtkFxPaper *paper)
{
  return capture_part (self, gtk_fx_paper_get_other_half (paper), get_opening_of (self, paper),
                       fx_side_get_other (get_side_of (self, paper)));
}

FxImage *
gtk_page_flip_capture_side (GtkPageFlip *self, GtkFxPaper *paper)
{
  if (gtk_page_flip_is_zoomed (self))
    return capture_part (self, paper, get_opening_of (self, paper), get_side_of (self, paper));
  return gtk_fx_stage_capture (self->stage, GTK_WIDGET (paper),
                               fx_placement_page_rect (&self->frame, get_side_of (self, paper)));
}

double
gtk_page_flip_get_staleness (GtkPageFlip *self, GtkFxPaper *paper)
{
  FxRect rect = fx_placement_page_rect (&self->frame, get_side_of (self, paper));

  if (!gtk_page_flip_is_zoomed (self))
    return gtk_fx_stage_get_staleness (self->stage, GTK_WIDGET (paper), rect);

  g_autoptr (GskRenderNode) drawing = draw_opening (self, get_opening_of (self, paper));

  return gtk_fx_stage_get_drawing_staleness (self->stage, paper, drawing, rect);
}

/* Under a zoom, a page that stands alone grows into the side beside it. */
static FxPageFace
capture_face (GtkPageFlip *self, guint index, FxSide side)
{
  guint opening = fx_book_shown_opening (&self->book, index);
  GtkFxPaper *paper = gtk_page_flip_paper_at (self, opening, side);
  GtkFxPaper *other = gtk_page_flip_paper_at (self, opening, fx_side_get_other (side));

  if (paper && get_side_of (self, paper) == side)
    return (FxPageFace){ gtk_page_flip_readiness_capture (self, paper),
                         gtk_fx_paper_get_color (paper) };
  if (!other
      || !(gtk_page_flip_has_other_half (self, other)
           || (self->frame.spread && gtk_page_flip_is_zoomed (self))))
    return (FxPageFace){ 0 };
  return (FxPageFace){ gtk_page_flip_capture_other_half (self, other),
                       gtk_fx_paper_get_color (other) };
}

static double
get_headroom (GtkPageFlip *self)
{
  guint axis = 1 - self->orientation;
  double before = fx_vec_along (fx_vec_sub (self->frame.origin, self->pan.view.origin), axis);

  return MAX (
      0, MIN (before, fx_vec_along (fx_vec_sub (self->pan.view.size, self->frame.view_size), axis)
                          - before));
}

/* `lean` only scales and shifts the view. */
static void
snapshot_under_turn (GtkPageFlip *self, FxAffine lean, GtkSnapshot *snapshot)
{
  const FxBook *book = &self->book;

  gtk_snapshot_save (snapshot);
  if (lean.x.slope.x * lean.y.slope.y != 1)
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (lean.x.offset, lean.y.offset));
      gtk_snapshot_scale (snapshot, (float) lean.x.slope.x, (float) lean.y.slope.y);
    }
  snapshot_surround_in_turn (self, FX_RECTO,
                             snapshot_surround_in_turn (self, FX_VERSO, NULL, snapshot), snapshot);
  for (FxSide side = 0; side < FX_N_SIDES && !gtk_page_flip_is_zoomed (self); side++)
    snapshot_edges (self, fx_book_shown_opening (book, side == FX_RECTO ? book->n_leaves : 0), side,
                    snapshot);
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_turn (GtkPageFlip *self, GtkSnapshot *snapshot)
{
  FxDrawList *list = gtk_fx_stage_begin_frame (self->stage);
  FxRect bounds = gtk_fx_stage_get_bounds (self->stage);

  if (!list)
    return;

  FxPageLook look = {
    .to_canvas = fx_affine_after (fx_placement_to_view (&self->frame),
                                  fx_page_scene_get_lean (&self->book, get_headroom (self))),
    .canvas_size = bounds.size,
    .shadow = gtk_page_flip_view_get_shadow_color (self),
    .pixel = gtk_fx_stage_get_pixel (self->stage),
    .headroom = get_headroom (self),
  };

  snapshot_under_turn (self, fx_affine_after (look.to_canvas, gtk_page_flip_to_book (self)),
                       snapshot);
  look.to_canvas.x.offset -= bounds.origin.x;
  look.to_canvas.y.offset -= bounds.origin.y;
  for (FxSide side = 0; side < FX_N_SIDES; side++)
    for (guint i = 0; i <= self->book.n_leaves; i++)
      look.faces[i][side] = capture_face (self, i, side);
  fx_page_scene_draw (&self->book, &look, list);
  gtk_fx_ticker_discount (&self->ticker, gtk_fx_stage_end_frame (self->stage, snapshot));
}

/* The pages stay live, and lie on whole px so that their text is sharp. */
static void
snapshot_slide (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  const FxBook *book = &self->book;
  graphene_rect_t view = gtk_fx_rect_to_graphene (self->pan.view);
  double passed = round (fx_book_count_turned (book) * book->tuning.stride);

  for (guint i = 0; i <= book->n_leaves; i++)
    {
      FxVec shift = fx_affine_vector (fx_placement_to_view (&self->frame),
                                      (FxVec){ i * book->tuning.stride - passed, 0 });

      if (fx_vec_length (shift) >= book->tuning.stride)
        continue;

      gtk_snapshot_save (snapshot);
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (shift.x, shift.y));
      gtk_snapshot_push_clip (snapshot, &view);
      snapshot_opening (self, fx_book_shown_opening (book, i), snapshot);
      gtk_snapshot_pop (snapshot);
      gtk_snapshot_restore (snapshot);
    }
}

/* A frame that has laid out new pages leaves their capture to the next, and takes nothing from the
 * turn, whose leaf has hardly lifted. */
static gboolean
put_off_turn (GtkPageFlip *self, GtkSnapshot *snapshot)
{
  const FxLeaf *leaf = &self->book.leaves[0];
  GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (self));

  if (!self->source.made_page || gtk_page_flip_is_zoomed (self) || self->book.n_leaves != 1
      || leaf->motion != FX_LEAF_TIMED || fabs (fx_book_get_progress (&self->book)) > HARDLY_LIFTED)
    return FALSE;

  snapshot_opening (self, fx_book_shown_opening (&self->book, !leaf->forward), snapshot);
  gtk_fx_ticker_discount (
      &self->ticker, MAX (0, g_get_monotonic_time () - gdk_frame_clock_get_frame_time (clock)));
  return TRUE;
}

static void
snapshot_open_pages (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  snapshot_opening (self, fx_book_get_opening (&self->book), snapshot);
}

void
gtk_page_flip_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  /* A model's pages are missing only until its first layout, or while it is reporting a change. */
  if (self->source.model && !gtk_page_flip_model_is_ready (self))
    return;

  if (self->book.n_leaves == 0 || self->turn_style == GTK_FX_TURN_STYLE_NONE)
    {
      gtk_fx_zoomer_snapshot (&self->zoomer, snapshot, self->pan.view, snapshot_open_pages);
      gtk_page_flip_readiness_snapshot (self);
    }
  else if (self->turn_style == GTK_FX_TURN_STYLE_SLIDE)
    gtk_fx_zoomer_snapshot (&self->zoomer, snapshot, self->pan.view, snapshot_slide);
  else if (!put_off_turn (self, snapshot))
    snapshot_turn (self, snapshot);
  self->capture_ahead = self->source.made_page = FALSE;
  gtk_page_flip_model_catch_up (self);
}
