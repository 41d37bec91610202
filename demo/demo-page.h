/* One page of a document: blank paper until its pixels arrive.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-document.h"

#include <gtkfx.h>

#define DEMO_TYPE_PAGE (demo_page_get_type ())
G_DECLARE_FINAL_TYPE (DemoPage, demo_page, DEMO, PAGE, GtkWidget)

/* A book of such pages. */
GtkPageFlip *demo_page_book_new (DemoDocument *document);
