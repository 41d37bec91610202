/* Work that waits until GTK's present event, layout or walk over the widgets is over, where a handler
 * that removed a widget would crash it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib-object.h>

typedef void (*GtkFxDeferredFunc) (gpointer object);

/* Calls the function before GTK's next event or frame, once however often this is called until then.
 * The object is held during the call. Disposing of it cancels the call. */
void gtk_fx_defer (gpointer object, GtkFxDeferredFunc function);

gboolean gtk_fx_is_deferred (gpointer object, GtkFxDeferredFunc function);

/* Gives up a reference at that time. */
void gtk_fx_unref_later (gpointer object);

/* The same if the object is emitting a signal, after which it may go on using itself, and otherwise
 * at once. */
void gtk_fx_unref_after_emission (gpointer object);
