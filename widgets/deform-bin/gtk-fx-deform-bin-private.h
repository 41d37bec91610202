/* What the parts of GtkFxDeformBin share.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/tessellation.h"
#include "deform/wall.h"
#include "deformers/gtk-fx-driver-private.h"
#include "gtk-fx-deform-bin.h"

/* Its motion is watched at this many steps along each side. */
#define GTK_FX_BIN_WATCH_STEPS 8

struct _GtkFxDeformBin
{
  GtkWidget parent_instance;

  GtkWidget *child;
  gboolean interactive;

  GtkFxStage *stage; /* NULL once disposed */
  GtkFxDriver driver;
  FxTessellation tessellation; /* the picture of a deformer that keeps it whole */
  FxWall wall;                 /* and of one whose cells part */

  GtkGesture *drag;
  gboolean pointing, pulling;
  FxVec pointer, grip;

  GtkWidget *shield; /* takes the pointer in place of the child; NULL once disposed */
  FxVec watched[(GTK_FX_BIN_WATCH_STEPS + 1) * (GTK_FX_BIN_WATCH_STEPS + 1)]; /* offsets */
  double calm_time; /* the seconds for which they have hardly moved */
};

/* View. */

void gtk_fx_deform_bin_view_class_init (GtkWidgetClass *widget_class);
void gtk_fx_deform_bin_view_init (GtkFxDeformBin *self);

/* The point of the child that is drawn at another. FALSE if there is none. */
gboolean gtk_fx_deform_bin_unmap_point (GtkFxDeformBin *self, FxVec point, FxVec *rest);

/* Input. */

void gtk_fx_deform_bin_input_init (GtkFxDeformBin *self);

/* Due after a change to the deformer or to `interactive`. */
void gtk_fx_deform_bin_update_input (GtkFxDeformBin *self);
void gtk_fx_deform_bin_forget_input (GtkFxDeformBin *self);

/* The driver's hooks. */
gboolean gtk_fx_deform_bin_find_pointer (GtkWidget *widget, FxVec *pointer);
void gtk_fx_deform_bin_watch_motion (GtkWidget *widget, double seconds);

/* The shield. */

GtkWidget *gtk_fx_shield_new (void);

/* Whether the child may have a pointer at a point. */
gboolean gtk_fx_deform_bin_lets_through (GtkFxDeformBin *self, FxVec point);

/* Whether a press on the bent picture would do anything. */
gboolean gtk_fx_deform_bin_can_be_held (GtkFxDeformBin *self);
