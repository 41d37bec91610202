/* The pictures that one widget has taken of its children, and when to take each again.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-device-private.h"

typedef struct GtkFxAlbum GtkFxAlbum;

typedef struct
{
  gpointer key;
  GtkWidget *source;   /* all that the node may show is in this */
  GskRenderNode *node; /* may be NULL */
  FxVec size;          /* of the node, from its origin */
  GtkFxCanvas canvas;
  gint64 longest_rest; /* µs for which a change may be put off */
  gboolean is_ahead;   /* of the effect */
} GtkFxShot;

/* The device must outlast it. */
GtkFxAlbum *gtk_fx_album_new (GtkWidget *owner, GtkFxDevice *device);
void gtk_fx_album_free (GtkFxAlbum *album);

/* Renders what has changed. In one effect, what keeps changing is rendered only now and then. */
FxImage *gtk_fx_album_take (GtkFxAlbum *album, const GtkFxShot *shot);

/* NULL if there is none. */
FxImage *gtk_fx_album_find (GtkFxAlbum *album, gpointer key);

/* The share of a picture that would be rendered. */
double gtk_fx_album_get_staleness (GtkFxAlbum *album, const GtkFxShot *shot);

/* The next take of each is the first of an effect. */
void gtk_fx_album_start_afresh (GtkFxAlbum *album);

/* The µs spent on such first takes, since the last call. */
gint64 gtk_fx_album_collect_setup_time (GtkFxAlbum *album);

void gtk_fx_album_forget (GtkFxAlbum *album, gpointer key);
void gtk_fx_album_forget_all (GtkFxAlbum *album);
