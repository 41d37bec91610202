#include "slow-captures.h"

#include "waiting.h"

#include <dlfcn.h>

Captures captures;

static guint cost;

void
captures_set_cost (guint milliseconds)
{
  cost = milliseconds;
}

/* The library finds this before GTK's own. */
GdkTexture *
gsk_renderer_render_texture (GskRenderer *renderer,
                             GskRenderNode *root,
                             const graphene_rect_t *viewport)
{
  __typeof__ (gsk_renderer_render_texture) *render = dlsym (RTLD_NEXT, __func__);

  captures.count++;
  captures.pixels += (double) viewport->size.width * viewport->size.height;
  harness_stall (cost);
  return render (renderer, root, viewport);
}
