/* The page with a GtkFxDeformGrid, whose tiles open in a book.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

#define DEMO_TYPE_GALLERY (demo_gallery_get_type ())
G_DECLARE_FINAL_TYPE (DemoGallery, demo_gallery, DEMO, GALLERY, GtkBox)

DemoGallery *demo_gallery_new (GtkWidget *panel_toggle);

/* With NULL it shows the generated pictures, as it does at first. */
void demo_gallery_browse (DemoGallery *self, GFile *folder);
