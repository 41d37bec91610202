/* The code that sets a widget up as it is now, in each language, and a view to copy it from.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

typedef enum
{
  DEMO_LANGUAGE_PYTHON,
  DEMO_LANGUAGE_C,
  DEMO_LANGUAGE_UI,
} DemoLanguage;

/* It has each of the library's own settings that is not at its default, and the deformer's. */
char *demo_code_write (GtkWidget *subject, DemoLanguage language);

/* The deformer that a widget has, or NULL. */
GtkFxDeformer *demo_get_deformer (GtkWidget *subject);

GtkWidget *demo_code_view_new (GtkWidget *subject);
