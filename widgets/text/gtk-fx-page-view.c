/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-text-flow-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "common/gtk-fx-style-node-private.h"
#include "render/gtk-fx-sight-private.h"

/* In ems. Below the least size, the book draws the whole page smaller. */
static const FxVec least_size = { 4, 1 }, natural_size = { 26, 34 };
#define READABLE_WIDTH 14

G_DEFINE_FINAL_TYPE (GtkFxPageView, gtk_fx_page_view, GTK_TYPE_WIDGET)

static double
get_em (GtkFxPageView *self)
{
  return gtk_fx_get_font_size (gtk_widget_get_pango_context (GTK_WIDGET (self)), NULL);
}

static void
gtk_fx_page_view_measure (GtkWidget *widget,
                          GtkOrientation orientation,
                          int for_size,
                          int *minimum,
                          int *natural,
                          int *minimum_baseline,
                          int *natural_baseline)
{
  double em = get_em (GTK_FX_PAGE_VIEW (widget));

  *minimum = (int) ceil (em * fx_vec_along (least_size, orientation));
  *natural = (int) ceil (em * fx_vec_along (natural_size, orientation));
}

int
gtk_fx_page_view_get_readable_width (GtkFxPageView *self)
{
  int minimum;

  gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL,
                      NULL);
  return minimum + (int) ((READABLE_WIDTH - least_size.x) * get_em (self));
}

static gboolean
can_be_set (GtkFxPageView *self)
{
  return self->page && self->page->flow && !self->page->is_guess
         && self->flow->stale_from == GTK_FX_NOTHING_STALE;
}

gboolean
gtk_fx_page_view_is_current (GtkFxPageView *self)
{
  return self->column && can_be_set (self);
}

static FxRect
from_column (GtkFxPageView *self, FxRect box)
{
  return (FxRect){ fx_vec_add (self->origin, fx_vec_scale (box.origin, self->scale)),
                   fx_vec_scale (box.size, self->scale) };
}

static FxVec
to_column (GtkFxPageView *self, FxVec point)
{
  return fx_vec_scale (fx_vec_sub (point, self->origin), 1 / self->scale);
}

/* Each is a GtkPicture, so that a photo learns how large it is drawn. */
static void
place_picture (GtkFxPageView *self, guint index, GdkPaintable *paintable, FxRect box)
{
  if (index == self->pictures->len)
    {
      g_ptr_array_add (self->pictures,
                       g_object_new (GTK_TYPE_PICTURE, "paintable", paintable, "content-fit",
                                     GTK_CONTENT_FIT_FILL, "can-target", FALSE, NULL));
      gtk_widget_insert_before (self->pictures->pdata[index], GTK_WIDGET (self), self->number);
    }
  gtk_fx_compat_allocate (self->pictures->pdata[index], from_column (self, box), -1);
}

static void
place_pictures (GtkFxPageView *self)
{
  guint count = 0;

  for (guint i = 0; i < self->column->rows->len; i++)
    {
      const GtkFxRow *row = &g_array_index (self->column->rows, GtkFxRow, i);
      const GArray *pictures = row->passage->pictures;

      for (guint k = 0; k < pictures->len; k++)
        {
          const GtkFxInlinePicture *picture = &g_array_index (pictures, GtkFxInlinePicture, k);

          if (picture->offset >= row->line.start && picture->offset < row->line.end)
            place_picture (self, count++, picture->paintable,
                           gtk_fx_row_get_picture_box (row, picture));
        }
    }
}

static void
set_column (GtkFxPageView *self)
{
  g_clear_pointer (&self->column, gtk_fx_column_free);
  self->column = gtk_fx_column_new (&self->flow->galley, self->page->start, self->page->end);
  self->needs_colors = FALSE;

  g_autofree char *text = gtk_fx_column_get_text (self->column);

  gtk_inscription_set_text (GTK_INSCRIPTION (self->text), text);
}

/* Only a line that is higher or wider than the page makes the column too large. */
static void
place_column (GtkFxPageView *self, FxVec room)
{
  FxRect extent = self->column->extent;

  self->scale = MIN (1, MIN (MAX (room.x, 1) / extent.size.x, MAX (room.y, 1) / extent.size.y));
  self->origin.x =
      floor ((room.x - self->scale * extent.size.x) / 2 - self->scale * extent.origin.x);
  place_pictures (self);
}

