/* The frames of each transition, beside GtkStack's rotate between the same two pages. */
#include "scene.h"

static GtkWidget *
bin_new (guint transition)
{
  g_autoptr (GtkFxLatticeDeformer) funnel =
      g_object_new (GTK_FX_TYPE_LATTICE_DEFORMER, "columns", 1, "rows", 1, NULL);

  gtk_fx_lattice_deformer_add_keyframe (funnel, 0, (double[]){ 0, 0, 1, 0, 0, 1, 1, 1 }, 8);
  gtk_fx_lattice_deformer_add_keyframe (funnel, 1, (double[]){ 0, 0.9, 1, 0.9, 0.4, 1, 0.6, 1 }, 8);
  return g_object_new (GTK_FX_TYPE_TRANSITION_BIN, "child",
                       text_stack_new (GTK_STACK_TRANSITION_TYPE_NONE), "transition", transition,
                       "deformer", funnel, "duration", SCENE_DURATION, NULL);
}

static void
begin (GtkWidget *bin)
{
  gtk_fx_transition_bin_begin (GTK_FX_TRANSITION_BIN (bin), TRUE);
  text_stack_switch (gtk_fx_transition_bin_get_child (GTK_FX_TRANSITION_BIN (bin)));
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "Curl", "Fold", "Zoom", "Genie", "Scatter", "Custom" };

  harness_init (&argc, &argv);
  for (guint kind = 0; kind < G_N_ELEMENTS (names); kind++)
    if (argc < 2 || g_str_equal (argv[1], names[kind]))
      scene_compare ((Scene){ names[kind], bin_new, kind, NULL, begin },
                     (Scene){ "GtkStack's rotate", text_stack_new,
                              GTK_STACK_TRANSITION_TYPE_ROTATE_LEFT, NULL, text_stack_switch });
  return 0;
}
