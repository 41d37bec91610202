#pragma once

/* g_test_init (), but g_test_rand_* () give the same numbers in every run. TEST_SEED, a whole
 * number, chooses others. */
void seeded_test_init (int *argc, char ***argv);
