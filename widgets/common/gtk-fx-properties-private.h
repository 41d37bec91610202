/* Properties that are read and written through their C accessors.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <glib-object.h>

#define GTK_FX_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define GTK_FX_WRITABLE (GTK_FX_READABLE | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY)

/* The accessors have the C type of the property, and the getter gives no reference. The setter
 * notifies, and is NULL for a property that is only read. */
#define gtk_fx_add_property(klass, pspec, get, set)                                                \
  gtk_fx_install_property (klass, pspec, G_CALLBACK (get), G_CALLBACK (set))
void gtk_fx_install_property (gpointer klass, GParamSpec *pspec, GCallback get, GCallback set);

/* The same for a property of an interface. */
void gtk_fx_override_property (gpointer klass, const char *name, GCallback get, GCallback set);
