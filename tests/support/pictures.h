/* Picture files in a scratch folder, and the pixels of paintables. */
#pragma once

#include "screen.h"

/* Runs one of the scripts beside this file, which fills the folder. */
void pictures_make (const char *script);

char *picture_path (const char *name);
GFile *picture_file (const char *name);

/* The contents of a file of one colour, in a format of gdk-pixbuf's. */
GBytes *picture_encode (const char *format, int width, int height, Rgb color);

/* Writes them in place, and returns the file. */
GFile *picture_write (const char *name, GBytes *contents);

/* At a size, over white. */
Shot *paintable_shot (gpointer paintable, int width, int height);
