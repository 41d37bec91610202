/* The pages of a document as widgets.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-document.h"

#include <gtkfx.h>

#define DEMO_MAX_ZOOM 20.0

/* A label that shows the `error` of a paintable while there is one. */
GtkWidget *demo_failure_label_new (GdkPaintable *paintable);

GtkPageFlip *demo_page_book_new (DemoDocument *document);
