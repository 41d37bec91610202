/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "scene.h"

#include "board.h"
#include "slices.h"

/* The share of its height that a book gives up at most. */
#define MOST_LEAN 0.07

/* The last part of its swing, in radians, in which a leaf that ends upright lets the book come back. */
#define LEAN_RETURN 0.5

static const FxAffine identity = { { { 1, 0 }, 0 }, { { 0, 1 }, 0 } };

typedef struct
{
  const FxLeaf *leaf;
  FxLighting lighting; /* if it curls */
  double angle;        /* if it is stiff */
  FxPrint front;       /* the side that was up before it went over */
  FxPrint back;
  FxColor shadow;
  FxPolygon ground; /* the canvas, in leaf space */
} Pose;

typedef struct
{
  const FxBook *book;
  const FxPageLook *look;
  Pose poses[FX_BOOK_MAX_LEAVES];
  FxDrawList *list;
} Scene;

static double
get_depth (const FxBook *book, const FxLeaf *leaf, double headroom)
{
  double angle_left = leaf->swing - fx_leaf_get_angle (leaf, &book->tuning);
  double lean =
      MOST_LEAN * (book->pagination.spread ? 1 : fx_smoothstep (angle_left / LEAN_RETURN));

  return fx_board_find_depth (book->tuning.size, 2 * headroom / book->tuning.size.y + lean);
}

FxAffine
fx_page_scene_get_lean (const FxBook *book, double headroom)
{
  FxVec size = book->tuning.size;
  double reach = size.y / 2 + headroom, scale = 1;

  for (const FxLeaf *leaf = book->leaves; leaf < book->leaves + book->n_leaves; leaf++)
    if (leaf->swing > 0)
      {
        FxVec corner = fx_board_map (size, fx_leaf_get_angle (leaf, &book->tuning),
                                     get_depth (book, leaf, headroom), size);

        scale = MIN (scale, reach / (corner.y - size.y / 2));
      }
  return (FxAffine){ { { 1, 0 }, 0 }, { { 0, scale }, (1 - scale) * size.y / 2 } };
}

static FxPrint
print_of (const Scene *scene, guint shown, FxSide side, FxAffine space)
{
  const FxPageLook *look = scene->look;

  return (FxPrint){ look->faces[shown][side],
                    fx_print_map_image (scene->book->tuning.size, side, look->to_canvas),
                    fx_affine_after (look->to_canvas, space), look->pixel };
}

static Pose
pose_of (const Scene *scene, guint index)
{
  const FxTurnTuning *tuning = &scene->book->tuning;
  const FxLeaf *leaf = &scene->book->leaves[index];
  FxPrint recto = print_of (scene, index, FX_RECTO, fx_leaf_get_space (leaf));
  FxPrint verso = print_of (scene, index + 1, FX_VERSO, fx_leaf_get_space (leaf));
  Pose pose = {
    .leaf = leaf,
    .front = leaf->mirrored ? verso : recto,
    .back = leaf->mirrored ? recto : verso,
    .shadow = fx_lighting_shadow_on (recto.face.paper, scene->look->shadow),
    .ground = fx_polygon_rectangle ((FxVec){ 0, 0 }, scene->look->canvas_size, FALSE),
  };

  fx_polygon_map (&pose.ground, fx_affine_invert (recto.to_canvas));
  if (leaf->swing > 0)
    {
      pose.angle = fx_leaf_get_angle (leaf, tuning);
      return pose;
    }

  FxCurl curl = fx_leaf_get_curl (leaf, tuning);

  /* Antialiasing would make a speck of a sliver that is far thinner than a pixel. */
  if (fx_curl_lifted_length (&curl, tuning->size) < scene->look->pixel / 8)
    curl = fx_curl_flat (tuning->size);

  /* A roll thinner than a pixel cannot hold an edge: draw the fold that has the same flap. */
  if (curl.radius < scene->look->pixel)
    curl = (FxCurl){ fx_linear_above (curl.past_axis, G_PI_2 * curl.radius), 0 };
  pose.lighting = fx_lighting_for_curl (curl, tuning->size);
  return pose;
}

