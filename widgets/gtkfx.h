/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include <gtk/gtk.h>

#define GTK_FX_INSIDE
#include "gtk-fx-armature-deformer.h"
#include "gtk-fx-deform-bin.h"
#include "gtk-fx-deform-grid.h"
#include "gtk-fx-deformer.h"
#include "gtk-fx-drawn-size.h"
#include "gtk-fx-elastic-deformer.h"
#include "gtk-fx-enums.h"
#include "gtk-fx-flock-deformer.h"
#include "gtk-fx-jelly-deformer.h"
#include "gtk-fx-lattice-deformer.h"
#include "gtk-fx-main.h"
#include "gtk-fx-morph.h"
#include "gtk-fx-photo.h"
#include "gtk-fx-repel-deformer.h"
#include "gtk-fx-scroll-area.h"
#include "gtk-fx-text-flow.h"
#include "gtk-fx-text-page.h"
#include "gtk-fx-trail-overlay.h"
#include "gtk-fx-transition-bin.h"
#include "gtk-fx-version.h"
#include "gtk-page-flip.h"
#undef GTK_FX_INSIDE
