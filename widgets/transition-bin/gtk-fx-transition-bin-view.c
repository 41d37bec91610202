/* The two pictures of a transition: what was on the screen, and what the child shows now.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-transition-bin-private.h"

#include "common/gtk-fx-compat-private.h"
#include "render/gtk-fx-backdrop-private.h"
#include "render/gtk-fx-image-private.h"
#include "render/gtk-fx-nodes-private.h"

static FxRect
get_rect (GtkFxTransitionBin *self)
{
  return (FxRect){ .size = { gtk_widget_get_width (GTK_WIDGET (self)),
                             gtk_widget_get_height (GTK_WIDGET (self)) } };
}

static FxVec
find_place (GtkFxTransitionBin *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  graphene_point_t place = { 0 };

  return gtk_widget_compute_point (widget, GTK_WIDGET (gtk_widget_get_native (widget)), &place,
                                   &place)
             ? (FxVec){ place.x, place.y }
             : (FxVec){ 0 };
}

static void
set_node (GskRenderNode **slot, GskRenderNode *node)
{
  g_autoptr (GskRenderNode) before = *slot;

  *slot = node ? gsk_render_node_ref (node) : NULL;
}

static void
forget_pictures (GtkFxTransitionBin *self)
{
  set_node (&self->old.node, NULL);
  set_node (&self->fresh, NULL);
  fx_tessellation_reset (&self->tessellation);
  gtk_fx_stage_forget (self->stage, &self->old);
  gtk_fx_stage_forget (self->stage, self);
}

void
gtk_fx_transition_bin_view_begin (GtkFxTransitionBin *self)
{
  forget_pictures (self);
  self->old = self->shown;
  self->old.node = gtk_fx_node_detach (self->shown.node);
  self->old.is_composed |= gtk_fx_compat_may_offload (GTK_WIDGET (self));
  self->frame = self->old.rect;
  self->old_shift = (FxVec){ 0, 0 };
  self->old_place = find_place (self);
  self->placed_size = (FxVec){ -1, -1 };
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

void
gtk_fx_transition_bin_view_end (GtkFxTransitionBin *self)
{
  forget_pictures (self);
  gtk_fx_stage_set_mode (self->stage, GTK_FX_STAGE_IDLE);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* A bin that takes another size from its new content may also move, and the old picture must not. */
static void
place_old (GtkFxTransitionBin *self)
{
  FxRect rect = get_rect (self);
  graphene_point_t was = GRAPHENE_POINT_INIT (self->old_place.x, self->old_place.y);
  GtkWidget *widget = GTK_WIDGET (self);

  if (!fx_vec_equal (rect.size, self->placed_size)
      && gtk_widget_compute_point (GTK_WIDGET (gtk_widget_get_native (widget)), widget, &was, &was))
    self->old_shift = (FxVec){ roundf (was.x), roundf (was.y) };
  self->placed_size = rect.size;
  self->frame = fx_rect_join (
      rect, (FxRect){ fx_vec_add (self->old.rect.origin, self->old_shift), self->old.rect.size });
}

static gboolean
is_under_way (GtkFxTransitionBin *self)
{
  return self->running && self->progress > 0 && self->progress < 1
         && !fx_rect_is_empty (self->frame);
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkFxTransitionBin *self = GTK_FX_TRANSITION_BIN (widget);

  if (self->child && gtk_widget_should_layout (self->child))
    gtk_fx_compat_allocate (self->child, (FxRect){ .size = { width, height } }, baseline);
  if (!self->running)
    return;

  place_old (self);
  self->band = is_under_way (self) ? gtk_fx_transition_bin_lay_out_sheet (self) : (FxRect){ 0 };
  gtk_fx_stage_allocate (self->stage, self->band);
}

/* A frame of a transition holds the frames before it, and the compositor may have had part of any other. */
static void
flatten_old (GtkFxTransitionBin *self)
{
  GtkSnapshot *snapshot = gtk_snapshot_new ();
  GtkFxStill *old = &self->old;

  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (old->rect.origin.x, old->rect.origin.y));
  gtk_fx_image_snapshot (gtk_fx_stage_capture_drawing (self->stage, old, old->node, old->rect),
                         snapshot);
  gtk_fx_stage_forget (self->stage, old);
  g_clear_pointer (&old->node, gsk_render_node_unref);
  old->node = gtk_snapshot_free_to_node (snapshot);
  old->is_composed = FALSE;
}

static GskRenderNode *
lay_on (GskRenderNode *backing, GskRenderNode *node)
{
  if (backing && node)
    return gsk_container_node_new ((GskRenderNode *[]){ backing, node }, 2);
  return backing || node ? gsk_render_node_ref (backing ? backing : node) : NULL;
}

static GskRenderNode *
compose (GtkFxTransitionBin *self)
{
  if (self->old.is_composed && !fx_rect_is_empty (self->old.rect))
    flatten_old (self);

  g_autoptr (GskRenderNode) old =
      gtk_fx_shift_node (self->old.node, fx_vec_scale (self->old_shift, -1));

  if (!is_under_way (self))
    return lay_on (NULL, self->progress < 1 ? old : self->fresh);

  GtkFxLayers layers;
  gboolean moves_old = gtk_fx_transition_bin_moves_old (self);
  g_autoptr (GskRenderNode) backing =
      gtk_fx_find_backing (GTK_WIDGET (self), self->frame, &layers.paper);
  GskRenderNode *print = moves_old ? old : self->fresh;
  g_autoptr (GskRenderNode) sheet =
      lay_on (gtk_fx_backdrop_is_opaque (print, self->frame) ? NULL : backing, print);
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  layers = (GtkFxLayers){ sheet, moves_old ? self->fresh : old, backing != NULL, layers.paper };
  gtk_fx_transition_bin_snapshot_layers (self, &layers, snapshot);
  return gtk_snapshot_free_to_node (snapshot);
}

/* GTK drops a widget's own picture as soon as that changes, which is too early for `begin ()`. */
static void
snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkFxTransitionBin *self = GTK_FX_TRANSITION_BIN (widget);
  g_autoptr (GskRenderNode) live =
      self->child ? gtk_fx_snapshot_child_to_node (self->child, (FxVec){ 0 }) : NULL;

  g_autoptr (GskRenderNode) kept =
      self->running && self->is_cancelled ? gtk_fx_node_detach (self->fresh) : NULL;

  if (self->running)
    set_node (&self->fresh, self->is_cancelled ? kept : live);

  GskRenderNode *node = self->running ? compose (self) : g_steal_pointer (&live);

  g_clear_pointer (&self->shown.node, gsk_render_node_unref);
  self->shown = (GtkFxStill){ TRUE, node, self->running ? self->frame : get_rect (self),
                              is_under_way (self) };
  if (node)
    gtk_snapshot_append_node (snapshot, node);
}

void
gtk_fx_transition_bin_view_class_init (GtkWidgetClass *widget_class)
{
  widget_class->size_allocate = size_allocate;
  widget_class->snapshot = snapshot;
}
