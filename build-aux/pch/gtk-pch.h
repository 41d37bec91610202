/* Compiled once for each target of many files. Reading it is most of the time that each one takes. */
#include <gtk/gtk.h>
