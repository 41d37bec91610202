/* What each transition does with its sheet. GTK draws whatever lies flat, and the stage only what is bent.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-transition-bin-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "render/gtk-fx-backdrop-private.h"
#include "transition/genie.h"
#include "transition/peel.h"
#include "transition/scatter.h"

/* In px: the clear rim that antialiases a bent sheet. */
#define RIM 3

/* As shares of the way. A sheet that has not left by itself fades at the end. What is under one that may
 * be clear fades in at the start. */
#define VANISHING 0.12
#define UNCOVERING 0.25

/* With no origin: a zoom starts from this share of the bin, and a genie from this share of its foot. */
#define USUAL_ZOOM 0.3
#define USUAL_LAMP 0.08

gboolean
gtk_fx_transition_bin_moves_old (GtkFxTransitionBin *self)
{
  gboolean has_origin =
      self->transition == GTK_FX_TRANSITION_ZOOM || self->transition == GTK_FX_TRANSITION_GENIE;

  return self->transition == GTK_FX_TRANSITION_SCATTER || self->forward != has_origin;
}

double
gtk_fx_transition_bin_get_gone (GtkFxTransitionBin *self)
{
  return gtk_fx_transition_bin_moves_old (self) ? self->progress : 1 - self->progress;
}

static gboolean
is_rtl (GtkFxTransitionBin *self)
{
  return gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;
}

static FxPeel
get_peel (GtkFxTransitionBin *self)
{
  return (FxPeel){ self->frame, self->forward ? self->progress : -self->progress,
                   self->transition == GTK_FX_TRANSITION_FOLD, is_rtl (self) };
}

static FxRect
get_origin (GtkFxTransitionBin *self, FxVec usual_middle, FxVec usual_size)
{
  FxVec size = { usual_size.x * self->frame.size.x, usual_size.y * self->frame.size.y };

  return self->has_origin ? self->origin
                          : (FxRect){ fx_vec_sub (fx_rect_at (self->frame, usual_middle),
                                                  fx_vec_scale (size, 0.5)),
                                      size };
}

static FxGenie
get_genie (GtkFxTransitionBin *self)
{
  return (FxGenie){ self->frame, get_origin (self, (FxVec){ 0.5, 1 }, (FxVec){ USUAL_LAMP, 0 }),
                    gtk_fx_transition_bin_get_gone (self) };
}

static FxScatter
get_scatter (GtkFxTransitionBin *self)
{
  return (FxScatter){ self->frame, self->progress, self->forward == is_rtl (self) };
}

/* NULL while there is nothing to bend. */
static FxDeformer *
get_bending (GtkFxTransitionBin *self)
{
  FxDeformer *core = self->deformer ? gtk_fx_deformer_get_core (self->deformer) : NULL;

  return core && !core->klass->is_flat (core) ? core : NULL;
}

static FxRect
lay_out_custom (GtkFxTransitionBin *self)
{
  if (self->deformer
      && fx_deformer_set_shape (gtk_fx_deformer_get_core (self->deformer), self->frame.size, NULL))
    gtk_fx_ticker_set_running (&self->ticker, TRUE);
  if (!get_bending (self))
    return (FxRect){ 0 };

  fx_tessellation_bend (&self->tessellation, get_bending (self),
                        (FxRect){ .size = self->frame.size });

  FxRect bounds = fx_tessellation_get_bounds (&self->tessellation, RIM);

  return (FxRect){ fx_vec_add (bounds.origin, self->frame.origin), bounds.size };
}

/* What a rectangle leaves of the frame beside it. It is as high, and lies at one side. */
static FxRect
get_remainder (FxRect frame, FxRect part)
{
  double x = frame.origin.x + (part.origin.x > frame.origin.x ? 0 : part.size.x);

  return (FxRect){ { x, frame.origin.y }, { frame.size.x - part.size.x, frame.size.y } };
}

