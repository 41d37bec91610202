/* A list that chooses a page of a stack. Each row has its title, and what it shows under that.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

GtkWidget *demo_sidebar_new (GtkStack *pages);

/* For a page that the stack has already. */
void
demo_sidebar_add (GtkWidget *sidebar, const char *name, const char *title, const char *subtitle);
