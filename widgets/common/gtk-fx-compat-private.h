/* Everything that differs between the supported versions of GTK, or that one deprecates.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"
#include "render/gtk-fx-pixels-private.h"

/* Text is left out below this scale, where none can be seen. At a quarter of it, GTK 4.8 aborts. */
#define GTK_FX_COMPAT_LEAST_TEXT_SCALE (1.0 / 256)

/* Draws a widget's CSS background in any rectangle. */
void
gtk_fx_compat_snapshot_background (GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t rect);

/* The colour in the middle of a widget's CSS background, on white. */
GdkRGBA gtk_fx_compat_get_background_color (GtkWidget *widget);

/* The CSS `color`. */
GdkRGBA gtk_fx_compat_get_color (GtkWidget *widget);

/* Keeps one finger from a gesture. */
void gtk_fx_compat_deny_sequence (GtkGesture *gesture, GdkEventSequence *sequence);

/* FALSE when animations are off, or the user has asked for reduced motion. */
gboolean gtk_fx_compat_allows_motion (GtkSettings *settings);

/* Has a screen reader say something. Before GTK 4.14 there is no way to, and this does nothing. */
void gtk_fx_compat_announce (GtkWidget *widget, const char *message);

/* Catches up with style sheets that changed before the widget was first realized. */
void gtk_fx_compat_restyle (GtkWidget *widget);

/* The device pixels to a px. Before GTK 4.14 a window is drawn at a whole scale. */
double gtk_fx_compat_get_scale (GtkWidget *widget);

/* Due when an area has been painted, since GTK reads it from another context. */
void gtk_fx_compat_hand_over_gl (void);

/* Whether a widget holds one that the compositor may be showing. Never before GTK 4.14. */
gboolean gtk_fx_compat_may_offload (GtkWidget *widget);

/* One that has no window, or NULL, as always before GTK 4.14. */
GskRenderer *gtk_fx_compat_renderer_new (GType type, GdkDisplay *display);

/* Draws pixels in a widget, and uses them up. */
void gtk_fx_compat_snapshot_pixels (GtkWidget *widget,
                                    GtkSnapshot *snapshot,
                                    GtkFxPixels pixels,
                                    graphene_rect_t rect);

/* Whether it paints all of a Cairo drawing, whatever the clip. */
gboolean gtk_fx_compat_paints_whole_drawings (GskRenderer *renderer);

/* In GTK 4.8 one goes on listening to the settings after it has been freed. */
void gtk_fx_compat_mend_scrolled_window (GtkWidget *window);

/* For a container. GTK 4.8 keeps its old size if its children change while it is hidden. */
void gtk_fx_compat_measure_again_when_shown (GtkWidgetClass *widget_class);

/* Gives a child that may hold the widgets of an app its place. */
void gtk_fx_compat_allocate (GtkWidget *child, FxRect rect, int baseline);

/* The same, enlarged about its corner. The size is the child's own. */
void gtk_fx_compat_allocate_scaled (GtkWidget *child, FxRect rect, double scale);

/* GTK 4.8 does not scale the place that a popover points to. From now on that is done for it inside
 * each widget that has object data under the key. */
void gtk_fx_compat_mend_scaled_popovers (const char *key);

/* Due before a widget is removed. In GTK 4.8 an open popover in it would keep the window's clicks for ever. */
void gtk_fx_compat_close_popovers (GtkWidget *widget);

/* That which a character gives to a paragraph that it starts; none for one such as a digit. */
GtkTextDirection gtk_fx_compat_get_direction (gunichar character);

/* Has the desktop open a URI. */
void gtk_fx_compat_show_uri (GtkWidget *widget, const char *uri);
