/* The pictures of a folder or an archive, in reading order. Reading blocks, and is for a worker thread. An
 * error's message is a sentence for the user.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "demo-source.h"

#define DEMO_MAX_ENTRIES (2 * DEMO_MAX_PAGES)
#define DEMO_MAX_INFO_BYTES (16 << 20)

typedef struct
{
  char *path;  /* in the comic */
  GFile *file; /* or else the bytes */
  GBytes *bytes;
  GStrv sort_keys;

  gboolean is_wide, is_cover, is_deleted;
} DemoComicPage;

typedef struct
{
  GPtrArray *pages;
  GBytes *info; /* ComicInfo.xml, or NULL */
  guint info_depth;

  gboolean right_to_left;
  const char *notice; /* what is wrong but does not stop it from being read; or NULL */
} DemoComic;

DemoComic *demo_comic_read (GFile *file, GCancellable *cancellable, GError **error);
void demo_comic_free (DemoComic *comic);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (DemoComic, demo_comic_free)

/* Whether a file is named like a picture, or like an archive. */
gboolean demo_is_picture_name (const char *name);
gboolean demo_is_archive_name (const char *name);

/* For strcmp (). Case and the ending are ignored, and numbers count as numbers, so 2 comes before 10. */
char *demo_get_sort_key (const char *name);

/* The rest is for the parts that read. */

typedef enum
{
  DEMO_ENTRY_JUNK,
  DEMO_ENTRY_PAGE,
  DEMO_ENTRY_INFO,
} DemoEntryKind;

gboolean demo_is_hidden_name (const char *name);
DemoEntryKind demo_comic_get_kind (const char *path);
void demo_comic_add_page (DemoComic *comic, const char *path, GFile *file, GBytes *bytes);
void demo_comic_add_info (DemoComic *comic, const char *path, GBytes *bytes);

gboolean
demo_comic_read_folder (DemoComic *comic, GFile *folder, GCancellable *cancellable, GError **error);
gboolean
demo_comic_read_archive (DemoComic *comic, GFile *file, GCancellable *cancellable, GError **error);

/* For pages that are in the order of their names. */
void demo_comic_read_info (DemoComic *comic);
