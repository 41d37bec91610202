/* Tells a paintable how large it is on the screen. GTK gives it only its size before any transform.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-drawn-size-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "render/gtk-fx-sight-private.h"

/* In device pixels. Less is the rounding of GTK's floats. */
#define SLIP 0.01

static GdkPaintable *
get_paintable (GtkWidget *widget)
{
  return GTK_IS_PICTURE (widget) ? gtk_picture_get_paintable (GTK_PICTURE (widget)) : NULL;
}

static FxVec
get_fitted_size (GtkPicture *picture, FxVec room)
{
  GdkPaintable *paintable = gtk_picture_get_paintable (picture);
  GtkContentFit fit = gtk_picture_get_content_fit (picture);
  double aspect = gdk_paintable_get_intrinsic_aspect_ratio (paintable);
  FxVec own = { gdk_paintable_get_intrinsic_width (paintable),
                gdk_paintable_get_intrinsic_height (paintable) };

  if (aspect == 0 || fit == GTK_CONTENT_FIT_FILL)
    return room;
  if (fit == GTK_CONTENT_FIT_SCALE_DOWN && own.x <= room.x && own.y <= room.y)
    return own;
  return (aspect * room.y > room.x) == (fit == GTK_CONTENT_FIT_COVER)
             ? (FxVec){ aspect * room.y, room.y }
             : (FxVec){ room.x, room.x / aspect };
}

FxRect
gtk_fx_get_painted_rect (GtkWidget *widget)
{
  FxVec room = { gtk_widget_get_width (widget), gtk_widget_get_height (widget) };
  graphene_rect_t all;

  if (!get_paintable (widget))
    return gtk_widget_compute_bounds (widget, widget, &all) ? gtk_fx_rect_from_graphene (all)
                                                            : (FxRect){ .size = room };

  FxVec size = get_fitted_size (GTK_PICTURE (widget), room);

  return (FxRect){ { trunc ((room.x - ceil (size.x)) / 2), trunc ((room.y - ceil (size.y)) / 2) },
                   size };
}

void
gtk_fx_redraw_paintables (GtkWidget *widget)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (get_paintable (widget) && !GDK_IS_TEXTURE (get_paintable (widget)))
    gtk_widget_queue_draw (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    gtk_fx_redraw_paintables (child);
}

GtkFxDrawn
gtk_fx_measure_picture (GtkWidget *picture)
{
  FxRect all = { .size = { gtk_widget_get_width (picture), gtk_widget_get_height (picture) } };
  gboolean is_shown = gtk_widget_get_mapped (picture);

  if (fx_rect_is_empty (all))
    return (GtkFxDrawn){ 0 };

  FxRect painted = gtk_fx_get_painted_rect (picture);
  FxRect seen = fx_rect_get_pixels (gtk_fx_sight_of (picture).view, all);
  double scale =
      gtk_fx_compat_get_scale (picture) * (is_shown ? gtk_fx_sight_get_zoom (picture) : 1);
  FxVec exact = fx_vec_scale (painted.size, scale);
  FxVec size = { MIN (ceil (exact.x - SLIP), G_MAXINT), MIN (ceil (exact.y - SLIP), G_MAXINT) };

  if (!is_shown || fx_rect_is_empty (seen))
    return (GtkFxDrawn){ size, .scale = scale };

  seen = (FxRect){ fx_vec_scale (fx_vec_sub (seen.origin, painted.origin), scale),
                   fx_vec_scale (seen.size, scale) };
  return (GtkFxDrawn){ size, fx_rect_get_pixels (seen, (FxRect){ .size = size }), scale };
}

static void
visit (GtkWidget *widget, GtkFxPictureFunc function, gpointer data)
{
  if (get_paintable (widget))
    function (widget, get_paintable (widget), data);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    visit (child, function, data);
}

void
gtk_fx_foreach_picture (GtkFxPictureFunc function, gpointer data)
{
  GListModel *windows = gtk_window_get_toplevels ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      visit (window, function, data);
    }
}

typedef struct
{
  GdkPaintable *paintable;
  GtkFxDrawn largest;
} Search;

static void
note_largest (GtkWidget *picture, GdkPaintable *paintable, gpointer data)
{
  Search *search = data;

  if (paintable != search->paintable || !gtk_widget_get_mapped (picture))
    return;

  GtkFxDrawn drawn = gtk_fx_measure_picture (picture);

  if (drawn.size.x * drawn.size.y > search->largest.size.x * search->largest.size.y)
    search->largest = drawn;
}

/**
 * gtk_fx_get_drawn_size:
 * @paintable: a paintable that a [class@Gtk.Picture] shows
 * @width: (out) (optional): where to put its whole width, in device pixels
 * @height: (out) (optional): where to put its whole height
 * @visible: (out caller-allocates) (optional): where to put the part of those pixels that is in view
 *
 * Gets how large a paintable is on the screen, with any zoom and the screen's scale.
 *
 * Call it in the paintable's `snapshot`, to render no more and no less than is seen. A
 * [class@ScrollArea] or a [class@PageFlip] that can zoom draws its pictures again each time
 * that a zoom or a pan has come to rest. If several pictures show the paintable, the largest
 * counts.
 *
 * Returns: whether a picture shows it; if not, all are set to 0
 *
 * Since: 0.2
 */
gboolean
gtk_fx_get_drawn_size (GdkPaintable *paintable, int *width, int *height, GdkRectangle *visible)
{
  g_return_val_if_fail (GDK_IS_PAINTABLE (paintable), FALSE);

  Search search = { paintable };

  gtk_fx_foreach_picture (note_largest, &search);

  GtkFxDrawn drawn = search.largest;

  if (width)
    *width = (int) drawn.size.x;
  if (height)
    *height = (int) drawn.size.y;
  if (visible)
    *visible = (GdkRectangle){ (int) drawn.visible.origin.x, (int) drawn.visible.origin.y,
                               (int) drawn.visible.size.x, (int) drawn.visible.size.y };
  return drawn.size.x > 0;
}
