/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-panel.h"

#include "demo-code.h"

#define PANEL_WIDTH 320

/* The kind of control follows from the property's type. A row with no property is a heading. */
typedef struct
{
  const char *label, *property;
  const char *choices[7]; /* in the order of the enum's values */
  double lower, upper, step;
} Row;

static const Row book_rows[] = {
  { "Binding" },
  { "Layout", "page-layout", { "Single", "Spread", "Automatic" } },
  { "Reading", "reading-direction", { "Default", "Left to Right", "Right to Left" } },
  { "Spine", "orientation", { "At the Side", "At the Top" } },
  { "Lone Cover", "has-cover" },
  { "Hard Covers", "hard-covers" },
  { "Thickness", "thickness", .upper = 40, .step = 1 },
  { "Turning" },
  { "Style", "turn-style", { "Curl", "Fold", "Slide", "None" } },
  { "Easing", "easing", { "Fast, Then Slow", "Even", "Slow, Then Fast" } },
  { "Duration", "duration", .upper = 3000, .step = 50 },
  { "Radius", "curl-radius", .upper = 120, .step = 2 },
  { "Shadow", "shadow-opacity", .upper = 1, .step = 0.05 },
  { "Input" },
  { "Interactive", "interactive" },
  { "Peek", "peek" },
  { "Tap Zone", "tap-zone", .upper = 0.5, .step = 0.05 },
  { "Most Zoom", "max-zoom", .lower = 1, .upper = 20, .step = 1 },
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
  { "Pull to Refresh", "can-refresh" },
  { "Most Zoom", "max-zoom", .lower = 1, .upper = 20, .step = 1 },
};

static const Row trail_rows[] = {
  { "Length" },
  { "Lifetime", "lifetime", .upper = 3000, .step = 20 },
  { "Most Points", "max-points", .upper = 200, .step = 1 },
  { "Hold", "hold" },
  { "Linger", "linger", .upper = 3000, .step = 100 },
  { "Look" },
  { "Width", "trail-width", .lower = 1, .upper = 100, .step = 1 },
  { "Taper", "taper", .upper = 1, .step = 0.05 },
  { "Dot", "head-dot" },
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
  { "Rubber Band", "enable-rubberband" },
};

static const Row repel_rows[] = {
  { "Springs" },
  { "Motion", "integrator", { "Springy", "Stiff" } },
  { "Strength", "strength", .upper = 4, .step = 0.1 },
  { "Radius", "radius", .lower = 100, .upper = 1200, .step = 20 },
  { "Frequency", "frequency", .lower = 1, .upper = 12, .step = 0.5 },
  { "Damping", "damping", .lower = 0.2, .upper = 2, .step = 0.05 },
};

#define INTERPOLATION_ROW                                                                          \
  {                                                                                                \
    "Interpolation", "interpolation", { "Linear", "Barycentric", "Bézier", "B-Spline" }            \
  }

static const Row armature_rows[] = {
  { "Armature" },
  { "Playing", "playing" },
  { "Loop", "loop" },
};

static const Row lattice_rows[] = {
  { "Lattice" },
  INTERPOLATION_ROW,
  { "Playing", "playing" },
  { "Loop", "loop" },
};

static const Row jelly_rows[] = {
  { "Jelly" },
  { "Frequency", "frequency", .lower = 1, .upper = 8, .step = 0.2 },
  { "Damping", "damping", .lower = 0.2, .upper = 2, .step = 0.05 },
  { "Columns", "columns", .lower = 1, .upper = 24, .step = 1 },
  { "Rows", "rows", .lower = 1, .upper = 24, .step = 1 },
  { "Layers", "layers", .lower = 1, .upper = 4, .step = 1 },
  INTERPOLATION_ROW,
};

static const Row elastic_rows[] = {
  { "Material" },
  { "Modulus", "youngs-modulus", .lower = 400, .upper = 5000, .step = 100 },
  { "Poisson's Ratio", "poisson-ratio", .upper = 0.5, .step = 0.05 },
  { "Damping", "damping", .lower = 0.2, .upper = 2, .step = 0.05 },
  { "Stress Scale", "stress-scale", .upper = 300, .step = 5 },
};

