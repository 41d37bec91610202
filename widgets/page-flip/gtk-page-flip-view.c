/* Which pages are in view, and what a pointer over them is offered.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-style-node-private.h"
#include "gtk-fx-picture-page-private.h"

/* The openings between the leaves, a neighbour, and the pages that sit for a picture. */
#define MAX_STAGED ((FX_BOOK_MAX_LEAVES + 3) * FX_N_SIDES)

typedef struct
{
  GtkFxPaper *papers[MAX_STAGED];
  guint count;
} Cast;

int
gtk_page_flip_view_get_margin (GtkPageFlip *self)
{
  const GtkPageFlipPointer *pointer = &self->pointer;

  if (!self->interactive)
    return 0;
  if (pointer->pressed)
    return fx_hand_margin_at (
        &self->book, fx_affine_point (gtk_page_flip_to_book (self), pointer->contender.drag.start));
  return pointer->hovering ? fx_hand_margin_at (
             &self->book, fx_affine_point (gtk_page_flip_to_book (self), pointer->hover))
                           : 0;
}

int
gtk_page_flip_view_get_peek (GtkPageFlip *self)
{
  const GtkPageFlipPointer *pointer = &self->pointer;
  FxVec point = fx_affine_point (gtk_page_flip_to_book (self), pointer->hover);

  if (!self->peek || !gtk_page_flip_has_leaves (self) || !self->interactive
      || gtk_page_flip_is_zoomed (self) || !pointer->hovering || !pointer->hover_is_bare
      || !fx_hand_is_at_corner (&self->book, point) || !gtk_fx_ticker_may_run (&self->ticker))
    return 0;
  return 1 + (point.x > 0) + 2 * (point.y < self->book.tuning.size.y / 2);
}

void
gtk_page_flip_view_update_peek (GtkPageFlip *self)
{
  FxVec point = fx_affine_point (gtk_page_flip_to_book (self), self->pointer.hover);

  fx_hand_hover (&self->book, gtk_page_flip_view_get_peek (self) != 0 ? &point : NULL);
}

static gboolean
has_cursor_around (GtkWidget *widget)
{
  return widget
         && (gtk_widget_get_cursor (widget) || has_cursor_around (gtk_widget_get_parent (widget)));
}

/* A cursor that the application has set, on the book or around it, stays. */
void
gtk_page_flip_view_update_cursor (GtkPageFlip *self)
{
  static GdkCursor *open_hand, *closed_hand;
  GtkWidget *widget = GTK_WIDGET (self);
  GdkCursor *shown = gtk_widget_get_cursor (widget), *wanted = NULL;

  if (!open_hand)
    {
      open_hand = gdk_cursor_new_from_name ("grab", NULL);
      closed_hand = gdk_cursor_new_from_name ("grabbing", NULL);
    }

  if ((self->pointer.holding || self->pointer.panning)
      && self->pointer.contender.drag.device == GTK_FX_DEVICE_MOUSE)
    wanted = closed_hand;
  else if (self->pointer.hover_is_bare && gtk_page_flip_view_get_margin (self) != 0)
    wanted = open_hand;
  if (!shown || shown == open_hand || shown == closed_hand)
    gtk_widget_set_cursor (widget,
                           has_cursor_around (gtk_widget_get_parent (widget)) ? NULL : wanted);
}

/* It is slow work, which must not hold up the last frame of a turn, or a pan. */
int
gtk_page_flip_view_get_likely_turn (GtkPageFlip *self)
{
  return self->stepping || gtk_fx_zoomer_is_moving (&self->zoomer)
             ? 0
             : gtk_page_flip_view_get_margin (self);
}

static GtkFxStageMode
wanted_mode (GtkPageFlip *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)) || !gtk_page_flip_has_leaves (self))
    return GTK_FX_STAGE_IDLE;
  if (self->book.n_leaves > 0)
    return GTK_FX_STAGE_SHOWING;
  return gtk_page_flip_view_get_likely_turn (self) != 0 ? GTK_FX_STAGE_READY : GTK_FX_STAGE_IDLE;
}

static void
cast_opening (GtkPageFlip *self, guint opening, Cast *cast)
{
  for (FxSide side = 0; side < FX_N_SIDES; side++)
    {
      GtkFxPaper *paper = gtk_page_flip_paper_at (self, opening, side);

      if (paper && !gtk_page_flip_readiness_stands_in_for (self, paper))
        cast->papers[cast->count++] = paper;
    }
}

static Cast
wanted_cast (GtkPageFlip *self)
{
  const FxBook *book = &self->book;
  Cast cast = { 0 };

  for (guint i = 0; i <= book->n_leaves; i++)
    cast_opening (self, fx_book_shown_opening (book, i), &cast);
  if (wanted_mode (self) == GTK_FX_STAGE_READY)
    cast_opening (self, fx_book_get_opening (book) + gtk_page_flip_view_get_likely_turn (self),
                  &cast);
  if (self->readiness.subject && gtk_page_flip_is_zoomed (self))
    cast_opening (self,
                  fx_pagination_opening_of (&book->pagination,
                                            gtk_fx_paper_get_index (self->readiness.subject)),
                  &cast);
  else if (self->readiness.subject)
    cast.papers[cast.count++] = self->readiness.subject;
  return cast;
}

static gboolean
is_in_cast (const Cast *cast, const GtkFxPaper *paper)
{
  for (guint i = 0; i < cast->count; i++)
    if (cast->papers[i] == paper)
      return TRUE;
  return FALSE;
}

