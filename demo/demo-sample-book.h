/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include <gtkfx.h>

/* Returns a full reference to a GtkPageFlip of live pages. */
GtkWidget *demo_sample_book_new (void);
