/* The page for an item that is a picture. It shows the picture whole, or else why it cannot.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "base/geometry.h"

#include <gtk/gtk.h>

#define GTK_FX_TYPE_PICTURE_PAGE (gtk_fx_picture_page_get_type ())
G_DECLARE_FINAL_TYPE (GtkFxPicturePage, gtk_fx_picture_page, GTK_FX, PICTURE_PAGE, GtkWidget)

/* It emits "reshaped" when the picture's size has changed. */
GtkWidget *gtk_fx_picture_page_new (GdkPaintable *paintable);

GdkPaintable *gtk_fx_picture_page_get_paintable (GtkFxPicturePage *self);

/* A picture that is narrower than its page lies against the spine, which is that way, or nowhere. */
void gtk_fx_picture_page_set_spine (GtkFxPicturePage *self, FxVec toward_spine);

/* Has a photo read its pixels for a page of that size, before the page is shown. */
void gtk_fx_picture_page_prepare (GtkFxPicturePage *self, FxVec size);
