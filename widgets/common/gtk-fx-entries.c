/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-entries-private.h"

#define SEPARATORS " \t\r\n,"

typedef struct
{
  const GtkFxEntryKind *kind;
  GPtrArray *entries; /* an array of numbers for each */
  GString *text;      /* of the entry that is open, or NULL */
} Reading;

static GQuark kinds_quark;

static void
fail (GtkBuildableParseContext *context, GError **error, GtkBuilderError code, char *cause)
{
  int line, column;

  gtk_buildable_parse_context_get_position (context, &line, &column);
  g_set_error (error, GTK_BUILDER_ERROR, (int) code, "%d:%d <%s> %s", line, column,
               gtk_buildable_parse_context_get_element (context), cause);
  g_free (cause);
}

static gboolean
read_numbers (GtkBuildableParseContext *context, const char *text, GArray *numbers, GError **error)
{
  g_auto (GStrv) words = g_strsplit_set (text, SEPARATORS, -1);

  for (char **word = words; *word; word++)
    {
      char *end;
      double number = g_ascii_strtod (*word, &end);

      if (*end != '\0')
        {
          fail (context, error, GTK_BUILDER_ERROR_INVALID_VALUE,
                g_strdup_printf ("has “%s”, which is not a number", *word));
          return FALSE;
        }
      if (end > *word)
        g_array_append_val (numbers, number);
    }
  return TRUE;
}

static void
read_attributes (GtkBuildableParseContext *context,
                 const GtkFxEntryKind *kind,
                 const char **names,
                 const char **values,
                 GArray *numbers,
                 GError **error)
{
  guint width = MAX (kind->width, 1);

  for (const char **name = names; *name; name++)
    if (!g_strv_contains (kind->attributes, *name))
      {
        fail (context, error, GTK_BUILDER_ERROR_INVALID_ATTRIBUTE,
              g_strdup_printf ("cannot have “%s”", *name));
        return;
      }

  for (guint wanted = 0; kind->attributes[wanted]; wanted++)
    {
      for (guint i = 0; names[i]; i++)
        if (g_str_equal (names[i], kind->attributes[wanted])
            && !read_numbers (context, values[i], numbers, error))
          return;
      if (numbers->len != (wanted + 1) * width)
        {
          fail (context, error, GTK_BUILDER_ERROR_MISSING_ATTRIBUTE,
                g_strdup_printf ("needs “%s”, with %u %s", kind->attributes[wanted], width,
                                 width == 1 ? "number" : "numbers"));
          return;
        }
    }
}

static void
start_element (GtkBuildableParseContext *context,
               const char *name,
               const char **names,
               const char **values,
               gpointer data,
               GError **error)
{
  Reading *reading = data;

  if (g_str_equal (name, reading->kind->list) && reading->entries->len == 0)
    return;
  if (!g_str_equal (name, reading->kind->entry) || reading->text)
    {
      fail (context, error, GTK_BUILDER_ERROR_INVALID_TAG,
            g_strdup_printf ("cannot be here: <%s> holds only <%s>", reading->kind->list,
                             reading->kind->entry));
      return;
    }

  GArray *numbers = g_array_new (FALSE, FALSE, sizeof (double));

  g_ptr_array_add (reading->entries, numbers);
  reading->text = g_string_new (NULL);
  read_attributes (context, reading->kind, names, values, numbers, error);
}

static void
add_text (GtkBuildableParseContext *context,
          const char *text,
          gsize length,
          gpointer data,
          GError **error)
{
  Reading *reading = data;

  if (reading->text && reading->kind->has_text)
    g_string_append_len (reading->text, text, (gssize) length);
}

static void
end_element (GtkBuildableParseContext *context, const char *name, gpointer data, GError **error)
{
  Reading *reading = data;
  g_autoptr (GString) text = g_steal_pointer (&reading->text);

  if (text)
    read_numbers (context, text->str, reading->entries->pdata[reading->entries->len - 1], error);
}

static void
reading_free (gpointer data)
{
  Reading *reading = data;

  if (reading->text)
    g_string_free (reading->text, TRUE);
  g_ptr_array_unref (reading->entries);
  g_free (reading);
}

static const GtkFxEntryKind *
find_kind (GtkBuildable *buildable, const char *name)
{
  const GtkFxEntryKind *kind = g_type_get_qdata (G_OBJECT_TYPE (buildable), kinds_quark);

  while (kind->list && !g_str_equal (kind->list, name))
    kind++;
  return kind->list ? kind : NULL;
}

/* NULL unless it is a widget. */
static GtkBuildableIface *
get_parent_iface (GtkBuildable *buildable)
{
  return g_type_interface_peek_parent (GTK_BUILDABLE_GET_IFACE (buildable));
}

/* The builder holds what is read, since it says nothing more after an error. */
static gboolean
custom_tag_start (GtkBuildable *buildable,
                  GtkBuilder *builder,
                  GObject *child,
                  const char *name,
                  GtkBuildableParser *parser,
                  gpointer *data)
{
  const GtkFxEntryKind *kind = child ? NULL : find_kind (buildable, name);
  GtkBuildableIface *parent = get_parent_iface (buildable);

  if (!kind)
    return parent && parent->custom_tag_start (buildable, builder, child, name, parser, data);

  Reading reading = { kind, g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref) };

  *parser = (GtkBuildableParser){ start_element, end_element, add_text };
  *data = g_memdup2 (&reading, sizeof reading);
  g_object_weak_ref (G_OBJECT (builder), (GWeakNotify) G_CALLBACK (reading_free), *data);
  return TRUE;
}

static void
custom_finished (
    GtkBuildable *buildable, GtkBuilder *builder, GObject *child, const char *name, gpointer data)
{
  const Reading *reading = data;

  if (child || !find_kind (buildable, name))
    {
      get_parent_iface (buildable)->custom_finished (buildable, builder, child, name, data);
      return;
    }

  for (guint i = 0; i < reading->entries->len; i++)
    {
      const GArray *numbers = reading->entries->pdata[i];

      reading->kind->add (buildable, (const double *) numbers->data, numbers->len);
    }
}

void
gtk_fx_entries_set_kinds (gpointer klass, const GtkFxEntryKind *kinds)
{
  kinds_quark = g_quark_from_static_string ("gtk-fx-entry-kinds");
  g_type_set_qdata (G_TYPE_FROM_CLASS (klass), kinds_quark, (gpointer) kinds);
}

void
gtk_fx_entries_buildable_init (GtkBuildableIface *iface)
{
  iface->custom_tag_start = custom_tag_start;
  iface->custom_finished = custom_finished;
}
