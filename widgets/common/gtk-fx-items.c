/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-items-private.h"

#define NEARBY 100000

gboolean
gtk_fx_model_keeps_items (GListModel *model, guint position)
{
  g_autoptr (GObject) once = g_list_model_get_item (model, position);
  g_autoptr (GObject) again = g_list_model_get_item (model, position);

  return once == again;
}

void
gtk_fx_model_search (
    GListModel *model, guint first, guint count, guint middle, GtkFxItemFunc look, gpointer data)
{
  if (count == 0 || !gtk_fx_model_keeps_items (model, first))
    return;

  gint64 end = (gint64) first + count, start = CLAMP (middle, first, end - 1);
  gint64 n_steps = 2 * MAX (start - first, end - start) + 1;

  for (gint64 step = 0; step < n_steps; step++)
    {
      gint64 position = step % 2 == 0 ? start + step / 2 : start - step / 2 - 1;
      g_autoptr (GObject) item = position >= first && position < end
                                     ? g_list_model_get_item (model, (guint) position)
                                     : NULL;
      GtkFxSearch next = item ? look (item, (guint) position, data) : GTK_FX_SEARCH_ON;

      if (next != GTK_FX_SEARCH_ON)
        n_steps = MIN (n_steps, next == GTK_FX_SEARCH_DONE ? 0 : step + NEARBY);
    }
}
