/* The size of the book, and where its pages lie.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"

static GtkWidgetClass *parent_class;

static void
place_pages (GtkPageFlip *self, gboolean spread)
{
  if (self->placement.spread != spread)
    self->pan.anchor = NULL;
  self->placement.spread = spread;
  fx_book_set_layout (&self->book, spread, self->has_cover, self->hard_covers);
}

void
gtk_page_flip_layout_changed (GtkPageFlip *self)
{
  GtkTextDirection direction = self->reading_direction;
  gboolean automatic = self->page_layout == GTK_FX_PAGE_LAYOUT_AUTO;

  if (direction == GTK_TEXT_DIR_NONE)
    direction = gtk_widget_get_direction (GTK_WIDGET (self));

  gtk_page_flip_forget_input (self);
  self->too_small_for_spread = (FxVec){ 0, 0 };
  self->placement.right_to_left = direction == GTK_TEXT_DIR_RTL;
  self->placement.vertical = self->orientation == GTK_ORIENTATION_VERTICAL;
  place_pages (self,
               automatic ? self->placement.spread : self->page_layout == GTK_FX_PAGE_LAYOUT_SPREAD);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
direction_changed (GtkWidget *widget, GtkTextDirection previous)
{
  parent_class->direction_changed (widget, previous);
  gtk_page_flip_layout_changed (GTK_PAGE_FLIP (widget));
  gtk_page_flip_sync_children (GTK_PAGE_FLIP (widget));
}

static int
minimum_size (GtkWidget *paper, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (paper, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

/* A page that is new since the other axis was measured may not fit `for_size`. */
static void
measure_largest_page (
    GtkPageFlip *self, GtkOrientation orientation, int for_size, int *minimum, int *natural)
{
  *minimum = *natural = 0;
  for (guint i = 0; i < self->papers->len; i++)
    {
      GtkWidget *paper = g_ptr_array_index (self->papers, i);
      int room = for_size < 0 ? -1 : MAX (for_size, minimum_size (paper, 1 - orientation, -1));
      int paper_minimum, paper_natural;

      gtk_widget_measure (paper, orientation, room, &paper_minimum, &paper_natural, NULL, NULL);
      *minimum = MAX (*minimum, paper_minimum);
      *natural = MAX (*natural, paper_natural);
    }
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  int pages_across = self->page_layout == GTK_FX_PAGE_LAYOUT_SPREAD ? 2 : 1;

  gtk_page_flip_model_start (self);
  if (orientation != self->orientation && for_size > 0)
    for_size = (for_size + pages_across - 1) / pages_across;

  measure_largest_page (self, orientation, for_size, minimum, natural);
  if (orientation == self->orientation)
    {
      *minimum *= pages_across;
      *natural *= pages_across;
    }
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  GtkSizeRequestMode mode = GTK_SIZE_REQUEST_CONSTANT_SIZE;

  gtk_page_flip_model_start (self);
  for (guint i = 0; i < self->papers->len && mode != GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH; i++)
    {
      GtkSizeRequestMode paper_mode =
          gtk_widget_get_request_mode (g_ptr_array_index (self->papers, i));

      if (paper_mode != GTK_SIZE_REQUEST_CONSTANT_SIZE)
        mode = paper_mode;
    }
  return mode;
}

static void
compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  *hexpand = *vexpand = FALSE;
  for (guint i = 0; i < self->papers->len; i++)
    {
      GtkWidget *paper = g_ptr_array_index (self->papers, i);

      *hexpand |= gtk_widget_compute_expand (paper, GTK_ORIENTATION_HORIZONTAL);
      *vexpand |= gtk_widget_compute_expand (paper, GTK_ORIENTATION_VERTICAL);
    }
}

static gboolean
wants_spread (GtkPageFlip *self)
{
  if (self->page_layout != GTK_FX_PAGE_LAYOUT_AUTO)
    return self->page_layout == GTK_FX_PAGE_LAYOUT_SPREAD;

  FxPlacement spread = self->placement;
  int width, height, natural;

  /* A model's pages come and go, and the layout must not swing back and forth with them. */
  if (!fx_placement_suits_a_spread (&spread)
      || fx_vec_distance (spread.view_size, self->too_small_for_spread) == 0)
    return FALSE;

  spread.spread = TRUE;
  FxVec room = fx_placement_page_rect (&spread, FX_RECTO).size;

  measure_largest_page (self, GTK_ORIENTATION_HORIZONTAL, -1, &width, &natural);
  measure_largest_page (self, GTK_ORIENTATION_VERTICAL, (int) room.x, &height, &natural);
  gboolean fits = width <= room.x && height <= room.y;

  self->too_small_for_spread = !fits && self->source.model ? spread.view_size : (FxVec){ 0, 0 };
  return fits;
}

/* With the padding, into which a leaf may swing and zoomed pages grow. */
static FxRect
get_view (GtkPageFlip *self, int width, int height)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_rect_t box;

  if (width <= 0 || height <= 0 || !gtk_widget_compute_bounds (widget, widget, &box))
    return (FxRect){ 0 };

  graphene_rect_round_extents (&box, &box);
  return gtk_fx_rect_from_graphene (box);
}

static void
allocate_child (GtkWidget *child, FxVec corner, FxVec size, double scale)
{
  int width = MAX ((int) size.x, minimum_size (child, GTK_ORIENTATION_HORIZONTAL, -1));
  int height = MAX ((int) size.y, minimum_size (child, GTK_ORIENTATION_VERTICAL, width));

  gtk_fx_compat_allocate_scaled (child, (FxRect){ corner, { width, height } }, scale);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  gboolean was_spread = self->placement.spread;

  self->placement.view_size = (FxVec){ MAX (width, 1), MAX (height, 1) };
  place_pages (self, wants_spread (self));
  if (self->placement.spread != was_spread)
    {
      gtk_fx_relayout_queue (&self->relayout);
      gtk_page_flip_sync_children (self);
    }
  if (!self->stage)
    return;

  FxRect view = get_view (self, width, height);
  FxVec page_size = fx_placement_page_rect (&self->placement, FX_RECTO).size;

  gtk_page_flip_pan_set_view (self, view);
  gtk_fx_stage_allocate (
      self->stage, fx_rect_is_empty (view) ? view : fx_placement_leaf_room (&self->frame, view));
  allocate_child (self->shadow, (FxVec){ 0 }, (FxVec){ 0 }, 1);
  for (guint i = 0; i < self->staged->len; i++)
    {
      GtkFxPaper *paper = g_ptr_array_index (self->staged, i);

      allocate_child (GTK_WIDGET (paper), gtk_page_flip_get_paper_rect (self, paper).origin,
                      page_size, self->zoomer.core.scale);
    }
  gtk_page_flip_pan_reveal_focus (self);
  gtk_page_flip_finish_entry (self);
}

void
gtk_page_flip_layout_class_init (GtkWidgetClass *widget_class)
{
  parent_class = g_type_class_peek_parent (widget_class);

  widget_class->direction_changed = direction_changed;
  widget_class->measure = measure;
  widget_class->get_request_mode = get_request_mode;
  widget_class->compute_expand = compute_expand;
  widget_class->size_allocate = size_allocate;
  gtk_fx_compat_measure_again_when_shown (widget_class);
}
