/* Which pages are in view, their layout, and their drawing.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "gtk-fx-sheet-private.h"
#include "page/scene.h"

/* The leaves, the page beneath them and a neighbour. */
#define MAX_STAGED (FX_BOOK_MAX_LEAVES + 2)

static GtkWidget *
sheet_at (GtkPageFlip *self, guint index)
{
  return g_ptr_array_index (self->sheets, index);
}

static GtkFxStageMode
wanted_mode (GtkPageFlip *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return GTK_FX_STAGE_IDLE;
  if (self->book.n_leaves > 0)
    return GTK_FX_STAGE_SHOWING;
  return gtk_page_flip_input_get_edge (self) != 0 ? GTK_FX_STAGE_READY : GTK_FX_STAGE_IDLE;
}

/* The current page is always among them, as a leaf or as the page beneath. */
static guint
list_wanted_sheets (GtkPageFlip *self, GtkWidget **wanted)
{
  const FxBook *book = &self->book;
  guint count = 0;

  if (book->n_pages == 0)
    return 0;

  wanted[count++] = sheet_at (self, book->beneath);
  for (guint i = 0; i < book->n_leaves; i++)
    wanted[count++] = sheet_at (self, book->leaves[i].page);
  if (wanted_mode (self) == GTK_FX_STAGE_READY)
    wanted[count++] = sheet_at (self, book->page + gtk_page_flip_input_get_edge (self));
  return count;
}

static gboolean
contains (GtkWidget *const *sheets, guint count, const GtkWidget *sheet)
{
  for (guint i = 0; i < count; i++)
    if (sheets[i] == sheet)
      return TRUE;
  return FALSE;
}

void
gtk_page_flip_view_drop_sheet (GtkPageFlip *self, GtkWidget *sheet)
{
  g_ptr_array_remove (self->staged, sheet);
  if (self->stage)
    gtk_fx_stage_forget (self->stage, sheet);
}

static GtkFxSheetRole
staged_role (GtkPageFlip *self, const GtkWidget *sheet)
{
  if (sheet != sheet_at (self, self->book.page))
    return GTK_FX_SHEET_CAPTURED;
  return self->book.page == self->book.beneath ? GTK_FX_SHEET_OPEN : GTK_FX_SHEET_LIFTED;
}

/* Mapping a page or moving the focus runs the application's handlers, which may change the book. */
static gboolean
was_interrupted (GtkPageFlip *self)
{
  return self->sync_again || !self->stage;
}

void
gtk_page_flip_view_update (GtkPageFlip *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkWidget *wanted[MAX_STAGED];
  guint n_wanted = list_wanted_sheets (self, wanted);

  for (guint i = self->staged->len; i-- > 0;)
    {
      GtkWidget *sheet = g_ptr_array_index (self->staged, i);

      if (!gtk_widget_get_mapped (widget))
        gtk_fx_stage_forget (self->stage, sheet);
      if (contains (wanted, n_wanted, sheet))
        continue;

      gtk_page_flip_view_drop_sheet (self, sheet);
      gtk_fx_sheet_set_role (GTK_FX_SHEET (sheet), GTK_FX_SHEET_HIDDEN);
      if (was_interrupted (self))
        return;
    }

  for (guint i = 0; i < n_wanted; i++)
    {
      if (!g_ptr_array_find (self->staged, wanted[i], NULL))
        {
          g_ptr_array_add (self->staged, wanted[i]);
          self->capture_ahead = TRUE;
          gtk_widget_queue_allocate (widget);
        }

      gtk_fx_sheet_set_role (GTK_FX_SHEET (wanted[i]), staged_role (self, wanted[i]));
      if (was_interrupted (self))
        return;
    }

  gtk_fx_stage_set_mode (self->stage, wanted_mode (self));
  gtk_widget_queue_draw (widget);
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

  *minimum = *natural = 0;
  for (guint i = 0; i < self->sheets->len; i++)
    {
      int sheet_minimum, sheet_natural;

      gtk_widget_measure (sheet_at (self, i), orientation, for_size, &sheet_minimum, &sheet_natural,
                          NULL, NULL);
      *minimum = MAX (*minimum, sheet_minimum);
      *natural = MAX (*natural, sheet_natural);
    }
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);
  GtkSizeRequestMode mode = GTK_SIZE_REQUEST_CONSTANT_SIZE;

  for (guint i = 0; i < self->sheets->len && mode != GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH; i++)
    {
      GtkSizeRequestMode sheet_mode = gtk_widget_get_request_mode (sheet_at (self, i));

      if (sheet_mode != GTK_SIZE_REQUEST_CONSTANT_SIZE)
        mode = sheet_mode;
    }
  return mode;
}