/* A sheet stays in the bin, unless its origin is outside. */
FxRect
gtk_fx_transition_bin_lay_out_sheet (GtkFxTransitionBin *self)
{
  FxPeel peel = get_peel (self);
  FxGenie genie = get_genie (self);
  FxScatter scatter = get_scatter (self);

  switch (self->transition)
    {
    case GTK_FX_TRANSITION_CURL:
    case GTK_FX_TRANSITION_FOLD:
      return fx_peel_find_band (&peel, &self->scratch);
    case GTK_FX_TRANSITION_GENIE:
      return fx_rect_get_pixels (fx_genie_get_bounds (&genie, fx_rect_grow (self->frame, RIM)),
                                 fx_rect_union (self->frame, genie.lamp));
    case GTK_FX_TRANSITION_SCATTER:
      return get_remainder (self->frame, fx_rect_is_empty (fx_scatter_get_rest (&scatter))
                                             ? (FxRect){ self->frame.origin }
                                             : fx_scatter_get_rest (&scatter));
    case GTK_FX_TRANSITION_CUSTOM:
      return fx_rect_get_pixels (lay_out_custom (self), self->frame);
    default:
      return (FxRect){ 0 };
    }
}

static void
append (GtkSnapshot *snapshot, GskRenderNode *node, double opacity)
{
  if (!node || opacity <= 0)
    return;

  gtk_snapshot_push_opacity (snapshot, opacity);
  gtk_snapshot_append_node (snapshot, node);
  gtk_snapshot_pop (snapshot);
}

static void
push_clip (GtkSnapshot *snapshot, FxRect rect)
{
  graphene_rect_t clip = gtk_fx_rect_to_graphene (rect);

  gtk_snapshot_push_clip (snapshot, &clip);
}

static void
append_under (GtkFxTransitionBin *self, const GtkFxLayers *layers, GtkSnapshot *snapshot)
{
  append (snapshot, layers->under,
          layers->is_backed ? 1
                            : fx_smoothstep (gtk_fx_transition_bin_get_gone (self) / UNCOVERING));
}

/* GTK's old GL renderer pays for all of a color, however little its clip leaves. */
static void
append_part (GtkSnapshot *snapshot, GskRenderNode *node, FxRect part)
{
  if (!node || fx_rect_is_empty (part))
    return;

  push_clip (snapshot, part);
  gtk_fx_backdrop_append (snapshot, node, part);
  gtk_snapshot_pop (snapshot);
}

/* What is under reaches a little beneath the flat part, or a fractional scale would show a seam. */
static void
append_side_by_side (GtkFxTransitionBin *self,
                     const GtkFxLayers *layers,
                     FxRect flat,
                     GtkSnapshot *snapshot)
{
  if (layers->is_backed && !fx_rect_is_empty (flat))
    append_part (
        snapshot, layers->under,
        fx_rect_get_pixels (fx_rect_grow (get_remainder (self->frame, flat), RIM), self->frame));
  else
    append_under (self, layers, snapshot);
  append_part (snapshot, layers->sheet, flat);
}

static double
get_presence (GtkFxTransitionBin *self)
{
  return fx_smoothstep ((1 - gtk_fx_transition_bin_get_gone (self)) / VANISHING);
}

/* The sheet keeps its shape, and is cropped to that of the origin. */
static void
append_flying (GtkFxTransitionBin *self, GskRenderNode *sheet, GtkSnapshot *snapshot)
{
  FxRect frame = self->frame,
         origin = get_origin (self, (FxVec){ 0.5, 0.5 }, (FxVec){ USUAL_ZOOM, USUAL_ZOOM });
  double gone = fx_smoothstep (gtk_fx_transition_bin_get_gone (self));
  FxRect place = { fx_vec_lerp (frame.origin, origin.origin, gone),
                   fx_vec_lerp (frame.size, origin.size, gone) };
  double scale = MAX (place.size.x / frame.size.x, place.size.y / frame.size.y);
  FxVec corner = fx_vec_sub (fx_rect_at (place, (FxVec){ 0.5, 0.5 }),
                             fx_vec_scale (fx_rect_at (frame, (FxVec){ 0.5, 0.5 }), scale));

  if (place.size.x < 1 || place.size.y < 1 || scale < GTK_FX_COMPAT_LEAST_TEXT_SCALE)
    return;

  gtk_snapshot_push_opacity (snapshot, get_presence (self));
  push_clip (snapshot, place);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (corner.x, corner.y));
  gtk_snapshot_scale (snapshot, (float) scale, (float) scale);
  append (snapshot, sheet, 1);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
