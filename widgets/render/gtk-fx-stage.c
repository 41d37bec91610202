/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-stage-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "common/gtk-fx-relayout-private.h"
#include "gtk-fx-album-private.h"
#include "gtk-fx-sight-private.h"
#include "render/software/gtk-fx-software-painter-private.h"

/* In device pixels. A larger stage is drawn at a lower resolution. */
#define MAX_SIDE 16384

/* In µs. A patch is small, so a slow capture of one was a shader being compiled. */
#define LONGEST_PATCH_REST 50000

/* In ms after an effect: then its area and its pictures are given back. */
#define REST 2000

struct GtkFxStage
{
  GtkWidget *owner;
  guint kinds;
  GtkFxStageMode mode;
  gboolean keeps_pictures;
  FxDrawList list;

  FxRect bounds, view;
  GtkFxSight sight;
  GtkFxCanvas canvas;   /* in the list's space */
  GdkFrameClock *clock; /* while it shows */

  /* From the first need until the owner is unrealized. */
  GtkFxDevice *device;
  GtkFxAlbum *album;

  GtkWidget *area; /* from an effect until the rest after it, and only with GL */
  guint rest_source;
  gboolean area_failed;
  gboolean rendered; /* in this frame */
};

/* NULL for software. */
static GtkFxGLPainter *
get_gl_painter (const GtkFxStage *stage)
{
  return stage->device && !stage->area_failed
             ? gtk_fx_device_get_painter (stage->device, stage->owner)
             : NULL;
}

static int
get_max_side (const GtkFxStage *stage)
{
  const GtkFxGLPainter *painter = get_gl_painter (stage);

  return painter ? MIN (gtk_fx_gl_painter_get_max_size (painter), MAX_SIDE) : MAX_SIDE;
}

/* Only GL may be used here: a capture would switch contexts, and a signal could destroy the area. */
static gboolean
render (GtkFxStage *stage)
{
  gtk_fx_gl_painter_paint (get_gl_painter (stage), &stage->list, &stage->canvas);
  gtk_fx_compat_hand_over_gl ();
  stage->rendered = TRUE;
  return TRUE;
}

static void
drop_area (GtkFxStage *stage)
{
  g_clear_handle_id (&stage->rest_source, g_source_remove);
  g_clear_pointer (&stage->area, gtk_widget_unparent);
}

static gboolean
finish_rest (gpointer data)
{
  GtkFxStage *stage = data;

  stage->rest_source = 0;
  drop_area (stage);
  if (!stage->keeps_pictures)
    gtk_fx_album_forget_all (stage->album);
  return G_SOURCE_REMOVE;
}

/* Scrolling moves the owner without laying it out. */
static void
follow_sight (GtkFxStage *stage)
{
  if (fx_rect_is_empty (stage->bounds) || gtk_fx_relayout_must_wait (stage->owner))
    return;

  GtkFxSight sight = gtk_fx_sight_of (stage->owner);

  if (!fx_rect_equal (gtk_fx_sight_crop (&sight, stage->bounds), stage->view)
      || !fx_vec_equal (sight.offset, stage->sight.offset) || sight.scale != stage->sight.scale)
    gtk_widget_queue_allocate (stage->owner);
}

static void
release_clock (GtkFxStage *stage)
{
  if (stage->clock)
    g_signal_handlers_disconnect_by_func (stage->clock, follow_sight, stage);
  g_clear_object (&stage->clock);
}

/* GL objects belong to the display, and would outlive the owner. */
static void
release_device (GtkFxStage *stage)
{
  release_clock (stage);
  drop_area (stage);
  g_clear_pointer (&stage->album, gtk_fx_album_free);
  g_clear_pointer (&stage->device, gtk_fx_device_release);
  stage->mode = GTK_FX_STAGE_IDLE;
}

