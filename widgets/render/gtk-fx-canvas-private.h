/* A rectangle in px, and the device pixels that show it. Neither is empty.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

typedef struct
{
  double width, height;
  int pixel_width, pixel_height;
  FxVec origin;
} GtkFxCanvas;

/* The size of a device pixel, in px. */
static inline double
gtk_fx_canvas_get_pixel (const GtkFxCanvas *canvas)
{
  return MAX (canvas->width / canvas->pixel_width, canvas->height / canvas->pixel_height);
}

static inline FxAffine
gtk_fx_canvas_to_pixels (const GtkFxCanvas *canvas)
{
  FxVec scale = { canvas->pixel_width / canvas->width, canvas->pixel_height / canvas->height };

  return (FxAffine){ { { scale.x, 0 }, -scale.x * canvas->origin.x },
                     { { 0, scale.y }, -scale.y * canvas->origin.y } };
}

static inline FxRect
gtk_fx_canvas_get_rect (const GtkFxCanvas *canvas)
{
  return (FxRect){ canvas->origin, { canvas->width, canvas->height } };
}
