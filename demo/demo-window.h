/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include <gtk/gtk.h>

#define DEMO_TYPE_WINDOW (demo_window_get_type ())
G_DECLARE_FINAL_TYPE (DemoWindow, demo_window, DEMO, WINDOW, GtkApplicationWindow)

/* Shows a PDF, a photo, a folder as a gallery or a comic, or the sample book when `file` is NULL. */
GtkWindow *demo_window_new (GtkApplication *app, GFile *file, gboolean as_comic);
