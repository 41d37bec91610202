/* A folder of pictures as a source of pages, in the order of their names.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-source.h"

gboolean
demo_comic_read (GFile *folder, GCancellable *cancellable, DemoSource *source, GError **error);

/* Whether a file is named like a picture. */
gboolean demo_is_picture_name (const char *name);

/* For strcmp (). Case is ignored, and numbers count as numbers, so 2 comes before 10. */
char *demo_get_sort_key (const char *name);
