/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-properties-private.h"

#define GET(type) ((type (*) (GObject *)) accessors[id].get) (object)
#define SET(type, value) ((void (*) (GObject *, type)) accessors[id].set) (object, value)

/* By id, of which each property in the library has its own. GType sets up one class at a time. */
static struct
{
  GCallback get, set;
} accessors[512];
static guint last_id;

static void
get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  switch (G_TYPE_FUNDAMENTAL (pspec->value_type))
    {
    case G_TYPE_BOOLEAN:
      g_value_set_boolean (value, GET (gboolean));
      break;
    case G_TYPE_INT:
      g_value_set_int (value, GET (int));
      break;
    case G_TYPE_UINT:
      g_value_set_uint (value, GET (guint));
      break;
    case G_TYPE_ENUM:
      g_value_set_enum (value, GET (int));
      break;
    case G_TYPE_DOUBLE:
      g_value_set_double (value, GET (double));
      break;
    case G_TYPE_STRING:
      g_value_set_string (value, GET (const char *));
      break;
    case G_TYPE_BOXED:
      g_value_set_boxed (value, GET (gconstpointer));
      break;
    default:
      g_value_set_object (value, GET (gpointer));
    }
}

static void
set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  switch (G_TYPE_FUNDAMENTAL (pspec->value_type))
    {
    case G_TYPE_BOOLEAN:
      SET (gboolean, g_value_get_boolean (value));
      break;
    case G_TYPE_INT:
      SET (int, g_value_get_int (value));
      break;
    case G_TYPE_UINT:
      SET (guint, g_value_get_uint (value));
      break;
    case G_TYPE_ENUM:
      SET (int, g_value_get_enum (value));
      break;
    case G_TYPE_DOUBLE:
      SET (double, g_value_get_double (value));
      break;
    case G_TYPE_STRING:
      SET (const char *, g_value_get_string (value));
      break;
    case G_TYPE_BOXED:
      SET (gconstpointer, g_value_get_boxed (value));
      break;
    default:
      SET (gpointer, g_value_get_object (value));
    }
}

static guint
add_accessors (GObjectClass *klass, GCallback get, GCallback set)
{
  g_assert (last_id + 1 < G_N_ELEMENTS (accessors));

  klass->get_property = get_property;
  klass->set_property = set_property;
  accessors[++last_id].get = get;
  accessors[last_id].set = set;
  return last_id;
}

void
gtk_fx_install_property (gpointer klass, GParamSpec *pspec, GCallback get, GCallback set)
{
  g_object_class_install_property (klass, add_accessors (klass, get, set), pspec);
}

void
gtk_fx_override_property (gpointer klass, const char *name, GCallback get, GCallback set)
{
  g_object_class_override_property (klass, add_accessors (klass, get, set), name);
}
