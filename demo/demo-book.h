/* A book of a PDF, a comic or a text file. An error's message is a sentence for the user.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

#define DEMO_MAX_ZOOM 20.0

/* One that zooms, of pictures on white paper. */
GtkPageFlip *demo_book_new (GListModel *pages);

void demo_book_open (GFile *file,
                     GCancellable *cancellable,
                     GAsyncReadyCallback callback,
                     gpointer data);

/* The book is floating. `notice` gets what was wrong but did not stop it, or NULL. */
GtkPageFlip *demo_book_open_finish (GAsyncResult *result, const char **notice, GError **error);
