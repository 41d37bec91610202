/* Runs a deformer for a widget: it hands on the pointer, ticks while the deformer moves, and shows
 * the stage while it is bent. The widget lays out and draws.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "common/gtk-fx-ticker-private.h"
#include "gtk-fx-deformer-private.h"
#include "render/gtk-fx-stage-private.h"

/* All but the first may be NULL. */
typedef struct
{
  /* Whether there is a pointer over the widget, and where. */
  gboolean (*find_pointer) (GtkWidget *widget, FxVec *pointer);

  /* How fast its content is being carried along, in px/s. */
  FxVec (*get_velocity) (GtkWidget *widget);

  /* The picture has changed. */
  void (*moved) (GtkWidget *widget);
} GtkFxDriverHooks;

typedef struct
{
  GtkFxTicker ticker;
  const GtkFxDriverHooks *hooks;
  GtkFxStage *stage; /* NULL once cleared */
  GtkFxDeformer *deformer;
  GtkSettings *settings; /* while mapped */

  gboolean showing, near;
  FxStimulus given; /* what of the deformer's stimulus is the widget's doing */
  FxVec velocity;   /* as the deformer has felt it so far */

  gboolean gripping;
  FxVec grip, hand;
  double poke_time; /* the seconds for which a press still holds, though it has ended */
} GtkFxDriver;

/* `step` must call gtk_fx_driver_step (). */
void gtk_fx_driver_init (GtkFxDriver *driver,
                         GtkWidget *widget,
                         GtkFxStage *stage,
                         GtkFxStepFunc step,
                         const GtkFxDriverHooks *hooks);
void gtk_fx_driver_clear (GtkFxDriver *driver);
void gtk_fx_driver_step (GtkFxDriver *driver, double seconds);

/* Returns whether it has changed. A deformer that serves another widget gets a warning. */
gboolean gtk_fx_driver_set_deformer (GtkFxDriver *driver, GtkFxDeformer *deformer);

/* For after the widget's parent class has mapped or unmapped it. */
void gtk_fx_driver_set_mapped (GtkFxDriver *driver, gboolean mapped);

/* For layout. `mesh` may be NULL for an even one. */
void gtk_fx_driver_set_shape (GtkFxDriver *driver, FxVec size, const FxMesh *mesh);

/* Sets up the painter ahead of an effect. Not for layout. */
void gtk_fx_driver_set_near (GtkFxDriver *driver, gboolean near);

/* Whether input would move anything. */
gboolean gtk_fx_driver_is_responsive (const GtkFxDriver *driver);
gboolean gtk_fx_driver_takes_drags (const GtkFxDriver *driver);

/* Due when a hook may have another answer. */
void gtk_fx_driver_wake (GtkFxDriver *driver);

/* Takes a point, as it lies at rest, or moves the hand that has it. */
void gtk_fx_driver_grip (GtkFxDriver *driver, FxVec grip, FxVec hand);
void gtk_fx_driver_let_go (GtkFxDriver *driver);

/* NULL with no deformer. */
static inline FxDeformer *
gtk_fx_driver_get_core (const GtkFxDriver *driver)
{
  return driver->deformer ? gtk_fx_deformer_get_core (driver->deformer) : NULL;
}

/* NULL unless the stage shows. */
static inline FxDeformer *
gtk_fx_driver_get_shown (const GtkFxDriver *driver)
{
  return driver->showing ? gtk_fx_driver_get_core (driver) : NULL;
}