/* A margin that is too narrow for it goes without. */
static void
place_in_margin (GtkFxPageView *self, GtkWidget *label, double top, double height)
{
  FxRect column = from_column (self, self->column->extent);
  int width, needed;

  if (!gtk_widget_get_visible (label))
    return;

  gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &width, NULL, NULL, NULL);
  width = MAX (width, (int) column.size.x);
  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, width, &needed, NULL, NULL, NULL);
  gtk_fx_compat_allocate_scaled (
      label,
      (FxRect){ { column.origin.x, top + round ((height - needed) / 2) }, { width, needed } }, 1);
  gtk_widget_set_child_visible (label, needed <= height);
}

static void
gtk_fx_page_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkFxPageView *self = GTK_FX_PAGE_VIEW (widget);
  graphene_rect_t page;

  if ((!self->column || self->needs_colors) && can_be_set (self))
    set_column (self);
  if (self->column && gtk_widget_compute_bounds (widget, widget, &page))
    {
      place_column (self, (FxVec){ width, height });
      place_in_margin (self, self->head, page.origin.y, -page.origin.y);
      place_in_margin (self, self->number, height,
                       (double) page.origin.y + page.size.height - height);
    }

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    if (child == self->text || GTK_FX_IS_STYLE_NODE (child))
      {
        GtkRequisition least;

        gtk_widget_get_preferred_size (child, &least, NULL);
        gtk_fx_compat_allocate (
            child, (FxRect){ .size = { MAX (width, least.width), MAX (height, least.height) } },
            -1);
      }
}

/* Returns the selection's rectangles, in the column. */
static GArray *
find_selection (GtkFxPageView *self)
{
  GArray *boxes = g_array_new (FALSE, FALSE, sizeof (FxRect));
  GtkTextIter start, end;

  if (gtk_fx_page_view_is_current (self)
      && gtk_text_buffer_get_selection_bounds (self->flow->galley.buffer, &start, &end))
    gtk_fx_column_get_range_boxes (self->column, gtk_text_iter_get_offset (&start),
                                   gtk_text_iter_get_offset (&end), boxes);
  return boxes;
}

/* NULL unless the style gives selected text a color of its own. */
static GskRenderNode *
get_selected_glyphs (GtkFxPageView *self, const GdkRGBA *usual)
{
  GdkRGBA color = gtk_fx_compat_get_color (self->selection);

  if (color.alpha == 0 || gdk_rgba_equal (&color, usual))
    return NULL;

  g_autoptr (GtkSnapshot) unused = gtk_snapshot_new ();

  return gtk_fx_column_snapshot (self->column, unused, &color);
}

static void
snapshot_column (GtkFxPageView *self, GtkSnapshot *snapshot)
{
  GdkRGBA color = gtk_fx_compat_get_color (GTK_WIDGET (self));
  g_autoptr (GArray) boxes = find_selection (self);
  g_autoptr (GskRenderNode) glyphs = gtk_fx_column_snapshot (self->column, snapshot, &color);
  g_autoptr (GskRenderNode) selected = boxes->len > 0 ? get_selected_glyphs (self, &color) : NULL;

  if (glyphs && selected)
    gtk_snapshot_append_node (snapshot, glyphs);
  for (guint i = 0; i < boxes->len; i++)
    {
      graphene_rect_t box = gtk_fx_rect_to_graphene (g_array_index (boxes, FxRect, i));

      gtk_fx_compat_snapshot_background (self->selection, snapshot, box);
      if (!selected)
        continue;

      gtk_snapshot_push_clip (snapshot, &box);
      gtk_snapshot_append_node (snapshot, selected);
      gtk_snapshot_pop (snapshot);
    }
  if (glyphs && !selected)
    gtk_snapshot_append_node (snapshot, glyphs);
}

static void
gtk_fx_page_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxPageView *self = GTK_FX_PAGE_VIEW (widget);

  if (!self->column
      || self->scale * gtk_fx_sight_get_zoom (widget) < GTK_FX_COMPAT_LEAST_TEXT_SCALE)
    return;

  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (self->origin.x, self->origin.y));
  gtk_snapshot_scale (snapshot, (float) self->scale, (float) self->scale);
  snapshot_column (self, snapshot);
  gtk_snapshot_restore (snapshot);

  for (guint i = 0; i < self->pictures->len; i++)
    gtk_widget_snapshot_child (widget, self->pictures->pdata[i], snapshot);
  gtk_widget_snapshot_child (widget, self->head, snapshot);
  gtk_widget_snapshot_child (widget, self->number, snapshot);
  if (gtk_fx_page_view_is_current (self))
    gtk_fx_selector_snapshot (self, snapshot);
}

