/* The generated pictures of the sample gallery.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-source.h"

/* An item with a `title`, and a `picture` that is painted on a worker thread once it is asked for. */
#define DEMO_TYPE_PAINTING (demo_painting_get_type ())
G_DECLARE_FINAL_TYPE (DemoPainting, demo_painting, DEMO, PAINTING, GObject)

/* This may be called from any thread. */
GdkTexture *demo_painting_render (guint number, int width, int height);

GListModel *demo_paintings_new (void);

/* The same pictures as pages. */
DemoSource demo_paintings_get_source (void);
