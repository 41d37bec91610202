#include "seed.h"

#include <glib.h>

/* GLib takes a seed only from the command line, where a later one overrules this. */
void
seeded_test_init (int *argc, char ***argv)
{
  static char option[64], *arguments[64];
  const char *chosen = g_getenv ("TEST_SEED");

  g_snprintf (option, sizeof option, "--seed=R02S%032" G_GINT64_MODIFIER "x",
              chosen ? g_ascii_strtoull (chosen, NULL, 10) : 1);
  g_assert_cmpuint (*argc + 2, <=, G_N_ELEMENTS (arguments));
  arguments[0] = (*argv)[0];
  arguments[1] = option;
  for (int i = 1; i < *argc; i++)
    arguments[i + 1] = (*argv)[i];

  ++*argc;
  *argv = arguments;
  g_test_init (argc, argv, NULL);
}
