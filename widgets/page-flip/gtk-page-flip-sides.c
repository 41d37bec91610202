/* The sides that pages have been given, and the marks that follow from those and from their shapes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-items-private.h"

#define N_SIDES (GTK_FX_PAGE_SIDE_WIDE + 1)

static GtkFxPageSide
get_side (GtkPageFlip *self, guint index)
{
  GtkFxPageSide side = GTK_FX_PAGE_SIDE_WIDE;

  while (side != GTK_FX_PAGE_SIDE_AUTO && !gtk_bitset_contains (self->sides.given[side], index))
    side--;
  return side;
}

static void
put_side (GtkPageFlip *self, guint index, GtkFxPageSide side)
{
  for (GtkFxPageSide other = 0; other < N_SIDES; other++)
    gtk_bitset_remove (self->sides.given[other], index);
  if (side == GTK_FX_PAGE_SIDE_AUTO)
    return;

  gtk_bitset_add (self->sides.given[side], index);
  gtk_bitset_add (self->sides.given[GTK_FX_PAGE_SIDE_AUTO], index);
}

/* The page after a flow's blank, which is inside the cover if there is one. */
static guint
get_shifted_page (GtkPageFlip *self)
{
  return self->text.is_shifted ? (guint) self->has_cover : FX_NO_PAGE;
}

static FxPlace
get_place (GtkPageFlip *self, guint page)
{
  GtkFxPageSide side = get_side (self, page);
  gboolean starts_at_right = self->placement.right_to_left && !self->placement.vertical;

  if (side == GTK_FX_PAGE_SIDE_AUTO && page == get_shifted_page (self))
    return FX_PLACE_RECTO;
  if (side == GTK_FX_PAGE_SIDE_AUTO || side == GTK_FX_PAGE_SIDE_WIDE)
    return FX_PLACE_WIDE;
  return (side == GTK_FX_PAGE_SIDE_RIGHT) == starts_at_right ? FX_PLACE_VERSO : FX_PLACE_RECTO;
}

static guint
find_from (const GtkBitset *pages, guint first)
{
  GtkBitsetIter iter;
  guint page;

  return gtk_bitset_iter_init_at (&iter, pages, first, &page) ? page : FX_NO_PAGE;
}

static guint
find_marked_page (GtkPageFlip *self, guint first)
{
  guint given = find_from (self->sides.given[GTK_FX_PAGE_SIDE_AUTO], first);

  if (get_shifted_page (self) >= first)
    given = MIN (given, get_shifted_page (self));
  return self->shapes.broad_is_wide && !self->placement.vertical
             ? MIN (given, find_from (self->shapes.broad, first))
             : given;
}

