/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-code.h"

#include <math.h>
#include <string.h>

/* A name for the variable, and the calls that no property can stand for. */
typedef struct
{
  const char *type, *name, *python, *c;
} Recipe;

static const Recipe recipes[] = {
  { "GtkPageFlip", "book", "for page in pages:\n    book.append(page)\n",
    "gtk_page_flip_append (book, page);\n" },
  { "GtkFxScrollArea", "area", "area.set_child(child)\n",
    "gtk_fx_scroll_area_set_child (\n  area, child);\n" },
  { "GtkFxTrailOverlay", "overlay", "overlay.set_child(child)\n",
    "gtk_fx_trail_overlay_set_child (\n  overlay, child);\n" },
  { "GtkFxDeformGrid", "grid", "grid.set_model(files)\n",
    "gtk_fx_deform_grid_set_model (\n  grid, files);\n" },
  { "GtkFxDeformBin", "holder", "holder.set_child(child)\n",
    "gtk_fx_deform_bin_set_child (\n  holder, child);\n" },
  { "GtkFxMorph", "morph",
    "morph.set_source(before)\nmorph.set_target(after)\nmorph.add_line_pair(\n    0.3, 0.4, 0.7, "
    "0.4,\n    0.2, 0.6, 0.8, 0.6)\nmorph.play()\n",
    "gtk_fx_morph_set_source (\n  morph, before);\ngtk_fx_morph_set_target (\n  morph, after);\n"
    "gtk_fx_morph_add_line_pair (morph,\n  0.3, 0.4, 0.7, 0.4,\n  0.2, 0.6, 0.8, "
    "0.6);\ngtk_fx_morph_play (morph);\n" },
  { "GtkFxTransitionBin", "slides", "slides.set_child(child)\nslides.begin(True)\n",
    "gtk_fx_transition_bin_set_child (\n  slides, child);\ngtk_fx_transition_bin_begin (\n  "
    "slides, TRUE);\n" },
  { "GtkFxRepelDeformer", "lens", "", "" },
  { "GtkFxJellyDeformer", "jelly", "", "" },
  { "GtkFxFlockDeformer", "shoal", "", "" },
  { "GtkFxElasticDeformer", "beam", "beam.pin(0, 0, 0, 1)\nbeam.add_load(1, 0.5, 0, 260)\n",
    "gtk_fx_elastic_deformer_pin (\n  beam, 0, 0, 0, 1);\ngtk_fx_elastic_deformer_add_load (\n  "
    "beam, 1, 0.5, 0, 260);\n" },
  { "GtkFxArmatureDeformer", "bones",
    "arm = bones.add_bone(\n    -1, 0, 0.5, 1, 0.5)\nbones.add_keyframe(arm, 0, "
    "0)\nbones.add_keyframe(arm, 1, -40)\n",
    "int arm = gtk_fx_armature_deformer_add_bone (\n  bones, -1, 0, 0.5, 1, 0.5);\n"
    "gtk_fx_armature_deformer_add_keyframe (\n  bones, arm, 0, "
    "0);\ngtk_fx_armature_deformer_add_keyframe (\n  bones, arm, 1, -40);\n" },
  { "GtkFxLatticeDeformer", "lattice",
    "for time, points in keyframes:\n    lattice.add_keyframe(time, points)\n",
    "gtk_fx_lattice_deformer_add_keyframe (\n  lattice, seconds, points, n_points);\n" },
};

/* These are where the widget has got to, or belong to the demo's own content. */
static const char *const left_out[] = { "page",           "progress", "time", "source-property",
                                        "title-property", NULL };

GtkFxDeformer *
demo_get_deformer (GtkWidget *subject)
{
  if (GTK_FX_IS_DEFORM_GRID (subject))
    return gtk_fx_deform_grid_get_deformer (GTK_FX_DEFORM_GRID (subject));
  return GTK_FX_IS_DEFORM_BIN (subject)
             ? gtk_fx_deform_bin_get_deformer (GTK_FX_DEFORM_BIN (subject))
             : NULL;
}

