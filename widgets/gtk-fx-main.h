/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-version.h"

#include <glib.h>

G_BEGIN_DECLS

GTK_FX_EXPORT
void gtk_fx_init (void);

G_END_DECLS
