/* What the parts of GtkFxTrailOverlay share.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#pragma once

#include "common/gtk-fx-ticker-private.h"
#include "gtk-fx-ink-private.h"
#include "gtk-fx-trail-overlay.h"
#include "render/gtk-fx-stage-private.h"
#include "trail/trails.h"

#define GTK_FX_TRAIL_MAX_WIDTH 1000
#define GTK_FX_TRAIL_MAX_PAN_SPEED 100000

/* The keys of trails: a program's ids come first. */
#define GTK_FX_TRAIL_KEY_FOLLOW ((guint64) G_MAXUINT + 1)
#define GTK_FX_TRAIL_KEY_FIRST_POINTER (GTK_FX_TRAIL_KEY_FOLLOW + 1)

/* Something whose position is measured: a pointer, or the followed widget. */
typedef struct
{
  guint64 key;
  gboolean located;
  FxTrailSample last;
} GtkFxTrailSource;

struct _GtkFxTrailOverlay
{
  GtkWidget parent_instance;

  GtkWidget *child;
  FxTrails trails;
  GtkFxInk ink;
  gboolean notified_active;

  GArray *news;   /* points and ends that have yet to be signalled */
  gint64 told_id; /* of the signal that is being emitted, or -1 */

  GtkFxTrailTrigger trigger;
  GArray *pointers; /* those that are drawing */
  guint64 next_key;

  GtkWidget *follow; /* weak */
  GtkFxTrailSource follower;

  GdkRGBA *head_color, *tail_color; /* NULL when unset */
  GdkPaintable *texture;
  GskRenderNode *texture_node; /* NULL until it is next drawn */
  FxVec texture_size;          /* of that node */
  double pan_speed;

  GtkFxStage *stage; /* NULL once disposed */
  GtkFxTicker ticker;
  guint alarm;         /* while the trails age with nothing to show for it */
  gint64 asleep_since; /* µs */
  gboolean stale;      /* the strips are behind the trails */
  gboolean showing;
};

/* Due after any change to the trails or their look. It may notify `active`. */
void gtk_fx_trail_overlay_changed (GtkFxTrailOverlay *self);

/* The same when GTK is the cause, and may be in the middle of an event or a walk over the widgets. */
void gtk_fx_trail_overlay_changed_notify_later (GtkFxTrailOverlay *self);

/* Adds a sample if the source has moved, and says whether it did. */
gboolean gtk_fx_trail_overlay_track (GtkFxTrailOverlay *self,
                                     GtkFxTrailSource *source,
                                     FxTrailSample sample);

void gtk_fx_trail_overlay_end_source (GtkFxTrailOverlay *self, const GtkFxTrailSource *source);

void gtk_fx_trail_overlay_signals_class_init (GObjectClass *object_class);
void gtk_fx_trail_overlay_signals_init (GtkFxTrailOverlay *self);

/* Signal a point, or with NULL an end: at once for the program's trails, and later for others. */
void gtk_fx_trail_overlay_tell (GtkFxTrailOverlay *self, guint64 key, const FxVec *point);

void gtk_fx_trail_overlay_input_init (GtkFxTrailOverlay *self);
void gtk_fx_trail_overlay_end_pointers (GtkFxTrailOverlay *self);

/* Samples the followed widget, once layout is over. */
void gtk_fx_trail_overlay_locate_follow (GtkFxTrailOverlay *self);
void gtk_fx_trail_overlay_lose_follow (GtkFxTrailOverlay *self);
void gtk_fx_trail_overlay_release_follow (GtkFxTrailOverlay *self);

void gtk_fx_trail_overlay_stop (GtkFxTrailOverlay *self);
void gtk_fx_trail_overlay_view_init (GtkFxTrailOverlay *self);
void gtk_fx_trail_overlay_view_class_init (GtkWidgetClass *widget_class);
void gtk_fx_trail_overlay_build_strips (GtkFxTrailOverlay *self);
void gtk_fx_trail_overlay_view_set_mapped (GtkFxTrailOverlay *self, gboolean mapped);

/* Sets up the painter, so that the first stroke starts without a hitch. */
void gtk_fx_trail_overlay_warm_up (GtkFxTrailOverlay *self);

/* Takes a reference, and lets go of the texture before it. Either may be NULL. */
void gtk_fx_trail_overlay_use_texture (GtkFxTrailOverlay *self, GdkPaintable *texture);
