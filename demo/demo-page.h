/* One page of a document: blank paper until its pixels arrive.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-document.h"

#define DEMO_TYPE_PAGE (demo_page_get_type ())
G_DECLARE_FINAL_TYPE (DemoPage, demo_page, DEMO, PAGE, GtkWidget)

GtkWidget *demo_page_new (DemoDocument *document, guint index);
