/* Finds out how large photos are on the screen, and asks for those pixels. GTK tells a paintable
 * neither the screen's scale, nor a zoom, nor what is in view, so all photos that were drawn are
 * looked for in one walk over the widgets.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-photo-private.h"

#include "common/gtk-fx-compat-private.h"
#include "gtk-fx-decoding-private.h"
#include "zoom/gtk-fx-drawn-size-private.h"

/* A picture is decoded whole up to this many pixels, or as many as its detail would have. */
#define WHOLE_PIXELS 4e6
#define LONGEST_SIDE 8192

/* Beyond that it has this many under the detail, which reaches so far past each side of the view. */
#define OVERVIEW_PIXELS 2e6
#define DETAIL_MARGIN 0.25

/* Where it is also drawn this many times smaller, GTK's own shrinking would show moiré. */
#define LEAST_SECOND_RATIO 1.5

/* In ms. Scrolling draws no paintable again, so a photo that depends on its view looks by itself. */
#define FOLLOWING_INTERVAL 100

#define FOLLOWED_CLOCK "gtk-fx-photos-follow"

/* Where one photo was found. */
typedef struct
{
  GtkFxDrawn largest;
  FxVec smallest;
  GtkWidget *picture; /* of the largest */
  gboolean is_held;   /* by any picture, with a size or not */
  gboolean has_new_pixels;
} Finding;

static GHashTable *due, *following, *pictured; /* sets of photos */
static guint survey_source, following_source;

static double
get_area (FxVec size)
{
  return size.x * size.y;
}

static void
add_drawing (Finding *finding, GtkFxDrawn drawn, GtkWidget *picture)
{
  if (get_area (drawn.size) == 0)
    return;

  if (finding->smallest.x == 0 || get_area (drawn.size) < get_area (finding->smallest))
    finding->smallest = drawn.size;
  if (get_area (drawn.size) > get_area (finding->largest.size))
    {
      finding->largest = drawn;
      finding->picture = picture;
    }
}

/* A hidden picture counts only while no other does: it may be a page that is about to be shown. */
static void
note_picture (GtkWidget *picture, GdkPaintable *paintable, gpointer findings)
{
  Finding *finding = g_hash_table_lookup (findings, paintable);
  gboolean is_shown = gtk_widget_get_mapped (picture);

  if (!finding)
    return;

  if (finding->picture && is_shown && !gtk_widget_get_mapped (finding->picture))
    *finding = (Finding){ 0 };
  if (!finding->picture || is_shown == gtk_widget_get_mapped (finding->picture))
    add_drawing (finding, gtk_fx_measure_picture (picture), picture);
  finding->is_held = TRUE;
}

static double
get_screen_scale (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  double scale = 1;

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++)
    {
      g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

      scale = MAX (scale, gtk_fx_compat_get_scale (window));
    }
  return scale;
}

/* A snapshot of another size than any picture's was for an image, or an application's own widget. With
 * a picture that has no size yet, it is for a page that is still to be shown. */
static void
add_other_drawings (GtkFxPhoto *self, Finding *finding)
{
  gboolean is_awaited = finding->is_held && !finding->picture;

  for (guint i = 0; i < 2 && self->drawn[i].x > 0; i++)
    {
      double scale = finding->picture ? finding->largest.scale : get_screen_scale ();
      FxVec size = { ceil (self->drawn[i].x * scale), ceil (self->drawn[i].y * scale) };

      if (!finding->picture || fx_vec_distance (size, finding->largest.size) > 2 * scale + 2)
        add_drawing (finding,
                     (GtkFxDrawn){ size, { .size = is_awaited ? (FxVec){ 0 } : size }, scale },
                     NULL);
    }
}

/* A picture is not enlarged. A drawing is, up to a limit. */
static FxVec
limit_size (const GtkFxPhoto *self, FxVec size)
{
  if (!self->shape.is_drawing)
    return (FxVec){ MIN (size.x, self->shape.size.x), MIN (size.y, self->shape.size.y) };
  return fx_vec_scale (size, MIN (1, GTK_FX_LONGEST_DRAWING / MAX (size.x, size.y)));
}

static FxRoom
get_room (FxVec size)
{
  return (FxRoom){ MAX (1, (int) size.x), MAX (1, (int) size.y), FX_FIT_FILL };
}

/* While the size keeps changing, a photo that has nothing yet would never get anything. */
static void
request (GtkFxPhoto *self, GtkFxSlotId id, FxRoom room, gboolean in_view)
{
  GtkFxSlot *slot = &self->slots[id];

  gtk_fx_photo_recall (self, id, room);

  gboolean is_blank = !self->slots[GTK_FX_SLOT_MAIN].shown.texture;

  gtk_fx_photo_request (self, id, is_blank && slot->job ? slot->room : room, 0,
                        !in_view   ? GTK_FX_RANK_OUT_OF_VIEW
                        : is_blank ? GTK_FX_RANK_BLANK_IN_VIEW
                                   : GTK_FX_RANK_BETTER_IN_VIEW);
}

