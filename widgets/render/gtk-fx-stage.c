/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-stage-private.h"

#include "common/gtk-fx-compat-private.h"
#include "render/gl/gtk-fx-gl-painter-private.h"
#include "render/software/gtk-fx-software-painter-private.h"

/* A larger stage is drawn at a lower resolution. In device pixels; the area is that of 8K. */
#define MAX_SIDE 16384
#define MAX_AREA (7680.0 * 4320)

/* After capturing a changing child, the stage waits this many times as long as that took. */
#define REFRESH_REST 4

/* In µs. A patch is small, so a slow capture of one was a shader being compiled. */
#define LONGEST_PATCH_REST 50000

typedef struct
{
  FxImage image;
  gint64 next_refresh; /* µs; 0 until the running effect has shown it */
} Capture;

struct GtkFxStage
{
  GtkWidget *owner;
  guint kinds;
  GtkFxStageMode mode;
  FxRect bounds;
  GtkFxCanvas canvas;
  FxDrawList list;

  GHashTable *captures; /* by child, or by key */
  guint refresh_source;
  gint64 setup_time; /* µs, in this frame */

  GtkWidget *area;            /* NULL until an effect is near, and with no GL */
  GtkFxGLPainter *gl_painter; /* while the area is realized and works */
  gboolean gl_failed;
  gboolean rendered; /* in this frame */
};

static void
capture_free (gpointer data)
{
  Capture *capture = data;

  gtk_fx_image_clear (&capture->image);
  g_free (capture);
}

static void
make_current (GtkFxStage *stage)
{
  gdk_gl_context_make_current (gtk_gl_area_get_context (GTK_GL_AREA (stage->area)));
}

/* GL objects belong to the display, not to the area, and would outlive it. */
static void
release_gl (GtkFxStage *stage)
{
  GHashTableIter iter;
  Capture *capture;

  if (!stage->gl_painter)
    return;

  make_current (stage);
  g_hash_table_iter_init (&iter, stage->captures);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &capture))
    gtk_fx_gl_painter_release (&capture->image);
  g_clear_pointer (&stage->gl_painter, gtk_fx_gl_painter_free);
}

static void
give_up_gl (GtkFxStage *stage, const GError *error)
{
  g_warning ("%s cannot draw with GL and draws in software instead: %s",
             G_OBJECT_TYPE_NAME (stage->owner), error->message);
  release_gl (stage);
  stage->gl_failed = TRUE;
}

static void
set_up_gl (GtkFxStage *stage)
{
  const GError *area_error = gtk_gl_area_get_error (GTK_GL_AREA (stage->area));
  g_autoptr (GError) error = NULL;

  if (stage->gl_failed)
    return;

  if (!area_error)
    {
      make_current (stage);
      stage->gl_painter = gtk_fx_gl_painter_new (stage->kinds, &error);
    }
  if (!stage->gl_painter)
    give_up_gl (stage, area_error ? area_error : error);
}

/* Only GL may be used here: a capture would switch contexts, and a signal could destroy the area. */
static gboolean
render (GtkFxStage *stage)
{
  if (stage->gl_painter)
    gtk_fx_gl_painter_paint (stage->gl_painter, &stage->list, &stage->canvas);
  stage->rendered = TRUE;
  return TRUE;
}

static void
realize_area (GtkFxStage *stage)
{
  /* Having no GL at all is an ordinary set-up, not a fault. */
  if (stage->gl_failed || !gdk_display_prepare_gl (gtk_widget_get_display (stage->owner), NULL))
    return;

  if (!stage->area)
    {
      stage->area = gtk_fx_compat_gl_area_new ();
      gtk_widget_set_can_target (stage->area, FALSE);
      gtk_widget_set_child_visible (stage->area, FALSE);
      gtk_widget_set_parent (stage->area, stage->owner);
      g_object_connect (stage->area, "swapped-signal-after::realize", set_up_gl, stage,
                        "swapped-signal::unrealize", release_gl, stage, "swapped-signal::render",
                        render, stage, NULL);
    }
  gtk_widget_realize (stage->area);
}

