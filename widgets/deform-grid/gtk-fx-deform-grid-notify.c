/* Notifies the properties that layout changes, once that is over.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "common/gtk-fx-defer-private.h"

void
gtk_fx_deform_grid_notify (GtkFxDeformGrid *self)
{
  g_object_freeze_notify (G_OBJECT (self));
  if (self->notified_hovered != self->hovered)
    g_object_notify (G_OBJECT (self), "hovered");
  if (self->notified_loading != self->loading)
    g_object_notify (G_OBJECT (self), "loading");
  if (self->notified_focused != gtk_fx_deform_grid_get_focused (self))
    g_object_notify (G_OBJECT (self), "focused");
  self->notified_focused = gtk_fx_deform_grid_get_focused (self);
  self->notified_hovered = self->hovered;
  self->notified_loading = self->loading;
  g_object_thaw_notify (G_OBJECT (self));
}

static void
notify_after_layout (gpointer data)
{
  GtkFxDeformGrid *self = data;

  if (self->unfinished)
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  gtk_fx_deform_grid_notify (self);
}

/* It comes before the pictures that are already decoded. */
void
gtk_fx_deform_grid_queue_notify (GtkFxDeformGrid *self)
{
  if (self->stage
      && (self->unfinished || self->notified_hovered != self->hovered
          || self->notified_focused != gtk_fx_deform_grid_get_focused (self)
          || self->notified_loading != self->loading))
    gtk_fx_defer (self, notify_after_layout);
}