static gboolean
covers (FxRect outer, FxRect inner)
{
  return fx_rect_equal (fx_rect_union (outer, inner), outer);
}

static void
request_detail (GtkFxPhoto *self, FxVec size, FxRect seen, FxRect window)
{
  FxRoom room = get_room (size), before = self->slots[GTK_FX_SLOT_DETAIL].room;

  room.window =
      before.width == room.width && before.height == room.height && covers (before.window, seen)
          ? before.window
          : window;
  request (self, GTK_FX_SLOT_DETAIL, room, TRUE);
}

static void
request_largest (GtkFxPhoto *self, GtkFxDrawn drawn)
{
  FxRect all = { .size = limit_size (self, drawn.size) };
  FxAffine to_pixels = { { { all.size.x / drawn.size.x, 0 } },
                         { { 0, all.size.y / drawn.size.y } } };
  FxRect seen = fx_rect_get_pixels (fx_affine_bounds (to_pixels, drawn.visible), all);
  FxVec margin = fx_vec_scale (seen.size, DETAIL_MARGIN);
  FxRect window = fx_rect_get_pixels ((FxRect){ fx_vec_sub (seen.origin, margin),
                                                fx_vec_add (seen.size, fx_vec_scale (margin, 2)) },
                                      all);
  double area = get_area (all.size), longest = MAX (all.size.x, all.size.y);
  gboolean in_view = !fx_rect_is_empty (drawn.visible);
  gboolean is_whole = self->shape.is_drawing || covers (window, all)
                      || (area <= WHOLE_PIXELS && longest <= LONGEST_SIDE);
  const GtkFxSlot *main = &self->slots[GTK_FX_SLOT_MAIN];
  FxVec overview =
      fx_vec_scale (all.size, MIN (1, MIN (sqrt (OVERVIEW_PIXELS / area), LONGEST_SIDE / longest)));

  request (self, GTK_FX_SLOT_MAIN,
           is_whole               ? get_room (all.size)
           : main->room.width > 0 ? main->room
                                  : get_room (overview),
           in_view);
  if (!is_whole && in_view)
    request_detail (self, all.size, seen, window);
  else
    gtk_fx_photo_release (self, GTK_FX_SLOT_DETAIL);
}

static gboolean follow (gpointer unused);

static void
frame_painted (GdkFrameClock *clock)
{
  if (following_source == 0 && g_hash_table_size (following) > 0)
    following_source = g_timeout_add (FOLLOWING_INTERVAL, follow, NULL);
}

static void
update_following (GtkFxPhoto *self, const Finding *finding)
{
  GdkFrameClock *clock = finding->picture ? gtk_widget_get_frame_clock (finding->picture) : NULL;
  const GtkFxSlot *main = &self->slots[GTK_FX_SLOT_MAIN];
  FxVec wanted = limit_size (self, finding->largest.size);

  if (!clock || self->error
      || (!(main->job && main->rank == GTK_FX_RANK_OUT_OF_VIEW)
          && main->room.width == get_room (wanted).width))
    {
      g_hash_table_remove (following, self);
      return;
    }

  g_hash_table_add (following, self);
  if (!g_object_get_data (G_OBJECT (clock), FOLLOWED_CLOCK))
    g_signal_connect (clock, "after-paint", G_CALLBACK (frame_painted), NULL);
  g_object_set_data (G_OBJECT (clock), FOLLOWED_CLOCK, clock);
}

static void
request_all (GtkFxPhoto *self, Finding *finding)
{
  GdkTexture *before[GTK_FX_N_SLOTS];
  FxVec smallest = limit_size (self, finding->smallest);

  for (guint id = 0; id < GTK_FX_N_SLOTS; id++)
    before[id] = self->slots[id].shown.texture;

  self->density = finding->largest.scale;
  request_largest (self, finding->largest);
  if (LEAST_SECOND_RATIO * smallest.x < self->slots[GTK_FX_SLOT_MAIN].room.width)
    request (self, GTK_FX_SLOT_SECOND, get_room (smallest), TRUE);
  else
    gtk_fx_photo_release (self, GTK_FX_SLOT_SECOND);

  for (guint id = 0; id < GTK_FX_N_SLOTS; id++)
    finding->has_new_pixels |=
        self->slots[id].shown.texture && self->slots[id].shown.texture != before[id];
}

/* A detail is of no use until the view has come to rest. */
static gboolean
is_in_motion (GtkFxPhoto *self, GtkFxDrawn drawn)
{
  FxRect sight = { drawn.visible.origin, drawn.size }, before = self->last_sight;

  self->last_sight = sight;
  return self->drawn[1].x == 0 && self->slots[GTK_FX_SLOT_MAIN].shown.texture
         && !fx_rect_equal (sight, before);
}

