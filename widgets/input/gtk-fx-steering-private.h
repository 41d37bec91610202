/* Makes input follow a bent picture. GTK picks widgets by their allocations, so before each event the
 * part that is drawn under the pointer is slid to have the right point there.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

typedef struct
{
  gboolean has_pointer; /* if not, all parts lie in their places */
  gboolean has_part;    /* if not, the pointer is on none */
  guint part;
  FxVec shift; /* of that part, in whole px */
} GtkFxAim;

typedef struct
{
  /* Which part is drawn at a point of the widget, and where that point of it lies at rest. */
  gboolean (*locate) (GtkWidget *widget, FxVec point, guint *part, FxVec *rest);

  /* The aim has changed outside layout, and the parts must be allocated at once. */
  void (*aimed) (GtkWidget *widget);
} GtkFxSteeringHooks;

typedef struct
{
  GtkWidget *widget;
  const GtkFxSteeringHooks *hooks;
  gboolean bent;
  GSList *presses;
  GtkFxAim aim;
} GtkFxSteering;

void
gtk_fx_steering_init (GtkFxSteering *steering, GtkWidget *widget, const GtkFxSteeringHooks *hooks);

/* For layout, once the picture has its new shape. It sets the aim. */
void gtk_fx_steering_update (GtkFxSteering *steering, gboolean bent);

/* Due as the widget is unmapped. */
void gtk_fx_steering_stop (GtkFxSteering *steering);
