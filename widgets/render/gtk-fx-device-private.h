/* What all the stages of a display share: one GL context, its programs, and a spare renderer. They
 * are made on demand, and last while any stage holds the device.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "render/gl/gtk-fx-gl-painter-private.h"

typedef struct GtkFxDevice GtkFxDevice;

GtkFxDevice *gtk_fx_device_hold (GdkDisplay *display);
void gtk_fx_device_release (GtkFxDevice *device);

/* Takes one slow step toward painting some kinds of operation in a realized widget. Returns FALSE
 * if none was left. */
gboolean gtk_fx_device_warm_up (GtkFxDevice *device, GtkWidget *widget, guint kinds);

/* NULL if that widget is to be painted in software. For after the last step. */
GtkFxGLPainter *gtk_fx_device_get_painter (GtkFxDevice *device, GtkWidget *widget);

/* These need a painter. */
void gtk_fx_device_make_current (GtkFxDevice *device);
GtkWidget *gtk_fx_device_create_area (GtkFxDevice *device);

/* The renderer for a picture of a realized widget, or of something in it, in an effect or `ahead`
 * of one. */
GskRenderer *gtk_fx_device_get_renderer (GtkFxDevice *device, GtkWidget *widget, gboolean ahead);

void gtk_fx_warn_of_gl_failure (GtkWidget *widget, const GError *error);
