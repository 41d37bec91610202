/* A PDF as a source of pages.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-source.h"

gboolean demo_pdf_read (GFile *file, GCancellable *cancellable, DemoSource *source, GError **error);
