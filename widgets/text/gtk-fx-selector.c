/* The selection as the buffer has it, and the handles and the caret that show its ends.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-text-flow-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-rect-private.h"
#include "gtk-fx-tags-private.h"
#include "input/gtk-fx-controllers-private.h"

/* In px: the size of a handle, and how near to its middle a finger must land. */
#define HANDLE_SIZE 20
#define HANDLE_REACH 24

void
gtk_fx_selector_attach (GtkFxTextFlow *flow)
{
  GtkFxSelector *selector = &flow->selector;

  selector->keys = g_object_ref (gtk_fx_selector_keys_new (flow));
  gtk_widget_add_controller (flow->book, selector->keys);
  selector->primary = g_object_ref (gtk_widget_get_primary_clipboard (flow->book));
  gtk_text_buffer_add_selection_clipboard (flow->galley.buffer, selector->primary);
}

void
gtk_fx_selector_detach (GtkFxTextFlow *flow)
{
  GtkFxSelector *selector = &flow->selector;

  gtk_fx_selector_stop (flow);
  gtk_fx_controller_remove (selector->keys);
  g_clear_object (&selector->keys);
  gtk_text_buffer_remove_selection_clipboard (flow->galley.buffer, selector->primary);
  g_clear_object (&selector->primary);
}

void
gtk_fx_selector_get_ends (GtkFxTextFlow *flow, int *anchor, int *cursor)
{
  GtkTextBuffer *buffer = flow->galley.buffer;
  GtkTextIter iter;

  gtk_text_buffer_get_iter_at_mark (buffer, &iter, gtk_text_buffer_get_selection_bound (buffer));
  *anchor = gtk_text_iter_get_offset (&iter);
  gtk_text_buffer_get_iter_at_mark (buffer, &iter, gtk_text_buffer_get_insert (buffer));
  *cursor = gtk_text_iter_get_offset (&iter);
}

void
gtk_fx_selector_select (GtkFxTextFlow *flow, int anchor, int cursor)
{
  g_autoptr (GtkTextBuffer) buffer = g_object_ref (flow->galley.buffer);
  GtkTextIter ends[2];

  gtk_text_buffer_get_iter_at_offset (buffer, &ends[0], cursor);
  gtk_text_buffer_get_iter_at_offset (buffer, &ends[1], anchor);
  gtk_text_buffer_select_range (buffer, &ends[0], &ends[1]);
}

void
gtk_fx_selector_show (GtkFxTextFlow *flow)
{
  if (!gtk_text_buffer_get_selection_bounds (flow->galley.buffer, NULL, NULL)
      && !flow->selector.is_down)
    {
      flow->selector.has_handles = FALSE;
      gtk_fx_selector_hide_menus (flow);
    }
  for (guint i = 0; i < flow->views->len; i++)
    gtk_widget_queue_draw (flow->views->pdata[i]);
}

void
gtk_fx_selector_copy (GtkFxTextFlow *flow)
{
  if (flow->book)
    gtk_text_buffer_copy_clipboard (flow->galley.buffer, gtk_widget_get_clipboard (flow->book));
}

const char *
gtk_fx_selector_get_uri (GtkFxTextFlow *flow, int offset)
{
  GtkTextIter iter;

  if (offset < 0)
    return NULL;

  gtk_text_buffer_get_iter_at_offset (flow->galley.buffer, &iter, offset);

  g_autoptr (GSList) tags = gtk_text_iter_get_tags (&iter);

  return gtk_fx_tags_get_uri (tags);
}

gboolean
gtk_fx_selector_follow_link (GtkFxTextFlow *flow, int offset)
{
  g_autofree char *uri = g_strdup (gtk_fx_selector_get_uri (flow, offset));

  if (uri)
    gtk_fx_text_flow_activate_link (flow, uri);
  return uri != NULL;
}

typedef struct
{
  FxRect edge; /* of the selection on its line, with no width */
  gboolean hangs_left;
  int other_end;
} Handle;

static gboolean
find_handle (GtkFxPageView *view, gboolean is_end, Handle *handle)
{
  int anchor, cursor;

  gtk_fx_selector_get_ends (view->flow, &anchor, &cursor);

  int offset = is_end ? MAX (anchor, cursor) - 1 : MIN (anchor, cursor);

  if (!view->flow->selector.has_handles || anchor == cursor || offset < view->page->start
      || offset >= view->page->end)
    return FALSE;

  FxRect box = gtk_fx_page_view_get_character_box (view, offset);

  *handle = (Handle){ { fx_rect_at (box, (FxVec){ is_end, 0 }), { 0, box.size.y } },
                      is_end == (box.size.x < 0),
                      is_end ? MIN (anchor, cursor) : MAX (anchor, cursor) };
  return TRUE;
}

static FxRect
get_knob (const Handle *handle)
{
  FxVec tip = fx_rect_at (handle->edge, (FxVec){ 0, 1 });

  return (FxRect){ { round (tip.x) - handle->hangs_left * HANDLE_SIZE, tip.y },
                   { HANDLE_SIZE, HANDLE_SIZE } };
}

int
gtk_fx_selector_find_handle (GtkFxPageView *view, FxVec point, FxVec *reach)
{
  double least = HANDLE_REACH;
  int other_end = -1;
  Handle handle;

  for (int is_end = 0; is_end < 2; is_end++)
    if (find_handle (view, is_end, &handle))
      {
        double distance =
            fx_vec_distance (point, fx_rect_at (get_knob (&handle), (FxVec){ 0.5, 0.5 }));

        if (distance >= least)
          continue;

        least = distance;
        other_end = handle.other_end;
        *reach = fx_vec_sub (fx_rect_at (handle.edge, (FxVec){ 0, 0.5 }), point);
      }
  return other_end;
}

/* A drop, whose one corner touches the selection. */
static void
snapshot_handle (GtkFxPageView *view, const Handle *handle, GtkSnapshot *snapshot)
{
  graphene_rect_t knob = gtk_fx_rect_to_graphene (get_knob (handle));
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (&shape, &knob, HANDLE_SIZE / 2.0F);
  shape.corner[handle->hangs_left ? GSK_CORNER_TOP_RIGHT : GSK_CORNER_TOP_LEFT] =
      GRAPHENE_SIZE_INIT (0, 0);
  gtk_snapshot_push_rounded_clip (snapshot, &shape);
  gtk_snapshot_append_color (snapshot, &view->flow->galley.setting.link_color, &knob);
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_caret (GtkFxPageView *view, GtkSnapshot *snapshot)
{
  int anchor, cursor;

  gtk_fx_selector_get_ends (view->flow, &anchor, &cursor);
  if (gtk_fx_page_view_find_open (view->flow, cursor) != view)
    return;

  FxRect box = gtk_fx_page_view_get_character_box (view, cursor);
  GdkRGBA color = gtk_fx_compat_get_color (GTK_WIDGET (view));

  gtk_snapshot_append_color (
      snapshot, &color,
      &GRAPHENE_RECT_INIT (round (box.origin.x) - 1, box.origin.y, 2, box.size.y));
}

void
gtk_fx_selector_snapshot (GtkFxPageView *view, GtkSnapshot *snapshot)
{
  Handle handle;

  for (int is_end = 0; is_end < 2; is_end++)
    if (find_handle (view, is_end, &handle))
      snapshot_handle (view, &handle, snapshot);
  if (view->flow->selector.has_caret)
    snapshot_caret (view, snapshot);
}
