/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-version.h"

#include <gtk/gtk.h>

G_BEGIN_DECLS

/**
 * GtkFxOverscrollStyle:
 * @GTK_FX_OVERSCROLL_STYLE_BOUNCE: The content moves past the edge.
 * @GTK_FX_OVERSCROLL_STYLE_STRETCH: The content stays on the edge and stretches.
 * @GTK_FX_OVERSCROLL_STYLE_NONE: The content stops at the edge.
 *
 * What the content of a [class@ScrollArea] does when it is scrolled past an edge.
 */
typedef enum
{
  GTK_FX_OVERSCROLL_STYLE_BOUNCE,
  GTK_FX_OVERSCROLL_STYLE_STRETCH,
  GTK_FX_OVERSCROLL_STYLE_NONE,
} GtkFxOverscrollStyle;

/**
 * GtkFxVelocityFilter:
 * @GTK_FX_VELOCITY_FILTER_FIT: The final slope of a parabola through the last 100 ms of motion.
 * @GTK_FX_VELOCITY_FILTER_SMOOTH: A running mean, which lags behind a finger that speeds up.
 *
 * How a [class@ScrollArea] measures the speed of a flick.
 */
typedef enum
{
  GTK_FX_VELOCITY_FILTER_FIT,
  GTK_FX_VELOCITY_FILTER_SMOOTH,
} GtkFxVelocityFilter;

#define GTK_FX_TYPE_SCROLL_AREA (gtk_fx_scroll_area_get_type ())

GTK_FX_EXPORT
G_DECLARE_DERIVABLE_TYPE (GtkFxScrollArea, gtk_fx_scroll_area, GTK_FX, SCROLL_AREA, GtkWidget)

/**
 * GtkFxScrollAreaClass:
 * @parent_class: the parent class
 *
 * The class of a [class@ScrollArea].
 *
 * Since: 0.2
 */
struct _GtkFxScrollAreaClass
{
  GtkWidgetClass parent_class;

  /*< private >*/
  gpointer padding[8];
};

GTK_FX_EXPORT
GtkWidget *gtk_fx_scroll_area_new (void);

GTK_FX_EXPORT
GtkWidget *gtk_fx_scroll_area_get_child (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_child (GtkFxScrollArea *self, GtkWidget *child);

GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_adopt_scroller (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_adopt_scroller (GtkFxScrollArea *self, gboolean adopt_scroller);

GTK_FX_EXPORT
GtkAdjustment *gtk_fx_scroll_area_get_hadjustment (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_hadjustment (GtkFxScrollArea *self, GtkAdjustment *hadjustment);
GTK_FX_EXPORT
GtkAdjustment *gtk_fx_scroll_area_get_vadjustment (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_vadjustment (GtkFxScrollArea *self, GtkAdjustment *vadjustment);

GTK_FX_EXPORT
GtkWidget *gtk_fx_scroll_area_get_hscrollbar (GtkFxScrollArea *self);
GTK_FX_EXPORT
GtkWidget *gtk_fx_scroll_area_get_vscrollbar (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_get_policy (GtkFxScrollArea *self,
                                    GtkPolicyType *hscrollbar_policy,
                                    GtkPolicyType *vscrollbar_policy);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_policy (GtkFxScrollArea *self,
                                    GtkPolicyType hscrollbar_policy,
                                    GtkPolicyType vscrollbar_policy);
GTK_FX_EXPORT
GtkCornerType gtk_fx_scroll_area_get_placement (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_placement (GtkFxScrollArea *self, GtkCornerType placement);
GTK_FX_EXPORT
void gtk_fx_scroll_area_unset_placement (GtkFxScrollArea *self);
GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_has_frame (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_has_frame (GtkFxScrollArea *self, gboolean has_frame);
GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_overlay_scrolling (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_overlay_scrolling (GtkFxScrollArea *self, gboolean overlay_scrolling);

GTK_FX_EXPORT
int gtk_fx_scroll_area_get_min_content_width (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_min_content_width (GtkFxScrollArea *self, int min_content_width);
GTK_FX_EXPORT
int gtk_fx_scroll_area_get_max_content_width (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_max_content_width (GtkFxScrollArea *self, int max_content_width);
GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_propagate_natural_width (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_propagate_natural_width (GtkFxScrollArea *self,
                                                     gboolean propagate_natural_width);
GTK_FX_EXPORT
int gtk_fx_scroll_area_get_min_content_height (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_min_content_height (GtkFxScrollArea *self, int min_content_height);
GTK_FX_EXPORT
int gtk_fx_scroll_area_get_max_content_height (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_max_content_height (GtkFxScrollArea *self, int max_content_height);
GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_propagate_natural_height (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_propagate_natural_height (GtkFxScrollArea *self,
                                                      gboolean propagate_natural_height);

GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_kinetic_scrolling (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_kinetic_scrolling (GtkFxScrollArea *self, gboolean kinetic_scrolling);
GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_mouse_drag (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_mouse_drag (GtkFxScrollArea *self, gboolean mouse_drag);
GTK_FX_EXPORT
GtkFxOverscrollStyle gtk_fx_scroll_area_get_overscroll_style (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_overscroll_style (GtkFxScrollArea *self,
                                              GtkFxOverscrollStyle overscroll_style);
GTK_FX_EXPORT
double gtk_fx_scroll_area_get_friction (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_friction (GtkFxScrollArea *self, double friction);
GTK_FX_EXPORT
GtkFxVelocityFilter gtk_fx_scroll_area_get_velocity_filter (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_velocity_filter (GtkFxScrollArea *self,
                                             GtkFxVelocityFilter velocity_filter);
GTK_FX_EXPORT
double gtk_fx_scroll_area_get_snap_interval (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_snap_interval (GtkFxScrollArea *self, double snap_interval);

GTK_FX_EXPORT
double gtk_fx_scroll_area_get_overscroll_x (GtkFxScrollArea *self);
GTK_FX_EXPORT
double gtk_fx_scroll_area_get_overscroll_y (GtkFxScrollArea *self);
GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_scrolling (GtkFxScrollArea *self);

GTK_FX_EXPORT
void gtk_fx_scroll_area_scroll_to (GtkFxScrollArea *self, double x, double y);
GTK_FX_EXPORT
void gtk_fx_scroll_area_fling (GtkFxScrollArea *self, double vx, double vy);
GTK_FX_EXPORT
void gtk_fx_scroll_area_stop (GtkFxScrollArea *self);

GTK_FX_EXPORT
double gtk_fx_scroll_area_get_zoom (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_zoom (GtkFxScrollArea *self, double zoom);
GTK_FX_EXPORT
double gtk_fx_scroll_area_get_min_zoom (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_min_zoom (GtkFxScrollArea *self, double min_zoom);
GTK_FX_EXPORT
double gtk_fx_scroll_area_get_max_zoom (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_max_zoom (GtkFxScrollArea *self, double max_zoom);
GTK_FX_EXPORT
void gtk_fx_scroll_area_zoom_to (GtkFxScrollArea *self, double zoom, double x, double y);

GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_can_refresh (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_can_refresh (GtkFxScrollArea *self, gboolean can_refresh);
GTK_FX_EXPORT
gboolean gtk_fx_scroll_area_get_refreshing (GtkFxScrollArea *self);
GTK_FX_EXPORT
void gtk_fx_scroll_area_set_refreshing (GtkFxScrollArea *self, gboolean refreshing);

G_END_DECLS