static void
compute_expand (GtkWidget *widget, gboolean *hexpand, gboolean *vexpand)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  *hexpand = *vexpand = FALSE;
  for (guint i = 0; i < self->sheets->len; i++)
    {
      *hexpand |= gtk_widget_compute_expand (sheet_at (self, i), GTK_ORIENTATION_HORIZONTAL);
      *vexpand |= gtk_widget_compute_expand (sheet_at (self, i), GTK_ORIENTATION_VERTICAL);
    }
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  self->book.tuning.size = (FxVec){ MAX (width, 1), MAX (height, 1) };
  gtk_fx_stage_allocate (self->stage, width, height);
  for (guint i = 0; i < self->staged->len; i++)
    gtk_widget_allocate (g_ptr_array_index (self->staged, i), width, height, -1, NULL);
}

static FxPageFace
capture_face (GtkPageFlip *self, guint page)
{
  GtkWidget *sheet = sheet_at (self, page);

  return (FxPageFace){ gtk_fx_stage_capture (self->stage, sheet),
                       gtk_fx_sheet_get_paper (GTK_FX_SHEET (sheet)) };
}

static void
snapshot_turn (GtkPageFlip *self, GtkSnapshot *snapshot)
{
  FxDrawList *list = gtk_fx_stage_begin_frame (self->stage);

  if (!list)
    return;

  FxPageLook look = {
    .beneath = gtk_fx_stage_capture (self->stage, sheet_at (self, self->book.beneath)),
    .shadow_opacity = self->shadow_opacity,
    .pixel = gtk_fx_stage_get_pixel (self->stage),
  };

  for (guint i = 0; i < self->book.n_leaves; i++)
    look.leaves[i] = capture_face (self, self->book.leaves[i].page);
  fx_page_scene_draw (&self->book, &look, list);
  gtk_fx_ticker_discount (&self->ticker, gtk_fx_stage_end_frame (self->stage, snapshot));
}

static void
capture_staged_sheets (GtkPageFlip *self, GtkSnapshot *snapshot)
{
  if (!gtk_fx_stage_begin_frame (self->stage))
    return;

  for (guint i = 0; i < self->staged->len; i++)
    gtk_fx_stage_capture (self->stage, g_ptr_array_index (self->staged, i));
  gtk_fx_stage_end_frame (self->stage, snapshot);
}

static void
snapshot_book (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkPageFlip *self = GTK_PAGE_FLIP (widget);

  if (self->book.n_leaves > 0)
    snapshot_turn (self, snapshot);
  else if (self->book.n_pages > 0)
    gtk_widget_snapshot_child (widget, sheet_at (self, self->book.page), snapshot);

  if (self->capture_ahead && wanted_mode (self) == GTK_FX_STAGE_READY)
    capture_staged_sheets (self, snapshot);
  self->capture_ahead = FALSE;
}

void
gtk_page_flip_view_class_init (GtkWidgetClass *widget_class)
{
  widget_class->measure = measure;
  widget_class->get_request_mode = get_request_mode;
  widget_class->compute_expand = compute_expand;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot_book;
}
