/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-folder.h"

#include "demo-comic.h"

#define ATTRIBUTES                                                                                 \
  "standard::name,standard::display-name,standard::type,standard::content-type,time::modified,"    \
  "thumbnail::path,thumbnail::is-valid"

#define SORT_KEY "demo-sort-key"

GtkDirectoryList *
demo_folder_list_new (GFile *folder)
{
  return gtk_directory_list_new (ATTRIBUTES, folder);
}

/* By its content or by its name, so that a damaged picture is still a tile, which says so. */
static gboolean
is_picture (gpointer info, gpointer data)
{
  const char *name = g_file_info_get_name (info);
  const char *type =
      g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE);

  return name[0] != '.'
         && g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE)
                != G_FILE_TYPE_DIRECTORY
         && (demo_is_picture_name (name) || (type && g_str_has_prefix (type, "image/")));
}

static const char *
get_sort_key (GObject *info)
{
  if (!g_object_get_data (info, SORT_KEY))
    g_object_set_data_full (info, SORT_KEY,
                            demo_get_sort_key (g_file_info_get_name (G_FILE_INFO (info))), g_free);
  return g_object_get_data (info, SORT_KEY);
}

static int
compare_names (gconstpointer a, gconstpointer b, gpointer data)
{
  return gtk_ordering_from_cmpfunc (
      strcmp (get_sort_key ((GObject *) a), get_sort_key ((GObject *) b)));
}

GListModel *
demo_folder_get_pictures (GtkDirectoryList *list)
{
  GtkFilterListModel *pictures =
      gtk_filter_list_model_new (G_LIST_MODEL (g_object_ref (list)),
                                 GTK_FILTER (gtk_custom_filter_new (is_picture, NULL, NULL)));

  return G_LIST_MODEL (gtk_sort_list_model_new (
      G_LIST_MODEL (pictures), GTK_SORTER (gtk_custom_sorter_new (compare_names, NULL, NULL))));
}
