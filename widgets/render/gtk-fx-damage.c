/* GTK wraps an unchanged widget's node in a new transform for each snapshot, and draws everything
 * anew once it has been unmapped. So nodes are compared by value.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-damage-private.h"

#include "common/gtk-fx-rect-private.h"

static FxRect compare (GskRenderNode *before, GskRenderNode *after);

static gboolean
serialize_alike (GskRenderNode *a, GskRenderNode *b)
{
  g_autoptr (GBytes) first = gsk_render_node_serialize (a), second = gsk_render_node_serialize (b);

  return g_bytes_equal (first, second);
}

static gboolean
have_same_text (GskRenderNode *a, GskRenderNode *b)
{
  guint count = gsk_text_node_get_num_glyphs (a);
  const PangoGlyphInfo *glyphs = gsk_text_node_get_glyphs (a, NULL),
                       *others = gsk_text_node_get_glyphs (b, NULL);

  if (count != gsk_text_node_get_num_glyphs (b)
      || gsk_text_node_get_font (a) != gsk_text_node_get_font (b)
      || !gdk_rgba_equal (gsk_text_node_get_color (a), gsk_text_node_get_color (b))
      || !graphene_point_equal (gsk_text_node_get_offset (a), gsk_text_node_get_offset (b)))
    return FALSE;

  for (guint i = 0; i < count; i++)
    if (glyphs[i].glyph != others[i].glyph
        || memcmp (&glyphs[i].geometry, &others[i].geometry, sizeof glyphs->geometry) != 0)
      return FALSE;
  return TRUE;
}

/* Of one type. FALSE for a type that cannot be compared, such as what Cairo has drawn. */
static gboolean
are_same_leaves (GskRenderNode *a, GskRenderNode *b)
{
  if (!fx_rect_equal (gtk_fx_rect_of_node (a), gtk_fx_rect_of_node (b)))
    return FALSE;

  switch (gsk_render_node_get_node_type (a))
    {
    case GSK_TEXT_NODE:
      return have_same_text (a, b);
    case GSK_TEXTURE_NODE:
      return gsk_texture_node_get_texture (a) == gsk_texture_node_get_texture (b);
    case GSK_COLOR_NODE:
    case GSK_LINEAR_GRADIENT_NODE:
    case GSK_RADIAL_GRADIENT_NODE:
    case GSK_BORDER_NODE:
    case GSK_INSET_SHADOW_NODE:
    case GSK_OUTSET_SHADOW_NODE:
      return serialize_alike (a, b);
    default:
      return FALSE;
    }
}

static gboolean
are_same_clips (const GskRoundedRect *a, const GskRoundedRect *b)
{
  gboolean same = graphene_rect_equal (&a->bounds, &b->bounds);

  for (guint i = 0; i < G_N_ELEMENTS (a->corner); i++)
    same &= graphene_size_equal (&a->corner[i], &b->corner[i]);
  return same;
}

typedef GskRenderNode *(*ChildGetter) (const GskRenderNode *node);

/* For two of one type that do the same to each pixel of a child, and otherwise NULL. */
static ChildGetter
match_wrappers (GskRenderNode *a, GskRenderNode *b)
{
  switch (gsk_render_node_get_node_type (a))
    {
    case GSK_DEBUG_NODE:
      return gsk_debug_node_get_child;
    case GSK_CLIP_NODE:
      return graphene_rect_equal (gsk_clip_node_get_clip (a), gsk_clip_node_get_clip (b))
                 ? gsk_clip_node_get_child
                 : NULL;
    case GSK_ROUNDED_CLIP_NODE:
      return are_same_clips (gsk_rounded_clip_node_get_clip (a), gsk_rounded_clip_node_get_clip (b))
                 ? gsk_rounded_clip_node_get_child
                 : NULL;
    case GSK_OPACITY_NODE:
      return gsk_opacity_node_get_opacity (a) == gsk_opacity_node_get_opacity (b)
                 ? gsk_opacity_node_get_child
                 : NULL;
    case GSK_COLOR_MATRIX_NODE:
      return graphene_matrix_equal (gsk_color_matrix_node_get_color_matrix (a),
                                    gsk_color_matrix_node_get_color_matrix (b))
                     && graphene_vec4_equal (gsk_color_matrix_node_get_color_offset (a),
                                             gsk_color_matrix_node_get_color_offset (b))
                 ? gsk_color_matrix_node_get_child
                 : NULL;
    default:
      return NULL;
    }
}

