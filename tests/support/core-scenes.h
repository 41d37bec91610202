/* Each effect and deformer at its defaults, moved and drawn by the core alone. */
#pragma once

#include "base/draw-list.h"

#define CORE_SCENE_RATE 240
#define CORE_SCENE_FRAMES (2 * CORE_SCENE_RATE)

typedef void (*CoreFrameFunc) (const FxDrawList *list, int frame, gpointer data);

/* It ends with NULL. */
extern const char *const core_scene_names[];

/* Everything is drawn within 1280 x 800. The image and the function may be NULL. */
void core_scene_play (guint index, FxImage *image, CoreFrameFunc watch, gpointer data);
