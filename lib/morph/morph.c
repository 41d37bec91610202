/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "morph.h"

#include "base/vectorize.h"
#include "deform/mesh.h"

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

/* Points that lie side by side, and the weighted sums of where they are in each picture. */
typedef struct
{
  FxVec first;
  double step;
  int count;
  double xs[2][MOST_CELLS + 1], ys[2][MOST_CELLS + 1], weights[MOST_CELLS + 1];
} Row;

FX_VECTORIZED static void
add_line (Row *row, Line line)
{
  const FxVec first = fx_vec_sub (row->first, line.start);
  const double step = row->step;
  const int count = row->count;

#pragma omp simd
  for (int i = 0; i < count; i++)
    {
      double x = first.x + i * step;
      double along = x * line.direction.x + first.y * line.direction.y,
             across = first.y * line.direction.x - x * line.direction.y;
      double past = MIN (along, 0) + MAX (along - line.length, 0);
      double distance = NEAREST + sqrt (past * past + across * across),
             closeness = 1 / (distance * distance);
      double weight = line.length * closeness;

#pragma GCC unroll 2
      for (int side = 0; side < 2; side++)
        {
          row->xs[side][i] += line.spans[side].x * along * closeness
                              + (line.starts[side].x + line.normals[side].x * across) * weight;
          row->ys[side][i] += line.spans[side].y * along * closeness
                              + (line.starts[side].y + line.normals[side].y * across) * weight;
        }
      row->weights[i] += weight;
    }
}

static void
look_up (Row *row, const Line *lines, guint n_lines)
{
  for (guint i = 0; i < n_lines; i++)
    add_line (row, lines[i]);
}

static FxVec
get_found (const Row *row, int index, guint side)
{
  if (row->weights[index] > 0)
    return fx_vec_scale ((FxVec){ row->xs[side][index], row->ys[side][index] },
                         1 / row->weights[index]);
  return (FxVec){ row->first.x + index * row->step, row->first.y };
}

void
fx_morph_look_up (const FxMorph *morph, FxVec point, FxVec found[2])
{
  Line lines[FX_MAX_LINE_PAIRS];
  Row row = { point, 0, 1 };

  look_up (&row, lines, place_lines (morph, lines));
  for (guint side = 0; side < 2; side++)
    found[side] = get_found (&row, 0, side);
}

static guint
count_cells (double length, guint n_lines)
{
  return n_lines == 0 ? 1 : (guint) MIN (ceil (length / CELL), MOST_CELLS);
}

void
fx_morph_draw (const FxMorph *morph, FxImage *const images[2], FxDrawList *list)
{
  Line lines[FX_MAX_LINE_PAIRS] = { 0 };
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

  for (guint down = 0; down <= net.rows; down++)
    {
      Row row = { fx_net_at (net, 0, down), morph->size.x / net.columns, (int) net.columns + 1 };

      look_up (&row, lines, n_lines);
      for (guint side = 0; side < 2; side++)
        for (int i = 0; i < row.count && images[side]; i++)
          {
            FxVec share = fx_rect_get_share (net.rect, get_found (&row, i, side));

            g_array_index (list->vertices, FxVertex, firsts[side] + down * row.count + i) =
                (FxVertex){ (float) (i * row.step), (float) row.first.y, (float) share.x,
                            (float) share.y };
          }
    }
}
