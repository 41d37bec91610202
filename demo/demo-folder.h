/* The pictures in a folder, as a list of file infos.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-source.h"

/* A listing with all that a gallery can use, thumbnails included. */
GtkDirectoryList *demo_folder_list_new (GFile *folder);

/* Its pictures, by name. */
GListModel *demo_folder_get_pictures (GtkDirectoryList *list);