draw_bent (GtkFxTransitionBin *self, const GtkFxLayers *layers, FxDrawList *list)
{
  gboolean has_rim =
      self->transition == GTK_FX_TRANSITION_GENIE || self->transition == GTK_FX_TRANSITION_CUSTOM;
  FxRect pictured = fx_rect_grow (self->frame, has_rim ? RIM : 0);
  graphene_rect_t frame = gtk_fx_rect_to_graphene (self->frame);
  g_autoptr (GskRenderNode) cut = layers->sheet ? gsk_clip_node_new (layers->sheet, &frame) : NULL;
  FxImage *image = gtk_fx_stage_capture_drawing (self->stage, self, cut, pictured);
  FxPeel peel = get_peel (self);
  FxGenie genie = get_genie (self);
  FxScatter scatter = get_scatter (self);

  if (self->transition == GTK_FX_TRANSITION_GENIE)
    fx_genie_draw (&genie, image, pictured, self->band.origin, list);
  else if (self->transition == GTK_FX_TRANSITION_SCATTER)
    fx_scatter_draw (&scatter, image, self->band.origin, list);
  else if (self->transition == GTK_FX_TRANSITION_CUSTOM)
    fx_tessellation_draw (&self->tessellation, image,
                          fx_rect_grow ((FxRect){ .size = self->frame.size }, RIM),
                          fx_vec_sub (self->band.origin, self->frame.origin), list);
  else
    fx_peel_draw (&peel, (FxPageFace){ image, layers->paper }, self->band,
                  gtk_fx_stage_get_pixel (self->stage), list);
}

static void
append_bent (GtkFxTransitionBin *self,
             const GtkFxLayers *layers,
             double opacity,
             GtkSnapshot *snapshot)
{
  FxDrawList *list = gtk_fx_stage_begin_frame (self->stage);

  if (!list)
    return;

  draw_bent (self, layers, list);
  gtk_snapshot_push_opacity (snapshot, opacity);
  gtk_fx_ticker_discount (&self->ticker, gtk_fx_stage_end_frame (self->stage, snapshot));
  gtk_snapshot_pop (snapshot);
}

/* The part of the frame between the spine and the band. */
static FxRect
get_unturned (GtkFxTransitionBin *self)
{
  FxRect frame = self->frame, band = self->band;
  double start = is_rtl (self) ? band.origin.x + band.size.x : frame.origin.x;
  double end = is_rtl (self) ? frame.origin.x + frame.size.x : band.origin.x;

  return (FxRect){ { start, frame.origin.y }, { end - start, frame.size.y } };
}

void
gtk_fx_transition_bin_snapshot_layers (GtkFxTransitionBin *self,
                                       const GtkFxLayers *layers,
                                       GtkSnapshot *snapshot)
{
  FxScatter scatter = get_scatter (self);

  switch (self->transition)
    {
    case GTK_FX_TRANSITION_CURL:
    case GTK_FX_TRANSITION_FOLD:
      append_side_by_side (self, layers, get_unturned (self), snapshot);
      append_bent (self, layers, 1, snapshot);
      break;
    case GTK_FX_TRANSITION_SCATTER:
      append_side_by_side (self, layers, fx_scatter_get_rest (&scatter), snapshot);
      append_bent (self, layers, 1, snapshot);
      break;
    case GTK_FX_TRANSITION_ZOOM:
      append_under (self, layers, snapshot);
      append_flying (self, layers->sheet, snapshot);
      break;
    default:
      append_under (self, layers, snapshot);
      if (self->transition == GTK_FX_TRANSITION_CUSTOM && !get_bending (self))
        append (snapshot, layers->sheet, get_presence (self));
      else
        append_bent (self, layers, get_presence (self), snapshot);
    }
}
