/* Keeps a simulation from showing a cell folded over. Only the picture is held back, so the
 * simulation keeps its own motion and its energy.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "mesh.h"

/* The largest share, up to 1, of the nodes' offsets that leaves each corner of each cell at least
 * `least_area` of what it has at rest. The offsets are an x and a y each, `stride` bytes apart. */
double
fx_folds_find_share (const FxMesh *mesh, const double *offsets, gsize stride, double least_area);
