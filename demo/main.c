/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-window.h"

#include <gtkfx.h>

static gboolean as_comic;

static int
handle_options (GApplication *app, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;

  g_print ("gtkfx-demo %s\n", GTK_FX_VERSION_S);
  return 0;
}

static void
activate (GtkApplication *app)
{
  gtk_window_present (demo_window_new (app, NULL, FALSE));
}

static void
open_files (GtkApplication *app, GFile **files, int n_files)
{
  for (int i = 0; i < n_files; i++)
    gtk_window_present (demo_window_new (app, files[i], as_comic));
}

int
main (int argc, char **argv)
{
  g_autoptr (GtkApplication) app =
      gtk_application_new ("org.gtkfx.Demo", G_APPLICATION_HANDLES_OPEN | G_APPLICATION_NON_UNIQUE);

  g_application_set_option_context_parameter_string (G_APPLICATION (app), "[FILE or FOLDER]");
  g_application_set_option_context_summary (G_APPLICATION (app),
                                            "Try the widgets, read a PDF, a comic or a text, zoom "
                                            "a photo, or browse a folder of pictures.");
  g_application_add_main_option_entries (
      G_APPLICATION (app),
      (GOptionEntry[]){
          { "comic", 0, 0, G_OPTION_ARG_NONE, &as_comic, "Read the folder as a book" },
          { "version", 0, 0, G_OPTION_ARG_NONE, NULL, "Print the version" },
          { NULL } });
  g_signal_connect (app, "handle-local-options", G_CALLBACK (handle_options), NULL);
  g_signal_connect (app, "startup", G_CALLBACK (gtk_fx_init), NULL);
  g_signal_connect (app, "activate", G_CALLBACK (activate), NULL);
  g_signal_connect (app, "open", G_CALLBACK (open_files), NULL);
  return g_application_run (G_APPLICATION (app), argc, argv);
}
