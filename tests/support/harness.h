/* Starting a test program, and the checks that many of them share. */
#pragma once

#include "waiting.h"

#include <gtkfx.h>

void harness_init (int *argc, char ***argv);

/* The first widget of a type at or under `root`, or NULL. */
GtkWidget *harness_find (GtkWidget *root, GType type);

/* Checks that each of a type's own properties starts at its default, and notifies once when it is
 * set twice to another value. Returns how many can be written. */
guint harness_check_properties (GType type);

/* Whether the tests were started with GL switched off. */
gboolean harness_expects_software (void);

/* A line of /proc/self/status, such as VmRSS, in MiB. */
double harness_read_memory (const char *field);
