/* Keeps the pages in line with the text and the book: those in view at once, and the rest when idle.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-text-flow-private.h"

#include "common/gtk-fx-defer-private.h"

/* The work of one idle call, in characters that are measured, or made into pages. A passage counts for
 * at least so many. */
#define MEASURING_SLICE 1000
#define PAGING_SLICE 200000
#define LEAST_PASSAGE 50

static gboolean count_slice (gpointer data);

static gboolean
is_stale (GtkFxTextFlow *self)
{
  return self->stale_from != GTK_FX_NOTHING_STALE;
}

static gboolean
can_fill (GtkFxTextFlow *self)
{
  return gtk_fx_text_flow_is_set (self) && !is_stale (self) && !self->is_publishing;
}

static void
splice_items (GtkFxTextFlow *self, FxPagingChange change)
{
  GPtrArray *items = self->items;
  guint n_after = items->len - change.position - change.removed;
  guint n_items = items->len - change.removed + change.added;

  for (guint i = change.position; i < change.position + change.removed; i++)
    gtk_fx_text_page_release (items->pdata[i]);

  g_ptr_array_set_size (items, (int) MAX (items->len, n_items));
  memmove (items->pdata + change.position + change.added,
           items->pdata + change.position + change.removed, n_after * sizeof (gpointer));
  memset (items->pdata + change.position, 0, change.added * sizeof (gpointer));
  g_ptr_array_set_size (items, (int) n_items);
}

/* No page changes again until all who listen have heard of this. */
static gboolean
publish (GtkFxTextFlow *flow, FxPagingChange change)
{
  g_autoptr (GtkFxTextFlow) self = g_object_ref (flow);

  splice_items (self, change);
  self->first_guess = fx_paging_find_first_guess (&self->paging);
  self->asked = -1;
  if (self->count_source == 0 && gtk_fx_text_flow_is_set (self))
    self->count_source = g_idle_add_full (G_PRIORITY_LOW, count_slice, self, NULL);

  self->is_publishing = TRUE;
  if (self->book)
    self->host->splice (self->book, change);
  g_list_model_items_changed (G_LIST_MODEL (self), change.position, change.removed, change.added);
  self->is_publishing = FALSE;

  if (self->book)
    self->host->sync (self->book);
  return TRUE;
}

static gboolean
measure_slice (GtkFxGalley *galley)
{
  for (int work = 0; work < MEASURING_SLICE;)
    {
      int before = galley->measured;

      if (!gtk_fx_galley_advance (galley))
        return work > 0;
      work += MAX (galley->measured - before, LEAST_PASSAGE);
    }
  return TRUE;
}

/* All lines are measured first, so that the count changes only at the end. */
static gboolean
count_slice (gpointer data)
{
  g_autoptr (GtkFxTextFlow) self = g_object_ref (data);

  if (!can_fill (self) || !gtk_fx_text_flow_get_paginating (self))
    {
      self->count_source = 0;
      return G_SOURCE_REMOVE;
    }

  if (!measure_slice (&self->galley))
    publish (self, fx_paging_count (&self->paging, &self->galley.text, PAGING_SLICE));
  return G_SOURCE_CONTINUE;
}

gboolean
gtk_fx_text_flow_drop_stale_pages (GtkFxTextFlow *self)
{
  if (!is_stale (self) || self->is_publishing)
    return FALSE;

  gboolean is_set = gtk_fx_text_flow_is_set (self);
  int from = gtk_fx_galley_forget (&self->galley, is_set ? self->stale_from : 0);

  self->stale_from = GTK_FX_NOTHING_STALE;
  self->seeks = TRUE;
  self->galley.text.page_height = self->galley.setting.height;
  self->paging.capacity = is_set ? gtk_fx_setting_guess_capacity (&self->galley.setting) : 0;
  return publish (self, fx_paging_forget (&self->paging, &self->galley.text, from));
}

gboolean
gtk_fx_text_flow_fill_position (GtkFxTextFlow *self)
{
  return can_fill (self)
         && gtk_fx_text_flow_is_guess (self, fx_paging_find (&self->paging, self->position))
         && publish (self,
                     fx_paging_open (&self->paging, &self->galley.text,
                                     self->top < 0 ? self->position : self->top, self->position));
}