static void
gtk_fx_page_view_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (gtk_fx_page_view_parent_class)->realize (widget);
  gtk_fx_compat_restyle (widget);
}

static void
gtk_fx_page_view_unmap (GtkWidget *widget)
{
  gtk_fx_compat_close_popovers (widget);
  GTK_WIDGET_CLASS (gtk_fx_page_view_parent_class)->unmap (widget);
}

static void
gtk_fx_page_view_dispose (GObject *object)
{
  GtkFxPageView *self = GTK_FX_PAGE_VIEW (object);

  if (self->flow)
    g_ptr_array_remove (self->flow->views, self);
  while (gtk_widget_get_first_child (GTK_WIDGET (self)))
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (self)));
  self->menu = NULL;
  g_clear_pointer (&self->pictures, g_ptr_array_unref);
  g_clear_pointer (&self->column, gtk_fx_column_free);
  g_clear_object (&self->page);
  g_clear_object (&self->flow);

  G_OBJECT_CLASS (gtk_fx_page_view_parent_class)->dispose (object);
}

static void
gtk_fx_page_view_class_init (GtkFxPageViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gtk_fx_page_view_dispose;
  widget_class->measure = gtk_fx_page_view_measure;
  widget_class->size_allocate = gtk_fx_page_view_size_allocate;
  widget_class->snapshot = gtk_fx_page_view_snapshot;
  widget_class->realize = gtk_fx_page_view_realize;
  widget_class->unmap = gtk_fx_page_view_unmap;
  gtk_widget_class_set_css_name (widget_class, "textpage");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
  gtk_fx_selector_install_actions (widget_class);
}

static void
gtk_fx_page_view_init (GtkFxPageView *self)
{
  self->scale = 1;
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
}

static GtkWidget *
adopt (GtkFxPageView *self, GtkWidget *child)
{
  gtk_widget_set_can_target (child, FALSE);
  gtk_widget_set_parent (child, GTK_WIDGET (self));
  return child;
}

/* One that is ellipsized lays nothing out until it is drawn. With no text, GTK 4.8 fails a screen reader. */
static GtkWidget *
inscription_new (const char *css_class)
{
  GtkWidget *inscription =
      g_object_new (GTK_TYPE_INSCRIPTION, "text-overflow", GTK_INSCRIPTION_OVERFLOW_ELLIPSIZE_END,
                    "text", "", "xalign", 0.5, "min-chars", 0, NULL);

  gtk_widget_add_css_class (inscription, css_class);
  return inscription;
}

GtkFxPageView *
gtk_fx_page_view_new (GtkFxTextPage *page)
{
  GtkFxPageView *self = g_object_new (GTK_FX_TYPE_PAGE_VIEW, NULL);

  if (!page->flow)
    return self;

  self->page = g_object_ref (page);
  self->flow = g_object_ref (page->flow);
  g_ptr_array_add (self->flow->views, self);

  self->pictures = g_ptr_array_new ();
  self->head = adopt (self, inscription_new ("head"));
  self->text = adopt (self, inscription_new ("print"));
  self->number = adopt (self, inscription_new ("number"));
  self->selection = adopt (self, gtk_fx_style_node_new ("selection"));
  self->menu_holder = adopt (self, gtk_fx_style_node_new ("widget"));
  gtk_widget_set_focusable (self->text, TRUE);

  /* Themes pale a selection that is not within the focus, and that is with the book. */
  gtk_widget_set_state_flags (self->selection, GTK_STATE_FLAG_FOCUS_WITHIN, FALSE);
  g_signal_connect_swapped (self->selection, "restyled", G_CALLBACK (gtk_widget_queue_draw), self);

  gtk_fx_page_view_update_margins (self);
  gtk_fx_selector_add_view (self);
  return self;
}

GtkFxPageView *
gtk_fx_page_view_new_gauge (void)
{
  GtkFxPageView *self = g_object_new (GTK_FX_TYPE_PAGE_VIEW, NULL);

  self->text = adopt (self, gtk_label_new ("x"));
  self->link = adopt (self, gtk_fx_style_node_new ("link"));
  gtk_widget_set_state_flags (self->link, GTK_STATE_FLAG_LINK, FALSE);
  g_signal_connect_swapped (self->link, "restyled", G_CALLBACK (gtk_widget_queue_resize), self);
  return self;
}

