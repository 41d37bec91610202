/* What the parts of GtkFxDeformBin share.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/tessellation.h"
#include "deform/wall.h"
#include "deformers/gtk-fx-driver-private.h"
#include "gtk-fx-deform-bin.h"
#include "input/gtk-fx-contest-private.h"
#include "input/gtk-fx-steering-private.h"

typedef struct
{
  GtkFxTicker ticker; /* of a shake */
  gboolean follows;

  double shake_left; /* seconds */
  double offset;     /* at which it is drawn */

  gboolean is_placed;
  FxVec place;    /* in the window */
  FxVec travel;   /* since the deformer's last step */
  FxVec velocity; /* over that step */
} GtkFxBinMotion;

struct _GtkFxDeformBin
{
  GtkWidget parent_instance;

  GtkWidget *child;
  gboolean interactive;
  int baseline;

  GtkFxStage *stage; /* NULL once disposed */
  GtkFxDriver driver;
  FxTessellation tessellation; /* the picture of a deformer that keeps it whole */
  FxWall wall;                 /* and of one whose cells part */
  FxRect part;                 /* of the child, that its picture may show */

  GtkFxContender contender;
  FxVec grip;
  gboolean pointing;
  FxVec pointer;

  GtkFxBinMotion motion;
  GtkFxSteering steering;
  GtkWidget *shield; /* NULL once disposed */
};

/* View. */

void gtk_fx_deform_bin_view_class_init (GtkWidgetClass *widget_class);
void gtk_fx_deform_bin_view_init (GtkFxDeformBin *self);

/* The point of the child that is drawn at another. FALSE if there is none. */
gboolean gtk_fx_deform_bin_unmap_point (GtkFxDeformBin *self, FxVec point, FxVec *rest);

/* Motion. */

/* Due after mapping, unmapping or a change to `follows`. */
void gtk_fx_deform_bin_motion_update (GtkFxDeformBin *self);

/* Due before each step of the deformer. */
void gtk_fx_deform_bin_motion_measure (GtkFxDeformBin *self, double seconds);
void gtk_fx_deform_bin_motion_shake (GtkFxDeformBin *self);

/* Input. */

void gtk_fx_deform_bin_input_init (GtkFxDeformBin *self);

/* Due after a change to the deformer or to `interactive`. */
void gtk_fx_deform_bin_update_input (GtkFxDeformBin *self);
void gtk_fx_deform_bin_forget_input (GtkFxDeformBin *self);

/* An unseen widget over the child, which takes a pointer that is on no part of the picture. */
GtkWidget *gtk_fx_shield_new (const GtkFxAim *aim);