GtkFxStage *
gtk_fx_stage_new (GtkWidget *owner, guint kinds)
{
  GtkFxStage *stage = g_new0 (GtkFxStage, 1);

  stage->owner = owner;
  stage->kinds = kinds;
  stage->captures = g_hash_table_new_full (NULL, NULL, NULL, capture_free);
  fx_draw_list_init (&stage->list);
  g_signal_connect (owner, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  return stage;
}

void
gtk_fx_stage_free (GtkFxStage *stage)
{
  release_gl (stage);
  if (stage->area)
    {
      g_signal_handlers_disconnect_by_data (stage->area, stage);
      gtk_widget_unparent (stage->area);
    }
  g_clear_handle_id (&stage->refresh_source, g_source_remove);
  g_hash_table_unref (stage->captures);
  fx_draw_list_clear (&stage->list);
  g_free (stage);
}

void
gtk_fx_stage_set_mode (GtkFxStage *stage, GtkFxStageMode mode)
{
  GHashTableIter iter;
  Capture *capture;

  if (stage->mode == mode)
    return;
  stage->mode = mode;

  g_clear_handle_id (&stage->refresh_source, g_source_remove);
  g_hash_table_iter_init (&iter, stage->captures);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &capture))
    capture->next_refresh = 0;

  if (mode != GTK_FX_STAGE_IDLE)
    realize_area (stage);
  if (stage->area)
    gtk_widget_set_child_visible (stage->area, mode == GTK_FX_STAGE_SHOWING && stage->gl_painter);
  gtk_widget_queue_allocate (stage->owner);
}

void
gtk_fx_stage_forget (GtkFxStage *stage, gpointer key)
{
  Capture *capture = g_hash_table_lookup (stage->captures, key);

  if (capture && capture->image.texture != 0)
    {
      make_current (stage);
      gtk_fx_gl_painter_release (&capture->image);
    }
  g_hash_table_remove (stage->captures, key);
}

static int
get_max_side (const GtkFxStage *stage)
{
  return stage->gl_painter ? MIN (gtk_fx_gl_painter_get_max_size (stage->gl_painter), MAX_SIDE)
                           : MAX_SIDE;
}

