/* Time and memory near each limit, against a tenth as much. Each run is built, moved and drawn by
 * the core alone, in a bin. */
#include "compare.h"

#include "deform/armature.h"
#include "deform/elastic/elastic.h"
#include "deform/jelly/jelly.h"
#include "deform/lattice.h"
#include "deform/tessellation.h"
#include "morph/morph.h"
#include "trail/trails.h"

#include <malloc.h>

#define ROUNDS 5
#define RATE 60
#define FRAMES 120

static const FxVec size = { 600, 400 };

/* The core never looks into an image. */
static FxImage *const image = (FxImage *) &size;
static FxDrawList list;
static size_t peak_bytes;

static size_t
count_bytes (void)
{
  struct mallinfo2 heap = mallinfo2 ();

  return heap.uordblks + heap.hblkhd;
}

static void
end_frame (void)
{
  size_t bytes = count_bytes ();

  peak_bytes = MAX (peak_bytes, bytes);
  fx_draw_list_reset (&list);
}

static FxVec
on_circle (double share, double radius)
{
  return (FxVec){ 0.5 + radius * cos (2 * G_PI * share), 0.5 + radius * sin (2 * G_PI * share) };
}

static FxVec
in_pixels (FxVec shares)
{
  return fx_rect_at ((FxRect){ .size = size }, shares);
}

static void
drag (FxDeformer *deformer)
{
  FxTessellation tessellation;

  fx_tessellation_init (&tessellation);
  fx_deformer_set_shape (deformer, size, NULL);
  for (int frame = 0; frame < FRAMES; frame++)
    {
      deformer->stimulus =
          (FxStimulus){ FALSE, TRUE, .grip = fx_vec_scale (size, 0.5),
                        .hand = in_pixels (on_circle ((double) frame / RATE, 0.1)) };
      fx_deformer_advance (deformer, 1.0 / RATE);
      fx_tessellation_bend (&tessellation, deformer, fx_deformer_get_rect (deformer));
      fx_tessellation_draw (&tessellation, image, (FxRect){ .size = size }, (FxVec){ 0 }, &list);
      end_frame ();
    }
  fx_tessellation_clear (&tessellation);
}

static void
play_armature (guint n_bones, guint n_keyframes)
{
  FxArmature armature;

  fx_armature_init (&armature);
  for (int bone = 0; bone < (int) n_bones; bone++)
    {
      fx_armature_add_bone (&armature, bone - 1, (FxVec){ (double) bone / n_bones, 0.5 },
                            (FxVec){ (bone + 1.0) / n_bones, 0.5 });
      for (guint i = 0; i < n_keyframes; i++)
        fx_armature_add_keyframe (&armature, bone, i, 60 * cos (i) / n_bones);
    }
  armature.playback.playing = armature.playback.loop = TRUE;
  drag (&armature.base);
  fx_armature_clear (&armature);
}

static void
play_bones (guint count)
{
  play_armature (count, 4);
}

static void
play_keyframes (guint count)
{
  play_armature (6, count);
}

static guint
count_along_side (guint n_cells)
{
  return (guint) round (sqrt (n_cells));
}

static void
play_lattice (guint n_cells)
{
  FxNet net = { { .size = { 1, 1 } }, count_along_side (n_cells), count_along_side (n_cells) };
  FxVec points[(FX_CAGE_MAX_CELLS + 1) * (FX_CAGE_MAX_CELLS + 1)];
  FxLattice lattice;

  fx_lattice_init (&lattice);
  lattice.cage.cells[0] = lattice.cage.cells[1] = net.columns;
  for (int time = 0; time < 4; time++)
    {
      for (guint i = 0; i < fx_lattice_count_values (&lattice) / 2; i++)
        {
          points[i] = fx_net_at (net, i % (net.columns + 1), i / (net.columns + 1));
          points[i].y += 0.1 * sin (6 * points[i].x + 3 * time);
        }
      fx_lattice_add_keyframe (&lattice, time, &points[0].x);
    }
  lattice.playback.playing = TRUE;
  drag (&lattice.base);
  fx_lattice_clear (&lattice);
}

static void
play_jelly (guint n_cells)
{
  FxJelly jelly;

  fx_jelly_init (&jelly);
  jelly.tuning.cells[0] = jelly.tuning.cells[1] = count_along_side (n_cells);
  fx_jelly_retune (&jelly);
  drag (&jelly.base);
  fx_jelly_clear (&jelly);
}

