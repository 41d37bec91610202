/* A grid that is further inside a scroller: under a heading, in a clamp, or in a list's row.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "input/gtk-fx-arbiter-private.h"

/* In px. GTK places widgets by floats and Cairo by 24 bits, so longer content slides through. */
#define GREATEST_HEIGHT 8000000

static gboolean
scrolls_vertically (GtkWidget *scrollable)
{
  GtkWidget *scroller = gtk_widget_get_parent (scrollable);
  GtkPolicyType policy = GTK_POLICY_AUTOMATIC;

  if (scroller && gtk_fx_arbiter_is_scroller (scroller))
    g_object_get (scroller, "vscrollbar-policy", &policy, NULL);
  return policy != GTK_POLICY_NEVER && gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (scrollable));
}

GtkWidget *
gtk_fx_deform_grid_find_host (GtkFxDeformGrid *self)
{
  GtkWidget *above = self->is_scrolled ? NULL : gtk_widget_get_parent (GTK_WIDGET (self));

  for (; above && !GTK_IS_NATIVE (above); above = gtk_widget_get_parent (above))
    if (GTK_IS_SCROLLABLE (above) && scrolls_vertically (above))
      return above;
  return NULL;
}

int
gtk_fx_deform_grid_get_hosted_height (const FxTiling *tiling)
{
  return (int) MIN (fx_tiling_get_height (tiling), GREATEST_HEIGHT);
}

/* The host's view, in the grid. */
static gboolean
find_host_view (GtkFxDeformGrid *self, double *start, double *height)
{
  graphene_rect_t bounds;

  if (!self->host.widget
      || !gtk_widget_compute_bounds (self->host.widget, GTK_WIDGET (self), &bounds)
      || !isfinite (bounds.origin.y + bounds.size.height))
    return FALSE;

  *start = round ((double) bounds.origin.y);
  *height = round ((double) bounds.size.height);
  return TRUE;
}

static double
get_slack (GtkFxDeformGrid *self)
{
  return MAX (0, fx_tiling_get_height (&self->tiling) - self->height);
}

/* How far the viewport goes in the grid for each px in the content. */
static double
get_gearing (GtkFxDeformGrid *self)
{
  double slack = gtk_widget_get_height (GTK_WIDGET (self)) - self->height;

  return slack > 0 && slack < get_slack (self) ? slack / get_slack (self) : 1;
}

void
gtk_fx_deform_grid_size_viewport (GtkFxDeformGrid *self)
{
  GtkWidget *found = gtk_fx_deform_grid_find_host (self);
  double start = 0, height = gtk_widget_get_height (GTK_WIDGET (self));
  gboolean is_new = found != self->host.widget;

  if (is_new || !found)
    self->host = (GtkFxGridHost){ found, .top = self->top, .height = height };
  if (find_host_view (self, &start, &self->host.height) && is_new)
    self->host.overhang = MIN (start, 0);
  self->height = MIN (height, self->host.height);
}

void
gtk_fx_deform_grid_place_viewport (GtkFxDeformGrid *self)
{
  self->host.start = self->host.widget ? round (self->top * get_gearing (self)) : 0;
}

/* With the view of the host in px of the content, which goes on above and below the tiles. */
static double
to_content (GtkFxDeformGrid *self, double start)
{
  double inside = fx_clamp (start, 0, get_slack (self) * get_gearing (self));

  return round (inside / get_gearing (self) + (start - inside));
}

static double
from_content (GtkFxDeformGrid *self, double top)
{
  double inside = fx_clamp (top, 0, get_slack (self));

  return round (inside * get_gearing (self) + (top - inside));
}

static gboolean
is_far (GtkFxDeformGrid *self, double overhang)
{
  return overhang > self->height + GTK_FX_GRID_MARGIN
         || overhang + self->host.height < -GTK_FX_GRID_MARGIN;
}

static void
take_view (GtkFxDeformGrid *self, double seen, double height)
{
  GtkFxGridHost *host = &self->host;
  double top = fx_clamp (seen, 0, get_slack (self)), overhang = seen - top;

  if (height != host->height
      || (overhang != host->overhang
          && !(is_far (self, overhang) && is_far (self, host->overhang))))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  host->overhang = overhang;
  host->top = top;
  if (top != self->top)
    gtk_adjustment_set_value (self->adjustments[GTK_ORIENTATION_VERTICAL], top);
}

/* A grid that is out of view has no place to keep. */
void
gtk_fx_deform_grid_meet_host (GtkFxDeformGrid *self)
{
  GtkFxGridHost *host = &self->host;
  double start, height;

  if (gtk_fx_deform_grid_find_host (self) != host->widget)
    gtk_widget_queue_resize (GTK_WIDGET (self));
  if (self->tiling.width == 0 || !find_host_view (self, &start, &height))
    return;

  gboolean reveals = self->to_reveal < self->tiling.n_items;
  gboolean has_moved = self->top != host->top && !is_far (self, host->overhang);
  double seen = has_moved ? self->top + host->overhang
                : start == from_content (self, host->top + host->overhang)
                    ? host->top + host->overhang
                    : to_content (self, start);

  if (reveals)
    seen = gtk_fx_deform_grid_reveal (self, seen, height, self->to_reveal);

  g_autoptr (GtkAdjustment) down =
      g_object_ref (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (host->widget)));

  take_view (self, seen, height);
  if (has_moved || reveals)
    gtk_adjustment_set_value (down, floor (gtk_adjustment_get_value (down))
                                        + from_content (self, seen) - start);
}
