/* The table of properties.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-deform-grid-private.h"

#include "gtk-fx-enums.h"

enum
{
  PROP_MODEL = 1,
  PROP_SOURCE_PROPERTY,
  PROP_TITLE_PROPERTY,
  PROP_TILE_SIZE,
  PROP_SPACING,
  PROP_CONTENT_FIT,
  PROP_PATTERN,
  PROP_DEFORMER,
  PROP_SINGLE_CLICK_ACTIVATE,
  PROP_HOVERED,
  PROP_LOADING,
  N_PROPS,

  PROP_HADJUSTMENT = N_PROPS,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (object);

  switch (id)
    {
    case PROP_MODEL:
      g_value_set_object (value, gtk_fx_deform_grid_get_model (self));
      break;
    case PROP_SOURCE_PROPERTY:
      g_value_set_string (value, gtk_fx_deform_grid_get_source_property (self));
      break;
    case PROP_TITLE_PROPERTY:
      g_value_set_string (value, gtk_fx_deform_grid_get_title_property (self));
      break;
    case PROP_TILE_SIZE:
      g_value_set_int (value, gtk_fx_deform_grid_get_tile_size (self));
      break;
    case PROP_SPACING:
      g_value_set_int (value, gtk_fx_deform_grid_get_spacing (self));
      break;
    case PROP_CONTENT_FIT:
      g_value_set_enum (value, gtk_fx_deform_grid_get_content_fit (self));
      break;
    case PROP_PATTERN:
      g_value_set_enum (value, gtk_fx_deform_grid_get_pattern (self));
      break;
    case PROP_DEFORMER:
      g_value_set_object (value, gtk_fx_deform_grid_get_deformer (self));
      break;
    case PROP_SINGLE_CLICK_ACTIVATE:
      g_value_set_boolean (value, gtk_fx_deform_grid_get_single_click_activate (self));
      break;
    case PROP_HOVERED:
      g_value_set_uint (value, gtk_fx_deform_grid_get_hovered (self));
      break;
    case PROP_LOADING:
      g_value_set_boolean (value, gtk_fx_deform_grid_get_loading (self));
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      g_value_set_object (value, self->adjustments[id - PROP_HADJUSTMENT]);
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      g_value_set_enum (value, self->policies[id - PROP_HSCROLL_POLICY]);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GtkFxDeformGrid *self = GTK_FX_DEFORM_GRID (object);

  switch (id)
    {
    case PROP_MODEL:
      gtk_fx_deform_grid_set_model (self, g_value_get_object (value));
      break;
    case PROP_SOURCE_PROPERTY:
      gtk_fx_deform_grid_set_source_property (self, g_value_get_string (value));
      break;
    case PROP_TITLE_PROPERTY:
      gtk_fx_deform_grid_set_title_property (self, g_value_get_string (value));
      break;
    case PROP_TILE_SIZE:
      gtk_fx_deform_grid_set_tile_size (self, g_value_get_int (value));
      break;
    case PROP_SPACING:
      gtk_fx_deform_grid_set_spacing (self, g_value_get_int (value));
      break;
    case PROP_CONTENT_FIT:
      gtk_fx_deform_grid_set_content_fit (self, g_value_get_enum (value));
      break;
    case PROP_PATTERN:
      gtk_fx_deform_grid_set_pattern (self, g_value_get_enum (value));
      break;
    case PROP_DEFORMER:
      gtk_fx_deform_grid_set_deformer (self, g_value_get_object (value));
      break;
    case PROP_SINGLE_CLICK_ACTIVATE:
      gtk_fx_deform_grid_set_single_click_activate (self, g_value_get_boolean (value));
      break;
    case PROP_HADJUSTMENT:
    case PROP_VADJUSTMENT:
      if (gtk_fx_deform_grid_set_adjustment (self, id - PROP_HADJUSTMENT,
                                             g_value_get_object (value)))
        g_object_notify_by_pspec (object, pspec);
      break;
    case PROP_HSCROLL_POLICY:
    case PROP_VSCROLL_POLICY:
      if ((int) self->policies[id - PROP_HSCROLL_POLICY] == g_value_get_enum (value))
        break;
      self->policies[id - PROP_HSCROLL_POLICY] = g_value_get_enum (value);
      gtk_widget_queue_resize (GTK_WIDGET (self));
      g_object_notify_by_pspec (object, pspec);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

void
gtk_fx_deform_grid_properties_class_init (GObjectClass *object_class)
{
  const GParamFlags readable = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;
  const GParamFlags writable = readable | G_PARAM_WRITABLE | G_PARAM_EXPLICIT_NOTIFY;
  GParamSpec *props[N_PROPS] = { NULL };

  object_class->get_property = get_property;
  object_class->set_property = set_property;

  /**
   * GtkFxDeformGrid:model:
   *
   * The items: each a [iface@Gio.File], a [class@Gio.FileInfo] as from
   * [class@Gtk.DirectoryList], or a [iface@Gdk.Paintable].
   *
   * Other items need [property@DeformGrid:source-property] or
   * [signal@DeformGrid::create-tile]. Tiles can be selected if it is a
   * [iface@Gtk.SelectionModel].
   */
  props[PROP_MODEL] = g_param_spec_object ("model", NULL, NULL, G_TYPE_LIST_MODEL, writable);

  /**
   * GtkFxDeformGrid:source-property:
   *
   * The name of the items' property that holds the picture.
   *
   * Its value is a file, a file info, a paintable, or a string with a path or a URI.
   */
  props[PROP_SOURCE_PROPERTY] = g_param_spec_string ("source-property", NULL, NULL, NULL, writable);

  /**
   * GtkFxDeformGrid:title-property:
   *
   * The name of the items' property that holds the caption, as plain text.
   *
   * Unset, a file's caption is its name.
   */
  props[PROP_TITLE_PROPERTY] = g_param_spec_string ("title-property", NULL, NULL, NULL, writable);

  /**
   * GtkFxDeformGrid:tile-size:
   *
   * The height of a tile, from 32 to 1024 pixels; 160 by default.
   *
   * There are as many columns of this width as fit, widened to fill the grid.
   */
  props[PROP_TILE_SIZE] =
      g_param_spec_int ("tile-size", NULL, NULL, GTK_FX_GRID_MIN_TILE_SIZE,
                        GTK_FX_GRID_MAX_TILE_SIZE, GTK_FX_GRID_DEFAULT_TILE_SIZE, writable);

  /**
   * GtkFxDeformGrid:spacing:
   *
   * The gap between tiles, from 0 to 256 pixels; 4 by default.
   */
  props[PROP_SPACING] = g_param_spec_int ("spacing", NULL, NULL, 0, GTK_FX_GRID_MAX_SPACING,
                                          GTK_FX_GRID_DEFAULT_SPACING, writable);

  /**
   * GtkFxDeformGrid:content-fit:
   *
   * How a picture is fitted to its tile; by default it covers it.
   */
  props[PROP_CONTENT_FIT] = g_param_spec_enum ("content-fit", NULL, NULL, GTK_TYPE_CONTENT_FIT,
                                               GTK_CONTENT_FIT_COVER, writable);

  /**
   * GtkFxDeformGrid:pattern:
   *
   * Whether rows and columns are even, as by default.
   */
  props[PROP_PATTERN] = g_param_spec_enum ("pattern", NULL, NULL, GTK_FX_TYPE_GRID_PATTERN,
                                           GTK_FX_GRID_PATTERN_REGULAR, writable);

  /**
   * GtkFxDeformGrid:deformer:
   *
   * What bends the tiles; at first a [class@RepelDeformer].
   *
   * With `NULL` the grid stays still.
   */
  props[PROP_DEFORMER] =
      g_param_spec_object ("deformer", NULL, NULL, GTK_FX_TYPE_DEFORMER, writable);

  /**
   * GtkFxDeformGrid:single-click-activate:
   *
   * Whether one click activates a tile, and hovering selects it; off by default.
   */
  props[PROP_SINGLE_CLICK_ACTIVATE] =
      g_param_spec_boolean ("single-click-activate", NULL, NULL, FALSE, writable);

  /**
   * GtkFxDeformGrid:hovered:
   *
   * The position of the item that is drawn under the pointer, or
   * `GTK_INVALID_LIST_POSITION`.
   *
   * A finger does not hover.
   */
  props[PROP_HOVERED] =
      g_param_spec_uint ("hovered", NULL, NULL, 0, G_MAXUINT, GTK_INVALID_LIST_POSITION, readable);

  /**
   * GtkFxDeformGrid:loading:
   *
   * Whether a picture in view is being decoded.
   */
  props[PROP_LOADING] = g_param_spec_boolean ("loading", NULL, NULL, FALSE, readable);

  g_object_class_install_properties (object_class, N_PROPS, props);
  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}
