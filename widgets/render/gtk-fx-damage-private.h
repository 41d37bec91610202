/* Where two drawings may differ.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

/* Either may be NULL. The result is empty if they are known to look the same. */
FxRect gtk_fx_find_damage (GskRenderNode *before, GskRenderNode *after);
