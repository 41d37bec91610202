/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-window.h"

#include <gtkfx.h>

static void
activate (GtkApplication *app)
{
  gtk_window_present (demo_window_new (app, NULL));
}

static void
open_files (GtkApplication *app, GFile **files, int n_files)
{
  for (int i = 0; i < n_files; i++)
    gtk_window_present (demo_window_new (app, files[i]));
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) app =
      gtk_application_new ("org.gtkfx.Demo", G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);

  g_application_set_option_context_parameter_string (G_APPLICATION (app), "[PDF or FOLDER]");
  g_application_set_option_context_summary (
      G_APPLICATION (app), "Read a sample book, a PDF or a folder of comic pages.");
  g_signal_connect (app, "startup", G_CALLBACK (gtk_fx_init), NULL);
  g_signal_connect (app, "activate", G_CALLBACK (activate), NULL);
  g_signal_connect (app, "open", G_CALLBACK (open_files), NULL);
  return g_application_run (G_APPLICATION (app), argc, argv);
}
