/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtkfx.h"

/**
 * gtk_fx_init:
 *
 * Registers the library's types, so that `.ui` files can name them.
 *
 * It also initializes GTK, if there is a display. It may be called before or
 * after [func@Gtk.init], and more than once.
 */
void
gtk_fx_init (void)
{
  gtk_init_check ();

  g_type_ensure (GTK_FX_TYPE_ARMATURE_DEFORMER);
  g_type_ensure (GTK_FX_TYPE_DEFORM_BIN);
  g_type_ensure (GTK_FX_TYPE_DEFORM_GRID);
  g_type_ensure (GTK_FX_TYPE_EASING);
  g_type_ensure (GTK_FX_TYPE_ELASTIC_DEFORMER);
  g_type_ensure (GTK_FX_TYPE_FLOCK_DEFORMER);
  g_type_ensure (GTK_FX_TYPE_GRID_PATTERN);
  g_type_ensure (GTK_FX_TYPE_INTEGRATOR);
  g_type_ensure (GTK_FX_TYPE_INTERPOLATION);
  g_type_ensure (GTK_FX_TYPE_JELLY_DEFORMER);
  g_type_ensure (GTK_FX_TYPE_LATTICE_DEFORMER);
  g_type_ensure (GTK_FX_TYPE_MORPH);
  g_type_ensure (GTK_FX_TYPE_OVERSCROLL_STYLE);
  g_type_ensure (GTK_FX_TYPE_PAGE_LAYOUT);
  g_type_ensure (GTK_FX_TYPE_PAGE_SIDE);
  g_type_ensure (GTK_FX_TYPE_PHOTO);
  g_type_ensure (GTK_FX_TYPE_REPEL_DEFORMER);
  g_type_ensure (GTK_FX_TYPE_SCROLL_AREA);
  g_type_ensure (GTK_FX_TYPE_TEXT_FLOW);
  g_type_ensure (GTK_FX_TYPE_TEXT_PAGE);
  g_type_ensure (GTK_FX_TYPE_TRAIL_OVERLAY);
  g_type_ensure (GTK_FX_TYPE_TRAIL_SMOOTHING);
  g_type_ensure (GTK_FX_TYPE_TRAIL_TRIGGER);
  g_type_ensure (GTK_FX_TYPE_TRANSITION);
  g_type_ensure (GTK_FX_TYPE_TRANSITION_BIN);
  g_type_ensure (GTK_FX_TYPE_TURN_STYLE);
  g_type_ensure (GTK_FX_TYPE_VELOCITY_FILTER);
  g_type_ensure (GTK_TYPE_PAGE_FLIP);
}