/* Leaves out what the flat part of the nearest leaf hides. */
static void
add_page_beneath (const Scene *scene, FxSide side)
{
  guint n_leaves = scene->book->n_leaves;
  FxLeaf lying = { .mirrored = side == FX_VERSO };
  FxPrint print =
      print_of (scene, side == FX_RECTO ? n_leaves : 0, side, fx_leaf_get_space (&lying));
  FxFacet facet = { fx_polygon_rectangle ((FxVec){ 0, 0 }, scene->book->tuning.size, FALSE) };

  if (!print.face.image)
    return;

  /* A book that leans has its head and foot between pixels. */
  facet.outline.soft[0] = facet.outline.soft[2] =
      fx_page_scene_get_lean (scene->book, scene->look->headroom).y.offset > print.pixel / 256;

  const Pose *cover = n_leaves > 0 ? &scene->poses[side == FX_RECTO ? n_leaves - 1 : 0] : NULL;

  if (cover && cover->leaf->swing == 0 && cover->leaf->mirrored == lying.mirrored)
    fx_polygon_clip (&facet.outline,
                     fx_linear_above (cover->lighting.curl.past_axis, -2 * print.pixel), FALSE);
  fx_draw_list_begin_surface (scene->list, print.face.image);
  fx_print_add_facet (&print, &facet, identity, scene->list);
}

static void
add_shadow (const Scene *scene, const Pose *pose, FxShadow shadow)
{
  fx_shadow_map (&shadow, pose->front.to_canvas);
  fx_draw_list_add_shadow (scene->list, &shadow);
}

static void
add_board (const Scene *scene, const Pose *pose, const FxPrint *print)
{
  FxVec size = scene->book->tuning.size;

  add_shadow (
      scene, pose,
      fx_lighting_board_shadow (size, pose->angle, pose->leaf->swing, pose->shadow, &pose->ground));
  fx_board_draw (size, pose->angle, get_depth (scene->book, pose->leaf, scene->look->headroom),
                 print, scene->list);
}

static void
add_front (const Scene *scene, const Pose *pose)
{
  if (pose->leaf->swing == 0)
    {
      add_shadow (scene, pose, fx_lighting_roll_shadow (&pose->lighting, pose->shadow));
      fx_slices_draw (&pose->lighting, &pose->front, FX_SLICES_FRONT, scene->list);
    }
  else if (pose->angle <= G_PI_2)
    add_board (scene, pose, &pose->front);
}

static void
add_back (const Scene *scene, const Pose *pose)
{
  gboolean printed = scene->book->pagination.spread;

  if (pose->leaf->swing == 0)
    {
      add_shadow (scene, pose,
                  fx_lighting_flap_shadow (&pose->lighting, pose->shadow, &pose->ground));
      fx_slices_draw (&pose->lighting, printed ? &pose->back : &pose->front,
                      printed ? FX_SLICES_BACK : FX_SLICES_BLANK_BACK, scene->list);
    }
  else if (pose->angle > G_PI_2)
    add_board (scene, pose, &pose->back);
}

/* Adds one part of each leaf that was lifted from one side. On the recto earlier leaves lie on top,
 * and on the verso later ones. */
static void
add_stack (const Scene *scene, gboolean mirrored, gboolean backs)
{
  guint n_leaves = scene->book->n_leaves;
  gboolean on_verso = mirrored != backs;

  for (guint i = 0; i < n_leaves; i++)
    {
      const Pose *pose = &scene->poses[on_verso ? i : n_leaves - 1 - i];

      if (pose->leaf->mirrored == mirrored)
        (backs ? add_back : add_front) (scene, pose);
    }
}

void
fx_page_scene_draw (const FxBook *book, const FxPageLook *look, FxDrawList *list)
{
  Scene scene = { .book = book, .look = look, .list = list };
  gboolean lead_mirrored = FALSE;

  for (guint i = 0; i < book->n_leaves; i++)
    {
      scene.poses[i] = pose_of (&scene, i);
      lead_mirrored |= book->leaves[i].opening == book->lead && book->leaves[i].mirrored;
    }

  add_page_beneath (&scene, FX_RECTO);
  add_page_beneath (&scene, FX_VERSO);
  add_stack (&scene, FALSE, FALSE);
  add_stack (&scene, TRUE, FALSE);

  /* Where flaps from both sides cross, the newest leaf is on top. */
  add_stack (&scene, !lead_mirrored, TRUE);
  add_stack (&scene, lead_mirrored, TRUE);
}
