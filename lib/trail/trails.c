/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "trails.h"

typedef struct
{
  guint64 key;
  FxTrail trail;
} Entry;

static void
entry_free (gpointer data)
{
  fx_trail_clear (&((Entry *) data)->trail);
  g_free (data);
}

static Entry *
entry_at (const FxTrails *trails, guint index)
{
  return g_ptr_array_index (trails->entries, index);
}

void
fx_trails_init (FxTrails *trails)
{
  *trails = (FxTrails){
    .style = { .lifetime = 0.3, .width = 12, .taper = 1 },
    .texture = { .period = 1 },
    .entries = g_ptr_array_new_with_free_func (entry_free),
    .path = g_array_new (FALSE, FALSE, sizeof (FxPathVertex)),
    .segments = g_array_new (FALSE, FALSE, sizeof (FxSegment)),
  };
}

void
fx_trails_clear (FxTrails *trails)
{
  g_clear_pointer (&trails->entries, g_ptr_array_unref);
  g_clear_pointer (&trails->path, g_array_unref);
  g_clear_pointer (&trails->segments, g_array_unref);
}

static int
find_open (const FxTrails *trails, guint64 key)
{
  int index = (int) trails->entries->len - 1;

  while (index >= 0
         && (entry_at (trails, index)->key != key || entry_at (trails, index)->trail.ended))
    index--;
  return index;
}

gboolean
fx_trails_is_open (const FxTrails *trails, guint64 key)
{
  return find_open (trails, key) >= 0;
}

void
fx_trails_add (FxTrails *trails, guint64 key, FxTrailSample sample)
{
  int index = find_open (trails, key);
  Entry *entry = index >= 0 ? g_ptr_array_steal_index (trails->entries, index) : g_new (Entry, 1);

  if (index < 0)
    {
      entry->key = key;
      fx_trail_init (&entry->trail);
    }
  if (trails->entries->len == FX_TRAILS_MAX)
    g_ptr_array_remove_index (trails->entries, 0);
  g_ptr_array_add (trails->entries, entry);
  fx_trail_add (&entry->trail, &trails->style, sample);
}

void
fx_trails_end (FxTrails *trails, guint64 key)
{
  int index = find_open (trails, key);

  if (index >= 0)
    fx_trail_end (&entry_at (trails, index)->trail, &trails->style);
}

void
fx_trails_remove_all (FxTrails *trails)
{
  g_ptr_array_set_size (trails->entries, 0);
}

void
fx_trails_finish (FxTrails *trails)
{
  for (guint i = trails->entries->len; i-- > 0;)
    if (!fx_trail_is_held (&entry_at (trails, i)->trail, &trails->style))
      g_ptr_array_remove_index (trails->entries, i);
}

void
fx_trails_advance (FxTrails *trails, double seconds, double pan_speed)
{
  FxStripTexture *texture = &trails->texture;

  texture->pan = fmod (texture->pan + pan_speed * seconds / texture->period, 1);
  for (guint i = trails->entries->len; i-- > 0;)
    if (!fx_trail_advance (&entry_at (trails, i)->trail, &trails->style, seconds))
      g_ptr_array_remove_index (trails->entries, i);
}

gboolean
fx_trails_is_ageing (const FxTrails *trails)
{
  for (guint i = 0; i < trails->entries->len; i++)
    if (!fx_trail_is_held (&entry_at (trails, i)->trail, &trails->style))
      return TRUE;
  return FALSE;
}

static void
build_strips (FxTrails *trails, FxRect view)
{
  const FxTrailStyle *style = &trails->style;
  FxVec margin = { style->width / 2 + 1, style->width / 2 + 1 };
  FxRect near = { fx_vec_sub (view.origin, margin),
                  fx_vec_add (view.size, fx_vec_scale (margin, 2)) };

  for (guint i = trails->entries->len; i-- > 0 && trails->segments->len < FX_TRAILS_MAX_SEGMENTS;)
    {
      const FxTrail *trail = &entry_at (trails, i)->trail;

      fx_path_build (trails->path, trail, style->smoothing, near,
                     FX_TRAILS_MAX_SEGMENTS - trails->segments->len);
      fx_strip_build (trails->segments, trails->path, style, trails->texture,
                      fx_trail_get_opacity (trail, style));
    }
}

FxRect
fx_trails_build (FxTrails *trails, FxRect view)
{
  GArray *segments = trails->segments;
  FxVec low = { INFINITY, INFINITY }, high = { -INFINITY, -INFINITY };
  double area = 0;
  guint kept = 0;

  g_array_set_size (segments, 0);
  if (trails->style.width > 0)
    build_strips (trails, view);

  for (guint i = 0; i < MIN (segments->len, FX_TRAILS_MAX_SEGMENTS) && area < FX_TRAILS_MAX_AREA;
       i++)
    {
      FxSegment segment = g_array_index (segments, FxSegment, i);
      FxPolygon outline = fx_segment_get_outline (&segment, view, 1);
      FxVec from, to;

      if (outline.n_points == 0)
        continue;

      fx_polygon_bounds (&outline, &from, &to);
      low = (FxVec){ MIN (low.x, from.x), MIN (low.y, from.y) };
      high = (FxVec){ MAX (high.x, to.x), MAX (high.y, to.y) };
      area += fabs (fx_polygon_signed_area (&outline));
      g_array_index (segments, FxSegment, kept++) = segment;
    }
  g_array_set_size (segments, kept);
  if (kept == 0)
    return (FxRect){ 0 };
  return fx_rect_get_pixels ((FxRect){ low, fx_vec_sub (high, low) }, view);
}

void
fx_trails_draw (const FxTrails *trails, FxDrawList *list, FxVec origin)
{
  for (guint i = 0; i < trails->segments->len; i++)
    {
      FxSegment segment = g_array_index (trails->segments, FxSegment, i);

      segment.start = fx_vec_sub (segment.start, origin);
      fx_draw_list_add_segment (list, &segment);
    }
}
