/* Lists of numbers in a .ui file, such as `<pins><pin x="0" y="0" width="1" height="0"/></pins>`.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtk/gtk.h>

#define GTK_FX_MAX_ENTRY_ATTRIBUTES 6

typedef struct
{
  const char *list, *entry; /* the names of the elements */

  /* Each is required. It has one number, or `width` of them if that is set. */
  const char *attributes[GTK_FX_MAX_ENTRY_ATTRIBUTES];
  guint width;
  gboolean has_text; /* any more numbers, inside the element */

  /* Is called once all properties are set, with the numbers in that order. */
  void (*add) (gpointer object, const double *numbers, gsize count);
} GtkFxEntryKind;

/* For the class_init of a type whose buildable interface is set up by the function below. The array
 * ends with an empty kind. */
void gtk_fx_entries_set_kinds (gpointer klass, const GtkFxEntryKind *kinds);
void gtk_fx_entries_buildable_init (GtkBuildableIface *iface);
