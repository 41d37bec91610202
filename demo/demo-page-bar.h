/* The buttons, the slider and the page number under a book.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

GtkWidget *demo_page_bar_new (GtkPageFlip *book);
