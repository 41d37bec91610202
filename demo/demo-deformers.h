/* The page with a scene for each way to deform.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

GtkWidget *demo_deformers_new (GtkWidget *panel_toggle);
