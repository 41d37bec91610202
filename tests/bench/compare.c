#include "compare.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

double
bench_get_cpu_time (void)
{
  return 1000.0 * (double) clock () / CLOCKS_PER_SEC;
}

static int
compare_values (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

double
bench_get_median (double *values, guint count)
{
  qsort (values, count, sizeof *values, compare_values);
  return (values[(count - 1) / 2] + values[count / 2]) / 2;
}

void
bench_report (const char *title, const char *unit, double *ours, double *peers, guint rounds)
{
  g_autofree double *ratios = g_new (double, rounds);

  for (guint round = 0; round < rounds; round++)
    ratios[round] = ours[round] / peers[round];

  double median = bench_get_median (ratios, rounds);

  g_print ("%s: %#.3g times (%#.3g to %#.3g); %.4g against %.4g %s\n", title, median, ratios[0],
           ratios[rounds - 1], bench_get_median (ours, rounds), bench_get_median (peers, rounds),
           unit);
}

void
bench_compare (const char *unit, guint rounds, Contender ours, Contender peer)
{
  g_autofree char *title = g_strdup_printf ("%s / %s", ours.name, peer.name);
  g_autofree double *results = g_new (double, 2 * (gsize) rounds);

  ours.measure (ours.data);
  peer.measure (peer.data);
  for (guint round = 0; round < rounds; round++)
    {
      results[round] = ours.measure (ours.data);
      results[rounds + round] = peer.measure (peer.data);
    }
  bench_report (title, unit, results, results + rounds, rounds);
}

void
bench_run_program (const char **arguments, double *first, double *second)
{
  g_autofree char *output = NULL;
  g_autoptr (GError) error = NULL;
  char *rest;
  int status;

  if (g_spawn_sync (NULL, (char **) arguments, NULL, 0, NULL, NULL, &output, NULL, &status, &error))
    g_spawn_check_wait_status (status, &error);
  g_assert_no_error (error);

  *first = g_ascii_strtod (strrchr (output, '=') + 1, &rest);
  *second = g_ascii_strtod (rest, NULL);
}
