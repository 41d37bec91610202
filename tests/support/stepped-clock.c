/* The X server loads this too, so it uses the C library alone. */
#include "stepped-clock.h"

#include <dlfcn.h>
#include <fcntl.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

#define SECOND INT64_C (1000000)

/* The same in every run, so that rounding is too. Zero would mean "no time" to GTK and X. */
#define ORIGIN (1000 * SECOND)

static _Atomic int64_t *elapsed;
static __typeof__ (clock_gettime) *read_system_clock;

static void
open_clock (void)
{
  const char *path = getenv ("TEST_CLOCK_FILE");

  read_system_clock = dlsym (RTLD_NEXT, "clock_gettime");
  if (!path)
    return;

  int file = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);

  elapsed = file < 0 || ftruncate (file, sizeof *elapsed) != 0
                ? MAP_FAILED
                : mmap (NULL, sizeof *elapsed, PROT_READ | PROT_WRITE, MAP_SHARED, file, 0);
  if (elapsed == MAP_FAILED)
    {
      perror (path);
      abort ();
    }
  close (file);
}

/* Libraries ask for the time before any constructor of the program has run. */
bool
stepped_clock_is_on (void)
{
  static pthread_once_t once = PTHREAD_ONCE_INIT;

  pthread_once (&once, open_clock);
  return elapsed != NULL;
}

void
stepped_clock_advance (int64_t time)
{
  if (stepped_clock_is_on ())
    *elapsed += time;
}

int64_t
real_clock_read (void)
{
  struct timespec now;

  clock_gettime (CLOCK_MONOTONIC_RAW, &now);
  return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

int
clock_gettime (clockid_t clock, struct timespec *time)
{
  if (!stepped_clock_is_on () || (clock != CLOCK_MONOTONIC && clock != CLOCK_MONOTONIC_COARSE))
    return read_system_clock (clock, time);

  int64_t now = ORIGIN + *elapsed;

  *time = (struct timespec){ now / SECOND, now % SECOND * 1000 };
  return 0;
}
