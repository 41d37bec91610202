/* Tells when a file is no longer what was read. Only workers touch the disk, which may hang.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gio/gio.h>

typedef struct GtkFxWatch GtkFxWatch;

/* The file is compared with the stamp once. If it is local, it is then watched. */
GtkFxWatch *
gtk_fx_watch_new (GFile *file, const char *stamp, void (*changed) (gpointer owner), gpointer owner);
void gtk_fx_watch_stop (GtkFxWatch *watch);
