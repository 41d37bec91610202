/* The size of the book, and where its pages lie.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"

/* Pages that need more than their paper are laid out larger by steps of this, up to so many times. */
#define ENLARGEMENT_STEP 1.04
#define MOST_ENLARGEMENT 64

static GtkWidgetClass *parent_class;

static void
fit (GtkPageFlip *self, FxPlacement *placement)
{
  fx_placement_fit (placement, (FxVec){ MAX (self->room.x, 1), MAX (self->room.y, 1) },
                    self->page_aspect_ratio, ceil (self->thickness));
}

FxVec
gtk_page_flip_get_page_size (GtkPageFlip *self)
{
  return self->room.x > 0 ? fx_placement_page_rect (&self->placement, FX_RECTO).size : (FxVec){ 0 };
}

/* How many pages long a paper is along an axis, in a spread. */
static int
count_halves (GtkPageFlip *self, GtkFxPaper *paper, GtkOrientation axis)
{
  return axis == self->orientation
                 && fx_pagination_is_wide (&self->book.pagination, gtk_fx_paper_get_index (paper))
             ? 2
             : 1;
}

FxVec
gtk_page_flip_get_paper_size (GtkPageFlip *self, GtkFxPaper *paper)
{
  FxVec size = fx_placement_page_rect (&self->placement, FX_RECTO).size;

  return self->placement.spread ? (FxVec){ size.x * count_halves (self, paper, 0),
                                           size.y * count_halves (self, paper, 1) }
                                : size;
}