GtkFxSetting
gtk_fx_page_view_get_setting (GtkFxPageView *self, GtkTextBuffer *buffer, double line_length)
{
  return gtk_fx_setting_new (GTK_WIDGET (self), GTK_LABEL (self->text), self->link, buffer,
                             line_length);
}

static void
set_margin_text (GtkWidget *label, const char *text)
{
  gtk_inscription_set_text (GTK_INSCRIPTION (label), text ? text : "");
  gtk_widget_set_visible (label, text != NULL);
}

void
gtk_fx_page_view_update_margins (GtkFxPageView *self)
{
  GtkFxTextFlow *flow = self->page->flow;

  if (!flow || !flow->book)
    return;

  guint index = fx_paging_find (&flow->paging, self->page->start);
  gboolean is_at_break;
  const char *head = gtk_fx_breaks_get_title (&flow->breaks, self->page->start, &is_at_break);
  g_autofree char *number =
      flow->page_numbers && index < flow->first_guess ? g_strdup_printf ("%u", index + 1) : NULL;

  if (!head || (flow->running_head && flow->host->is_verso (flow->book, index)))
    head = flow->running_head;
  set_margin_text (self->head, is_at_break ? NULL : head);
  set_margin_text (self->number, number);
}

void
gtk_fx_page_view_recolor (GtkFxPageView *self, int start, int end)
{
  if (start >= self->page->end || end <= self->page->start)
    return;

  self->needs_colors = TRUE;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static gboolean
is_open (GtkFxPageView *self)
{
  GtkFxTextFlow *flow = self->flow;

  return gtk_fx_page_view_is_current (self) && self->column->rows->len > 0
         && self->page->start >= flow->open_start && self->page->end <= flow->open_end
         && gtk_widget_is_ancestor (GTK_WIDGET (self), flow->book);
}

GtkFxPageView *
gtk_fx_page_view_find_near (GtkFxTextFlow *flow, FxVec in_book, FxVec *point)
{
  GtkFxPageView *nearest = NULL;
  double least = INFINITY;

  for (guint i = 0; i < flow->views->len; i++)
    {
      GtkFxPageView *view = flow->views->pdata[i];
      graphene_rect_t bounds;
      graphene_point_t own;

      if (!is_open (view) || !gtk_widget_compute_bounds (GTK_WIDGET (view), flow->book, &bounds)
          || !gtk_widget_compute_point (flow->book, GTK_WIDGET (view),
                                        &GRAPHENE_POINT_INIT (in_book.x, in_book.y), &own))
        continue;

      double distance =
          fx_vec_distance (in_book, fx_rect_clamp (gtk_fx_rect_from_graphene (bounds), in_book));

      if (distance < least)
        {
          least = distance;
          nearest = view;
          *point = (FxVec){ own.x, own.y };
        }
    }
  return nearest;
}

GtkFxPageView *
gtk_fx_page_view_find_open (GtkFxTextFlow *flow, int offset)
{
  for (guint i = 0; i < flow->views->len; i++)
    {
      GtkFxPageView *view = flow->views->pdata[i];

      if (is_open (view) && offset >= view->page->start
          && offset < view->page->end + (view->page->end == flow->open_end))
        return view;
    }
  return NULL;
}

int
gtk_fx_page_view_get_offset_at (GtkFxPageView *self, FxVec point)
{
  int character;

  return gtk_fx_column_get_offset_at (self->column, to_column (self, point), &character);
}

int
gtk_fx_page_view_get_character_at (GtkFxPageView *self, FxVec point)
{
  int character;

  gtk_fx_column_get_offset_at (self->column, to_column (self, point), &character);
  return character;
}

gboolean
gtk_fx_page_view_is_blank (GtkFxPageView *self, FxVec point)
{
  return self->column->rows->len == 0
         || !fx_rect_contains (self->column->extent, to_column (self, point));
}

FxRect
gtk_fx_page_view_get_character_box (GtkFxPageView *self, int offset)
{
  return from_column (
      self, gtk_fx_row_get_character_box (gtk_fx_column_find_row (self->column, offset), offset));
}
