/* Finds the pictures that are wide, from their headers.
 *
 * How a page pairs depends on those before it, back to one that has a place. So those are looked at, and
 * a few ahead, but never the whole book.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "gtk-fx-picture-page-private.h"
#include "pictures/gtk-fx-item-private.h"
#include "pictures/gtk-fx-photo-private.h"

#define MOST_AHEAD 8
#define MOST_BEHIND 1000
#define MOST_PROBES 8

/* Where pages have a shape, a picture is broad from this many times that. */
#define BROAD_RATIO 1.5

typedef struct
{
  GtkPageFlip *book;
  guint page;
  GdkPaintable *picture;
} Probe;

static void
probe_free (gpointer data)
{
  Probe *probe = data;

  g_signal_handlers_disconnect_by_data (probe->picture, probe);
  g_object_unref (probe->picture);
  g_free (probe);
}

static gboolean
is_awaited (GdkPaintable *picture)
{
  return GTK_FX_IS_PHOTO (picture) && GTK_FX_PHOTO (picture)->header.job;
}

/* Returns whether a page has become broad, or ceased to be. */
static gboolean
note_shape (GtkPageFlip *self, guint page, GdkPaintable *picture)
{
  GtkPageFlipShapes *shapes = &self->shapes;
  double aspect = picture ? gdk_paintable_get_intrinsic_aspect_ratio (picture) : 0;
  gboolean is_broad =
      aspect > (self->page_aspect_ratio > 0 ? BROAD_RATIO * self->page_aspect_ratio : 1);

  gtk_bitset_add (shapes->measured, page);
  if (aspect == 0)
    return FALSE;

  (is_broad ? gtk_bitset_remove : gtk_bitset_add) (shapes->upright, page);
  return (is_broad ? gtk_bitset_add : gtk_bitset_remove) (shapes->broad, page);
}

static void
header_read (Probe *probe)
{
  gtk_page_flip_sync_later (probe->book);
}

static gboolean
has_page (gconstpointer probe, gconstpointer page)
{
  return ((const Probe *) probe)->page == GPOINTER_TO_UINT (page);
}

/* Returns the page if it is at once known to be broad. */
static guint
look_at (GtkPageFlip *self, guint page)
{
  GtkPageFlipShapes *shapes = &self->shapes;

  if (gtk_bitset_contains (shapes->measured, page)
      || g_ptr_array_find_with_equal_func (shapes->probes, GUINT_TO_POINTER (page), has_page, NULL))
    return FX_NO_PAGE;

  GtkFxPaper *paper = gtk_fx_paper_list_find (self->papers, page);
  GtkWidget *shown = paper ? gtk_widget_get_first_child (GTK_WIDGET (paper)) : NULL;
  g_autoptr (GObject) item = shown ? NULL : g_list_model_get_item (self->source.model, page);
  g_autoptr (GdkPaintable) picture =
      GTK_FX_IS_PICTURE_PAGE (shown)
          ? g_object_ref (gtk_fx_picture_page_get_paintable (GTK_FX_PICTURE_PAGE (shown)))
      : item ? gtk_fx_item_to_paintable (item)
             : NULL;

  if (!is_awaited (picture))
    return note_shape (self, page, picture) ? page : FX_NO_PAGE;

  Probe *probe = g_new (Probe, 1);

  *probe = (Probe){ self, page, g_steal_pointer (&picture) };
  gtk_fx_job_set_rank (GTK_FX_PHOTO (probe->picture)->header.job, GTK_FX_RANK_URGENT_GLANCE);
  g_signal_connect_swapped (probe->picture, "invalidate-contents", G_CALLBACK (header_read), probe);
  g_ptr_array_add (shapes->probes, probe);
  return FX_NO_PAGE;
}

/* These return the first page that has changed. */

