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

/* GLib has no macro for a type that only its own library can derive from. */
#define GTK_FX_TYPE_DEFORMER (gtk_fx_deformer_get_type ())
#ifndef __GI_SCANNER__
#define GTK_FX_DEFORMER(object)                                                                    \
  (G_TYPE_CHECK_INSTANCE_CAST (object, GTK_FX_TYPE_DEFORMER, GtkFxDeformer))
#define GTK_FX_IS_DEFORMER(object) (G_TYPE_CHECK_INSTANCE_TYPE (object, GTK_FX_TYPE_DEFORMER))
#endif

typedef struct _GtkFxDeformer GtkFxDeformer;
typedef struct _GtkFxDeformerClass GtkFxDeformerClass;

G_DEFINE_AUTOPTR_CLEANUP_FUNC (GtkFxDeformer, g_object_unref)

GTK_FX_EXPORT
GType gtk_fx_deformer_get_type (void);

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
