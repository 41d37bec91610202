/* A photo's jobs, and what it does with their results and when its file changes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-photo-private.h"

typedef struct
{
  GtkFxSource source;
  FxRoom room;
  GtkFxDecoded decoded;
} Order;

static void start (GtkFxSlot *slot);

static void
order_free (gpointer data)
{
  Order *order = data;

  gtk_fx_source_clear (&order->source);
  gtk_fx_decoded_clear (&order->decoded);
  g_free (order);
}

static void
work (GtkFxJob *job, gpointer data)
{
  Order *order = data;

  order->decoded = gtk_fx_decode (job, &order->source, order->room);
}

static void
show (GtkFxSlot *slot, GtkFxRendition rendition)
{
  g_set_object (&slot->shown.texture, rendition.texture);
  slot->shown = rendition;
}

/* What is shown stays until the new picture is there. */
static void
read_again (GtkFxPhoto *self, const GtkFxSlot *except)
{
  for (GtkFxSlot *slot = self->slots; slot < self->slots + GTK_FX_N_SLOTS; slot++)
    if (slot != except && slot->room.width > 0)
      start (slot);
}

static void
file_changed (gpointer data)
{
  GtkFxPhoto *self = data;

  gtk_fx_memory_forget (&self->source);
  g_clear_object (&self->source.thumbnail);
  g_clear_pointer (&self->stamp, g_free);
  read_again (self, NULL);
  if (self->slots[GTK_FX_SLOT_MAIN].room.width == 0)
    start (&self->header);
  gtk_fx_photo_notify_loading (self);
}

/* A photo that is never shown costs no monitor. */
static void
watch (GtkFxPhoto *self)
{
  if (!self->watch && self->source.file && self->stamp)
    self->watch = gtk_fx_watch_new (self->source.file, self->stamp, file_changed, self);
}

static void
set_error (GtkFxPhoto *self, const GError *error)
{
  if (g_strcmp0 (error ? error->message : NULL, self->error ? self->error->message : NULL) == 0)
    return;

  g_clear_error (&self->error);
  self->error = error ? g_error_copy (error) : NULL;
  g_object_notify (G_OBJECT (self), "error");
}

static void
set_stamp (GtkFxPhoto *self, const GtkFxSlot *reader, const char *stamp)
{
  if (self->stamp && !g_str_equal (self->stamp, stamp))
    read_again (self, reader);
  g_free (self->stamp);
  self->stamp = g_strdup (stamp);
}

static void
take_result (GtkFxSlot *slot, const Order *order)
{
  GtkFxPhoto *self = slot->photo;
  const GtkFxDecoded *decoded = &order->decoded;

  set_stamp (self, slot, decoded->stamp);
  gtk_fx_memory_keep (&self->source, order->room, decoded);
  show (slot, (GtkFxRendition){ decoded->texture, order->room, decoded->part });
  if (!decoded->error)
    self->shape = decoded->shape;
  if (slot == &self->header || slot == &self->slots[GTK_FX_SLOT_MAIN])
    set_error (self, decoded->error);
  for (guint id = 0; self->error && id < GTK_FX_N_SLOTS; id++)
    show (&self->slots[id], (GtkFxRendition){ 0 });

  if (self->error)
    self->awaits_pixels = FALSE;
  if (self->error || slot != &self->header)
    watch (self);
  else
    gtk_fx_photo_queue_survey (self);
}

