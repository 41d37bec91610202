/* Another widget's GtkScrolledWindow, which keeps its scrollbars and keys while a scroll area takes
 * its other input and moves its content.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

/* All zero has none. */
typedef struct
{
  GtkScrolledWindow *window;

  /* What it gets back. */
  gboolean was_kinetic;
  GSList *muted;
  gboolean is_displaced, is_clipped;
} GtkFxAdoptee;

/* The largest that a host shows, which may be the host itself; or NULL. */
GtkScrolledWindow *gtk_fx_adoptee_find (GtkWidget *host);
gboolean gtk_fx_adoptee_is_shown (const GtkFxAdoptee *adoptee, GtkWidget *host);

/* Gives back the one that it has. The window may be NULL. */
void gtk_fx_adoptee_set_window (GtkFxAdoptee *adoptee, GtkScrolledWindow *window);

/* Whether a widget lies in the window, and is no part of its scrollbars. */
gboolean gtk_fx_adoptee_holds (const GtkFxAdoptee *adoptee, GtkWidget *widget);

/* Moves or stretches the content past an edge. Due after every layout. */
void gtk_fx_adoptee_displace (GtkFxAdoptee *adoptee, FxVec overscroll, gboolean stretches);
