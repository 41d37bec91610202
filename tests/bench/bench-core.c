/* The share of a 240 Hz frame that the core takes to move and draw each effect at its defaults. */
#include "compare.h"
#include "deform/armature.h"
#include "deform/elastic.h"
#include "deform/flock.h"
#include "deform/jelly.h"
#include "deform/lattice.h"
#include "deform/morph.h"
#include "deform/repel.h"
#include "deform/sheet.h"
#include "deform/wall.h"
#include "gallery/tiling.h"
#include "page/scene.h"
#include "scroll/scroller.h"
#include "trail/trails.h"

#define RATE 240
#define SECONDS 2
#define ROUNDS 5

static const FxTiling tiling = { 1280, 160, 4, FALSE, FALSE, 1000 };

static void
add_cells (FxWall *wall, FxDeformer *deformer, FxDrawList *list)
{
  guint columns = fx_mesh_count_lines (&deformer->mesh, 0) - 1,
        rows = fx_mesh_count_lines (&deformer->mesh, 1) - 1;

  fx_wall_reset (wall);
  for (guint i = 0; i < columns * rows; i++)
    {
      FxCell cell = { i % columns, i / columns };
      FxRect frame = fx_mesh_get_cell_rect (&deformer->mesh, cell);

      fx_wall_add (wall, deformer, cell, (FxWallTile){ i, frame, frame });
      fx_wall_draw_tile (wall, fx_wall_tile (wall, i), NULL, frame, (FxVec){ 0 }, list);
    }
}

/* A gallery is hovered over, and a bin is dragged. */
static void
deform (FxDeformer *deformer, gboolean gallery)
{
  FxVec size = gallery ? (FxVec){ 1280, 800 } : (FxVec){ 600, 400 },
        middle = fx_vec_scale (size, 0.5);
  FxDrawList list;
  FxSheet sheet;
  FxWall wall;
  FxMesh mesh;

  fx_draw_list_init (&list);
  fx_sheet_init (&sheet);
  fx_wall_init (&wall);
  fx_mesh_init (&mesh);
  fx_tiling_build_mesh (&tiling, 0, size.y, 160, &mesh);
  fx_deformer_set_shape (deformer, size, gallery ? &mesh : NULL);
  fx_deformer_reset (deformer);

  for (int frame = 0; frame < RATE * SECONDS; frame++)
    {
      FxVec hand = { middle.x * (1 + 0.4 * sin (3.0 * frame / RATE)),
                     middle.y * (1 + 0.4 * sin (4.0 * frame / RATE)) };
      gboolean hovers = gallery || deformer->klass->watches;

      deformer->stimulus = (FxStimulus){ hovers, !hovers, hand, middle, hand };
      fx_deformer_advance (deformer, 1.0 / RATE);
      fx_draw_list_reset (&list);
      if (gallery || deformer->klass->parts)
        add_cells (&wall, deformer, &list);
      else
        {
          fx_sheet_bend (&sheet, deformer);
          fx_sheet_draw (&sheet, NULL, (FxRect){ { -2, -2 }, { size.x + 4, size.y + 4 } },
                         (FxVec){ 0 }, &list);
        }
    }

  fx_draw_list_clear (&list);
  fx_sheet_clear (&sheet);
  fx_wall_clear (&wall);
  fx_mesh_clear (&mesh);
}

static void
deform_bin (gpointer deformer)
{
  deform (deformer, FALSE);
}

static void
deform_gallery (gpointer deformer)
{
  deform (deformer, TRUE);
}

static void
turn_pages (gpointer unused)
{
  FxBook book = { .tuning = { { 1280, 800 }, 40, 0.6, FX_EASING_SQRT }, .pagination = { 100 } };
  FxPageLook look = { .to_canvas = { { { 1, 0 }, 0 }, { { 0, 1 }, 0 } },
                      .canvas_size = book.tuning.size,
                      .shadow = { 0, 0, 0, 0.5 },
                      .pixel = 1 };
  FxDrawList list;

  /* The core never looks into an image. */
  look.faces[0][FX_RECTO] = look.faces[1][FX_RECTO] =
      (FxPageFace){ (FxImage *) &look, { 1, 1, 1, 1 } };
  fx_draw_list_init (&list);
  for (int frame = 0; frame < RATE * SECONDS; frame++)
    {
      fx_book_advance (&book, 1.0 / RATE);
      if (book.n_leaves == 0)
        fx_book_step (&book, TRUE);
      fx_draw_list_reset (&list);
      fx_page_scene_draw (&book, &look, &list);
    }
  fx_draw_list_clear (&list);
}

static void
glide (gpointer unused)
{
  FxScroller scroller = { .tuning = { FX_SCROLL_DEFAULT_FRICTION, 0, TRUE } };

  scroller.axes[1].range = (FxAxisRange){ 0, 1000, 800 };
  for (int frame = 0; frame < RATE * SECONDS; frame++)
    {
      if (!fx_scroller_is_moving (&scroller))
        fx_axis_release (&scroller.axes[1], &scroller.tuning, 5000);
      fx_scroller_advance (&scroller, 1.0 / RATE);
    }
}