static void
place_pages (GtkPageFlip *self, gboolean spread)
{
  if (self->placement.spread != spread)
    self->pan.anchor = NULL;
  self->placement.spread = spread;
  fit (self, &self->placement);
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
  gtk_page_flip_sides_update (self, 0);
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
measure_largest_page (GtkPageFlip *self,
                      gboolean spread,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural)
{
  *minimum = *natural = 0;
  for (guint i = 0; i < self->papers->len + (self->text.gauge != NULL); i++)
    {
      gpointer paper = i < self->papers->len ? self->papers->pdata[i] : self->text.gauge;
      int along = spread ? count_halves (self, paper, orientation) : 1;
      int across = spread ? count_halves (self, paper, 1 - orientation) : 1;
      int room =
          for_size < 0 ? -1 : MAX (across * for_size, minimum_size (paper, 1 - orientation, -1));
      int paper_minimum, paper_natural;

      gtk_widget_measure (paper, orientation, room, &paper_minimum, &paper_natural, NULL, NULL);
      *minimum = MAX (*minimum, (paper_minimum + along - 1) / along);
      *natural = MAX (*natural, (paper_natural + along - 1) / along);
    }
}

static gboolean
pages_fit (GtkPageFlip *self, gboolean spread, FxVec room)
{
  int width, height, natural;

  measure_largest_page (self, spread, GTK_ORIENTATION_HORIZONTAL, -1, &width, &natural);
  measure_largest_page (self, spread, GTK_ORIENTATION_VERTICAL, (int) room.x, &height, &natural);
  return width <= room.x && height <= room.y;
}

/* Whether a page that needs more room is drawn smaller, so that the book can have any size. */
static gboolean
shrinks_pages (GtkPageFlip *self)
{
  return self->page_aspect_ratio > 0 || self->text.flow;
}

/* Pages are best made once their size is known. But a window that has no size of its own takes it from
 * them. */
static void
start_model_if_needed (GtkPageFlip *self)
{
  GtkNative *native = gtk_widget_get_native (GTK_WIDGET (self));
  int width = 0, height = 0;

  if (GTK_IS_WINDOW (native))
    gtk_window_get_default_size (GTK_WINDOW (native), &width, &height);
  if (self->room.x > 0 || width <= 0 || height <= 0)
    gtk_page_flip_model_start (self);
}

/* The natural length of a page of a set shape. */
static int
measure_shaped_page (GtkPageFlip *self, gboolean spread, GtkOrientation orientation, int for_size)
{
  double aspect = self->page_aspect_ratio;
  int minimum, width, height;

  if (for_size >= 0)
    return (int) MIN (
        round (orientation == GTK_ORIENTATION_VERTICAL ? for_size / aspect : for_size * aspect),
        G_MAXINT / 4);

  measure_largest_page (self, spread, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, &width);
  measure_largest_page (self, spread, GTK_ORIENTATION_VERTICAL, width, &minimum, &height);
  return measure_shaped_page (self, spread, orientation,
                              orientation == GTK_ORIENTATION_VERTICAL
                                  ? (int) MAX (width, height * aspect)
                                  : (int) MIN (MAX (height, width / aspect), G_MAXINT / 4));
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
  gboolean spread = self->page_layout == GTK_FX_PAGE_LAYOUT_SPREAD;
  int pages_across = spread ? 2 : 1, edges = 2 * (int) ceil (self->thickness);

  self->enlargement = 0;
  start_model_if_needed (self);
  if (orientation != self->orientation && for_size > 0)
    for_size = (MAX (for_size - edges, 1) + pages_across - 1) / pages_across;

  if (self->page_aspect_ratio > 0)
    *natural = measure_shaped_page (self, spread, orientation, for_size);
  else
    measure_largest_page (self, spread, orientation, for_size, minimum, natural);
  if (shrinks_pages (self))
    *minimum = 0;
  if (orientation == self->orientation)
    {
      *minimum = *minimum * pages_across + edges;
      *natural = *natural * pages_across + edges;
    }
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  GtkSizeRequestMode mode = GTK_SIZE_REQUEST_CONSTANT_SIZE;

  start_model_if_needed (self);
  if (self->page_aspect_ratio > 0)
    return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;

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

  *hexpand = *vexpand = self->text.flow != NULL;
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

  /* A model's pages come and go, and the layout must not swing back and forth with them. */
  if (!fx_placement_suits_a_spread (&spread, self->room, self->page_aspect_ratio)
      || fx_vec_equal (self->room, self->too_small_for_spread))
    return FALSE;

  spread.spread = TRUE;
  fit (self, &spread);
  if (self->text.flow)
    return gtk_page_flip_text_is_readable (self, fx_placement_page_rect (&spread, FX_RECTO).size);

  gboolean fits = self->page_aspect_ratio > 0
                  || pages_fit (self, TRUE, fx_placement_page_rect (&spread, FX_RECTO).size);

  self->too_small_for_spread = !fits && self->source.model ? self->room : (FxVec){ 0, 0 };
  return fits;
}

static double
find_enlargement (GtkPageFlip *self)
{
  double enlargement = 1;

  while (shrinks_pages (self) && enlargement < MOST_ENLARGEMENT
         && !pages_fit (self, self->placement.spread,
                        fx_vec_scale (gtk_page_flip_get_page_size (self), enlargement)))
    enlargement *= ENLARGEMENT_STEP;
  return enlargement;
}

static void
allocate_child (GtkWidget *child, FxVec corner, FxVec size, double scale)
{
  int width = MAX ((int) size.x, minimum_size (child, GTK_ORIENTATION_HORIZONTAL, -1));
  int height = MAX ((int) size.y, minimum_size (child, GTK_ORIENTATION_VERTICAL, width));

  gtk_fx_compat_allocate_scaled (child, (FxRect){ corner, { width, height } }, scale);
}

static void
allocate_paper (GtkPageFlip *self, GtkFxPaper *paper)
{
  FxVec size = gtk_page_flip_get_paper_size (self, paper);
  double width = ceil (size.x * self->enlargement);

  allocate_child (GTK_WIDGET (paper), gtk_page_flip_get_paper_rect (self, paper).origin,
                  (FxVec){ width, ceil (size.y * width / size.x) },
                  self->zoomer.core.scale * size.x / width);
}

/* The gauge alone sets the size of a flow's pages, since the others come and go with that. */
static gboolean
gauge_text (GtkPageFlip *self)
{
  GtkWidget *gauge = GTK_WIDGET (self->text.gauge);
  FxVec size = gtk_page_flip_get_page_size (self);
  double enlargement = MAX (minimum_size (gauge, GTK_ORIENTATION_HORIZONTAL, -1) / MAX (size.x, 1),
                            minimum_size (gauge, GTK_ORIENTATION_VERTICAL, -1) / MAX (size.y, 1));

  allocate_child (gauge, (FxVec){ 0 },
                  fx_vec_scale (size, fx_clamp (enlargement, 1, MOST_ENLARGEMENT)), 1);
  return gtk_page_flip_text_read_gauge (self);
}

/* The pages that are made for one layout may not fit it. */
static void
lay_out_pages (GtkPageFlip *self)
{
  FxVec size = fx_placement_page_rect (&self->placement, FX_RECTO).size;
  gboolean was_spread = self->placement.spread, had_started = self->source.started;

  place_pages (self, wants_spread (self));
  gtk_page_flip_model_start (self);
  if (self->stage && self->source.started != had_started)
    place_pages (self, wants_spread (self));

  gboolean reflows = self->text.flow && gauge_text (self);

  if (self->stage
      && (self->placement.spread != was_spread || self->source.started != had_started || reflows))
    {
      gtk_fx_relayout_queue (&self->relayout);
      gtk_page_flip_sync_children (self);
    }
  else if (!fx_vec_equal (self->notified.page_size, gtk_page_flip_get_page_size (self)))
    gtk_page_flip_notify_later (self);

  if (self->enlargement == 0 || !fx_vec_equal (size, gtk_page_flip_get_page_size (self)))
    self->enlargement = find_enlargement (self);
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
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  int minimum;

  /* This reaches measure () only if a page has asked for another size. */
  gtk_widget_measure (widget, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  self->room = (FxVec){ MAX (width, 1), MAX (height, 1) };
  lay_out_pages (self);
  if (!self->stage)
    return;

  FxRect view = get_view (self, width, height);

  gtk_page_flip_pan_set_view (self, view);
  gtk_fx_stage_allocate (
      self->stage, fx_rect_is_empty (view) ? view : fx_placement_leaf_room (&self->frame, view));
  allocate_child (self->shadow, (FxVec){ 0 }, (FxVec){ 0 }, 1);
  for (guint i = 0; i < self->staged->len; i++)
    allocate_paper (self, g_ptr_array_index (self->staged, i));
  gtk_page_flip_pan_reveal_focus (self);
  gtk_page_flip_finish_entry (self);
  if (self->text.was_read)
    gtk_page_flip_notify_later (self);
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
