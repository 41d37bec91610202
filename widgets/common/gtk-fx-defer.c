/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-defer-private.h"

typedef struct
{
  GObject *object;
  GtkFxDeferredFunc function;
  guint source;
} Call;

/* An object's list of its pending calls. */
#define CALLS "gtk-fx-deferred-calls"

static void
forget (Call *call)
{
  g_object_set_data (call->object, CALLS,
                     g_slist_remove (g_object_get_data (call->object, CALLS), call));
  g_free (call);
}

static void
cancel (gpointer call, GObject *object)
{
  g_source_remove (((Call *) call)->source);
  forget (call);
}

static gboolean
run (gpointer data)
{
  Call *call = data;
  g_autoptr (GObject) object = g_object_ref (call->object);
  GtkFxDeferredFunc function = call->function;

  g_object_weak_unref (object, cancel, call);
  forget (call);
  function (object);
  return G_SOURCE_REMOVE;
}

gboolean
gtk_fx_is_deferred (gpointer object, GtkFxDeferredFunc function)
{
  for (GSList *link = g_object_get_data (object, CALLS); link; link = link->next)
    if (((Call *) link->data)->function == function)
      return TRUE;
  return FALSE;
}

void
gtk_fx_defer (gpointer object, GtkFxDeferredFunc function)
{
  if (gtk_fx_is_deferred (object, function))
    return;

  Call *call = g_new (Call, 1);

  *call = (Call){ object, function, g_idle_add_full (G_PRIORITY_HIGH, run, call, NULL) };
  g_object_weak_ref (object, cancel, call);
  g_object_set_data (object, CALLS, g_slist_prepend (g_object_get_data (object, CALLS), call));
}

static gboolean
unref (gpointer object)
{
  g_object_unref (object);
  return G_SOURCE_REMOVE;
}

void
gtk_fx_unref_later (gpointer object)
{
  g_idle_add_full (G_PRIORITY_HIGH, unref, object, NULL);
}

void
gtk_fx_unref_after_emission (gpointer object)
{
  (g_signal_get_invocation_hint (object) ? gtk_fx_unref_later : g_object_unref) (object);
}
