/* Prints the catalog from which Cambalache learns the public types. Each table in it is a list of
 * Python tuples, in the column order of Cambalache 1.1's database. A GIR has no ranges or defaults,
 * so this asks the library itself.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include <gtkfx.h>

#include <stdio.h>

#define LIBRARY "gtkfx"

typedef void (*RowsFunc) (GType type, GPtrArray *rows);

static void
find_types (GType parent, GArray *found)
{
  g_autofree GType *children = g_type_children (parent, NULL);

  for (GType *child = children; *child; child++)
    {
      if (g_str_has_prefix (g_type_name (*child), "GtkFx") || *child == GTK_TYPE_PAGE_FLIP)
        g_array_append_val (found, *child);
      find_types (*child, found);
    }
}

static const char *
flag (gboolean set)
{
  return set ? "1" : "None";
}

static void
add_type (GType type, GPtrArray *rows)
{
  gboolean is_widget = g_type_is_a (type, GTK_TYPE_WIDGET);
  gboolean is_display = type == GTK_FX_TYPE_MORPH || type == GTK_FX_TYPE_DEFORM_GRID;

  g_ptr_array_add (
      rows,
      g_strdup_printf ("'%s','%s','" LIBRARY "',None,None,%s,None,%s,%s,None", g_type_name (type),
                       G_TYPE_IS_ENUM (type) ? "enum" : g_type_name (g_type_parent (type)),
                       flag (G_TYPE_IS_OBJECT (type) && G_TYPE_IS_ABSTRACT (type)),
                       is_widget && !is_display ? "'container'" : "None",
                       !is_widget   ? "None"
                       : is_display ? "'display'"
                                    : "'layout'"));
}

static void
add_interfaces (GType type, GPtrArray *rows)
{
  g_autofree GType *interfaces = g_type_interfaces (type, NULL);

  for (GType *interface = interfaces; interface && *interface; interface++)
    g_ptr_array_add (rows,
                     g_strdup_printf ("'%s','%s'", g_type_name (type), g_type_name (*interface)));
}

static void
add_enum_values (GType type, GPtrArray *rows)
{
  const GEnumClass *klass = G_TYPE_IS_ENUM (type) ? g_type_class_peek (type) : NULL;

  for (guint i = 0; klass && i < klass->n_values; i++)
    g_ptr_array_add (rows, g_strdup_printf ("'%s','%s','%s',%d,None", g_type_name (type),
                                            klass->values[i].value_name,
                                            klass->values[i].value_nick, klass->values[i].value));
}

/* The default, the least and the most. No program here sets a locale, so decimals have a point. */
static char *
describe_values (GParamSpec *spec)
{
  const GParamSpecDouble *real = (GParamSpecDouble *) spec;
  const GParamSpecUInt *natural = (GParamSpecUInt *) spec;
  const GParamSpecInt *whole = (GParamSpecInt *) spec;
  const GParamSpecEnum *choice = (GParamSpecEnum *) spec;

  if (G_IS_PARAM_SPEC_DOUBLE (spec))
    return g_strdup_printf ("'%.15g','%.15g','%.15g'", real->default_value,
                            MAX (real->minimum, -1e308), MIN (real->maximum, 1e308));
  if (G_IS_PARAM_SPEC_UINT (spec))
    return g_strdup_printf ("'%u','%u','%u'", natural->default_value, natural->minimum,
                            natural->maximum);
  if (G_IS_PARAM_SPEC_INT (spec))
    return g_strdup_printf ("'%d','%d','%d'", whole->default_value, whole->minimum, whole->maximum);
  if (G_IS_PARAM_SPEC_ENUM (spec))
    return g_strdup_printf (
        "'%s',None,None", g_enum_get_value (choice->enum_class, choice->default_value)->value_nick);
  if (G_IS_PARAM_SPEC_BOOLEAN (spec))
    return g_strdup_printf ("'%s',None,None",
                            G_PARAM_SPEC_BOOLEAN (spec)->default_value ? "True" : "False");
  return g_strdup ("None,None,None");
}

static void
add_properties (GType type, GPtrArray *rows)
{
  guint count = 0;
  g_autofree GParamSpec **specs =
      G_TYPE_IS_OBJECT (type) ? g_object_class_list_properties (g_type_class_peek (type), &count)
                              : NULL;

  for (guint i = 0; i < count; i++)
    if (specs[i]->owner_type == type && (specs[i]->flags & G_PARAM_WRITABLE))
      {
        g_autofree char *values = describe_values (specs[i]);

        g_ptr_array_add (
            rows, g_strdup_printf (
                      "'%s','%s','%s',%s,None,None,%s,None,None,None,None,None,None,None,None,None",
                      g_type_name (type), specs[i]->name, g_type_name (specs[i]->value_type),
                      flag (G_IS_PARAM_SPEC_OBJECT (specs[i])), values));
      }
}

static void
add_signals (GType type, GPtrArray *rows)
{
  guint count = 0;
  g_autofree guint *ids = G_TYPE_IS_OBJECT (type) ? g_signal_list_ids (type, &count) : NULL;

  for (guint i = 0; i < count; i++)
    g_ptr_array_add (rows, g_strdup_printf ("'%s','%s',None,None,None", g_type_name (type),
                                            g_signal_name (ids[i])));
}

static void
print_table (const char *name, RowsFunc add_rows, const GArray *types)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < types->len; i++)
    add_rows (g_array_index (types, GType, i), rows);

  printf ("  <%s>\n", name);
  for (guint i = 0; i < rows->len; i++)
    printf ("\t(%s),\n", (const char *) rows->pdata[i]);
  printf ("  </%s>\n", name);
}

int
main (void)
{
  g_autoptr (GArray) types = g_array_new (FALSE, FALSE, sizeof (GType));

  /* The types are found before any class is set up, which would register private ones. */
  gtk_disable_setlocale ();
  gtk_fx_init ();
  find_types (G_TYPE_ENUM, types);
  find_types (G_TYPE_OBJECT, types);
  for (guint i = 0; i < types->len; i++)
    g_type_class_ref (g_array_index (types, GType, i));

  printf ("<?xml version='1.0' encoding='UTF-8' standalone='no'?>\n"
          "<!DOCTYPE cambalache-catalog SYSTEM \"cambalache-catalog.dtd\">\n"
          "<cambalache-catalog name=\"" LIBRARY
          "\" namespace=\"GtkFx\" prefix=\"GtkFx\" version=\"1\" targets=\"1.0\" "
          "depends=\"gtk-4.0\">\n");
  print_table ("type", add_type, types);
  print_table ("type_iface", add_interfaces, types);
  print_table ("type_enum", add_enum_values, types);
  print_table ("property", add_properties, types);
  print_table ("signal", add_signals, types);
  printf ("</cambalache-catalog>\n");
  return 0;
}
