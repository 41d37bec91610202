/* A monotonic clock that stands still until a test moves it.
 *
 * It takes the place of the C library's, in the test and in its X server, so that timers, frames
 * and the times of events all follow it. They share it through the file that TEST_CLOCK_FILE names.
 * Without that variable the clock is the real one. Times are in µs.
 */
#pragma once

#include <stdbool.h>
#include <stdint.h>

bool stepped_clock_is_on (void);
void stepped_clock_advance (int64_t time);

/* The time that passes whether or not the clock is stepped. */
int64_t real_clock_read (void);