static const Recipe *
find_recipe (gpointer object)
{
  for (const Recipe *recipe = recipes; recipe < recipes + G_N_ELEMENTS (recipes); recipe++)
    if (g_str_equal (recipe->type, G_OBJECT_TYPE_NAME (object)))
      return recipe;
  g_return_val_if_reached (recipes);
}

static char *
get_python_name (GType type)
{
  const char *name = g_type_name (type);

  if (g_str_has_prefix (name, "GtkFx"))
    return g_strconcat ("GtkFx.", name + strlen ("GtkFx"), NULL);
  return g_strconcat (type == GTK_TYPE_PAGE_FLIP ? "GtkFx." : "Gtk.", name + strlen ("Gtk"), NULL);
}

static char *
write_enum (const GValue *value, GEnumClass *klass, DemoLanguage language)
{
  const GEnumValue *member = g_enum_get_value (klass, g_value_get_enum (value));
  g_autofree char *type = get_python_name (G_VALUE_TYPE (value));
  g_autofree char *upper = g_strdelimit (g_ascii_strup (member->value_nick, -1), "-", '_');

  if (language == DEMO_LANGUAGE_PYTHON)
    return g_strconcat (type, ".", upper, NULL);
  return g_strdup (language == DEMO_LANGUAGE_C ? member->value_name : member->value_nick);
}

/* C's variable arguments need a point in every double. */
static char *
write_double (double number, DemoLanguage language)
{
  char text[G_ASCII_DTOSTR_BUF_SIZE];

  g_ascii_formatd (text, sizeof text, "%.4g", number);
  return g_strconcat (text, language == DEMO_LANGUAGE_C && !strpbrk (text, ".e") ? ".0" : "", NULL);
}

static char *
write_color (const GdkRGBA *color, DemoLanguage language)
{
  const float channels[] = { color->red, color->green, color->blue, color->alpha };
  g_auto (GStrv) numbers = g_new0 (char *, G_N_ELEMENTS (channels) + 1);

  for (guint i = 0; i < G_N_ELEMENTS (channels); i++)
    numbers[i] = write_double (round (100 * (double) channels[i]) / 100, DEMO_LANGUAGE_UI);

  g_autofree char *list = g_strjoinv (", ", numbers), *css = gdk_rgba_to_string (color);

  if (language == DEMO_LANGUAGE_UI)
    return g_steal_pointer (&css);
  return language == DEMO_LANGUAGE_C ? g_strdup_printf ("&(GdkRGBA){ %s }", list)
                                     : g_strdup_printf ("color(\"%s\")", css);
}

/* NULL for a kind of value that has no literal. */
static char *
write_value (const GValue *value, GParamSpec *spec, DemoLanguage language)
{
  static const char *const truths[][2] = { { "False", "True" },
                                           { "FALSE", "TRUE" },
                                           { "false", "true" } };

  if (G_VALUE_HOLDS_BOOLEAN (value))
    return g_strdup (truths[language][g_value_get_boolean (value)]);
  if (G_VALUE_HOLDS_ENUM (value))
    return write_enum (value, G_PARAM_SPEC_ENUM (spec)->enum_class, language);
  if (G_VALUE_HOLDS_DOUBLE (value))
    return write_double (g_value_get_double (value), language);
  if (G_VALUE_HOLDS (value, GDK_TYPE_RGBA))
    return write_color (g_value_get_boxed (value), language);
  return G_VALUE_HOLDS_INT (value) || G_VALUE_HOLDS_UINT (value) ? g_strdup_value_contents (value)
                                                                 : NULL;
}

static void
write_setting (
    GString *code, const char *name, const char *value, DemoLanguage language, int indent)
{
  g_autofree char *keyword = g_strdelimit (g_strdup (name), "-", '_');

  if (language == DEMO_LANGUAGE_PYTHON)
    g_string_append_printf (code, "\n    %s=%s,", keyword, value);
  else if (language == DEMO_LANGUAGE_C)
    g_string_append_printf (code, "\n  \"%s\", %s,", name, value);
  else
    g_string_append_printf (code, "%*s<property name=\"%s\">%s</property>\n", indent, "", name,
                            value);
}