void
gtk_page_flip_sides_update (GtkPageFlip *self, guint first)
{
  FxPagination *pagination = &self->book.pagination;
  GArray *marks = self->sides.marks;
  FxShownPages shown = fx_book_get_shown_pages (&self->book);
  guint n_kept = fx_pagination_find_mark (pagination, first), n_before = marks->len;

  g_array_set_size (marks, n_kept);
  for (guint page = find_marked_page (self, first); page < pagination->n_pages;
       page = find_marked_page (self, page + 1))
    g_array_append_vals (marks, &(FxMark){ page, get_place (self, page) }, 1);
  pagination->marks = (FxMark *) marks->data;
  pagination->n_marks = marks->len;
  if (n_before == n_kept && marks->len == n_kept)
    return;

  fx_pagination_lay_marks (pagination, n_kept);
  fx_book_follow_marks (&self->book, &shown);
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

static void
item_freed (gpointer by_item, GObject *item)
{
  g_hash_table_remove (by_item, item);
}

static void
remember (GtkPageFlip *self, GObject *item, GtkFxPageSide side)
{
  GHashTable *by_item = self->sides.by_item;

  if (g_hash_table_remove (by_item, item))
    g_object_weak_unref (item, item_freed, by_item);
  if (side == GTK_FX_PAGE_SIDE_AUTO)
    return;

  g_hash_table_insert (by_item, item, GUINT_TO_POINTER (side));
  g_object_weak_ref (item, item_freed, by_item);
}

static gboolean
let_go (gpointer item, gpointer side, gpointer by_item)
{
  g_object_weak_unref (item, item_freed, by_item);
  return TRUE;
}

static GtkFxSearch
put_back (GObject *item, guint position, gpointer book)
{
  GtkPageFlip *self = book;
  GtkFxPageSide side = GPOINTER_TO_UINT (g_hash_table_lookup (self->sides.by_item, item));

  if (side == GTK_FX_PAGE_SIDE_AUTO)
    return GTK_FX_SEARCH_ON;

  put_side (self, position, side);
  return gtk_bitset_get_size (self->sides.given[GTK_FX_PAGE_SIDE_AUTO])
                 < g_hash_table_size (self->sides.by_item)
             ? GTK_FX_SEARCH_ON
             : GTK_FX_SEARCH_DONE;
}

/* Where items are made anew each time, those that are reloaded keep their sides by position. */
void
gtk_page_flip_sides_splice (
    GtkPageFlip *self, guint position, guint removed, guint added, gboolean moves_items)
{
  GtkPageFlipSides *sides = &self->sides;
  gboolean has_sides = !gtk_bitset_is_empty (sides->given[GTK_FX_PAGE_SIDE_AUTO]);
  gboolean stays = moves_items && has_sides && added == removed && added > 0
                   && !gtk_fx_model_keeps_items (self->source.model, position);

  for (GtkFxPageSide side = 0; side < N_SIDES && has_sides && !stays; side++)
    gtk_bitset_splice (sides->given[side], position, removed, added);
  if (!moves_items)
    g_hash_table_foreach_remove (sides->by_item, let_go, sides->by_item);
  else if (gtk_bitset_get_size (sides->given[GTK_FX_PAGE_SIDE_AUTO])
           < g_hash_table_size (sides->by_item))
    gtk_fx_model_search (self->source.model, position, added, position, put_back, self);

  gtk_page_flip_shapes_splice (self, position, removed, added);
  gtk_page_flip_sides_update (self, position);
}

/**
 * gtk_page_flip_get_page_side:
 * @self: a book
 * @index: a page, counted from 0
 *
 * Gets the side that a page has been given.
 *
 * Returns: the side
 *
 * Since: 0.2
 */
GtkFxPageSide
gtk_page_flip_get_page_side (GtkPageFlip *self, guint index)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), GTK_FX_PAGE_SIDE_AUTO);

  return get_side (self, index);
}

/**
 * gtk_page_flip_set_page_side:
 * @self: a book
 * @index: a page, counted from 0
 * @side: where it lies in a spread
 *
 * Gives a page a side, or both. A blank comes before it if that is needed.
 *
 * The side stays with its page as others come and go, or are sorted or filtered.
 * The current page stays in view. An index that is out of range gets a warning.
 *
 * Since: 0.2
 */
void
gtk_page_flip_set_page_side (GtkPageFlip *self, guint index, GtkFxPageSide side)
{
  g_return_if_fail (GTK_IS_PAGE_FLIP (self));
  g_return_if_fail ((guint) side <= GTK_FX_PAGE_SIDE_WIDE);

  if (!gtk_page_flip_check_index (self, index) || get_side (self, index) == side)
    return;

  g_autoptr (GObject) item =
      self->source.model ? g_list_model_get_item (self->source.model, index) : NULL;

  if (item)
    remember (self, item, side);
  put_side (self, index, side);
  gtk_page_flip_sides_update (self, index);
  gtk_page_flip_sync (self);
}

void
gtk_page_flip_sides_init (GtkPageFlip *self)
{
  for (GtkFxPageSide side = 0; side < N_SIDES; side++)
    self->sides.given[side] = gtk_bitset_new_empty ();
  self->sides.by_item = g_hash_table_new (NULL, NULL);
  self->sides.marks = g_array_new (FALSE, FALSE, sizeof (FxMark));
}

void
gtk_page_flip_sides_finalize (GtkPageFlip *self)
{
  for (GtkFxPageSide side = 0; side < N_SIDES; side++)
    gtk_bitset_unref (self->sides.given[side]);
  g_hash_table_unref (self->sides.by_item);
  g_array_unref (self->sides.marks);
}
