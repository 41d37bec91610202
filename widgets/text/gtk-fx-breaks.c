/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-breaks-private.h"

static void
update_text (GtkFxBreaks *breaks)
{
  breaks->text->breaks = (const int *) breaks->offsets->data;
  breaks->text->n_breaks = breaks->offsets->len;
}

void
gtk_fx_breaks_init (GtkFxBreaks *breaks, FxText *text)
{
  *breaks = (GtkFxBreaks){ text, g_array_new (FALSE, FALSE, sizeof (int)),
                           g_ptr_array_new_with_free_func (g_free) };
}

void
gtk_fx_breaks_clear (GtkFxBreaks *breaks)
{
  g_clear_pointer (&breaks->offsets, g_array_unref);
  g_clear_pointer (&breaks->titles, g_ptr_array_unref);
}

gboolean
gtk_fx_breaks_add (GtkFxBreaks *breaks, int offset, const char *title)
{
  guint count = fx_text_count_breaks (breaks->text, offset);

  if (count == 0 || breaks->text->breaks[count - 1] != offset)
    {
      g_array_insert_val (breaks->offsets, count, offset);
      g_ptr_array_insert (breaks->titles, (int) count, g_strdup (title));
      update_text (breaks);
      return TRUE;
    }

  if (title)
    {
      g_free (breaks->titles->pdata[count - 1]);
      breaks->titles->pdata[count - 1] = g_strdup (title);
    }
  return FALSE;
}

void
gtk_fx_breaks_remove_all (GtkFxBreaks *breaks)
{
  g_array_set_size (breaks->offsets, 0);
  g_ptr_array_set_size (breaks->titles, 0);
  update_text (breaks);
}

/* A section whose start has gone goes too, unless the deletion began there and has left some of it. */
void
gtk_fx_breaks_follow_edit (GtkFxBreaks *breaks, int at, int growth)
{
  guint first = fx_text_count_breaks (breaks->text, at), after = first;

  if (growth < 0)
    {
      after = MAX (first, fx_text_count_breaks (breaks->text, at - growth - 1));
      first -= first > 0 && breaks->text->breaks[first - 1] == at
               && fx_text_get_section_end (breaks->text, at) <= at - growth;
    }
  if (after > first)
    {
      g_array_remove_range (breaks->offsets, first, after - first);
      g_ptr_array_remove_range (breaks->titles, first, after - first);
    }
  for (guint i = first; i < breaks->offsets->len; i++)
    g_array_index (breaks->offsets, int, i) += growth;
  update_text (breaks);
}

const char *
gtk_fx_breaks_get_title (const GtkFxBreaks *breaks, int offset, gboolean *is_at_break)
{
  guint count = fx_text_count_breaks (breaks->text, offset);

  *is_at_break = count > 0 && breaks->text->breaks[count - 1] == offset;
  while (count > 0 && !breaks->titles->pdata[count - 1])
    count--;
  return count > 0 ? breaks->titles->pdata[count - 1] : NULL;
}