static const Row flock_rows[] = {
  { "Shoal" },
  { "Swimming", "playing" },
  { "Speed", "speed", .lower = 60, .upper = 1000, .step = 20 },
  { "Seed", "seed", .upper = 20, .step = 1 },
};

static const Row morph_rows[] = {
  { "Morph" },
  { "Duration", "duration", .upper = 6000, .step = 100 },
};

static const Row transition_rows[] = {
  { "Transition" },
  { "Effect", "transition", { "Curl", "Fold", "Zoom", "Genie", "Scatter", "Custom" } },
  { "Duration", "duration", .upper = 4000, .step = 100 },
};

static const Row settings_rows[] = {
  { "System" },

  { "Animations", "gtk-enable-animations" },
};

#define ROWS(rows) rows, G_N_ELEMENTS (rows)

static const struct
{
  GType (*get_type) (void);
  const Row *rows;
  guint n_rows;
} sections[] = {
  { gtk_page_flip_get_type, ROWS (book_rows) },
  { gtk_fx_scroll_area_get_type, ROWS (area_rows) },
  { gtk_fx_trail_overlay_get_type, ROWS (trail_rows) },
  { gtk_fx_transition_bin_get_type, ROWS (transition_rows) },
  { gtk_fx_deform_grid_get_type, ROWS (grid_rows) },
  { gtk_fx_repel_deformer_get_type, ROWS (repel_rows) },
  { gtk_fx_armature_deformer_get_type, ROWS (armature_rows) },
  { gtk_fx_lattice_deformer_get_type, ROWS (lattice_rows) },
  { gtk_fx_jelly_deformer_get_type, ROWS (jelly_rows) },
  { gtk_fx_elastic_deformer_get_type, ROWS (elastic_rows) },
  { gtk_fx_flock_deformer_get_type, ROWS (flock_rows) },
  { gtk_fx_morph_get_type, ROWS (morph_rows) },
  { gtk_settings_get_type, ROWS (settings_rows) },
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

  g_object_set (control, "name", row->property, "hexpand", TRUE, NULL);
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

static GtkWidget *
controls_new (GtkWidget *subject)
{
  GtkWidget *grid = g_object_new (GTK_TYPE_GRID, "row-spacing", 8, "column-spacing", 18, NULL);

  int line = 0;

  gtk_widget_add_css_class (grid, "panel");

  gpointer objects[] = { subject, demo_get_deformer (subject), gtk_settings_get_default () };

  for (guint i = 0; i < G_N_ELEMENTS (objects); i++)
    for (guint section = 0; objects[i] && section < G_N_ELEMENTS (sections); section++)
      if (G_TYPE_CHECK_INSTANCE_TYPE (objects[i], sections[section].get_type ()))
        add_rows (GTK_GRID (grid), &line, objects[i], sections[section].rows,
                  sections[section].n_rows);
  return g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", grid, "hscrollbar-policy",
                       GTK_POLICY_NEVER, NULL);
}

GtkWidget *
demo_panel_new (GtkWidget *subject, GtkWidget *toggle)
{
  GtkWidget *panel =
      g_object_new (GTK_TYPE_NOTEBOOK, "name", "panel", "show-border", FALSE, "hexpand", FALSE,
                    "vexpand", TRUE, "width-request", PANEL_WIDTH, NULL);
  GtkWidget *pages[] = { controls_new (subject), demo_code_view_new (subject) };
  const char *titles[] = { "Properties", "Code" };

  for (guint i = 0; i < G_N_ELEMENTS (pages); i++)
    {
      gtk_notebook_append_page (GTK_NOTEBOOK (panel), pages[i], gtk_label_new (titles[i]));
      g_object_set (gtk_notebook_get_page (GTK_NOTEBOOK (panel), pages[i]), "tab-expand", TRUE,
                    NULL);
    }
  g_object_bind_property (toggle, "active", panel, "visible", G_BINDING_SYNC_CREATE);
  return panel;
}
