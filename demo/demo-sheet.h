/* A page that a document paints: blank until its pixels arrive, and sharp again after a zoom. Its
 * `error` says why it stays blank.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-document.h"

#define DEMO_TYPE_SHEET (demo_sheet_get_type ())
G_DECLARE_FINAL_TYPE (DemoSheet, demo_sheet, DEMO, SHEET, GObject)

DemoSheet *demo_sheet_new (DemoDocument *document, guint index);
