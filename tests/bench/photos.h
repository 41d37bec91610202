/* A folder of 12-megapixel photos, and the memory that showing it takes. */
#pragma once

#include <glib.h>

/* Writes 0.jpg, 1.jpg and so on. They are hard links, which are each read by themselves. */
void photos_write (const char *folder, int count);

/* Starts VmHWM again from what is resident now. */
void photos_forget_peak_memory (void);
