/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-checks-private.h"

#include <math.h>

#define SHORTEST_LINE 1e-6

gboolean
gtk_fx_check_fractions (gpointer owner, const char *what, const double *numbers, gsize count)
{
  for (gsize i = 0; i < count; i++)
    if (!(fabs (numbers[i]) <= GTK_FX_MAX_FRACTION))
      {
        g_warning ("%s cannot take the %s: its number %" G_GSIZE_FORMAT
                   " is %g, and must be a fraction of the size, from -%d to %d",
                   G_OBJECT_TYPE_NAME (owner), what, i + 1, numbers[i], GTK_FX_MAX_FRACTION,
                   GTK_FX_MAX_FRACTION);
        return FALSE;
      }
  return TRUE;
}

gboolean
gtk_fx_check_line (gpointer owner, const char *what, const double ends[4])
{
  if (!gtk_fx_check_fractions (owner, what, ends, 4))
    return FALSE;
  if (hypot (ends[2] - ends[0], ends[3] - ends[1]) >= SHORTEST_LINE)
    return TRUE;

  g_warning ("%s cannot take the %s at (%g, %g): it has zero length", G_OBJECT_TYPE_NAME (owner),
             what, ends[0], ends[1]);
  return FALSE;
}

void
gtk_fx_warn_of_limit (gpointer owner, const char *things, guint most)
{
  g_warning ("%s cannot take more than %u %s", G_OBJECT_TYPE_NAME (owner), most, things);
}

gboolean
gtk_fx_check_room (gpointer owner, const char *things, guint count, guint most)
{
  if (count >= most)
    gtk_fx_warn_of_limit (owner, things, most);
  return count < most;
}
