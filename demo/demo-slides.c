/* Slides, with each transition between them.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-scene.h"

#include "demo-painting.h"

#include <math.h>

#define WIDTH 640
#define HEIGHT 420
#define N_SLIDES 6

/* The `custom` transition: a slide is wrung like a cloth as it drops away. */
G_DECLARE_FINAL_TYPE (DemoWring, demo_wring, DEMO, WRING, GtkFxDeformer)

struct _DemoWring
{
  GtkFxDeformer parent_instance;
};

G_DEFINE_FINAL_TYPE (DemoWring, demo_wring, GTK_FX_TYPE_DEFORMER)

static void
wring (GtkFxDeformer *deformer, double x, double y, double *mapped_x, double *mapped_y)
{
  double progress = gtk_fx_deformer_get_progress (deformer);
  double middle = gtk_fx_deformer_get_width (deformer) / 2;
  double height = gtk_fx_deformer_get_height (deformer);
  double waist = sin (G_PI * y / height);

  *mapped_x = middle + (x - middle) * (1 - progress * (0.4 + 0.55 * waist))
              + 60 * progress * sin (2 * G_PI * (y / height + progress));
  *mapped_y = y + height * progress * progress;
}

static void
demo_wring_class_init (DemoWringClass *klass)
{
  GTK_FX_DEFORMER_CLASS (klass)->map = wring;
}

static void
demo_wring_init (DemoWring *self)
{
}

static void
show_slide (GtkPicture *picture)
{
  int scale = gtk_widget_get_scale_factor (GTK_WIDGET (picture));
  g_autoptr (GdkTexture) texture =
      demo_painting_render (GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (picture), "slide")),
                            scale * WIDTH, scale * HEIGHT);

  gtk_picture_set_paintable (picture, GDK_PAINTABLE (texture));
}

static void
go (GtkButton *button, GtkFxTransitionBin *bin)
{
  gboolean forward = g_str_equal (gtk_widget_get_name (GTK_WIDGET (button)), "next-slide");
  GObject *picture = G_OBJECT (gtk_fx_transition_bin_get_child (bin));
  guint slide = GPOINTER_TO_UINT (g_object_get_data (picture, "slide"));

  gtk_fx_transition_bin_begin (bin, forward);
  g_object_set_data (picture, "slide",
                     GUINT_TO_POINTER ((slide + (forward ? 1 : N_SLIDES - 1)) % N_SLIDES));
  show_slide (GTK_PICTURE (picture));
}

static GtkWidget *
button_new (const char *label, const char *name, GtkWidget *bin)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "name", name, NULL);

  g_signal_connect_object (button, "clicked", G_CALLBACK (go), bin, 0);
  return button;
}

DemoScene
demo_slides_new (GtkToggleButton *guides)
{
  g_autoptr (GtkFxDeformer) deformer = g_object_new (demo_wring_get_type (), NULL);
  GtkWidget *picture = g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_COVER,
                                     "alternative-text", "A slide", NULL);
  GtkWidget *bin = g_object_new (GTK_FX_TYPE_TRANSITION_BIN, "child", picture, "deformer", deformer,
                                 "duration", 800, NULL);
  GtkWidget *buttons = g_object_new (GTK_TYPE_BOX, "spacing", 6, NULL);

  g_signal_connect (picture, "realize", G_CALLBACK (show_slide), NULL);
  gtk_box_append (GTK_BOX (buttons), button_new ("Back", "previous-slide", bin));
  gtk_box_append (GTK_BOX (buttons), button_new ("Next", "next-slide", bin));
  gtk_widget_set_visible (GTK_WIDGET (guides), FALSE);
  return (DemoScene){ "Choose a transition in the panel.", bin, bin, buttons };
}
