/* A folder of pictures as a source of pages, in the order of their names.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-source.h"

gboolean
demo_comic_read (GFile *folder, GCancellable *cancellable, DemoSource *source, GError **error);
