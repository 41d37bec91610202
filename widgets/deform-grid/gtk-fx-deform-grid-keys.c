/* The keyboard, and the focus.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

static GtkWidgetClass *parent_class;

gboolean
gtk_fx_deform_grid_focus_item (GtkFxDeformGrid *self, guint position)
{
  GtkFxTile *tile = gtk_fx_deform_grid_ensure_tile (self, position);

  /* A host scrolls to where the focus is allocated. */
  if (tile && self->host.widget && self->tiling.width > 0
      && gtk_widget_get_width (GTK_WIDGET (tile)) == 0)
    gtk_fx_deform_grid_allocate_tile (self, tile);
  return tile && gtk_widget_grab_focus (GTK_WIDGET (tile));
}

static gboolean
lead_to (GtkFxDeformGrid *self, guint position)
{
  if (!gtk_fx_deform_grid_focus_item (self, position) || self->cursor >= self->tiling.n_items)
    return FALSE;

  self->keyboard_leads = TRUE;
  gtk_fx_deform_grid_scroll_to (self, self->cursor);
  gtk_fx_driver_wake (&self->driver);
  return TRUE;
}

/* A short last row takes the focus at its end. */
static gint64
step_rows (GtkFxDeformGrid *self, gint64 rows)
{
  gint64 columns = fx_tiling_count_columns (&self->tiling), row = self->cursor / columns;

  row = CLAMP (row + rows, 0, (gint64) fx_tiling_count_rows (&self->tiling) - 1);
  return MIN (row * columns + self->cursor % columns, (gint64) self->tiling.n_items - 1);
}

/* Negative, or past the end, if the key leads nowhere. */
static gint64
find_destination (GtkFxDeformGrid *self, guint keyval)
{
  gint64 cursor = self->cursor, onward = self->tiling.mirrored ? -1 : 1;
  gint64 page = MAX (1, (gint64) self->height / (self->tile_size + self->spacing));

  switch (keyval)
    {
    case GDK_KEY_Left:
    case GDK_KEY_KP_Left:
      return cursor - onward;
    case GDK_KEY_Right:
    case GDK_KEY_KP_Right:
      return cursor + onward;
    case GDK_KEY_Up:
    case GDK_KEY_KP_Up:
      return cursor - fx_tiling_count_columns (&self->tiling);
    case GDK_KEY_Down:
    case GDK_KEY_KP_Down:
      return step_rows (self, 1) > cursor ? step_rows (self, 1) : -1;
    case GDK_KEY_Page_Up:
    case GDK_KEY_KP_Page_Up:
      return step_rows (self, -page);
    case GDK_KEY_Page_Down:
    case GDK_KEY_KP_Page_Down:
      return step_rows (self, page);
    case GDK_KEY_Home:
    case GDK_KEY_KP_Home:
      return 0;
    case GDK_KEY_End:
    case GDK_KEY_KP_End:
      return (gint64) self->tiling.n_items - 1;
    default:
      return -1;
    }
}

static gboolean
key_pressed (GtkFxDeformGrid *grid, guint keyval, guint keycode, GdkModifierType state)
{
  g_autoptr (GtkFxDeformGrid) self = g_object_ref (grid);
  GtkWidget *tile = gtk_widget_get_focus_child (GTK_WIDGET (self));
  GdkModifierType modifiers = state & gtk_accelerator_get_default_mod_mask ();
  gint64 destination = find_destination (self, keyval);

  if (!GTK_FX_IS_TILE (tile) || !gtk_widget_is_focus (tile)
      || (modifiers & ~(GDK_CONTROL_MASK | GDK_SHIFT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  if (keyval == GDK_KEY_space || keyval == GDK_KEY_KP_Space)
    gtk_fx_deform_grid_select (self, self->cursor, modifiers);
  else if (modifiers == 0
           && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter
               || keyval == GDK_KEY_ISO_Enter))
    gtk_fx_deform_grid_activate (self, self->cursor);
  else if (destination < 0 || destination >= self->tiling.n_items)
    return GDK_EVENT_PROPAGATE;
  else if (lead_to (self, destination) && modifiers != GDK_CONTROL_MASK)
    gtk_fx_deform_grid_select (self, destination, modifiers);
  return GDK_EVENT_STOP;
}

/* The item that had the focus, or if that has been scrolled away, the first whole one in view. */
static guint
find_entry (GtkFxDeformGrid *self)
{
  GtkFxTile *tile = gtk_fx_deform_grid_find_tile (self, self->cursor);

  if (self->to_reveal < self->tiling.n_items)
    return self->to_reveal;
  for (guint i = 0; !(tile && tile->in_view) && i < self->tiles->len; i++)
    if (gtk_fx_deform_grid_get_tile_rect (self, gtk_fx_deform_grid_nth_tile (self, i)->position)
            .origin.y
        >= self->host.overhang)
      return gtk_fx_deform_grid_nth_tile (self, i)->position;
  return self->cursor;
}

static gboolean
grab_focus (GtkWidget *widget)
{
  return gtk_fx_deform_grid_focus_item (GTK_FX_DEFORM_GRID (widget),
                                        find_entry (GTK_FX_DEFORM_GRID (widget)));
}

/* The whole grid is one stop for Tab. */
static gboolean
focus (GtkWidget *widget, GtkDirectionType direction)
{
  g_autoptr (GtkWidget) held = g_object_ref (widget);
  GtkWidget *tile = gtk_widget_get_focus_child (widget);
  gboolean found = tile ? gtk_widget_child_focus (tile, direction) : grab_focus (widget);

  /* If `create-tile` took the grid out of its window, GTK's search must not go on around it. */
  return found || !gtk_widget_get_root (held);
}

/* The bulge comes with the focus ring, but stays when GTK hides that after a while. */
static void
state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  parent_class->state_flags_changed (widget, before);
  if ((gtk_widget_get_state_flags (widget) & ~before & GTK_STATE_FLAG_FOCUS_VISIBLE) != 0)
    {
      GTK_FX_DEFORM_GRID (widget)->keyboard_leads = TRUE;
      gtk_fx_driver_wake (&GTK_FX_DEFORM_GRID (widget)->driver);
    }
}

static void
set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (widget);

  parent_class->set_focus_child (widget, child);
  if (GTK_FX_IS_TILE (child))
    self->cursor = GTK_FX_TILE (child)->position;
  if (self->keyboard_leads)
    gtk_fx_driver_wake (&self->driver);
  gtk_fx_deform_grid_queue_notify (self);
}

void
gtk_fx_deform_grid_keys_class_init (GtkWidgetClass *widget_class)
{
  parent_class = g_type_class_peek_parent (widget_class);
  widget_class->focus = focus;
  widget_class->state_flags_changed = state_flags_changed;
  widget_class->grab_focus = grab_focus;
  widget_class->set_focus_child = set_focus_child;
}

void
gtk_fx_deform_grid_keys_init (GtkFxDeformGrid *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
}