static FxRect
compare_transformed (GskRenderNode *a, GskRenderNode *b)
{
  FxRect inner = compare (gsk_transform_node_get_child (a), gsk_transform_node_get_child (b));
  graphene_rect_t bounds = gtk_fx_rect_to_graphene (inner), outer;

  if (fx_rect_is_empty (inner))
    return inner;

  gsk_transform_transform_bounds (gsk_transform_node_get_transform (a), &bounds, &outer);
  return gtk_fx_rect_from_graphene (outer);
}

static GskRenderNode *
nth_child (GskRenderNode *container, guint index)
{
  return index < gsk_container_node_get_n_children (container)
             ? gsk_container_node_get_child (container, index)
             : NULL;
}

static FxRect
compare_children (GskRenderNode *a, GskRenderNode *b)
{
  FxRect damage = { 0 };

  for (guint i = 0; nth_child (a, i) || nth_child (b, i); i++)
    damage = fx_rect_join (damage, compare (nth_child (a, i), nth_child (b, i)));
  return damage;
}

static FxRect
compare (GskRenderNode *before, GskRenderNode *after)
{
  if (before == after)
    return (FxRect){ 0 };

  FxRect all = fx_rect_join (gtk_fx_rect_of_node (before), gtk_fx_rect_of_node (after));

  if (!before || !after
      || gsk_render_node_get_node_type (before) != gsk_render_node_get_node_type (after))
    return all;
  if (gsk_render_node_get_node_type (before) == GSK_CONTAINER_NODE)
    return compare_children (before, after);
  if (gsk_render_node_get_node_type (before) == GSK_TRANSFORM_NODE)
    return gsk_transform_equal (gsk_transform_node_get_transform (before),
                                gsk_transform_node_get_transform (after))
               ? compare_transformed (before, after)
               : all;

  ChildGetter get_child = match_wrappers (before, after);

  if (!get_child)
    return are_same_leaves (before, after) ? (FxRect){ 0 } : all;

  FxRect inner = compare (get_child (before), get_child (after));

  return fx_rect_is_empty (inner) ? inner : fx_rect_get_pixels (inner, all);
}

static gboolean
holds_type (GskRenderNode *node, GskRenderNodeType wanted)
{
  GskRenderNodeType type = gsk_render_node_get_node_type (node);
  ChildGetter get_child =
      type == GSK_TRANSFORM_NODE ? gsk_transform_node_get_child : match_wrappers (node, node);

  for (guint i = 0; type == GSK_CONTAINER_NODE && nth_child (node, i); i++)
    if (holds_type (nth_child (node, i), wanted))
      return TRUE;
  return type == wanted || (get_child && holds_type (get_child (node), wanted));
}

/* A backdrop filter, from GTK 4.22, spreads a change beneath it. */
static gboolean
has_backdrop_filter (GskRenderNode *node)
{
  g_autoptr (GEnumClass) types = g_type_class_ref (GSK_TYPE_RENDER_NODE_TYPE);
  const GEnumValue *copy = g_enum_get_value_by_name (types, "GSK_COPY_NODE");

  return copy && node && holds_type (node, copy->value);
}

FxRect
gtk_fx_find_damage (GskRenderNode *before, GskRenderNode *after)
{
  FxRect damage = compare (before, after);

  return !fx_rect_is_empty (damage) && has_backdrop_filter (after)
             ? fx_rect_join (damage, gtk_fx_rect_of_node (after))
             : damage;
}
