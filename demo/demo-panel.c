/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-panel.h"

/* The kind of control follows from the property's type. A row with no property is a heading. */
typedef struct
{
  const char *label, *property;
  const char *choices[4]; /* in the order of the enum's values */
  double lower, upper, step;
} Row;

static const Row book_rows[] = {
  { "Binding" },
  { "Layout", "page-layout", { "Single", "Spread", "Automatic" } },
  { "Reading", "reading-direction", { "Default", "Left to Right", "Right to Left" } },
  { "Spine", "orientation", { "At the Side", "At the Top" } },
  { "Lone Cover", "has-cover" },
  { "Hard Covers", "hard-covers" },
  { "Turning" },
  { "Style", "turn-style", { "Curl", "Fold" } },
  { "Easing", "easing", { "Fast, Then Slow", "Even", "Slow, Then Fast" } },
  { "Duration", "duration", .upper = 3000, .step = 50 },
  { "Radius", "curl-radius", .upper = 120, .step = 2 },
  { "Shadow", "shadow-opacity", .upper = 1, .step = 0.05 },
  { "Input" },
  { "Interactive", "interactive" },
  { "Peek", "peek" },
};

static const Row area_rows[] = {
  { "Motion" },
  { "Past the Edge", "overscroll-style", { "Bounce", "Stretch", "Stop" } },
  { "Flick Speed", "velocity-filter", { "Fitted", "Smoothed" } },
  { "Friction", "friction", .lower = 0.5, .upper = 10, .step = 0.1 },
  { "Snap", "snap-interval", .upper = 400, .step = 20 },
  { "Input" },
  { "Glide", "kinetic-scrolling" },
  { "Mouse Drag", "mouse-drag" },
  { "Overlaid Bars", "overlay-scrolling" },
};

static const Row trail_rows[] = {
  { "Length" },
  { "Lifetime", "lifetime", .upper = 3000, .step = 20 },
  { "Most Points", "max-points", .upper = 200, .step = 1 },
  { "Hold", "hold" },
  { "Look" },
  { "Width", "trail-width", .lower = 1, .upper = 100, .step = 1 },
  { "Taper", "taper", .upper = 1, .step = 0.05 },
  { "Pan", "pan-speed", .lower = -600, .upper = 600, .step = 20 },
  { "Input" },
  { "Pointer", "trigger", { "When Pressed", "Always", "Never" } },
};

static const Row grid_rows[] = {
  { "Tiles" },
  { "Size", "tile-size", .lower = 64, .upper = 320, .step = 8 },
  { "Spacing", "spacing", .upper = 32, .step = 1 },
  { "Pattern", "pattern", { "Regular", "Irregular" } },
  { "Pictures", "content-fit", { "Stretch", "Fit", "Cover", "Shrink" } },
  { "Open on Click", "single-click-activate" },
};

static const Row repel_rows[] = {
  { "Springs" },
  { "Motion", "integrator", { "Springy", "Stiff" } },
  { "Strength", "strength", .upper = 4, .step = 0.1 },
  { "Radius", "radius", .lower = 100, .upper = 1200, .step = 20 },
  { "Frequency", "frequency", .lower = 1, .upper = 12, .step = 0.5 },
  { "Damping", "damping", .lower = 0.2, .upper = 2, .step = 0.05 },
};

static const Row settings_rows[] = {
  { "System" },
  { "Dark Style", "gtk-application-prefer-dark-theme" },
  { "Animations", "gtk-enable-animations" },
};

static GtkWidget *
control_new (GObject *object, const Row *row)
{
  const GBindingFlags flags = G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE;
  GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (object), row->property);
  GtkWidget *control;

  if (G_IS_PARAM_SPEC_BOOLEAN (pspec))
    {
      control = g_object_new (GTK_TYPE_SWITCH, "halign", GTK_ALIGN_END, NULL);
      g_object_bind_property (object, row->property, control, "active", flags);
    }
  else if (G_IS_PARAM_SPEC_ENUM (pspec))
    {
      control = gtk_drop_down_new_from_strings (row->choices);
      g_object_bind_property (object, row->property, control, "selected", flags);
    }
  else
    {
      control =
          gtk_scale_new_with_range (GTK_ORIENTATION_HORIZONTAL, row->lower, row->upper, row->step);
      g_object_bind_property (object, row->property, gtk_range_get_adjustment (GTK_RANGE (control)),
                              "value", flags);
    }

  gtk_widget_set_name (control, row->property);
  return control;
}

static void
add_rows (GtkGrid *grid, int *line, GObject *object, const Row *rows, guint n_rows)
{
  for (const Row *row = rows; row < rows + n_rows; row++, (*line)++)
    {
      GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", row->label, "xalign", 0.0, NULL);

      gtk_grid_attach (grid, label, 0, *line, 1, 1);
      if (row->property)
        {
          GtkWidget *control = control_new (object, row);

          gtk_grid_attach (grid, control, 1, *line, 1, 1);
          gtk_label_set_mnemonic_widget (GTK_LABEL (label), control);
        }
      else
        {
          gtk_widget_add_css_class (label, "heading");
          gtk_widget_set_margin_top (label, *line > 0 ? 12 : 0);
        }
    }
}

GtkWidget *
demo_panel_new (GtkWidget *subject)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 18, NULL);
  int line = 0;

  gtk_widget_add_css_class (grid, "panel");
  if (GTK_IS_PAGE_FLIP (subject))
    add_rows (GTK_GRID (grid), &line, G_OBJECT (subject), book_rows, G_N_ELEMENTS (book_rows));
  else if (GTK_FX_IS_DEFORM_GRID (subject))
    {
      add_rows (GTK_GRID (grid), &line, G_OBJECT (subject), grid_rows, G_N_ELEMENTS (grid_rows));
      add_rows (GTK_GRID (grid), &line,
                G_OBJECT (gtk_fx_deform_grid_get_deformer (GTK_FX_DEFORM_GRID (subject))),
                repel_rows, G_N_ELEMENTS (repel_rows));
    }
  else if (GTK_FX_IS_TRAIL_OVERLAY (subject))
    add_rows (GTK_GRID (grid), &line, G_OBJECT (subject), trail_rows, G_N_ELEMENTS (trail_rows));
  else
    add_rows (GTK_GRID (grid), &line, G_OBJECT (subject), area_rows, G_N_ELEMENTS (area_rows));
  add_rows (GTK_GRID (grid), &line, G_OBJECT (gtk_settings_get_default ()), settings_rows,
            G_N_ELEMENTS (settings_rows));
  return g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", grid, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}
