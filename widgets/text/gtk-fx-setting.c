/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-setting-private.h"

#include "common/gtk-fx-compat-private.h"
#include "gtk-fx-tags-private.h"

/* Places at which the text's size is looked at. */
#define N_SAMPLES 5

/* In square ems, with the space between lines and the ends of paragraphs. */
#define CHARACTER_AREA 0.85

/* In px. Pango's lengths overflow soon after. */
#define LONGEST_SIDE 100000

#define FONT_MAP_SERIAL_KEY "gtk-fx-font-map-serial"

double
gtk_fx_get_font_size (PangoContext *context, const PangoFontDescription *font)
{
  double dpi = pango_cairo_context_get_resolution (context);

  font = font ? font : pango_context_get_font_description (context);
  return pango_units_to_double (pango_font_description_get_size (font))
         * (pango_font_description_get_size_is_absolute (font) ? 1 : (dpi > 0 ? dpi : 96) / 72);
}

static int
compare_doubles (gconstpointer a, gconstpointer b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

/* An application may have put one tag on all of the text. */
static double
find_usual_size (PangoContext *context, GtkTextBuffer *buffer)
{
  double sizes[N_SAMPLES];

  for (int i = 0; i < N_SAMPLES; i++)
    {
      GtkTextIter iter;

      gtk_text_buffer_get_iter_at_offset (
          buffer, &iter, (int) (gtk_text_buffer_get_char_count (buffer) * (i + 0.5) / N_SAMPLES));

      g_autoptr (GSList) tags = gtk_text_iter_get_tags (&iter);
      g_autoptr (PangoFontDescription) font = gtk_fx_tags_get_font (tags, context);

      sizes[i] = gtk_fx_get_font_size (context, font);
    }
  qsort (sizes, N_SAMPLES, sizeof *sizes, compare_doubles);
  return MAX (sizes[N_SAMPLES / 2], 1);
}

static PangoContext *
context_new (GtkWidget *page, PangoDirection direction)
{
  PangoContext *context = gtk_widget_create_pango_context (page);

  pango_context_set_base_dir (context, direction);
  g_object_set_data (
      G_OBJECT (context), FONT_MAP_SERIAL_KEY,
      GUINT_TO_POINTER (pango_font_map_get_serial (pango_context_get_font_map (context))));
  return context;
}

/* Only a label tells what CSS says of the spacing of lines and letters. */
GtkFxSetting
gtk_fx_setting_new (
    GtkWidget *page, GtkLabel *text, GtkWidget *link, GtkTextBuffer *buffer, double line_length)
{
  PangoAttrList *attributes = pango_layout_get_attributes (gtk_label_get_layout (text));
  GtkFxSetting setting = {
    .contexts = { context_new (page, PANGO_DIRECTION_LTR),
                  context_new (page, PANGO_DIRECTION_RTL) },
    .is_rtl = gtk_widget_get_direction (page) == GTK_TEXT_DIR_RTL,
    .attributes = attributes ? pango_attr_list_copy (attributes) : pango_attr_list_new (),
    .link_color = gtk_fx_compat_get_color (link),
    .width = CLAMP (gtk_widget_get_width (page), 1, LONGEST_SIDE),
    .height = CLAMP (gtk_widget_get_height (page), 1, LONGEST_SIDE),
  };

  setting.em = find_usual_size (setting.contexts[0], buffer);
  if (line_length > 0)
    setting.width = (int) MIN (setting.width, ceil (line_length * setting.em));
  return setting;
}

void
gtk_fx_setting_clear (GtkFxSetting *setting)
{
  g_clear_object (&setting->contexts[0]);
  g_clear_object (&setting->contexts[1]);
  g_clear_pointer (&setting->attributes, pango_attr_list_unref);
}

static gboolean
contexts_equal (PangoContext *a, PangoContext *b)
{
  const cairo_font_options_t *options[] = { pango_cairo_context_get_font_options (a),
                                            pango_cairo_context_get_font_options (b) };

  return pango_font_description_equal (pango_context_get_font_description (a),
                                       pango_context_get_font_description (b))
         && pango_cairo_context_get_resolution (a) == pango_cairo_context_get_resolution (b)
         && pango_context_get_round_glyph_positions (a)
                == pango_context_get_round_glyph_positions (b)
         && pango_context_get_font_map (a) == pango_context_get_font_map (b)
         && g_object_get_data (G_OBJECT (a), FONT_MAP_SERIAL_KEY)
                == g_object_get_data (G_OBJECT (b), FONT_MAP_SERIAL_KEY)
         && (options[0] && options[1] ? cairo_font_options_equal (options[0], options[1])
                                      : options[0] == options[1]);
}

gboolean
gtk_fx_setting_measures_alike (const GtkFxSetting *a, const GtkFxSetting *b)
{
  return a->contexts[0] && b->contexts[0] && a->width == b->width && a->height == b->height
         && a->is_rtl == b->is_rtl && contexts_equal (a->contexts[0], b->contexts[0])
         && pango_attr_list_equal (a->attributes, b->attributes);
}

int
gtk_fx_setting_guess_capacity (const GtkFxSetting *setting)
{
  double area = (double) setting->width * setting->height;

  return (int) fx_clamp (area / (CHARACTER_AREA * setting->em * setting->em), 1, G_MAXINT / 2.0);
}
