/* Two pieces of work, measured in alternation, so that a machine's moods touch both alike. */
#pragma once

#include <glib.h>

typedef struct
{
  const char *name;
  double (*measure) (gconstpointer data);
  gconstpointer data;
} Contender;

/* Of the whole process, in ms. The time on the wall would be mostly the wait for the next frame. */
double bench_get_cpu_time (void);

/* Sorts the values. */
double bench_get_median (double *values, guint count);

/* Prints the median and the spread of the ratios, and the median of each side. */
void bench_report (const char *title, const char *unit, double *ours, double *peers, guint rounds);

/* Measures and reports, after one round that only warms the caches. */
void bench_compare (const char *unit, guint rounds, Contender ours, Contender peer);

/* Runs a program whose output ends in "=" and two numbers. */
void bench_run_program (const char **arguments, double *first, double *second);
