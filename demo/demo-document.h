/* A source as a list model of paintables, rendered off the main thread. An error's message is a
 * sentence for the user.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-source.h"

#define DEMO_TYPE_DOCUMENT (demo_document_get_type ())
G_DECLARE_FINAL_TYPE (DemoDocument, demo_document, DEMO, DOCUMENT, GObject)

/* Takes the source. */
DemoDocument *demo_document_new (DemoSource source);

/* The size in device pixels at which a page was last drawn, with no zoom. Those that are still out of
 * view will have it too. A change emits "room-changed". */
void demo_document_set_room (DemoDocument *self, int width, int height);
DemoRegion demo_document_get_room (DemoDocument *self);

/* Requests are served in order. */
void demo_document_render (DemoDocument *self,
                           guint index,
                           DemoRegion region,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer data);
GdkTexture *demo_document_render_finish (GAsyncResult *result, GError **error);
