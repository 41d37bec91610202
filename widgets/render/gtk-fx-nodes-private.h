/* Rebuilding trees of render nodes.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

/* The child of a node. NULL unless it is a kind of node that GTK puts round a widget's own. */
GskRenderNode *gtk_fx_node_get_wrapped (GskRenderNode *node);

/* Such a node round another child. */
GskRenderNode *gtk_fx_node_wrap_as (GskRenderNode *node, GskRenderNode *child);

/* For a node that outlasts its frame: the same, with its GL textures copied to memory. A GL area that
 * is unrealized takes their context away, and GTK's renderers then log a critical. NULL stays NULL. */
GskRenderNode *gtk_fx_node_detach (GskRenderNode *node);
