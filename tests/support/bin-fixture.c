#include "bin-fixture.h"

static GtkWidget *
child_new (BinFixture *fixture)
{
  g_autoptr (GdkTexture) ramp = ramp_texture_new (BIN_WIDTH, BIN_HEIGHT);
  GtkWidget *overlay = g_object_new (GTK_TYPE_OVERLAY, "child",
                                     gtk_picture_new_for_paintable (GDK_PAINTABLE (ramp)), NULL);

  fixture->button = g_object_new (GTK_TYPE_BUTTON, "label", "Press", "halign", GTK_ALIGN_END,
                                  "valign", GTK_ALIGN_END, "width-request", 100, "height-request",
                                  50, "focusable", FALSE, NULL);
  harness_count (fixture->button, "clicked", &fixture->clicks);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), fixture->button);
  return overlay;
}

static void
set_up (BinFixture *fixture, gconstpointer data)
{
  mouse_leave ();
  fixture->css = gtk_css_provider_new ();
  gtk_css_provider_load_from_data (
      fixture->css,
      "window { background: white; } .shadowed { box-shadow: 0 0 0 20px blue; }"
      ".filled { background: blue; }",
      -1);
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (fixture->css),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);

  fixture->child = child_new (fixture);
  fixture->widget =
      g_object_new (GTK_FX_TYPE_DEFORM_BIN, "child", fixture->child, "margin-start", BIN_LEFT,
                    "margin-end", BIN_LEFT, "margin-top", BIN_TOP, "margin-bottom", BIN_TOP, NULL);
  g_set_weak_pointer (&fixture->bin, GTK_FX_DEFORM_BIN (fixture->widget));
  g_set_weak_pointer (&fixture->window,
                      g_object_new (GTK_TYPE_WINDOW, "decorated", FALSE, "default-width", 800,
                                    "default-height", 600, "child", fixture->widget, NULL));
  gtk_window_present (fixture->window);
  WAIT_UNTIL (gtk_widget_get_width (fixture->widget) > 0);
  harness_wait_for_frame (fixture->widget);
}

static void
tear_down (BinFixture *fixture, gconstpointer data)
{
  if (fixture->window)
    gtk_window_destroy (fixture->window);
  WAIT_UNTIL (!fixture->window && !fixture->bin);
  gtk_style_context_remove_provider_for_display (gdk_display_get_default (),
                                                 GTK_STYLE_PROVIDER (fixture->css));
  g_object_unref (fixture->css);
  g_object_set (gtk_settings_get_default (), "gtk-enable-animations", TRUE, NULL);
}

void
bin_add (const char *path, BinTest test)
{
  g_test_add (path, BinFixture, NULL, set_up, test, tear_down);
}

gpointer
bin_use (BinFixture *fixture, GtkFxDeformer *deformer)
{
  gtk_fx_deform_bin_set_deformer (fixture->bin, deformer);
  g_object_unref (deformer);
  harness_wait_for_frame (fixture->widget);
  return gtk_fx_deform_bin_get_deformer (fixture->bin);
}

GtkFxDeformer *
slide_new (double share, double seconds)
{
  GtkFxLatticeDeformer *lattice =
      g_object_new (GTK_FX_TYPE_LATTICE_DEFORMER, "columns", 1, "rows", 1, NULL);

  gtk_fx_lattice_deformer_add_keyframe (lattice, 0, (double[]){ 0, 0, 1, 0, 0, 1, 1, 1 }, 8);
  gtk_fx_lattice_deformer_add_keyframe (
      lattice, seconds, (double[]){ share, 0, 1 + share, 0, share, 1, 1 + share, 1 }, 8);
  return GTK_FX_DEFORMER (lattice);
}

double
bin_get_shift (BinFixture *fixture, double x, double y)
{
  double mapped_x;

  gtk_fx_deformer_map (gtk_fx_deform_bin_get_deformer (fixture->bin), x, y, &mapped_x, NULL);
  return mapped_x - x;
}

void
bin_wait_for_rest (BinFixture *fixture)
{
  harness_wait_for_frame (fixture->widget);
  harness_skip_to_quiet (fixture->widget);
  g_assert_false (gtk_fx_deformer_advance (gtk_fx_deform_bin_get_deformer (fixture->bin), 0));
}
