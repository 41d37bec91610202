/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-item-private.h"

#include "gtk-fx-photo.h"

/* Where GtkDirectoryList keeps the file of an info. */
#define FILE_ATTRIBUTE "standard::file"

/* In bytes. A tile shows far less, and laying out a huge text would stall. */
#define LONGEST_TITLE 1024

static void
warn_once (GtkFxItemReader *reader, GObject *item, const char *problem, const char *name)
{
  if (!reader->warned)
    g_warning ("GtkFxDeformGrid cannot show a %s: %s “%s”", G_OBJECT_TYPE_NAME (item), problem,
               name);
  reader->warned = TRUE;
}

static GParamSpec *
find_property (GObject *item, const char *name)
{
  return name ? g_object_class_find_property (G_OBJECT_GET_CLASS (item), name) : NULL;
}

static gboolean
get_property (GtkFxItemReader *reader, GObject *item, const char *name, GValue *value)
{
  GParamSpec *pspec = find_property (item, name);

  if (!pspec || (pspec->flags & G_PARAM_READABLE) == 0)
    {
      warn_once (reader, item, "it has no readable property", name);
      return FALSE;
    }

  g_object_get_property (item, name, g_value_init (value, pspec->value_type));
  return TRUE;
}

static void
take_file (GtkFxItemFacts *facts, GFile *file, guint64 version)
{
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *basename = g_file_get_basename (file);

  facts->source.file = file;
  facts->key = g_strdup_printf ("%" G_GUINT64_FORMAT " %s", version, uri);
  facts->title = basename ? g_filename_display_name (basename) : NULL;
}

static void
read_kind (GFileInfo *info, GtkFxItemFacts *facts)
{
  const char *type =
      g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_STANDARD_CONTENT_TYPE);
  GObject *icon = g_file_info_get_attribute_object (info, G_FILE_ATTRIBUTE_STANDARD_SYMBOLIC_ICON);

  facts->is_folder = g_file_info_get_attribute_uint32 (info, G_FILE_ATTRIBUTE_STANDARD_TYPE)
                     == G_FILE_TYPE_DIRECTORY;
  if (G_IS_ICON (icon) && type && !g_str_has_prefix (type, "image/"))
    facts->icon = G_ICON (g_object_ref (icon));
}

static void
read_info (GtkFxItemReader *reader, GFileInfo *info, GtkFxItemFacts *facts)
{
  GObject *file = g_file_info_get_attribute_object (info, FILE_ATTRIBUTE);
  const char *name =
      g_file_info_get_attribute_string (info, G_FILE_ATTRIBUTE_STANDARD_DISPLAY_NAME);
  const char *thumbnail =
      g_file_info_get_attribute_byte_string (info, G_FILE_ATTRIBUTE_THUMBNAIL_PATH);

  if (!G_IS_FILE (file))
    {
      warn_once (reader, G_OBJECT (info), "it has no file in its attribute", FILE_ATTRIBUTE);
      return;
    }

  guint64 time = g_file_info_get_attribute_uint64 (info, G_FILE_ATTRIBUTE_TIME_MODIFIED);

  take_file (facts, G_FILE (g_object_ref (file)), time);
  facts->source.thumbnail_time = time;
  if (thumbnail && g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_THUMBNAIL_IS_VALID))
    facts->source.thumbnail = g_file_new_for_path (thumbnail);
  read_kind (info, facts);
  if (name)
    {
      g_free (facts->title);
      facts->title = g_strdup (name);
    }
}

static gboolean
read_object (GtkFxItemReader *reader, GObject *source, GtkFxItemFacts *facts)
{
  if (GDK_IS_PAINTABLE (source))
    facts->paintable = GDK_PAINTABLE (g_object_ref (source));
  else if (G_IS_FILE (source))
    take_file (facts, G_FILE (g_object_ref (source)), 0);
  else if (G_IS_FILE_INFO (source))
    read_info (reader, G_FILE_INFO (source), facts);
  else
    return FALSE;
  return TRUE;
}

/* No value is no fault: the picture may come later. */
static gboolean
read_value (GtkFxItemReader *reader, const GValue *value, GtkFxItemFacts *facts)
{
  if (G_VALUE_HOLDS_OBJECT (value))
    return !g_value_get_object (value) || read_object (reader, g_value_get_object (value), facts);
  if (!G_VALUE_HOLDS_STRING (value))
    return FALSE;

  const char *text = g_value_get_string (value);

  if (text && *text)
    take_file (facts,
               strstr (text, "://") ? g_file_new_for_commandline_arg (text)
                                    : g_file_new_for_path (text),
               0);
  return TRUE;
}

static void
read_source (GtkFxItemReader *reader, GObject *item, GtkFxItemFacts *facts)
{
  g_auto (GValue) value = G_VALUE_INIT;

  if (!reader->source_property)
    {
      if (!read_object (reader, item, facts))
        warn_once (reader, item, "it is no file or paintable, so connect to create-tile or set",
                   "source-property");
    }
  else if (get_property (reader, item, reader->source_property, &value)
           && !read_value (reader, &value, facts))
    warn_once (reader, item, "there is no file, paintable or path in its property",
               reader->source_property);
}

static char *
read_title (GtkFxItemReader *reader, GObject *item)
{
  g_auto (GValue) value = G_VALUE_INIT, text = G_VALUE_INIT;

  if (!get_property (reader, item, reader->title_property, &value))
    return NULL;
  if (g_value_transform (&value, g_value_init (&text, G_TYPE_STRING)))
    return g_value_dup_string (&text);

  warn_once (reader, item, "there is no text in its property", reader->title_property);
  return NULL;
}

GtkFxItemFacts
gtk_fx_item_read (GtkFxItemReader *reader, GObject *item, gboolean titled_only)
{
  GtkFxItemFacts facts = { 0 };

  /* A file still lends its name, and an item that has none is no fault. */
  read_source (titled_only ? &(GtkFxItemReader){ reader->source_property, .warned = TRUE } : reader,
               item, &facts);

  g_autofree char *name = g_steal_pointer (&facts.title);
  g_autofree char *title =
      reader->title_property ? read_title (reader, item) : g_steal_pointer (&name);

  if (titled_only)
    gtk_fx_item_facts_clear (&facts);
  if (title && *title)
    facts.title = g_utf8_make_valid (title, (gssize) MIN (strlen (title), LONGEST_TITLE));
  return facts;
}

void
gtk_fx_item_facts_clear (GtkFxItemFacts *facts)
{
  g_clear_object (&facts->paintable);
  gtk_fx_source_clear (&facts->source);
  g_clear_object (&facts->icon);
  facts->is_folder = FALSE;
  g_clear_pointer (&facts->key, g_free);
  g_clear_pointer (&facts->title, g_free);
}

GdkPaintable *
gtk_fx_item_to_paintable (GObject *item)
{
  GtkFxItemFacts facts = { 0 };

  read_object (&(GtkFxItemReader){ .warned = TRUE }, item, &facts);

  GdkPaintable *paintable = facts.source.file ? GDK_PAINTABLE (gtk_fx_photo_new (facts.source.file))
                                              : g_steal_pointer (&facts.paintable);

  gtk_fx_item_facts_clear (&facts);
  return paintable;
}

gboolean
gtk_fx_item_reader_uses (const GtkFxItemReader *reader, GObject *item, GParamSpec *pspec)
{
  return pspec == find_property (item, reader->source_property)
         || pspec == find_property (item, reader->title_property);
}