void
gtk_page_flip_view_drop_paper (GtkPageFlip *self, GtkFxPaper *paper)
{
  g_ptr_array_remove (self->staged, paper);
  gtk_page_flip_readiness_forget (self, paper);
  gtk_page_flip_pan_forget (self, paper);
}

static GtkFxPaperRole
staged_role (GtkPageFlip *self, GtkFxPaper *paper)
{
  const FxBook *book = &self->book;
  guint page = gtk_fx_paper_get_index (paper);

  if (fx_pagination_opening_of (&book->pagination, page) != fx_book_get_opening (book))
    return GTK_FX_PAPER_CAPTURED;
  return fx_book_side_is_flat (book, fx_pagination_side_of (&book->pagination, page))
                 && (!fx_pagination_is_wide (&book->pagination, page)
                     || fx_book_side_is_flat (book, FX_RECTO))
             ? GTK_FX_PAPER_OPEN
             : GTK_FX_PAPER_LIFTED;
}

FxColor
gtk_page_flip_view_get_shadow_color (GtkPageFlip *self)
{
  GdkRGBA color = gtk_fx_compat_get_color (self->shadow);

  return (FxColor){ color.red, color.green, color.blue, color.alpha * self->shadow_opacity };
}

static FxColor
get_gutter_color (GtkPageFlip *self)
{
  GdkRGBA own = gtk_fx_compat_get_color (self->gutter),
          shadow = gtk_fx_compat_get_color (self->shadow);

  return gdk_rgba_equal (&own, &shadow) ? gtk_page_flip_view_get_shadow_color (self)
                                        : (FxColor){ own.red, own.green, own.blue, own.alpha };
}

/* A cover that stands alone has none, and nor has a wide page. */
GtkFxGutter
gtk_page_flip_view_get_gutter (GtkPageFlip *self, guint opening, FxSide side)
{
  const FxPagination *pagination = &self->book.pagination;
  FxVec toward_spine = { side == FX_RECTO ? -1 : 1, 0 };

  if (!fx_pagination_has_paper (pagination, opening, fx_side_get_other (side))
      || fx_pagination_is_wide (pagination, fx_pagination_first_page (pagination, opening)))
    return (GtkFxGutter){ 0 };
  return (GtkFxGutter){ fx_affine_vector (fx_placement_to_view (&self->placement), toward_spine),
                        get_gutter_color (self) };
}

static void
update_shadows (GtkPageFlip *self)
{
  const FxPagination *pagination = &self->book.pagination;

  for (guint i = 0; i < self->staged->len && self->stage; i++)
    {
      GtkFxPaper *paper = g_ptr_array_index (self->staged, i);
      GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (paper));
      guint index = gtk_fx_paper_get_index (paper);
      GtkFxGutter gutter =
          gtk_page_flip_view_get_gutter (self, fx_pagination_opening_of (pagination, index),
                                         fx_pagination_side_of (pagination, index));

      gtk_fx_paper_set_gutter (paper, gutter);
      if (GTK_FX_IS_PICTURE_PAGE (page))
        gtk_fx_picture_page_set_spine (GTK_FX_PICTURE_PAGE (page), gutter.toward_spine);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
prepare_pictures (GtkPageFlip *self)
{
  for (guint i = 0; i < self->papers->len && self->source.has_pictures && self->room.x > 0
                    && gtk_widget_get_mapped (GTK_WIDGET (self));
       i++)
    {
      GtkWidget *page = gtk_widget_get_first_child (self->papers->pdata[i]);

      if (GTK_FX_IS_PICTURE_PAGE (page))
        gtk_fx_picture_page_prepare (GTK_FX_PICTURE_PAGE (page),
                                     gtk_page_flip_get_paper_size (self, self->papers->pdata[i]));
    }
}

/* Mapping a page or moving the focus runs the application's handlers, which may change the book. */
void
gtk_page_flip_view_update (GtkPageFlip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  gtk_page_flip_readiness_update (self);

  Cast cast = wanted_cast (self);

  for (guint i = self->staged->len; i-- > 0;)
    {
      GtkFxPaper *paper = g_ptr_array_index (self->staged, i);

      if (is_in_cast (&cast, paper))
        continue;

      g_ptr_array_remove (self->staged, paper);
      gtk_fx_paper_set_role (paper, GTK_FX_PAPER_HIDDEN);
      if (gtk_page_flip_sync_was_interrupted (self))
        return;
    }

  for (guint i = 0; i < cast.count; i++)
    {
      if (!g_ptr_array_find (self->staged, cast.papers[i], NULL))
        {
          g_ptr_array_add (self->staged, cast.papers[i]);
          self->capture_ahead = TRUE;
          gtk_widget_queue_allocate (widget);
        }

      gtk_fx_paper_set_role (cast.papers[i], staged_role (self, cast.papers[i]));
      if (gtk_page_flip_sync_was_interrupted (self))
        return;
    }

  gtk_fx_stage_set_mode (self->stage, wanted_mode (self));
  update_shadows (self);
  prepare_pictures (self);
}

void
gtk_page_flip_view_init (GtkPageFlip *self)
{
  self->shadow = gtk_fx_style_node_new ("shadow");
  self->gutter = gtk_fx_style_node_new ("gutter");
  gtk_widget_set_parent (self->gutter, self->shadow);
  gtk_widget_set_parent (self->shadow, GTK_WIDGET (self));
  g_signal_connect_swapped (self->shadow, "restyled", G_CALLBACK (update_shadows), self);
  g_signal_connect_swapped (self->gutter, "restyled", G_CALLBACK (update_shadows), self);
}
