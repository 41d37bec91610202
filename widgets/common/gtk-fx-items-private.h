/* Finding items again. A sort or a filter reports those that it keeps as removed and added.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gio/gio.h>

typedef enum
{
  GTK_FX_SEARCH_ON,
  GTK_FX_SEARCH_NEARBY, /* what matters most has been found, so only 100,000 more are looked at */
  GTK_FX_SEARCH_DONE,
} GtkFxSearch;

typedef GtkFxSearch (*GtkFxItemFunc) (GObject *item, guint position, gpointer data);

/* FALSE for a model that makes an item anew each time that it is asked, in which none can be found. */
gboolean gtk_fx_model_keeps_items (GListModel *model, guint position);

/* Looks at the `count` items from `first`, outward from `middle`, unless the model keeps none. */
void gtk_fx_model_search (
    GListModel *model, guint first, guint count, guint middle, GtkFxItemFunc look, gpointer data);
