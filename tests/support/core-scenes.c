#include "core-scenes.h"

#include "deform/armature.h"
#include "deform/elastic/elastic.h"
#include "deform/flock/flock.h"
#include "deform/jelly/jelly.h"
#include "deform/lattice.h"
#include "deform/repel/repel.h"
#include "deform/tessellation.h"
#include "deform/wall.h"
#include "grid/tiling.h"
#include "morph/morph.h"
#include "page/scene.h"
#include "scroll/scroller.h"
#include "trail/trails.h"

#define RATE CORE_SCENE_RATE

typedef struct
{
  FxImage *image;
  CoreFrameFunc watch;
  gpointer data;
  FxDrawList list;
} Player;

static const FxTiling tiling = { 1280, 160, 4, FALSE, FALSE, 1000 };

static void
end_frame (Player *player, int frame)
{
  if (player->watch)
    player->watch (&player->list, frame, player->data);
  fx_draw_list_reset (&player->list);
}

static void
add_cells (FxWall *wall, FxDeformer *deformer, Player *player)
{
  guint columns = fx_mesh_count_lines (&deformer->mesh, 0) - 1,
        rows = fx_mesh_count_lines (&deformer->mesh, 1) - 1;

  fx_wall_reset (wall);
  for (guint i = 0; i < columns * rows; i++)
    {
      FxCell cell = { i % columns, i / columns };
      FxRect frame = fx_mesh_get_cell_rect (&deformer->mesh, cell);

      fx_wall_add (wall, deformer, cell, (FxWallTile){ i, frame, frame });
      fx_wall_draw_tile (wall, fx_wall_tile (wall, i), player->image, frame, (FxVec){ 0 },
                         &player->list);
    }
}

/* A gallery is hovered over, and a bin is dragged. */
static void
deform (Player *player, FxDeformer *deformer, gboolean gallery)
{
  FxVec size = gallery ? (FxVec){ 1280, 800 } : (FxVec){ 600, 400 },
        middle = fx_vec_scale (size, 0.5);
  FxTessellation tessellation;
  FxWall wall;
  FxMesh mesh;

  fx_tessellation_init (&tessellation);
  fx_wall_init (&wall);
  fx_mesh_init (&mesh);
  fx_tiling_build_mesh (&tiling, 0, size.y, 160, &mesh);
  fx_deformer_set_shape (deformer, size, gallery ? &mesh : NULL);
  fx_deformer_reset (deformer);

  for (int frame = 0; frame < CORE_SCENE_FRAMES; frame++)
    {
      FxVec hand = { middle.x * (1 + 0.4 * sin (3.0 * frame / RATE)),
                     middle.y * (1 + 0.4 * sin (4.0 * frame / RATE)) };
      gboolean hovers = gallery || deformer->klass->watches;

      deformer->stimulus = (FxStimulus){ hovers, !hovers, hand, middle, hand };
      fx_deformer_advance (deformer, 1.0 / RATE);
      if (gallery || deformer->klass->parts)
        add_cells (&wall, deformer, player);
      else
        {
          fx_tessellation_bend (&tessellation, deformer, fx_deformer_get_rect (deformer));
          fx_tessellation_draw (&tessellation, player->image,
                                (FxRect){ { -2, -2 }, { size.x + 4, size.y + 4 } }, (FxVec){ 0 },
                                &player->list);
        }
      end_frame (player, frame);
    }

  fx_tessellation_clear (&tessellation);
  fx_wall_clear (&wall);
  fx_mesh_clear (&mesh);
}

static void
turn_pages (Player *player)
{
  FxBook book = { .tuning = { { 1280, 800 }, 40, 0.6, FX_EASING_SQRT }, .pagination = { 100 } };
  FxPageLook look = { .to_canvas = { { { 1, 0 }, 0 }, { { 0, 1 }, 0 } },
                      .canvas_size = book.tuning.size,
                      .shadow = { 0, 0, 0, 0.5 },
                      .pixel = 1 };

  look.faces[0][FX_RECTO] = look.faces[1][FX_RECTO] = (FxPageFace){ player->image, { 1, 1, 1, 1 } };
  for (int frame = 0; frame < CORE_SCENE_FRAMES; frame++)
    {
      fx_book_advance (&book, 1.0 / RATE);
      if (book.n_leaves == 0)
        fx_book_step (&book, TRUE);
      fx_page_scene_draw (&book, &look, &player->list);
      end_frame (player, frame);
    }
}

