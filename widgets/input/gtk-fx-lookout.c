/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-lookout-private.h"

typedef struct
{
  GtkWidget *widget;
  GtkFxLookoutFunc see;
} Lookout;

static GSList *lookouts;

static gboolean
share_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  for (GSList *link = lookouts, *next; link; link = next)
    {
      const Lookout *lookout = link->data;

      next = link->next;
      lookout->see (lookout->widget, g_value_peek_pointer (&values[1]));
    }
  return TRUE;
}

static int
compare_widget (gconstpointer lookout, gconstpointer widget)
{
  return ((const Lookout *) lookout)->widget != widget;
}

/* The hook stays for good: newer GLib cannot remove one while it runs. */
void
gtk_fx_lookout_set (GtkWidget *widget, GtkFxLookoutFunc see)
{
  static gulong hook;
  GSList *link = g_slist_find_custom (lookouts, widget, compare_widget);

  if (see && hook == 0)
    hook = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, share_event,
                                       NULL, NULL);
  if (see && !link)
    lookouts = g_slist_prepend (lookouts, g_memdup2 (&(Lookout){ widget, see }, sizeof (Lookout)));
  else if (!see && link)
    {
      g_free (link->data);
      lookouts = g_slist_delete_link (lookouts, link);
    }
}
