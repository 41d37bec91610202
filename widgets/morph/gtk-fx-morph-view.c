/* The size of a morph, and its picture: one of the two, or both warped on the stage.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-morph-private.h"

/* In px, for a paintable that has no size of its own; as in GtkPicture. */
#define DEFAULT_SIDE 16

static void
contents_changed (GtkFxMorphPicture *picture)
{
  g_clear_pointer (&picture->node, gsk_render_node_unref);
  gtk_widget_queue_draw (picture->owner);
}

static void
size_changed (GtkFxMorphPicture *picture)
{
  g_clear_pointer (&picture->node, gsk_render_node_unref);
  gtk_widget_queue_resize (picture->owner);
}

static void
forget_capture (GtkFxMorph *self, GtkFxMorphPicture *picture)
{
  g_clear_pointer (&picture->node, gsk_render_node_unref);
  if (self->stage)
    gtk_fx_stage_forget (self->stage, picture);
}

gboolean
gtk_fx_morph_use_picture (GtkFxMorph *self, guint index, GdkPaintable *paintable)
{
  GtkFxMorphPicture *picture = &self->pictures[index];

  if (picture->paintable == paintable)
    return FALSE;

  if (picture->paintable)
    g_signal_handlers_disconnect_by_data (picture->paintable, picture);
  forget_capture (self, picture);
  picture->owner = GTK_WIDGET (self);
  g_set_object (&picture->paintable, paintable);
  if (paintable)
    g_object_connect (paintable, "swapped-signal::invalidate-contents", contents_changed, picture,
                      "swapped-signal::invalidate-size", size_changed, picture, NULL);
  gtk_widget_queue_resize (GTK_WIDGET (self));
  return TRUE;
}

void
gtk_fx_morph_update_stage (GtkFxMorph *self)
{
  self->showing = self->stage && gtk_widget_get_mapped (GTK_WIDGET (self)) && self->progress > 0
                  && self->progress < 1;
  if (self->stage)
    gtk_fx_stage_set_mode (self->stage, self->showing ? GTK_FX_STAGE_SHOWING : GTK_FX_STAGE_IDLE);
  for (guint i = 0; i < 2 && !self->showing; i++)
    forget_capture (self, &self->pictures[i]);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
measure (GtkWidget *widget,
         GtkOrientation orientation,
         int for_size,
         int *minimum,
         int *natural,
         int *minimum_baseline,
         int *natural_baseline)
{
  gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;
  double given = MAX (for_size, 0);

  *minimum = *natural = 0;
  for (guint i = 0; i < 2; i++)
    {
      GdkPaintable *paintable = GTK_FX_MORPH (widget)->pictures[i].paintable;
      FxVec size = { 0 };

      if (paintable && for_size != 0)
        gdk_paintable_compute_concrete_size (paintable, across ? 0 : given, across ? given : 0,
                                             DEFAULT_SIDE, DEFAULT_SIDE, &size.x, &size.y);
      *natural = (int) fx_clamp (ceil (fx_vec_along (size, orientation)), *natural, G_MAXINT / 2.0);
    }
}

static FxVec
get_room (GtkFxMorph *self)
{
  return (FxVec){ gtk_widget_get_width (GTK_WIDGET (self)),
                  gtk_widget_get_height (GTK_WIDGET (self)) };
}

/* In whole px. A picture that is missing has the other's. */
static FxVec
fit_picture (GtkFxMorph *self, guint index)
{
  GdkPaintable *paintable =
      self->pictures[self->pictures[index].paintable ? index : 1 - index].paintable;
  double aspect = paintable ? gdk_paintable_get_intrinsic_aspect_ratio (paintable) : 0;
  FxVec room = get_room (self);

  if (!(aspect > 0))
    return room;
  return (FxVec){ MIN (room.x, MAX (1, round (room.y * aspect))),
                  MIN (room.y, MAX (1, round (room.x / aspect))) };
}

static FxRect
get_frame (GtkFxMorph *self)
{
  FxVec size = fx_vec_lerp (fit_picture (self, 0), fit_picture (self, 1), self->progress),
        room = get_room (self);

  size = (FxVec){ round (size.x), round (size.y) };
  return (FxRect){ { floor ((room.x - size.x) / 2), floor ((room.y - size.y) / 2) }, size };
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkFxMorph *self = GTK_FX_MORPH (widget);

  if (self->stage)
    gtk_fx_stage_allocate (self->stage, get_frame (self));
}

static FxImage *
capture (GtkFxMorph *self, guint index)
{
  GtkFxMorphPicture *picture = &self->pictures[index];
  FxVec size = fit_picture (self, index);

  if (!picture->paintable)
    return NULL;

  if (!picture->node || !fx_vec_equal (size, picture->size))
    {
      GtkSnapshot *snapshot = gtk_snapshot_new ();

      gdk_paintable_snapshot (picture->paintable, snapshot, size.x, size.y);
      g_clear_pointer (&picture->node, gsk_render_node_unref);
      picture->node = gtk_snapshot_free_to_node (snapshot);
      picture->size = size;
    }
  return gtk_fx_stage_capture_node (self->stage, picture, picture->node, size);
}

static void
snapshot_warped (GtkFxMorph *self, GtkSnapshot *snapshot)
{
  FxDrawList *list = gtk_fx_stage_begin_frame (self->stage);
  FxMorph morph = { (FxLinePair *) self->pairs->data, self->pairs->len,
                    gtk_fx_stage_get_bounds (self->stage).size, self->progress };

  if (!list)
    return;

  FxImage *images[] = { capture (self, 0), capture (self, 1) };

  fx_morph_draw (&morph, images, list);
  gtk_fx_ticker_discount (&self->ticker, gtk_fx_stage_end_frame (self->stage, snapshot));
}

/* Before the first tick there is no stage, and the nearer picture stands in. */
static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxMorph *self = GTK_FX_MORPH (widget);
  GdkPaintable *nearer = self->pictures[self->progress > 0.5].paintable;
  FxRect frame = get_frame (self);

  if (fx_rect_is_empty (frame))
    return;

  if (self->showing)
    snapshot_warped (self, snapshot);
  else if (nearer)
    {
      gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (frame.origin.x, frame.origin.y));
      gdk_paintable_snapshot (nearer, snapshot, frame.size.x, frame.size.y);
    }
}

void
gtk_fx_morph_view_class_init (GtkWidgetClass *widget_class)
{
  widget_class->get_request_mode = get_request_mode;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
}
