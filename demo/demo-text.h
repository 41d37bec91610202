/* A text file as the paragraphs of a book. An error's message is a sentence for the user.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include <gtkfx.h>

#define DEMO_MAX_TEXT_MIB 64

typedef struct
{
  int start, end;
} DemoTitle;

typedef struct
{
  GString *paragraphs; /* a line for each */
  GArray *titles;
} DemoText;

/* By its name, or by its first bytes if that does not tell. These two block, and are for a worker. */
gboolean demo_is_text (GFile *file, GCancellable *cancellable);
DemoText *demo_text_read (GFile *file, GCancellable *cancellable, GError **error);

void demo_text_free (DemoText *text);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DemoText, demo_text_free)

GtkFxTextFlow *demo_text_flow_new (const DemoText *text);