static void
play_elastic (guint resolution, guint n_pins)
{
  FxElastic elastic;

  fx_elastic_init (&elastic);
  elastic.tuning.resolution = resolution;
  for (guint i = 0; i < n_pins; i++)
    {
      FxRect pin = { { 0, (double) i / n_pins }, { 0.01, 1.0 / n_pins } };
      FxLoad load = { { 1, (double) i / n_pins }, { 0, 2000.0 / n_pins } };

      g_array_append_val (elastic.pins, pin);
      g_array_append_val (elastic.loads, load);
    }
  fx_elastic_retune (&elastic);
  drag (&elastic.base);
  fx_elastic_clear (&elastic);
}

static void
play_elements (guint count)
{
  play_elastic (count_along_side (count * 3 / 2), 0);
}

static void
play_pins (guint count)
{
  play_elastic (FX_ELASTIC_DEFAULT.resolution, count);
}

static void
play_morph (guint count)
{
  FxLinePair pairs[FX_MAX_LINE_PAIRS];

  for (guint i = 0; i < count; i++)
    for (guint side = 0; side < 2; side++)
      {
        pairs[i].starts[side] = on_circle ((double) i / count, 0.3 + 0.05 * side);
        pairs[i].ends[side] = on_circle ((i + 1.0) / count, 0.3 + 0.05 * side);
      }
  for (int frame = 0; frame < FRAMES; frame++)
    {
      fx_morph_draw (&(FxMorph){ pairs, count, size, (frame + 0.5) / FRAMES },
                     (FxImage *[]){ image, image }, &list);
      end_frame ();
    }
}

/* They are held, so that every point stays. */
static void
draw_trails (guint n_trails, guint n_points)
{
  FxTrails trails;

  fx_trails_init (&trails);
  trails.style.hold = TRUE;
  for (guint key = 0; key < n_trails; key++)
    for (guint i = 0; i < n_points; i++)
      fx_trails_add (&trails, key,
                     (FxTrailSample){ in_pixels (on_circle (i / 200.0, 0.4 - key / 1000.0)), 1,
                                      (double) i / RATE });
  for (int frame = 0; frame < FRAMES; frame++)
    {
      fx_trails_advance (&trails, 1.0 / RATE, 0);
      fx_trails_build (&trails, (FxRect){ .size = size });
      fx_draw_list_begin_stroke (&list, NULL, (FxColor){ .alpha = 1 }, (FxColor){ 0 });
      fx_trails_draw (&trails, &list, (FxVec){ 0 });
      end_frame ();
    }
  fx_trails_clear (&trails);
}

static void
play_trails (guint count)
{
  draw_trails (count, 40);
}

static void
play_points (guint count)
{
  draw_trails (1, count);
}

static void
measure (void (*play) (guint count), guint count, double *time, double *kibibytes)
{
  size_t before = peak_bytes = count_bytes ();
  double start = bench_get_cpu_time ();

  fx_draw_list_init (&list);
  play (count);
  fx_draw_list_clear (&list);
  *time = (bench_get_cpu_time () - start) / FRAMES;
  *kibibytes = (double) (peak_bytes - before) / 1024;
}

int
main (void)
{
  const struct
  {
    const char *name;
    void (*play) (guint count);
    guint counts[2];
  } cases[] = {
    { "bones", play_bones, { 60, 6 } },
    { "key frames", play_keyframes, { 1000, 100 } },
    { "cells of a lattice", play_lattice, { 1024, 100 } },
    { "cells of a jelly's face", play_jelly, { 484, 49 } },
    { "elements", play_elements, { 672, 70 } },
    { "pins and loads", play_pins, { 250, 25 } },
    { "feature lines", play_morph, { 250, 25 } },
    { "trails", play_trails, { 120, 12 } },
    { "points", play_points, { 4000, 400 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *title =
          g_strdup_printf ("%u / %u %s", cases[i].counts[0], cases[i].counts[1], cases[i].name);
      double times[2][ROUNDS], memories[2][ROUNDS];

      for (int round = 0; round < ROUNDS; round++)
        for (int side = 0; side < 2; side++)
          measure (cases[i].play, cases[i].counts[side], &times[side][round],
                   &memories[side][round]);
      bench_report (title, "ms", times[0], times[1], ROUNDS);
      bench_report (title, "KiB", memories[0], memories[1], ROUNDS);
    }
  return 0;
}