static void
draw_trail (gpointer unused)
{
  FxDrawList list;
  FxTrails trails;

  fx_draw_list_init (&list);
  fx_trails_init (&trails);
  for (int frame = 0; frame < RATE * SECONDS; frame++)
    {
      double time = (double) frame / RATE;

      fx_trails_add (
          &trails, 0,
          (FxTrailSample){ { 640 + 450 * sin (3 * time), 400 + 240 * sin (6 * time) }, 1, time });
      fx_trails_advance (&trails, 1.0 / RATE, 0);
      fx_trails_build (&trails, (FxRect){ .size = { 1280, 800 } });
      fx_draw_list_reset (&list);
      fx_draw_list_begin_stroke (&list, NULL, (FxColor){ .alpha = 1 }, (FxColor){ 0 });
      fx_trails_draw (&trails, &list, (FxVec){ 0 });
    }
  fx_trails_clear (&trails);
  fx_draw_list_clear (&list);
}

/* With about as many lines as a face needs. */
static void
morph (gpointer unused)
{
  FxLinePair pairs[16];
  FxDrawList list;

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    for (guint side = 0; side < 2; side++)
      {
        double angle = 2 * G_PI * i / 16, radius = (i % 2 == 0 ? 0.2 : 0.35) + 0.05 * side;

        pairs[i].starts[side] = (FxVec){ 0.5 + radius * cos (angle), 0.5 + radius * sin (angle) };
        pairs[i].ends[side] =
            (FxVec){ 0.5 + radius * cos (angle + 0.3), 0.5 + radius * sin (angle + 0.3) };
      }

  fx_draw_list_init (&list);
  for (int frame = 0; frame < RATE * SECONDS; frame++)
    {
      fx_draw_list_reset (&list);
      fx_morph_draw (
          &(FxMorph){ pairs, G_N_ELEMENTS (pairs), { 600, 400 }, (frame + 0.5) / (RATE * SECONDS) },
          (FxImage *[]){ (FxImage *) pairs, (FxImage *) pairs }, &list);
    }
  fx_draw_list_clear (&list);
}

static void
report_effect (const char *name, void (*run) (gpointer data), gpointer data)
{
  double costs[ROUNDS], frames[ROUNDS];

  for (int round = 0; round < ROUNDS; round++)
    {
      double start = bench_get_cpu_time ();

      run (data);
      costs[round] = (bench_get_cpu_time () - start) / (RATE * SECONDS);
      frames[round] = 1000.0 / RATE;
    }
  bench_report (name, "ms", costs, frames, ROUNDS);
}

static void
report (const char *name, FxDeformer *deformer)
{
  g_autofree char *in_bin = g_strconcat (name, " in a bin", NULL);
  g_autofree char *in_gallery = g_strconcat (name, " in a gallery", NULL);

  report_effect (in_bin, deform_bin, deformer);
  report_effect (in_gallery, deform_gallery, deformer);
}

static void
script (FxLattice *lattice, FxArmature *armature)
{
  FxNet net = { { .size = { 1, 1 } }, FX_LATTICE_DEFAULT_CELLS, FX_LATTICE_DEFAULT_CELLS };
  FxVec points[(FX_LATTICE_DEFAULT_CELLS + 1) * (FX_LATTICE_DEFAULT_CELLS + 1)];

  for (int bone = 0; bone < 4; bone++)
    fx_armature_add_bone (armature, bone - 1, (FxVec){ bone / 4.0, 0.5 },
                          (FxVec){ (bone + 1) / 4.0, 0.5 });
  for (int time = 0; time < 2; time++)
    {
      for (guint i = 0; i < G_N_ELEMENTS (points); i++)
        points[i] = fx_vec_add (fx_net_at (net, i % (net.columns + 1), i / (net.columns + 1)),
                                (FxVec){ 0, 0.1 * sin (2 * i + 3.0 * time) });
      fx_lattice_add_keyframe (lattice, time, &points[0].x);
      for (int bone = 0; bone < 4; bone++)
        fx_armature_add_keyframe (armature, bone, time, 20 * time - 10);
    }
  lattice->playback.playing = lattice->playback.loop = TRUE;
  armature->playback = lattice->playback;
}

int
main (void)
{
  FxRepel repel;
  FxJelly jelly;
  FxElastic elastic;
  FxFlock flock;
  FxLattice lattice;
  FxArmature armature;

  fx_repel_init (&repel);
  fx_jelly_init (&jelly);
  fx_elastic_init (&elastic);
  fx_flock_init (&flock);
  fx_lattice_init (&lattice);
  fx_armature_init (&armature);
  fx_flock_set_playing (&flock, TRUE);
  script (&lattice, &armature);

  report_effect ("curl", turn_pages, NULL);
  report_effect ("glide", glide, NULL);
  report_effect ("trail", draw_trail, NULL);
  report_effect ("morph", morph, NULL);
  report ("repel", &repel.base);
  report ("jelly", &jelly.base);
  report ("elastic", &elastic.base);
  report ("flock", &flock.base);
  report ("lattice", &lattice.base);
  report ("armature", &armature.base);

  fx_repel_clear (&repel);
  fx_jelly_clear (&jelly);
  fx_elastic_clear (&elastic);
  fx_flock_clear (&flock);
  fx_lattice_clear (&lattice);
  fx_armature_clear (&armature);
  return 0;
}