static void
finish (gpointer owner, gpointer order)
{
  GtkFxSlot *slot = owner;
  g_autoptr (GtkFxPhoto) self = g_object_ref (slot->photo);
  FxVec size = self->shape.size;

  slot->job = NULL;
  g_object_freeze_notify (G_OBJECT (self));
  take_result (slot, order);
  if (!fx_vec_equal (size, self->shape.size))
    gdk_paintable_invalidate_size (GDK_PAINTABLE (self));
  gdk_paintable_invalidate_contents (GDK_PAINTABLE (self));
  gtk_fx_photo_notify_loading (self);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
start (GtkFxSlot *slot)
{
  static const GtkFxJobClass decoding = { work, finish, order_free };
  const GtkFxSource *source = &slot->photo->source;
  g_autofree char *uri = source->file ? g_file_get_uri (source->file) : NULL;
  Order *order = g_new (Order, 1);

  *order = (Order){ gtk_fx_source_copy (source), slot->room };
  g_clear_pointer (&slot->job, gtk_fx_job_cancel);
  slot->job = gtk_fx_job_start (&decoding, slot, order, uri, slot->rank);
}

/* NULL if there is nothing, or it is of another version of the file than the photo has seen. */
static const GtkFxMemory *
consult_memory (GtkFxPhoto *self)
{
  const GtkFxMemory *memory = gtk_fx_memory_recall (&self->source);

  if (!memory || self->error || (self->stamp && !g_str_equal (self->stamp, memory->stamp)))
    return NULL;

  if (!self->stamp)
    self->stamp = g_strdup (memory->stamp);
  self->shape = memory->shape;
  watch (self);
  return memory;
}

void
gtk_fx_photo_read_header (GtkFxPhoto *self)
{
  self->header.rank = GTK_FX_RANK_IDLE;
  if (consult_memory (self))
    gtk_fx_photo_queue_survey (self);
  else if (gtk_fx_photo_has_source (self))
    start (&self->header);
}

static gboolean
is_near (FxRoom a, FxRoom b, double slack)
{
  return a.fit == b.fit && fx_rect_equal (a.window, b.window)
         && abs (a.width - b.width) <= slack * b.width
         && abs (a.height - b.height) <= slack * b.height;
}

/* A room that is filled stretches whatever it is given, so there any whole picture stands in. */
static gboolean
can_stand_in (const GtkFxRendition *rendition, FxRoom room)
{
  return rendition->texture
         && (room.fit == FX_FIT_FILL ? fx_rect_equal (rendition->part, (FxRect){ .size = { 1, 1 } })
                                     : rendition->room.fit == room.fit);
}

static double
get_mismatch (const GtkFxRendition *rendition, FxRoom room)
{
  return fabs (log ((double) rendition->room.width / room.width))
         + fabs (log ((double) rendition->room.height / room.height))
         + (rendition->room.fit != room.fit ? G_MINFLOAT : 0);
}

static const GtkFxRendition *
find_remembered (GtkFxPhoto *self, FxRoom room)
{
  const GtkFxMemory *memory = fx_rect_is_empty (room.window) ? consult_memory (self) : NULL;
  const GtkFxRendition *best = NULL;

  for (guint i = 0; memory && i < GTK_FX_MEMORY_RENDITIONS; i++)
    {
      const GtkFxRendition *rendition = &memory->renditions[i];

      if (can_stand_in (rendition, room)
          && (!best || get_mismatch (rendition, room) < get_mismatch (best, room)))
        best = rendition;
    }
  return best;
}

void
gtk_fx_photo_recall (GtkFxPhoto *self, GtkFxSlotId id, FxRoom room)
{
  GtkFxSlot *slot = &self->slots[id];
  const GtkFxRendition *remembered =
      slot->shown.texture || slot->room.width > 0 ? NULL : find_remembered (self, room);

  if (remembered)
    show (slot, *remembered);
}

void
gtk_fx_photo_request (GtkFxPhoto *self, GtkFxSlotId id, FxRoom room, double slack, GtkFxRank rank)
{
  GtkFxSlot *slot = &self->slots[id];

  slot->rank = rank;
  if (slot->job)
    gtk_fx_job_set_rank (slot->job, rank);
  if (is_near (slot->room, room, slack))
    return;

  const GtkFxRendition *remembered = find_remembered (self, room);

  slot->room = room;
  if (remembered && is_near (remembered->room, room, slack))
    {
      g_clear_pointer (&slot->job, gtk_fx_job_cancel);
      slot->room = remembered->room;
      show (slot, *remembered);
    }
  else if (!self->error || slot->job || id == GTK_FX_SLOT_MAIN)
    start (slot);
}

void
gtk_fx_photo_release (GtkFxPhoto *self, GtkFxSlotId id)
{
  GtkFxSlot *slot = &self->slots[id];

  g_clear_pointer (&slot->job, gtk_fx_job_cancel);
  g_clear_object (&slot->shown.texture);
  *slot = (GtkFxSlot){ self };
}

void
gtk_fx_photo_set_source (GtkFxPhoto *self, const GtkFxSource *source)
{
  GtkFxSource old = self->source;

  self->source = gtk_fx_source_copy (source);
  gtk_fx_source_clear (&old);

  gtk_fx_photo_cancel_survey (self);
  g_clear_pointer (&self->watch, gtk_fx_watch_stop);
  g_clear_pointer (&self->header.job, gtk_fx_job_cancel);
  for (guint id = 0; id < GTK_FX_N_SLOTS; id++)
    gtk_fx_photo_release (self, id);
  g_clear_pointer (&self->stamp, g_free);
  self->shape = (GtkFxShape){ 0 };
  set_error (self, NULL);
}