/* An application that has asked for the page of an offset expects to find that on it. */
gboolean
gtk_fx_text_flow_fill_page (GtkFxTextFlow *self, guint index)
{
  FxPaging *paging = &self->paging;

  if (!can_fill (self) || !gtk_fx_text_flow_is_guess (self, index))
    return FALSE;

  gboolean was_asked = self->asked >= 0 && fx_paging_find (paging, self->asked) == index;
  int place = was_asked ? self->asked : fx_paging_get_page (paging, index).start;

  return publish (self, !was_asked && fx_paging_is_by_edge (paging, index)
                            ? fx_paging_step (paging, &self->galley.text, index, self->position)
                            : fx_paging_open (paging, &self->galley.text, place, place));
}

gboolean
gtk_fx_text_flow_follow (GtkFxTextFlow *self, guint page)
{
  int start = MIN (fx_paging_get_page (&self->paging, page).start, self->galley.text.length);
  gboolean has_moved = fx_paging_find (&self->paging, self->position) != page;

  if (has_moved)
    self->position = start;
  if (has_moved || self->top < 0)
    self->top = start;
  return has_moved;
}

void
gtk_fx_text_flow_set_open_pages (GtkFxTextFlow *self, guint first, guint last)
{
  self->open_start = fx_paging_get_page (&self->paging, first).start;
  self->open_end = fx_paging_get_end (&self->paging, last);
  gtk_fx_text_flow_update_margins (self);
}

void
gtk_fx_text_flow_catch_up (GtkFxTextFlow *flow)
{
  g_autoptr (GtkFxTextFlow) self = g_object_ref (flow);

  if (self->book)
    self->host->sync (self->book);
  else
    gtk_fx_text_flow_drop_stale_pages (self);
  gtk_fx_text_flow_notify (self);
}

static void
catch_up_deferred (gpointer self)
{
  gtk_fx_text_flow_catch_up (self);
}

/* A tag may have changed the size of most of the text, and so the length of a line. */
void
gtk_fx_text_flow_invalidate (GtkFxTextFlow *self, int offset)
{
  self->stale_from = MIN (self->stale_from, offset);
  gtk_fx_defer (self, catch_up_deferred);
  if (self->book)
    gtk_widget_queue_allocate (self->book);
}

void
gtk_fx_text_flow_recolor (GtkFxTextFlow *self, int start, int end)
{
  for (guint i = 0; i < self->views->len; i++)
    gtk_fx_page_view_recolor (self->views->pdata[i], start, end);
}

gboolean
gtk_fx_text_flow_read_gauge (GtkFxTextFlow *self)
{
  GtkFxSetting *setting = &self->galley.setting;
  GtkFxSetting found =
      gtk_fx_page_view_get_setting (self->gauge, self->galley.buffer, self->line_length);

  if (!gtk_fx_setting_measures_alike (setting, &found))
    {
      gtk_fx_setting_clear (setting);
      *setting = found;
      self->stale_from = 0;
      return TRUE;
    }

  if (!gdk_rgba_equal (&setting->link_color, &found.link_color))
    gtk_fx_text_flow_recolor (self, 0, G_MAXINT);
  setting->link_color = found.link_color;
  gtk_fx_setting_clear (&found);
  return is_stale (self);
}

GtkWidget *
gtk_fx_text_flow_attach (GtkFxTextFlow *self, GtkWidget *book, const GtkFxTextHostClass *host)
{
  self->book = book;
  self->host = host;
  self->gauge = g_object_ref_sink (gtk_fx_page_view_new_gauge ());
  self->seeks = TRUE;
  gtk_fx_selector_attach (self);
  return GTK_WIDGET (self->gauge);
}

void
gtk_fx_text_flow_detach (GtkFxTextFlow *self)
{
  gtk_fx_selector_detach (self);
  g_clear_object (&self->gauge);
  self->book = NULL;
  self->open_start = self->open_end = 0;
  gtk_fx_setting_clear (&self->galley.setting);
  gtk_fx_text_flow_invalidate (self, 0);
}