static void
answer (GtkFxPhoto *self, Finding *finding)
{
  gboolean is_ready = self->shape.size.x > 0 && self->was_drawn && !self->header.job;

  /* A picture that was drawn before its shape was known gave it the whole allocation. */
  if (!finding->picture || !self->awaits_pixels)
    add_other_drawings (self, finding);
  if (self->header.job && (finding->is_held || self->was_drawn))
    gtk_fx_job_set_rank (self->header.job, GTK_FX_RANK_URGENT_GLANCE);

  if (is_ready && finding->largest.size.x > 0 && is_in_motion (self, finding->largest))
    frame_painted (NULL);
  else if (is_ready && finding->largest.size.x > 0)
    request_all (self, finding);

  if (is_ready)
    self->drawn[0] = self->drawn[1] = (FxVec){ 0 };
  self->awaits_pixels = !self->error && self->slots[GTK_FX_SLOT_MAIN].room.width == 0
                        && (finding->is_held || (self->was_drawn && !is_ready));
  update_following (self, finding);
  if (finding->is_held && self->was_drawn)
    g_hash_table_add (pictured, self);
}

/* A model of photos would otherwise keep the pixels of every one that was ever seen. Whatever shows a
 * paintable listens to it. */
static gboolean
release_if_unused (gpointer photo, gpointer unused, gpointer findings)
{
  GtkFxPhoto *self = photo;

  if (g_hash_table_contains (findings, photo)
      || g_signal_has_handler_pending (
          photo, g_signal_lookup ("invalidate-contents", GDK_TYPE_PAINTABLE), 0, TRUE))
    return FALSE;

  for (guint id = 0; id < GTK_FX_N_SLOTS; id++)
    gtk_fx_photo_release (self, id);
  self->was_drawn = self->awaits_pixels = FALSE;
  g_hash_table_insert (findings, g_object_ref (photo), g_new0 (Finding, 1));
  return TRUE;
}

static gboolean
survey (gpointer unused)
{
  g_autoptr (GHashTable) findings = g_hash_table_new_full (NULL, NULL, g_object_unref, g_free);
  GHashTableIter iter;
  gpointer photo, finding;

  survey_source = 0;
  for (g_hash_table_iter_init (&iter, due); g_hash_table_iter_next (&iter, &photo, NULL);)
    g_hash_table_insert (findings, g_object_ref (photo), g_new0 (Finding, 1));
  g_hash_table_remove_all (due);
  g_hash_table_foreach_remove (pictured, release_if_unused, findings);
  gtk_fx_foreach_picture (note_picture, findings);

  /* No handler may run while the widgets that were found are in use. */
  for (g_hash_table_iter_init (&iter, findings); g_hash_table_iter_next (&iter, &photo, &finding);)
    answer (photo, finding);
  for (g_hash_table_iter_init (&iter, findings); g_hash_table_iter_next (&iter, &photo, &finding);)
    {
      if (((Finding *) finding)->has_new_pixels)
        gdk_paintable_invalidate_contents (photo);
      gtk_fx_photo_notify_loading (photo);
    }
  return G_SOURCE_REMOVE;
}

static void
queue (gpointer photo, gpointer unused, gpointer also_unused)
{
  if (!due)
    {
      due = g_hash_table_new (NULL, NULL);
      following = g_hash_table_new (NULL, NULL);
      pictured = g_hash_table_new (NULL, NULL);
    }
  g_hash_table_add (due, photo);
  if (survey_source == 0)
    survey_source = g_idle_add_full (G_PRIORITY_HIGH_IDLE, survey, NULL, NULL);
}

static gboolean
follow (gpointer unused)
{
  following_source = 0;
  g_hash_table_foreach (following, queue, NULL);
  return G_SOURCE_REMOVE;
}

void
gtk_fx_photo_note_drawing (GtkFxPhoto *self, FxVec size)
{
  if (self->drawn[0].x == 0 || get_area (size) < get_area (self->drawn[0]))
    self->drawn[0] = size;
  if (get_area (size) > get_area (self->drawn[1]))
    self->drawn[1] = size;
  self->was_drawn = TRUE;
  self->awaits_pixels = !self->error && self->slots[GTK_FX_SLOT_MAIN].room.width == 0;
  queue (self, NULL, NULL);
}

void
gtk_fx_photo_expect_drawing (GtkFxPhoto *self, FxVec size)
{
  self->drawn[0] = self->drawn[1] = (FxVec){ 0 };
  if (gtk_fx_photo_has_source (self))
    gtk_fx_photo_note_drawing (self, size);
}

void
gtk_fx_photo_queue_survey (GtkFxPhoto *self)
{
  self->awaits_pixels = self->slots[GTK_FX_SLOT_MAIN].room.width == 0;
  queue (self, NULL, NULL);
}

void
gtk_fx_photo_cancel_survey (GtkFxPhoto *self)
{
  self->drawn[0] = self->drawn[1] = (FxVec){ 0 };
  self->was_drawn = self->awaits_pixels = FALSE;
  if (!due)
    return;

  g_hash_table_remove (due, self);
  g_hash_table_remove (pictured, self);
  g_hash_table_remove (following, self);
}