GtkFxStage *
gtk_fx_stage_new (GtkWidget *owner, guint kinds)
{
  GtkFxStage *stage = g_new0 (GtkFxStage, 1);

  stage->owner = owner;
  stage->kinds = kinds;
  fx_draw_list_init (&stage->list);
  g_signal_connect_swapped (owner, "unrealize", G_CALLBACK (release_device), stage);
  return stage;
}

void
gtk_fx_stage_free (GtkFxStage *stage)
{
  g_signal_handlers_disconnect_by_func (stage->owner, release_device, stage);
  release_device (stage);
  fx_draw_list_clear (&stage->list);
  g_free (stage);
}

gboolean
gtk_fx_stage_warm_up (GtkFxStage *stage)
{
  if (!stage->device)
    {
      stage->device = gtk_fx_device_hold (gtk_widget_get_display (stage->owner));
      stage->album = gtk_fx_album_new (stage->owner, stage->device);
    }
  return gtk_fx_device_warm_up (stage->device, stage->owner, stage->kinds);
}

static void
finish_warming_up (GtkFxStage *stage)
{
  while (gtk_fx_stage_warm_up (stage))
    continue;
}

static void
show (GtkFxStage *stage)
{
  g_clear_handle_id (&stage->rest_source, g_source_remove);
  stage->clock = g_object_ref (gtk_widget_get_frame_clock (stage->owner));
  g_signal_connect_data (stage->clock, "layout", G_CALLBACK (follow_sight), stage, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  if (!get_gl_painter (stage))
    return;

  if (!stage->area)
    {
      stage->area = gtk_fx_device_create_area (stage->device);
      g_signal_connect_swapped (stage->area, "render", G_CALLBACK (render), stage);
      gtk_widget_set_parent (stage->area, stage->owner);
    }
  gtk_widget_set_child_visible (stage->area, TRUE);
}

static void
hide (GtkFxStage *stage)
{
  release_clock (stage);
  stage->rest_source = g_timeout_add (REST, finish_rest, stage);
  if (stage->area)
    gtk_widget_set_child_visible (stage->area, FALSE);
}

void
gtk_fx_stage_set_mode (GtkFxStage *stage, GtkFxStageMode mode)
{
  gboolean was_showing = stage->mode == GTK_FX_STAGE_SHOWING;

  if (stage->mode == mode)
    return;

  stage->mode = mode;
  if (mode != GTK_FX_STAGE_IDLE)
    finish_warming_up (stage);
  if (was_showing == (mode == GTK_FX_STAGE_SHOWING))
    return;

  gtk_fx_album_start_afresh (stage->album);
  (was_showing ? hide : show) (stage);
  gtk_widget_queue_allocate (stage->owner);
}

void
gtk_fx_stage_keep_pictures (GtkFxStage *stage)
{
  stage->keeps_pictures = TRUE;
}

void
gtk_fx_stage_forget (GtkFxStage *stage, gpointer key)
{
  if (stage->album)
    gtk_fx_album_forget (stage->album, key);
}

static FxRect
get_drawn_rect (const GtkFxStage *stage)
{
  FxRect rect = gtk_fx_canvas_get_rect (&stage->canvas);

  return (FxRect){ fx_vec_add (rect.origin, stage->bounds.origin), rect.size };
}

/* An area has a whole scale, so it is stretched until its pixels lie on the screen's. It is painted
 * upside down, so that its rows run as an image's do. */
static void
allocate_area (GtkFxStage *stage, int factor)
{
  FxRect rect = get_drawn_rect (stage);
  int width = stage->canvas.pixel_width / factor, height = stage->canvas.pixel_height / factor;
  GskTransform *place = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (rect.origin.x, rect.origin.y + rect.size.y));

  gtk_widget_measure (stage->area, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (
      stage->area, width, height, -1,
      gsk_transform_scale (place, (float) (rect.size.x / width), (float) (-rect.size.y / height)));
}

void
gtk_fx_stage_allocate (GtkFxStage *stage, FxRect bounds)
{
  int factor = gtk_widget_get_scale_factor (stage->owner);

  stage->bounds = stage->view = bounds;
  stage->canvas = (GtkFxCanvas){ 0 };
  if (stage->mode != GTK_FX_STAGE_SHOWING)
    return;

  stage->sight = gtk_fx_sight_of (stage->owner);
  stage->view = gtk_fx_sight_crop (&stage->sight, bounds);
  if (fx_rect_is_empty (stage->view))
    return;

  /* An area that is larger than a texture crashes GTK. */
  stage->canvas = gtk_fx_sight_cover (&stage->sight, stage->view, factor, get_max_side (stage));
  stage->canvas.origin = fx_vec_sub (stage->canvas.origin, bounds.origin);
  if (stage->area)
    allocate_area (stage, factor);
}

FxRect
gtk_fx_stage_get_bounds (const GtkFxStage *stage)
{
  return stage->bounds;
}

static void
give_up_area (GtkFxStage *stage, const GError *error)
{
  gtk_fx_warn_of_gl_failure (stage->owner, error);
  stage->area_failed = TRUE;
}

FxDrawList *
gtk_fx_stage_begin_frame (GtkFxStage *stage)
{
  if (stage->area && !stage->area_failed && gtk_gl_area_get_error (GTK_GL_AREA (stage->area)))
    give_up_area (stage, gtk_gl_area_get_error (GTK_GL_AREA (stage->area)));

  fx_draw_list_reset (&stage->list);
  return stage->canvas.width > 0 && stage->mode == GTK_FX_STAGE_SHOWING ? &stage->list : NULL;
}

double
gtk_fx_stage_get_pixel (const GtkFxStage *stage)
{
  return gtk_fx_canvas_get_pixel (&stage->canvas);
}

/* The pixels lie on the screen's, so that what is flat on the stage is as sharp as at rest. */
static GtkFxShot
aim (GtkFxStage *stage, GtkFxShot shot, FxRect rect, double zoom)
{
  GtkFxSight sight =
      stage->mode == GTK_FX_STAGE_SHOWING ? stage->sight : gtk_fx_sight_of (stage->owner);

  sight.scale *= zoom;
  shot.size = rect.size;
  shot.longest_rest = G_MAXINT64;
  shot.canvas = gtk_fx_sight_fill (&sight, rect, get_max_side (stage));
  shot.canvas.origin = fx_vec_sub (shot.canvas.origin, rect.origin);
  return shot;
}

static GtkFxShot
aim_at_child (GtkFxStage *stage, GtkWidget *child, FxRect rect, double zoom)
{
  return aim (stage,
              (GtkFxShot){ child, child, gtk_fx_snapshot_child_to_node (child, rect.origin) }, rect,
              zoom);
}

static GtkFxShot
aim_at_drawing (GtkFxStage *stage, gpointer key, GskRenderNode *drawing, FxRect rect)
{
  return aim (stage, (GtkFxShot){ key, stage->owner, gtk_fx_shift_node (drawing, rect.origin) },
              rect, 1);
}

static FxImage *
take (GtkFxStage *stage, GtkFxShot *shot)
{
  shot->is_ahead = stage->mode != GTK_FX_STAGE_SHOWING;
  if (shot->is_ahead)
    gtk_fx_album_start_afresh (stage->album);
  return gtk_fx_album_take (stage->album, shot);
}

static FxImage *
upload (GtkFxStage *stage, FxImage *image)
{
  if (get_gl_painter (stage) && (image->texture == 0 || image->stale_foot > 0))
    {
      gtk_fx_device_make_current (stage->device);
      gtk_fx_gl_painter_upload (image);
    }
  return image;
}

/* These two take the shot's node. */
static FxImage *
capture (GtkFxStage *stage, GtkFxShot shot)
{
  g_autoptr (GskRenderNode) node = shot.node;

  return upload (stage, take (stage, &shot));
}

static double
get_staleness (GtkFxStage *stage, GtkFxShot shot)
{
  g_autoptr (GskRenderNode) node = shot.node;

  return stage->album ? gtk_fx_album_get_staleness (stage->album, &shot) : 1;
}

FxImage *
gtk_fx_stage_capture (GtkFxStage *stage, GtkWidget *child, FxRect rect)
{
  finish_warming_up (stage);
  return capture (stage, aim_at_child (stage, child, rect, 1));
}

double
gtk_fx_stage_get_staleness (GtkFxStage *stage, GtkWidget *child, FxRect rect)
{
  return get_staleness (stage, aim_at_child (stage, child, rect, 1));
}

FxImage *
gtk_fx_stage_capture_drawing (GtkFxStage *stage, gpointer key, GskRenderNode *drawing, FxRect rect)
{
  finish_warming_up (stage);
  return capture (stage, aim_at_drawing (stage, key, drawing, rect));
}

double
gtk_fx_stage_get_drawing_staleness (GtkFxStage *stage,
                                    gpointer key,
                                    GskRenderNode *drawing,
                                    FxRect rect)
{
  return get_staleness (stage, aim_at_drawing (stage, key, drawing, rect));
}

FxImage *
gtk_fx_stage_get_picture (GtkFxStage *stage, gpointer child)
{
  return stage->album ? gtk_fx_album_find (stage->album, child) : NULL;
}

FxImage *
gtk_fx_stage_capture_patch (GtkFxStage *stage, GtkWidget *child, FxRect rect, double zoom)
{
  GtkFxShot shot = aim_at_child (stage, child, rect, zoom);
  g_autoptr (GskRenderNode) node = shot.node;

  shot.longest_rest = LONGEST_PATCH_REST;
  return take (stage, &shot);
}

/* A paintable may show any widget of the window. A texture that repeats must end with its pixels. */
FxImage *
gtk_fx_stage_capture_node (GtkFxStage *stage, gpointer key, GskRenderNode *node, FxVec size)
{
  GtkFxCanvas canvas = gtk_fx_sight_cover (&(GtkFxSight){ .scale = stage->sight.scale },
                                           (FxRect){ .size = size }, 1, get_max_side (stage));
  GtkFxShot shot = {
    key,  GTK_WIDGET (gtk_widget_get_native (stage->owner)),           node,
    size, { size.x, size.y, canvas.pixel_width, canvas.pixel_height }, G_MAXINT64
  };

  return upload (stage, take (stage, &shot));
}

/* GTK draws nothing of an area whose framebuffer the driver refuses, and sets no error. */
static void
snapshot_area (GtkFxStage *stage, GtkSnapshot *snapshot)
{
  g_autoptr (GError) error = NULL;

  stage->rendered = FALSE;
  gtk_widget_queue_draw (stage->area);
  gtk_widget_snapshot_child (stage->owner, stage->area, snapshot);
  if (!stage->rendered
      && gdk_gl_context_get_current () == gtk_gl_area_get_context (GTK_GL_AREA (stage->area))
      && gtk_widget_get_width (stage->area) > 0 && !gtk_fx_gl_painter_check_framebuffer (&error))
    give_up_area (stage, error);
}

static void
paint (GtkFxStage *stage, GtkSnapshot *snapshot)
{
  fx_draw_list_crop_images (&stage->list, gtk_fx_image_get_crop);
  if (stage->area && get_gl_painter (stage))
    snapshot_area (stage, snapshot);
  if (!stage->area || !get_gl_painter (stage))
    gtk_fx_compat_snapshot_pixels (stage->owner, snapshot,
                                   gtk_fx_software_paint (&stage->list, &stage->canvas),
                                   gtk_fx_rect_to_graphene (get_drawn_rect (stage)));
}

gint64
gtk_fx_stage_end_frame (GtkFxStage *stage, GtkSnapshot *snapshot)
{
  if (stage->canvas.width > 0)
    paint (stage, snapshot);
  return gtk_fx_album_collect_setup_time (stage->album);
}