static guint
collect_shapes (GtkPageFlip *self)
{
  guint changed = FX_NO_PAGE;

  for (guint i = self->shapes.probes->len; i-- > 0;)
    {
      const Probe *probe = self->shapes.probes->pdata[i];

      if (is_awaited (probe->picture))
        continue;
      if (note_shape (self, probe->page, probe->picture))
        changed = MIN (changed, probe->page);
      g_ptr_array_remove_index_fast (self->shapes.probes, i);
    }

  /* A picture may get its size late, or another one. */
  for (guint i = 0; i < self->papers->len; i++)
    {
      GtkWidget *shown = gtk_widget_get_first_child (self->papers->pdata[i]);
      guint page = gtk_fx_paper_get_index (self->papers->pdata[i]);

      if (GTK_FX_IS_PICTURE_PAGE (shown) && gtk_bitset_contains (self->shapes.measured, page)
          && note_shape (self, page,
                         gtk_fx_picture_page_get_paintable (GTK_FX_PICTURE_PAGE (shown))))
        changed = MIN (changed, page);
    }
  return changed;
}

static gboolean
has_place (GtkPageFlip *self, guint page)
{
  return gtk_bitset_contains (self->sides.given[GTK_FX_PAGE_SIDE_AUTO], page)
         || (self->shapes.broad_is_wide && gtk_bitset_contains (self->shapes.broad, page));
}

/* Among broad pictures none has a place, and there is then no need to go back far. */
static guint
look_around (GtkPageFlip *self)
{
  GtkPageFlipShapes *shapes = &self->shapes;
  gint64 current = self->book.page;
  gboolean is_placed = FALSE;
  guint changed = FX_NO_PAGE;

  for (gint64 distance = 0; distance <= MOST_BEHIND && shapes->probes->len < MOST_PROBES
                            && !gtk_page_flip_sync_was_interrupted (self);
       distance++)
    {
      gboolean is_near = distance <= MOST_AHEAD;
      guint ahead = is_near && current + distance < self->book.pagination.n_pages
                        ? look_at (self, (guint) (current + distance))
                        : FX_NO_PAGE;

      changed = MIN (changed, ahead);
      if (!is_near
          && (is_placed || distance > current || !shapes->broad_is_wide
              || self->source.is_scrubbing))
        break;
      if (distance > current)
        continue;

      guint behind = look_at (self, (guint) (current - distance));

      changed = MIN (changed, behind);
      is_placed |= distance > MOST_AHEAD / 2 && has_place (self, (guint) (current - distance));
    }
  return changed;
}

void
gtk_page_flip_shapes_update (GtkPageFlip *self)
{
  GtkPageFlipShapes *shapes = &self->shapes;

  if (!self->source.has_pictures || !self->placement.spread || self->placement.vertical
      || !gtk_page_flip_model_is_ready (self) || gtk_page_flip_sync_was_interrupted (self)
      || self->source.owes_pages)
    return;

  guint collected = collect_shapes (self), seen = look_around (self),
        changed = MIN (collected, seen);
  guint64 n_upright = gtk_bitset_get_size (shapes->upright);
  gboolean broad_is_wide = self->page_aspect_ratio > 0
                           || (n_upright > 0 && n_upright >= gtk_bitset_get_size (shapes->broad));

  if (broad_is_wide != shapes->broad_is_wide)
    changed = 0;
  shapes->broad_is_wide = broad_is_wide;
  if (changed == FX_NO_PAGE)
    return;

  gtk_page_flip_sides_update (self, changed);
  self->sync_again = TRUE;
}

void
gtk_page_flip_shapes_splice (GtkPageFlip *self, guint position, guint removed, guint added)
{
  GtkPageFlipShapes *shapes = &self->shapes;

  g_ptr_array_set_size (shapes->probes, 0);
  gtk_bitset_splice (shapes->measured, position, removed, added);
  gtk_bitset_splice (shapes->upright, position, removed, added);
  gtk_bitset_splice (shapes->broad, position, removed, added);
}

void
gtk_page_flip_shapes_forget (GtkPageFlip *self)
{
  gtk_page_flip_shapes_splice (self, 0, self->book.pagination.n_pages, 0);
}

void
gtk_page_flip_shapes_init (GtkPageFlip *self)
{
  self->shapes = (GtkPageFlipShapes){ gtk_bitset_new_empty (), gtk_bitset_new_empty (),
                                      gtk_bitset_new_empty (), FALSE,
                                      g_ptr_array_new_with_free_func (probe_free) };
}

void
gtk_page_flip_shapes_finalize (GtkPageFlip *self)
{
  gtk_bitset_unref (self->shapes.measured);
  gtk_bitset_unref (self->shapes.upright);
  gtk_bitset_unref (self->shapes.broad);
  g_ptr_array_unref (self->shapes.probes);
}
