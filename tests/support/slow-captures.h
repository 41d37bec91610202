/* On the stepped clock work takes no time, so the library would never find a capture too costly to
 * repeat in every frame. */
#pragma once

#include <glib.h>

/* From now on, each picture that is taken of a widget takes this long. */
void captures_set_cost (guint milliseconds);

typedef struct
{
  guint count;
  double pixels;
} Captures;

/* Those since a test last cleared this. */
extern Captures captures;
