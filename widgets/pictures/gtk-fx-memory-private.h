/* The pictures that any photo has lately decoded, by file. They go when the last photo does.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-decode-private.h"

/* Enough for a tile, the same magnified, and a viewer. */
#define GTK_FX_MEMORY_RENDITIONS 4

/* A picture as it was decoded for a room. */
typedef struct
{
  GdkTexture *texture; /* NULL for none */
  FxRoom room;
  FxRect part;
} GtkFxRendition;

typedef struct
{
  char *stamp;
  GtkFxShape shape;
  GtkFxRendition renditions[GTK_FX_MEMORY_RENDITIONS]; /* the newest is first */
} GtkFxMemory;

void gtk_fx_memory_hold (void);
void gtk_fx_memory_release (void);

/* NULL if there is none. It lasts until the next call. */
const GtkFxMemory *gtk_fx_memory_recall (const GtkFxSource *source);
void gtk_fx_memory_keep (const GtkFxSource *source, FxRoom room, const GtkFxDecoded *decoded);
void gtk_fx_memory_forget (const GtkFxSource *source);
