/* What the parts of GtkFxPhoto share, and what a widget needs that says for itself what to decode.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-memory-private.h"
#include "gtk-fx-photo.h"
#include "gtk-fx-watch-private.h"

/* A photo keeps its picture for up to three rooms. Only a failure of the first is an error. */
typedef enum
{
  GTK_FX_SLOT_MAIN,
  GTK_FX_SLOT_SECOND, /* at another size */
  GTK_FX_SLOT_DETAIL, /* the part in view of a zoomed one */
  GTK_FX_N_SLOTS,
} GtkFxSlotId;

typedef struct
{
  GtkFxPhoto *photo;
  GtkFxRendition shown; /* it may be for another room, until the right one is there */
  FxRoom room;          /* with no width if none is wanted */
  GtkFxRank rank;
  GtkFxJob *job;
} GtkFxSlot;

struct _GtkFxPhoto
{
  GObject parent_instance;

  GtkFxSource source;
  char *stamp; /* NULL until the file has been looked at */
  GtkFxWatch *watch;
  GtkFxShape shape;
  GError *error;
  GtkFxSlot slots[GTK_FX_N_SLOTS], header;
  gboolean notified_loading;

  FxVec drawn[2];     /* the least and the greatest size of its snapshots since the last survey */
  gboolean was_drawn; /* since it got its source */
  gboolean awaits_pixels; /* it is in a picture, or has been drawn, and has asked for none yet */
  double density;         /* device pixels to a px where it is largest */
  FxRect last_sight;      /* there, in device pixels: the view in the photo, and its own size */
};

/* Loading. The photo emits `invalidate-contents` when a slot or the error has changed. */

/* It reads nothing until it is asked. */
GtkFxPhoto *gtk_fx_photo_new_for_source (const GtkFxSource *source);

void gtk_fx_photo_set_source (GtkFxPhoto *self, const GtkFxSource *source);
void gtk_fx_photo_read_header (GtkFxPhoto *self);

/* Gives an empty slot the best that is remembered, and emits nothing. */
void gtk_fx_photo_recall (GtkFxPhoto *self, GtkFxSlotId id, FxRoom room);

/* A rendition for a room that differs by up to `slack`, a share, will do. It emits nothing. */
void
gtk_fx_photo_request (GtkFxPhoto *self, GtkFxSlotId id, FxRoom room, double slack, GtkFxRank rank);
void gtk_fx_photo_release (GtkFxPhoto *self, GtkFxSlotId id);

void gtk_fx_photo_notify_loading (GtkFxPhoto *self);

static inline gboolean
gtk_fx_photo_has_source (const GtkFxPhoto *self)
{
  return self->source.file || self->source.bytes;
}

/* Sizing. */

/* Notes a snapshot, after which the photo finds out what to ask for. */
void gtk_fx_photo_note_drawing (GtkFxPhoto *self, FxVec size);

/* The same for a size at which it will soon be drawn, in a picture that is still hidden. */
void gtk_fx_photo_expect_drawing (GtkFxPhoto *self, FxVec size);

/* Due when the header has been read. */
void gtk_fx_photo_queue_survey (GtkFxPhoto *self);
void gtk_fx_photo_cancel_survey (GtkFxPhoto *self);
