/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "morph.h"

#include "mesh.h"

/* A line's weight is its length over (this many px + its distance)^2. It is small, so that on a line
 * no other counts. */
#define NEAREST 0.01

/* In px. The warp is worked out at the corners of cells of this size, or of this many along a side. */
#define CELL 5
#define MOST_CELLS 128

/* In px. A line that turns right round has no direction half way. */
#define LEAST_LENGTH 1e-6

/* A line as it lies now, and where its frame of (share along, px across) is in each picture. */
typedef struct
{
  FxVec start, direction;
  double length;
  FxVec starts[2], spans[2], normals[2];
} Line;

static guint
place_lines (const FxMorph *morph, Line *lines)
{
  FxRect rect = { .size = morph->size };
  guint count = 0;

  for (const FxLinePair *pair = morph->pairs; pair < morph->pairs + morph->n_pairs; pair++)
    {
      Line *line = &lines[count];

      for (guint i = 0; i < 2; i++)
        {
          line->starts[i] = fx_rect_at (rect, pair->starts[i]);
          line->spans[i] = fx_vec_sub (fx_rect_at (rect, pair->ends[i]), line->starts[i]);
          line->normals[i] = fx_vec_scale (fx_vec_perpendicular (line->spans[i]),
                                           1 / MAX (fx_vec_length (line->spans[i]), LEAST_LENGTH));
        }

      FxVec span = fx_vec_lerp (line->spans[0], line->spans[1], morph->progress);

      line->start = fx_vec_lerp (line->starts[0], line->starts[1], morph->progress);
      line->length = fx_vec_length (span);
      line->direction = fx_vec_scale (span, 1 / MAX (line->length, LEAST_LENGTH));
      count += line->length >= LEAST_LENGTH;
    }
  return count;
}

static void
look_up (const Line *lines, guint count, FxVec point, FxVec found[2])
{
  FxVec sums[2] = { 0 };
  double total = 0;

  for (const Line *line = lines; line < lines + count; line++)
    {
      FxVec place = fx_vec_sub (point, line->start);
      double along = fx_vec_dot (place, line->direction),
             across = fx_vec_cross (line->direction, place);
      double past = along - fx_clamp (along, 0, line->length);
      double distance = NEAREST + sqrt (past * past + across * across),
             closeness = 1 / (distance * distance);
      double weight = line->length * closeness;

      for (guint i = 0; i < 2; i++)
        sums[i] = fx_vec_add (
            fx_vec_add (sums[i], fx_vec_scale (line->spans[i], along * closeness)),
            fx_vec_scale (fx_vec_add (line->starts[i], fx_vec_scale (line->normals[i], across)),
                          weight));
      total += weight;
    }
  for (guint i = 0; i < 2; i++)
    found[i] = total > 0 ? fx_vec_scale (sums[i], 1 / total) : point;
}

void
fx_morph_look_up (const FxMorph *morph, FxVec point, FxVec found[2])
{
  Line lines[FX_MAX_LINE_PAIRS];

  look_up (lines, place_lines (morph, lines), point, found);
}

static guint
count_cells (double length, guint n_lines)
{
  return n_lines == 0 ? 1 : (guint) MIN (ceil (length / CELL), MOST_CELLS);
}

void
fx_morph_draw (const FxMorph *morph, FxImage *const images[2], FxDrawList *list)
{
  Line lines[FX_MAX_LINE_PAIRS];
  guint n_lines = place_lines (morph, lines), firsts[2];
  FxNet net = { { .size = morph->size },
                count_cells (morph->size.x, n_lines),
                count_cells (morph->size.y, n_lines) };

  for (guint i = 0; i < 2; i++)
    {
      firsts[i] = list->vertices->len;
      if (images[i])
        fx_draw_list_add_mesh (list, images[i], net.columns + 1, net.rows + 1,
                               i == 0 ? 1 - morph->progress : morph->progress, TRUE);
    }

  for (guint vertex = 0; vertex < fx_net_count_points (net); vertex++)
    {
      FxVec point = fx_net_at (net, vertex % (net.columns + 1), vertex / (net.columns + 1)),
            found[2];

      look_up (lines, n_lines, point, found);
      for (guint i = 0; i < 2; i++)
        if (images[i])
          g_array_index (list->vertices, FxVertex, firsts[i] + vertex) =
              (FxVertex){ (float) point.x, (float) point.y, (float) (found[i].x / morph->size.x),
                          (float) (found[i].y / morph->size.y) };
    }
}
