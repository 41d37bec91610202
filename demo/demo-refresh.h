/* Pull to refresh, built on a scroll area's `overscroll-y`.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

/* Returns a container for the area. A pull makes the inbox receive new notes. */
GtkWidget *demo_refresh_new (GtkFxScrollArea *area, GtkStringList *inbox);
