/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-version.h"

#include <glib-object.h>

G_BEGIN_DECLS

/**
 * GtkFxInterpolation:
 * @GTK_FX_INTERPOLATION_LINEAR: Each cell is stretched evenly between its corners.
 * @GTK_FX_INTERPOLATION_BARYCENTRIC: Each cell is two flat triangles, or six tetrahedra.
 * @GTK_FX_INTERPOLATION_BEZIER: One smooth patch, in which every point pulls on all of it.
 * @GTK_FX_INTERPOLATION_BSPLINE: Smooth, and a point pulls on two cells each way.
 *
 * How content follows the control points of a [class@LatticeDeformer] or a
 * [class@JellyDeformer]. The smooth kinds pass through only the four corners.
 */
typedef enum
{
  GTK_FX_INTERPOLATION_LINEAR,
  GTK_FX_INTERPOLATION_BARYCENTRIC,
  GTK_FX_INTERPOLATION_BEZIER,
  GTK_FX_INTERPOLATION_BSPLINE,
} GtkFxInterpolation;

#define GTK_FX_TYPE_DEFORMER (gtk_fx_deformer_get_type ())

GTK_FX_EXPORT
G_DECLARE_DERIVABLE_TYPE (GtkFxDeformer, gtk_fx_deformer, GTK_FX, DEFORMER, GObject)

/**
 * GtkFxDeformerClass:
 * @parent_class: the parent class
 * @map: says where a point goes; the only one that a class needs
 * @advance: moves on in time, and returns whether it still moves
 * @hover: a class with this is told where the pointer is
 * @leave: the pointer has gone
 * @drag: a class with this takes presses and drags
 * @release: the drag has ended
 * @accelerate: a class with this is told of a scroll or a move, before each advance
 *
 * What a deformer of your own overrides.
 *
 * Since: 0.2
 */
struct _GtkFxDeformerClass
{
  GObjectClass parent_class;

  void (*map) (GtkFxDeformer *self, double x, double y, double *mapped_x, double *mapped_y);
  gboolean (*advance) (GtkFxDeformer *self, double seconds);

  void (*hover) (GtkFxDeformer *self, double x, double y);
  void (*leave) (GtkFxDeformer *self);
  void (*drag) (GtkFxDeformer *self, double rest_x, double rest_y, double x, double y);
  void (*release) (GtkFxDeformer *self);
  void (*accelerate) (GtkFxDeformer *self, double ax, double ay);

  /*< private >*/
  gpointer padding[8];
};

GTK_FX_EXPORT
double gtk_fx_deformer_get_width (GtkFxDeformer *self);
GTK_FX_EXPORT
double gtk_fx_deformer_get_height (GtkFxDeformer *self);

GTK_FX_EXPORT
double gtk_fx_deformer_get_progress (GtkFxDeformer *self);
GTK_FX_EXPORT
void gtk_fx_deformer_set_progress (GtkFxDeformer *self, double progress);

GTK_FX_EXPORT
void gtk_fx_deformer_changed (GtkFxDeformer *self);

GTK_FX_EXPORT
void gtk_fx_deformer_set_size (GtkFxDeformer *self, double width, double height);

GTK_FX_EXPORT
void gtk_fx_deformer_hover (GtkFxDeformer *self, double x, double y);
GTK_FX_EXPORT
void gtk_fx_deformer_leave (GtkFxDeformer *self);

GTK_FX_EXPORT
void gtk_fx_deformer_drag (GtkFxDeformer *self, double rest_x, double rest_y, double x, double y);
GTK_FX_EXPORT
void gtk_fx_deformer_release (GtkFxDeformer *self);

GTK_FX_EXPORT
void gtk_fx_deformer_accelerate (GtkFxDeformer *self, double ax, double ay);

GTK_FX_EXPORT
gboolean gtk_fx_deformer_advance (GtkFxDeformer *self, double seconds);

GTK_FX_EXPORT
void
gtk_fx_deformer_map (GtkFxDeformer *self, double x, double y, double *mapped_x, double *mapped_y);

G_END_DECLS