static void
glide (Player *player)
{
  FxScroller scroller = { .tuning = { FX_SCROLL_DEFAULT_FRICTION, 0, TRUE } };

  scroller.axes[1].range = (FxAxisRange){ 0, 1000, 800 };
  for (int frame = 0; frame < CORE_SCENE_FRAMES; frame++)
    {
      if (!fx_scroller_is_moving (&scroller))
        fx_axis_release (&scroller.axes[1], &scroller.tuning, 5000);
      fx_scroller_advance (&scroller, 1.0 / RATE);
      end_frame (player, frame);
    }
}

static void
draw_trail (Player *player)
{
  FxTrails trails;

  fx_trails_init (&trails);
  for (int frame = 0; frame < CORE_SCENE_FRAMES; frame++)
    {
      double time = (double) frame / RATE;

      fx_trails_add (
          &trails, 0,
          (FxTrailSample){ { 640 + 450 * sin (3 * time), 400 + 240 * sin (6 * time) }, 1, time });
      fx_trails_advance (&trails, 1.0 / RATE, 0);
      fx_trails_build (&trails, (FxRect){ .size = { 1280, 800 } });
      fx_draw_list_begin_stroke (&player->list, NULL, (FxColor){ .alpha = 1 }, (FxColor){ 0 });
      fx_trails_draw (&trails, &player->list, (FxVec){ 0 });
      end_frame (player, frame);
    }
  fx_trails_clear (&trails);
}

/* With about as many lines as a face needs. */
static void
morph (Player *player)
{
  FxLinePair pairs[16];

  for (guint i = 0; i < G_N_ELEMENTS (pairs); i++)
    for (guint side = 0; side < 2; side++)
      {
        double angle = 2 * G_PI * i / 16, radius = (i % 2 == 0 ? 0.2 : 0.35) + 0.05 * side;

        pairs[i].starts[side] = (FxVec){ 0.5 + radius * cos (angle), 0.5 + radius * sin (angle) };
        pairs[i].ends[side] =
            (FxVec){ 0.5 + radius * cos (angle + 0.3), 0.5 + radius * sin (angle + 0.3) };
      }

  for (int frame = 0; frame < CORE_SCENE_FRAMES; frame++)
    {
      fx_morph_draw (
          &(FxMorph){
              pairs, G_N_ELEMENTS (pairs), { 600, 400 }, (frame + 0.5) / CORE_SCENE_FRAMES },
          (FxImage *[]){ player->image, player->image }, &player->list);
      end_frame (player, frame);
    }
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

static void
play_deformer (Player *player, guint which, gboolean gallery)
{
  FxRepel repel;
  FxJelly jelly;
  FxElastic elastic;
  FxFlock flock;
  FxLattice lattice;
  FxArmature armature;
  FxDeformer *deformers[] = { &repel.base, &jelly.base,   &elastic.base,
                              &flock.base, &lattice.base, &armature.base };

  fx_repel_init (&repel);
  fx_jelly_init (&jelly);
  fx_elastic_init (&elastic);
  fx_flock_init (&flock);
  fx_lattice_init (&lattice);
  fx_armature_init (&armature);
  fx_flock_set_playing (&flock, TRUE);
  script (&lattice, &armature);

  deform (player, deformers[which], gallery);

  fx_repel_clear (&repel);
  fx_jelly_clear (&jelly);
  fx_elastic_clear (&elastic);
  fx_flock_clear (&flock);
  fx_lattice_clear (&lattice);
  fx_armature_clear (&armature);
}

static void (*const effects[]) (Player *player) = { turn_pages, glide, draw_trail, morph };

const char *const core_scene_names[] = {
  "curl",        "glide",           "trail",        "morph",
  "repel-bin",   "repel-gallery",   "jelly-bin",    "jelly-gallery",
  "elastic-bin", "elastic-gallery", "flock-bin",    "flock-gallery",
  "lattice-bin", "lattice-gallery", "armature-bin", "armature-gallery",
  NULL,
};

void
core_scene_play (guint index, FxImage *image, CoreFrameFunc watch, gpointer data)
{
  /* The core never looks into an image, and takes NULL for none. */
  Player player = { image ? image : (FxImage *) &tiling, watch, data };

  fx_draw_list_init (&player.list);
  if (index < G_N_ELEMENTS (effects))
    effects[index](&player);
  else
    play_deformer (&player, (index - G_N_ELEMENTS (effects)) / 2,
                   (index - G_N_ELEMENTS (effects)) % 2 == 1);
  fx_draw_list_clear (&player.list);
}
