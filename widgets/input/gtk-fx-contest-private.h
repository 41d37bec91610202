/* Follows each press for the contenders under it, and hands it to the one that the arbiter names.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "gtk-fx-contender-private.h"

/* The contender lives as long as its widget. */
void gtk_fx_contender_init (GtkFxContender *contender,
                            GtkWidget *widget,
                            const GtkFxContenderClass *klass);

/* Gives up any press, with no call of `end`. Due as the widget is unmapped. */
void gtk_fx_contender_withdraw (GtkFxContender *contender);

/* Takes a finger from every contender, for a pinch. */
void gtk_fx_contest_call_off (GdkEventSequence *sequence);
