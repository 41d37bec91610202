/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "trails.h"

/* In px from the origin. Within this a kept trail is smoothed, for any size that its view may get. */
#define KEPT_REACH 32768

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
  g_queue_clear_full (&trails->kept, entry_free);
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

static void
note_drawing (FxTrails *trails)
{
  trails->quiet = 0;
  trails->fresh = TRUE;
}

static gboolean
is_to_be_kept (const FxTrails *trails, const FxTrail *trail)
{
  return trails->style.persistent && !trail->ended && !trail->bare;
}

static void
keep (FxTrails *trails, guint index)
{
  g_queue_push_tail (&trails->kept, g_ptr_array_steal_index (trails->entries, index));
}

static void
make_room (FxTrails *trails)
{
  if (trails->entries->len < FX_TRAILS_MAX)
    return;

  if (is_to_be_kept (trails, &entry_at (trails, 0)->trail))
    keep (trails, 0);
  else
    g_ptr_array_remove_index (trails->entries, 0);
}

static FxTrail *
feed (FxTrails *trails, guint64 key, FxTrailSample sample)
{
  int index = find_open (trails, key);
  Entry *entry = index >= 0 ? g_ptr_array_steal_index (trails->entries, index) : g_new (Entry, 1);

  if (index < 0)
    {
      entry->key = key;
      fx_trail_init (&entry->trail);
    }
  make_room (trails);
  g_ptr_array_add (trails->entries, entry);
  fx_trail_add (&entry->trail, &trails->style, sample);
  return &entry->trail;
}

/* A persistent trail that is full goes on as a new one, so that it loses nothing. */
void
fx_trails_add (FxTrails *trails, guint64 key, FxTrailSample sample)
{
  const FxTrail *trail = feed (trails, key, sample);

  if (is_to_be_kept (trails, trail) && trail->points->len - trail->tail >= FX_TRAIL_MAX_POINTS)
    {
      keep (trails, trails->entries->len - 1);
      feed (trails, key, sample);
    }
  if (!sample.bare)
    note_drawing (trails);
}

void
fx_trails_end (FxTrails *trails, guint64 key)
{
  int index = find_open (trails, key);

  if (index < 0)
    return;

  note_drawing (trails);
  if (is_to_be_kept (trails, &entry_at (trails, index)->trail))
    keep (trails, index);
  else
    fx_trail_end (&entry_at (trails, index)->trail, &trails->style);
}

GArray *
fx_trails_take_kept (FxTrails *trails)
{
  Entry *entry = g_queue_pop_head (&trails->kept);

  if (!entry)
    return NULL;

  GArray *segments = g_array_new (FALSE, FALSE, sizeof (FxSegment));

  fx_path_build (trails->path, &entry->trail, trails->style.smoothing,
                 (FxRect){ .size = { KEPT_REACH, KEPT_REACH } }, FX_TRAILS_MAX_SEGMENTS);
  if (trails->style.width > 0)
    fx_strip_build (segments, trails->path, &trails->style, trails->texture, 1);
  entry_free (entry);
  return segments;
}

void
fx_trails_remove_all (FxTrails *trails)
{
  g_queue_clear_full (&trails->kept, entry_free);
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
  trails->quiet += trails->fresh ? 0 : seconds;
  trails->fresh = FALSE;
  for (guint i = trails->entries->len; i-- > 0;)
    {
      FxTrail *trail = &entry_at (trails, i)->trail;
      double overdue = trails->quiet - trails->style.linger;
      double ageing = trail->lingers ? fx_clamp (overdue, 0, seconds) : seconds;

      trail->lingers = trail->lingers && overdue < 0;
      if (!fx_trail_advance (trail, &trails->style, ageing))
        g_ptr_array_remove_index (trails->entries, i);
    }
}

double
fx_trails_get_rest (const FxTrails *trails)
{
  double rest = INFINITY;

  for (guint i = 0; i < trails->entries->len; i++)
    {
      const FxTrail *trail = &entry_at (trails, i)->trail;

      rest = fmin (rest, trail->lingers ? trails->style.linger - trails->quiet
                                        : fx_trail_get_rest (trail, &trails->style));
    }
  return fmax (rest, 0);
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
      if (fx_trail_has_dot (trail, style))
        {
          g_array_set_size (trails->path, 1);
          fx_strip_build (trails->segments, trails->path, style, trails->texture, 1);
        }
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
