/* What the kinds of deformer, and the widgets that show one, see of it.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "deform/deformer.h"
#include "gtk-fx-deformer.h"

typedef struct GtkFxDriver GtkFxDriver;

struct _GtkFxDeformer
{
  GObject parent_instance;

  FxDeformer *core;    /* a subclass points this at its own */
  FxDeformer still;    /* or else a binding's subclass would have none */
  GtkFxDriver *driver; /* of the widget that it serves, or NULL */
};

struct _GtkFxDeformerClass
{
  GObjectClass parent_class;

  /* May be NULL. Notifies the properties that time has changed. */
  void (*report) (GtkFxDeformer *self);
};

/* Due after any change that may set it moving. */
void gtk_fx_deformer_changed (GtkFxDeformer *self);

/* The same for a property that was set, which it then notifies. */
void gtk_fx_deformer_tuned (GtkFxDeformer *self, const char *property);

/* Due after its core is advanced or reset. */
void gtk_fx_deformer_report (GtkFxDeformer *self);