static void
write_settings (GString *code, gpointer object, DemoLanguage language, int indent)
{
  guint count;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (object), &count);

  for (guint i = 0; i < count; i++)
    {
      gboolean is_own = specs[i]->owner_type == G_OBJECT_TYPE (object)
                        || specs[i]->owner_type == GTK_TYPE_ORIENTABLE;
      g_auto (GValue) value = G_VALUE_INIT;

      if (!is_own || !(specs[i]->flags & G_PARAM_WRITABLE)
          || g_strv_contains (left_out, specs[i]->name))
        continue;

      g_object_get_property (object, specs[i]->name, &value);

      g_autofree char *text = g_param_value_defaults (specs[i], &value)
                                  ? NULL
                                  : write_value (&value, specs[i], language);

      if (text)
        write_setting (code, specs[i]->name, text, language, indent);
    }
}

static void
write_markup (GString *code, gpointer object, gpointer deformer, int indent)
{
  g_string_append_printf (code, "%*s<object class=\"%s\">\n", indent, "",
                          G_OBJECT_TYPE_NAME (object));
  write_settings (code, object, DEMO_LANGUAGE_UI, indent + 2);
  if (deformer)
    {
      g_string_append (code, "  <property name=\"deformer\">\n");
      write_markup (code, deformer, NULL, 4);
      g_string_append (code, "  </property>\n");
    }
  g_string_append_printf (code, "%*s</object>\n", indent, "");
}

/* GtkFxDeformBin becomes GTK_FX_TYPE_DEFORM_BIN. */
static void
append_type_macro (GString *code, const char *type)
{
  gboolean is_fx = g_str_has_prefix (type, "GtkFx");

  g_string_append (code, is_fx ? "GTK_FX_TYPE" : "GTK_TYPE");
  for (const char *letter = type + strlen (is_fx ? "GtkFx" : "Gtk"); *letter; letter++)
    g_string_append_printf (code, "%s%c", g_ascii_isupper (*letter) ? "_" : "",
                            g_ascii_toupper (*letter));
}

static void
write_statements (GString *code, gpointer object, gpointer deformer, DemoLanguage language)
{
  const Recipe *recipe = find_recipe (object);
  g_autofree char *python_name = get_python_name (G_OBJECT_TYPE (object));

  if (language == DEMO_LANGUAGE_PYTHON)
    g_string_append_printf (code, "%s = %s(", recipe->name, python_name);
  else
    {
      g_string_append_printf (code,
                              GTK_IS_WIDGET (object) ? "%s *%s = g_object_new (\n  "
                                                     : "g_autoptr (%s) %s = g_object_new (\n  ",
                              recipe->type, recipe->name);
      append_type_macro (code, recipe->type);
      g_string_append_c (code, ',');
    }
  write_settings (code, object, language, 0);
  if (deformer)
    write_setting (code, "deformer", find_recipe (deformer)->name, language, 0);

  if (language == DEMO_LANGUAGE_C)
    g_string_append_printf (code, "\n  NULL);\n%s", recipe->c);
  else
    g_string_append_printf (code, "%s)\n%s", g_str_has_suffix (code->str, "(") ? "" : "\n",
                            recipe->python);
}

char *
demo_code_write (GtkWidget *subject, DemoLanguage language)
{
  GtkFxDeformer *deformer = demo_get_deformer (subject);
  GString *code = g_string_new (NULL);

  if (language == DEMO_LANGUAGE_UI)
    write_markup (code, subject, deformer, 0);
  else
    {
      if (deformer)
        {
          write_statements (code, deformer, NULL, language);
          g_string_append_c (code, '\n');
        }
      write_statements (code, subject, deformer, language);
    }

  /* Older PyGObject cannot make a colour in one expression. */
  if (strstr (code->str, "=color("))
    g_string_prepend (
        code, "def color(text):\n    rgba = Gdk.RGBA()\n    rgba.parse(text)\n    return rgba\n\n");
  return g_string_free (code, FALSE);
}