void
gtk_fx_stage_allocate (GtkFxStage *stage, FxRect bounds)
{
  int width = (int) bounds.size.x, height = (int) bounds.size.y;

  stage->bounds = bounds;
  stage->canvas = (GtkFxCanvas){ 0 };
  if (width <= 0 || height <= 0)
    return;

  /* An area that is larger than a texture crashes GTK, so a smaller one is stretched. */
  int scale = gtk_widget_get_scale_factor (stage->owner);
  double fit_side = (double) get_max_side (stage) / MAX (width, height);
  double fit_area = sqrt (MAX_AREA / width / height);
  double shrink = MIN (1, MIN (fit_side, fit_area) / scale);
  int area_width = MAX (1, (int) (width * shrink));
  int area_height = MAX (1, (int) (height * shrink));

  stage->canvas = (GtkFxCanvas){ width, height, area_width * scale, area_height * scale };
  if (stage->area && gtk_widget_get_child_visible (stage->area))
    {
      /* It is painted upside down, so that its rows run as an image's do. */
      GskTransform *place = gsk_transform_translate (
          NULL, &GRAPHENE_POINT_INIT (bounds.origin.x, bounds.origin.y + height));

      gtk_widget_measure (stage->area, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_allocate (stage->area, area_width, area_height, -1,
                           gsk_transform_scale (place, (float) width / (float) area_width,
                                                (float) -height / (float) area_height));
    }
}

FxRect
gtk_fx_stage_get_bounds (const GtkFxStage *stage)
{
  return stage->bounds;
}

FxDrawList *
gtk_fx_stage_begin_frame (GtkFxStage *stage)
{
  const GError *error =
      stage->gl_painter ? gtk_gl_area_get_error (GTK_GL_AREA (stage->area)) : NULL;

  if (error)
    give_up_gl (stage, error);

  stage->setup_time = 0;
  fx_draw_list_reset (&stage->list);
  return stage->canvas.width > 0 ? &stage->list : NULL;
}

double
gtk_fx_stage_get_pixel (const GtkFxStage *stage)
{
  return gtk_fx_canvas_get_pixel (&stage->canvas);
}

static gboolean
refresh (gpointer data)
{
  GtkFxStage *stage = data;

  stage->refresh_source = 0;
  gtk_widget_queue_draw (stage->owner);
  return G_SOURCE_REMOVE;
}

/* A size at a multiple of the stage's resolution. */
static GtkFxCanvas
canvas_for_size (const GtkFxStage *stage, FxVec size, double zoom)
{
  const GtkFxCanvas *whole = &stage->canvas;
  double pixel_width = round (zoom * size.x * whole->pixel_width / whole->width);
  double pixel_height = round (zoom * size.y * whole->pixel_height / whole->height);

  return (GtkFxCanvas){ (int) size.x, (int) size.y,
                        (int) fx_clamp (pixel_width, 1, get_max_side (stage)),
                        (int) fx_clamp (pixel_height, 1, get_max_side (stage)) };
}

static FxImage *
capture_image (
    GtkFxStage *stage, gpointer key, GskRenderNode *node, GtkFxCanvas canvas, gint64 longest_rest)
{
  Capture *capture = g_hash_table_lookup (stage->captures, key);
  gint64 start = g_get_monotonic_time ();

  if (!capture)
    {
      capture = g_new0 (Capture, 1);
      g_hash_table_insert (stage->captures, key, capture);
    }

  FxImage *image = &capture->image;
  gboolean fits = gtk_fx_image_has_size (image, &canvas);

  if (fits && gtk_fx_image_shows (image, node))
    capture->next_refresh = MAX (capture->next_refresh, 1);
  else if (fits && start < capture->next_refresh)
    {
      /* This may have been the child's last change, so a frame must follow. */
      if (stage->refresh_source == 0)
        stage->refresh_source =
            g_timeout_add ((capture->next_refresh - start) / 1000 + 1, refresh, stage);
    }
  else
    {
      gtk_fx_image_render (image, gtk_native_get_renderer (gtk_widget_get_native (stage->owner)),
                           node, &canvas);

      gint64 cost = g_get_monotonic_time () - start;

      if (capture->next_refresh == 0)
        stage->setup_time += cost;
      capture->next_refresh = start + cost + MIN (REFRESH_REST * cost, longest_rest);
    }
  return image;
}

FxImage *
gtk_fx_stage_capture_node (GtkFxStage *stage, gpointer key, GskRenderNode *node, FxVec size)
{
  FxImage *image = capture_image (stage, key, node, canvas_for_size (stage, size, 1), G_MAXINT64);

  if (stage->gl_painter && image->uploaded != image->serial)
    {
      make_current (stage);
      gtk_fx_gl_painter_upload (image);
    }
  return image;
}

FxImage *
gtk_fx_stage_capture_patch (GtkFxStage *stage, GtkWidget *child, FxRect rect, double zoom)
{
  g_autoptr (GskRenderNode) node = gtk_fx_snapshot_child_to_node (child, rect.origin);

  return capture_image (stage, child, node, canvas_for_size (stage, rect.size, zoom),
                        LONGEST_PATCH_REST);
}

FxImage *
gtk_fx_stage_capture (GtkFxStage *stage, GtkWidget *child, FxRect rect)
{
  g_autoptr (GskRenderNode) node = gtk_fx_snapshot_child_to_node (child, rect.origin);

  return gtk_fx_stage_capture_node (stage, child, node, rect.size);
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
    give_up_gl (stage, error);
}

gint64
gtk_fx_stage_end_frame (GtkFxStage *stage, GtkSnapshot *snapshot)
{
  if (stage->mode != GTK_FX_STAGE_SHOWING)
    return stage->setup_time;

  if (stage->gl_painter)
    snapshot_area (stage, snapshot);
  if (!stage->gl_painter)
    gtk_fx_compat_snapshot_pixels (
        stage->owner, snapshot, gtk_fx_software_paint (&stage->list, &stage->canvas),
        GRAPHENE_RECT_INIT (stage->bounds.origin.x, stage->bounds.origin.y, stage->canvas.width,
                            stage->canvas.height));
  return stage->setup_time;
}
