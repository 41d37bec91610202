/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-lookout-private.h"

typedef struct
{
  GtkWidget *widget; /* NULL once it is removed */
  GtkFxLookoutFunc see;
} Lookout;

static GSList *lookouts;

static int
compare_widget (gconstpointer lookout, gconstpointer widget)
{
  return ((const Lookout *) lookout)->widget != widget;
}

static gpointer
hold (gconstpointer lookout, gpointer data)
{
  return g_rc_box_acquire ((gpointer) lookout);
}

/* A handler that one of them runs may remove any other. */
static gboolean
share_event (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GSList *held = g_slist_copy_deep (lookouts, hold, NULL);

  for (GSList *link = held; link; link = link->next)
    {
      const Lookout *lookout = link->data;

      if (lookout->widget)
        lookout->see (lookout->widget, g_value_peek_pointer (&values[1]));
    }
  g_slist_free_full (held, g_rc_box_release);
  return TRUE;
}

/* The hook stays for good: newer GLib cannot remove one while it runs. */
void
gtk_fx_lookout_set (GtkWidget *widget, GtkFxLookoutFunc see)
{
  static gulong hook;
  Lookout added = { widget, see };
  GSList *link = g_slist_find_custom (lookouts, widget, compare_widget);

  if (see && hook == 0)
    hook = g_signal_add_emission_hook (g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, share_event,
                                       NULL, NULL);
  if (see && !link)
    lookouts = g_slist_prepend (lookouts, g_rc_box_dup (sizeof (Lookout), &added));
  else if (!see && link)
    {
      ((Lookout *) link->data)->widget = NULL;
      g_rc_box_release (link->data);
      lookouts = g_slist_delete_link (lookouts, link);
    }
}
