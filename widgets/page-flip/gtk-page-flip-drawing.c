/* Draws the pages that are in view: live, or on the stage while a leaf is up.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-rect-private.h"
#include "page/scene.h"
#include "render/gtk-fx-image-private.h"

/* What lies round a page that leaves an empty place fades in this share of its turn. */
#define SURROUND_FADE 0.15

/* As a share of a turn. */
#define HARDLY_LIFTED 0.05

/* In px. GTK's Cairo renderer draws no shadow in a clip that does not touch its box. */
#define OVERLAP (1.0F / 128)

static graphene_rect_t
get_place (GtkPageFlip *self, GtkFxPaper *paper)
{
  return gtk_fx_rect_to_graphene (gtk_page_flip_get_paper_rect (self, paper));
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
snapshot_surround (GtkFxPaper *paper, graphene_rect_t place, GtkSnapshot *snapshot)
{
  g_autoptr (GskRenderNode) node = gtk_fx_snapshot_child_to_node (GTK_WIDGET (paper), (FxVec){ 0 });
  graphene_rect_t all = place;

  if (node)
    gsk_render_node_get_bounds (node, &all);
  if (graphene_rect_contains_rect (&place, &all))
    return FALSE;

  graphene_rect_inset (&place, OVERLAP, OVERLAP);

  float left = place.origin.x, right = left + place.size.width;
  float top = place.origin.y, foot = top + place.size.height;

  graphene_rect_round_extents (&all, &all);
  append_clipped (
      snapshot, node,
      GRAPHENE_RECT_INIT (all.origin.x, all.origin.y, all.size.width, top - all.origin.y));
  append_clipped (snapshot, node,
                  GRAPHENE_RECT_INIT (all.origin.x, foot, all.size.width,
                                      all.origin.y + all.size.height - foot));
  append_clipped (snapshot, node,
                  GRAPHENE_RECT_INIT (all.origin.x, top, left - all.origin.x, foot - top));
  append_clipped (
      snapshot, node,
      GRAPHENE_RECT_INIT (right, top, all.origin.x + all.size.width - right, foot - top));
  return TRUE;
}

static GtkFxPaper *
get_shown_paper (GtkPageFlip *self, guint index, FxSide side)
{
  return gtk_page_flip_paper_at (self, fx_book_shown_opening (&self->book, index), side);
}

/* 1 where a page lies, and otherwise how nearly the nearest leaf does. */
static double
get_surround_opacity (GtkPageFlip *self, FxSide side)
{
  const FxBook *book = &self->book;
  const FxLeaf *leaf = &book->leaves[side == FX_RECTO ? book->n_leaves - 1 : 0];
  double turned = fx_leaf_get_progress (leaf, &book->tuning) + !leaf->forward;

  return get_shown_paper (self, side == FX_RECTO ? book->n_leaves : 0, side)
             ? 1
             : fx_smoothstep (1 - (side == FX_RECTO ? turned : 1 - turned) / SURROUND_FADE);
}

static void
snapshot_surround_in_turn (GtkPageFlip *self, FxSide side, GtkSnapshot *snapshot)
{
  GtkFxPaper *paper = gtk_page_flip_paper_at (self, fx_book_get_opening (&self->book), side);

  for (guint i = 0; i <= self->book.n_leaves && !paper; i++)
    paper = get_shown_paper (self, i, side);
  if (!paper
      || (gtk_page_flip_is_zoomed (self)
          && fx_vec_equal (self->frame.view_size, self->pan.view.size)))
    return;

  gtk_snapshot_push_opacity (snapshot, get_surround_opacity (self, side));
  snapshot_surround (paper,
                     gtk_page_flip_is_zoomed (self) ? gtk_fx_rect_to_graphene (
                         (FxRect){ self->frame.origin, self->frame.view_size })
                                                    : get_place (self, paper),
                     snapshot);
  gtk_snapshot_pop (snapshot);
}

/* Neither page of a spread casts its shadow on the other, as neither can in a turn. */
static void
snapshot_opening (GtkPageFlip *self, guint opening, GtkSnapshot *snapshot)
{
  GtkFxPaper *papers[FX_N_SIDES];
  gboolean clips = FALSE;

  for (FxSide side = 0; side < FX_N_SIDES; side++)
    papers[side] = gtk_page_flip_paper_at (self, opening, side);
  for (FxSide side = 0; side < FX_N_SIDES && papers[FX_RECTO] && papers[FX_VERSO]; side++)
    clips |= snapshot_surround (papers[side], get_place (self, papers[side]), snapshot);

  for (FxSide side = 0; side < FX_N_SIDES; side++)
    {
      if (clips)
        {
          graphene_rect_t place = get_place (self, papers[side]);

          gtk_snapshot_push_clip (snapshot, &place);
        }
      if (papers[side])
        gtk_widget_snapshot_child (GTK_WIDGET (self), GTK_WIDGET (papers[side]), snapshot);
      if (clips)
        gtk_snapshot_pop (snapshot);
    }
}

static GskRenderNode *
draw_opening (GtkPageFlip *self, guint opening)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  snapshot_opening (self, opening, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

/* Under a zoom, a side of the frame may show parts of both pages. */
static FxImage *
capture_zoomed_side (GtkPageFlip *self, gpointer key, guint opening, FxSide side)
{
  g_autoptr (GskRenderNode) drawing = draw_opening (self, opening);

  return gtk_fx_stage_capture_drawing (self->stage, key, drawing,
                                       fx_placement_page_rect (&self->frame, side));
}

FxImage *
gtk_page_flip_capture_side (GtkPageFlip *self, GtkFxPaper *paper)
{
  const FxPagination *pagination = &self->book.pagination;
  guint page = gtk_fx_paper_get_index (paper);

  if (gtk_page_flip_is_zoomed (self))
    return capture_zoomed_side (self, paper, fx_pagination_opening_of (pagination, page),
                                fx_pagination_side_of (pagination, page));
  return gtk_fx_stage_capture (self->stage, GTK_WIDGET (paper),
                               gtk_page_flip_get_paper_rect (self, paper));
}

double
gtk_page_flip_get_staleness (GtkPageFlip *self, GtkFxPaper *paper)
{
  const FxPagination *pagination = &self->book.pagination;
  guint page = gtk_fx_paper_get_index (paper);
  FxRect rect = fx_placement_page_rect (&self->frame, fx_pagination_side_of (pagination, page));

  if (!gtk_page_flip_is_zoomed (self))
    return gtk_fx_stage_get_staleness (self->stage, GTK_WIDGET (paper), rect);

  g_autoptr (GskRenderNode) drawing =
      draw_opening (self, fx_pagination_opening_of (pagination, page));

  return gtk_fx_stage_get_drawing_staleness (self->stage, paper, drawing, rect);
}

/* A page that stands alone grows into the side beside it. */
static FxPageFace
capture_face (GtkPageFlip *self, guint index, FxSide side)
{
  GtkFxPaper *paper = get_shown_paper (self, index, side);
  GtkFxPaper *other = get_shown_paper (self, index, side == FX_RECTO ? FX_VERSO : FX_RECTO);

  if (paper)
    return (FxPageFace){ gtk_page_flip_readiness_capture (self, paper),
                         gtk_fx_paper_get_color (paper) };
  if (!other || !self->frame.spread || !gtk_page_flip_is_zoomed (self))
    return (FxPageFace){ 0 };
  return (FxPageFace){ capture_zoomed_side (self, &self->pan.blank_faces[side],
                                            fx_book_shown_opening (&self->book, index), side),
                       gtk_fx_paper_get_color (other) };
}

static void
snapshot_turn (GtkPageFlip *self, GtkSnapshot *snapshot)
{
  FxDrawList *list = gtk_fx_stage_begin_frame (self->stage);
  FxRect bounds = gtk_fx_stage_get_bounds (self->stage);

  if (!list)
    return;

  FxPageLook look = {
    .to_canvas = fx_placement_to_view (&self->frame),
    .canvas_size = bounds.size,
    .shadow = gtk_page_flip_view_get_shadow_color (self),
    .pixel = gtk_fx_stage_get_pixel (self->stage),
  };

  look.to_canvas.x.offset -= bounds.origin.x;
  look.to_canvas.y.offset -= bounds.origin.y;
  for (FxSide side = 0; side < FX_N_SIDES; side++)
    {
      snapshot_surround_in_turn (self, side, snapshot);
      for (guint i = 0; i <= self->book.n_leaves; i++)
        look.faces[i][side] = capture_face (self, i, side);
    }
  fx_page_scene_draw (&self->book, &look, list);
  gtk_fx_ticker_discount (&self->ticker, gtk_fx_stage_end_frame (self->stage, snapshot));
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

  if (self->book.n_leaves == 0)
    {
      gtk_fx_zoomer_snapshot (&self->zoomer, snapshot, self->pan.view, snapshot_open_pages);
      gtk_page_flip_readiness_snapshot (self);
    }
  else if (!put_off_turn (self, snapshot))
    snapshot_turn (self, snapshot);
  self->capture_ahead = self->source.made_page = FALSE;
  gtk_page_flip_model_catch_up (self);
}
