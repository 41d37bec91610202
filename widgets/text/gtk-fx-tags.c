/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-tags-private.h"

#include <math.h>

/* In px, or in points for a font. Pango's lengths overflow past these. */
#define LONGEST_SPACE 100000
#define LARGEST_FONT 2000

typedef PangoAttribute *(*NumberAttribute) (int value);
typedef PangoAttribute *(*ColorAttribute) (guint16 red, guint16 green, guint16 blue);

static const struct
{
  const char *name;
  NumberAttribute make;
} numbers[] = {
  { "allow-breaks", pango_attr_allow_breaks_new },
  { "fallback", pango_attr_fallback_new },
  { "insert-hyphens", pango_attr_insert_hyphens_new },
  { "letter-spacing", pango_attr_letter_spacing_new },
  { "overline", (NumberAttribute) G_CALLBACK (pango_attr_overline_new) },
  { "rise", pango_attr_rise_new },
  { "show-spaces", (NumberAttribute) G_CALLBACK (pango_attr_show_new) },
  { "strikethrough", pango_attr_strikethrough_new },
  { "text-transform", (NumberAttribute) G_CALLBACK (pango_attr_text_transform_new) },
  { "underline", (NumberAttribute) G_CALLBACK (pango_attr_underline_new) },
};

static const struct
{
  const char *name, *switch_name;
  ColorAttribute make;
  PangoAttribute *(*make_alpha) (guint16 alpha);
} colors[] = {
  { "foreground-rgba", "foreground", pango_attr_foreground_new, pango_attr_foreground_alpha_new },
  { "background-rgba", "background", pango_attr_background_new, pango_attr_background_alpha_new },
  { "underline-rgba", "underline-rgba", pango_attr_underline_color_new },
  { "overline-rgba", "overline-rgba", pango_attr_overline_color_new },
  { "strikethrough-rgba", "strikethrough-rgba", pango_attr_strikethrough_color_new },
};

static gboolean
is_set (GtkTextTag *tag, const char *name)
{
  char switch_name[40];
  gboolean set;

  g_snprintf (switch_name, sizeof switch_name, "%s-set", name);
  g_object_get (tag, switch_name, &set, NULL);
  return set;
}

/* Leaves `value` alone unless the tag has one. */
static gboolean
read_if_set (GtkTextTag *tag, const char *name, gpointer value)
{
  gboolean set = is_set (tag, name);

  if (set)
    g_object_get (tag, name, value, NULL);
  return set;
}

static gboolean
read_color_if_set (GtkTextTag *tag, const char *name, const char *switch_name, GdkRGBA *color)
{
  g_autoptr (GdkRGBA) own = NULL;

  if (is_set (tag, switch_name))
    g_object_get (tag, name, &own, NULL);
  if (own)
    *color = *own;
  return own != NULL;
}

static int
get_margin (const GSList *tags, const char *name)
{
  int plain = 0, added = 0;

  for (; tags; tags = tags->next)
    {
      gboolean adds;
      int margin;

      if (!read_if_set (tags->data, name, &margin))
        continue;

      g_object_get (tags->data, "accumulative-margin", &adds, NULL);
      *(adds ? &added : &plain) = MIN (MIN (margin, LONGEST_SPACE) + adds * added, LONGEST_SPACE);
    }
  return plain + added;
}

GtkFxParagraph
gtk_fx_tags_get_paragraph (const GSList *tags)
{
  GtkFxParagraph paragraph = { .left_margin = get_margin (tags, "left-margin"),
                               .right_margin = get_margin (tags, "right-margin") };

  for (; tags; tags = tags->next)
    {
      GtkTextTag *tag = tags->data;
      GtkTextDirection direction;

      read_if_set (tag, "justification", &paragraph.justification);
      read_if_set (tag, "wrap-mode", &paragraph.wrap_mode);
      read_if_set (tag, "indent", &paragraph.indent);
      read_if_set (tag, "pixels-above-lines", &paragraph.above);
      read_if_set (tag, "pixels-below-lines", &paragraph.below);
      read_if_set (tag, "pixels-inside-wrap", &paragraph.between_lines);
      read_color_if_set (tag, "paragraph-background-rgba", "paragraph-background",
                         &paragraph.background);
      if (is_set (tag, "tabs"))
        g_clear_pointer (&paragraph.tabs, pango_tab_array_free);
      read_if_set (tag, "tabs", (gpointer) &paragraph.tabs);
      g_object_get (tag, "direction", &direction, NULL);
      paragraph.direction = direction != GTK_TEXT_DIR_NONE ? direction : paragraph.direction;
    }

  paragraph.indent = CLAMP (paragraph.indent, -LONGEST_SPACE, LONGEST_SPACE);
  paragraph.above = MIN (paragraph.above, LONGEST_SPACE);
  paragraph.below = MIN (paragraph.below, LONGEST_SPACE);
  paragraph.between_lines = MIN (paragraph.between_lines, LONGEST_SPACE);
  return paragraph;
}

PangoFontDescription *
gtk_fx_tags_get_font (const GSList *tags, PangoContext *context)
{
  PangoFontDescription *font =
      pango_font_description_copy (pango_context_get_font_description (context));
  double scale = 1;

  for (; tags; tags = tags->next)
    {
      g_autoptr (PangoFontDescription) own = NULL;
      double own_scale = 1;

      g_object_get (tags->data, "font-desc", &own, NULL);
      pango_font_description_merge (font, own, TRUE);
      read_if_set (tags->data, "scale", &own_scale);
      scale *= own_scale;
    }

  double size = round (CLAMP (pango_font_description_get_size (font) * scale, PANGO_SCALE,
                              LARGEST_FONT * PANGO_SCALE));

  if (pango_font_description_get_size_is_absolute (font))
    pango_font_description_set_absolute_size (font, size);
  else
    pango_font_description_set_size (font, (int) size);
  return font;
}

/* Neighbours that are equal join, so a tag that only colours leaves the shaping as it was. */
void
gtk_fx_put_attribute (PangoAttrList *list, PangoAttribute *attribute, guint start, guint end)
{
  attribute->start_index = start;
  attribute->end_index = end;
  pango_attr_list_change (list, attribute);
}

static guint16
to_channel (float share)
{
  return (guint16) lroundf (CLAMP (share, 0, 1) * G_MAXUINT16);
}

static void
collect_color (guint kind, const GdkRGBA *color, GPtrArray *found)
{
  g_ptr_array_add (found, colors[kind].make (to_channel (color->red), to_channel (color->green),
                                             to_channel (color->blue)));

  /* To Pango an alpha of 0 means none. */
  if (colors[kind].make_alpha)
    g_ptr_array_add (found, colors[kind].make_alpha (MAX (to_channel (color->alpha), 1)));
}

static void
collect (GtkTextTag *tag, const GdkRGBA *link_color, GPtrArray *found)
{
  g_autofree char *language = NULL, *features = NULL;
  GdkRGBA color;
  float line_height;
  int value;

  if (g_object_get_data (G_OBJECT (tag), GTK_FX_LINK_KEY))
    collect_color (0, link_color, found);
  for (guint i = 0; i < G_N_ELEMENTS (colors); i++)
    if (read_color_if_set (tag, colors[i].name, colors[i].switch_name, &color))
      collect_color (i, &color, found);
  for (guint i = 0; i < G_N_ELEMENTS (numbers); i++)
    if (read_if_set (tag, numbers[i].name, &value))
      g_ptr_array_add (found, numbers[i].make (value));

  if (read_if_set (tag, "language", (gpointer) &language) && language)
    g_ptr_array_add (found, pango_attr_language_new (pango_language_from_string (language)));
  if (read_if_set (tag, "font-features", (gpointer) &features) && features)
    g_ptr_array_add (found, pango_attr_font_features_new (features));
  if (read_if_set (tag, "word", &value) && value)
    g_ptr_array_add (found, pango_attr_word_new ());
  if (read_if_set (tag, "line-height", &line_height))
    {
      g_ptr_array_add (found, pango_attr_line_height_new_absolute (0));
      g_ptr_array_add (found, pango_attr_line_height_new (line_height));
    }
}

void
gtk_fx_tags_add_attributes (
    const GSList *tags, const GdkRGBA *link_color, PangoAttrList *list, guint start, guint end)
{
  g_autoptr (GPtrArray) found = g_ptr_array_new ();

  for (; tags; tags = tags->next)
    collect (tags->data, link_color, found);
  for (guint i = 0; i < found->len; i++)
    gtk_fx_put_attribute (list, found->pdata[i], start, end);
}

gboolean
gtk_fx_tags_hide (const GSList *tags)
{
  gboolean hidden = FALSE;

  for (; tags; tags = tags->next)
    read_if_set (tags->data, "invisible", &hidden);
  return hidden;
}

const char *
gtk_fx_tags_get_uri (const GSList *tags)
{
  const char *uri = NULL;

  for (; tags; tags = tags->next)
    if (g_object_get_data (tags->data, GTK_FX_LINK_KEY))
      uri = g_object_get_data (tags->data, GTK_FX_LINK_KEY);
  return uri;
}

gboolean
gtk_fx_tag_affects_lines (GtkTextTag *tag)
{
  static const char *const names[] = {
    "allow-breaks",
    "fallback",
    "font-features",
    "indent",
    "insert-hyphens",
    "invisible",
    "justification",
    "language",
    "left-margin",
    "letter-spacing",
    "line-height",
    "pixels-above-lines",
    "pixels-below-lines",
    "pixels-inside-wrap",
    "right-margin",
    "rise",
    "scale",
    "show-spaces",
    "tabs",
    "text-transform",
    "word",
    "wrap-mode",
  };
  g_autoptr (PangoFontDescription) font = NULL;
  GtkTextDirection direction;

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    if (is_set (tag, names[i]))
      return TRUE;

  g_object_get (tag, "font-desc", &font, "direction", &direction, NULL);
  return pango_font_description_get_set_fields (font) != 0 || direction != GTK_TEXT_DIR_NONE;
}
