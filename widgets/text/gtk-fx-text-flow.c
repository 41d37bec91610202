/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-text-flow-private.h"

#include "common/gtk-fx-compat-private.h"
#include "common/gtk-fx-properties-private.h"
#include "common/gtk-fx-rect-private.h"
#include "gtk-fx-tags-private.h"

/**
 * GtkFxTextFlow:
 *
 * The pages into which a text flows, as the model of a [class@PageFlip].
 *
 * ```python
 * book = GtkFx.PageFlip(model=GtkFx.TextFlow(buffer=buffer))
 * ```
 *
 * The pages take their size and their font from the book, and follow any change of
 * those or of the buffer. The text at [property@TextFlow:position] stays in view.
 * The reader can select text, which is then the buffer's selection.
 *
 * Its items are [class@TextPage]s, and there is always at least one. A flow must be
 * the book's own model, and not inside another. Giving it to a second book takes it
 * out of the first.
 *
 * Since: 0.2
 */

#define DEFAULT_LINE_LENGTH 36.0
#define MAX_LINE_LENGTH 1000.0

static guint activate_link_signal;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxTextFlow,
                               gtk_fx_text_flow,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static GType
get_item_type (GListModel *model)
{
  return GTK_FX_TYPE_TEXT_PAGE;
}

static guint
get_n_items (GListModel *model)
{
  return GTK_FX_TEXT_FLOW (model)->items->len;
}

static gpointer
get_item (GListModel *model, guint index)
{
  GtkFxTextFlow *self = GTK_FX_TEXT_FLOW (model);

  if (index >= self->items->len)
    return NULL;

  if (!self->items->pdata[index])
    {
      GtkFxTextPage *page = g_object_new (GTK_FX_TYPE_TEXT_PAGE, NULL);

      page->flow = self;
      page->start = fx_paging_get_page (&self->paging, index).start;
      page->end = fx_paging_get_end (&self->paging, index);
      page->is_guess = gtk_fx_text_flow_is_guess (self, index);
      self->items->pdata[index] = page;
    }
  return g_object_ref (self->items->pdata[index]);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

void
gtk_fx_text_flow_notify (GtkFxTextFlow *self)
{
  GObject *object = G_OBJECT (self);

  g_object_freeze_notify (object);
  if (self->notified_paginating != gtk_fx_text_flow_get_paginating (self))
    g_object_notify (object, "paginating");
  if (self->notified_position != self->position)
    g_object_notify (object, "position");
  self->notified_paginating = gtk_fx_text_flow_get_paginating (self);
  self->notified_position = self->position;
  g_object_thaw_notify (object);
}

void
gtk_fx_text_flow_activate_link (GtkFxTextFlow *self, const char *uri)
{
  gboolean handled;

  g_signal_emit (self, activate_link_signal, 0, uri, &handled);
}

static gboolean
open_link (GtkFxTextFlow *self, const char *uri)
{
  if (self->book)
    gtk_fx_compat_show_uri (self->book, uri);
  return self->book != NULL;
}

static gboolean
check_offset (GtkFxTextFlow *self, int offset)
{
  int length = self->galley.text.length;

  if (offset < 0 || offset > length)
    g_warning ("GtkFxTextFlow has no offset %d: its buffer has %d characters", offset, length);
  return offset >= 0 && offset <= length;
}

void
gtk_fx_text_flow_update_margins (GtkFxTextFlow *self)
{
  for (guint i = 0; i < self->views->len; i++)
    gtk_fx_page_view_update_margins (self->views->pdata[i]);
}

/**
 * gtk_fx_text_flow_get_buffer:
 * @self: a flow
 *
 * Gets the text.
 *
 * Returns: (transfer none) (nullable): the buffer
 *
 * Since: 0.2
 */
GtkTextBuffer *
gtk_fx_text_flow_get_buffer (GtkFxTextFlow *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), NULL);

  return self->buffer;
}

/**
 * gtk_fx_text_flow_set_buffer:
 * @self: a flow
 * @buffer: (nullable): the buffer
 *
 * Sets the text, clears the breaks and goes to the start.
 *
 * Since: 0.2
 */
void
gtk_fx_text_flow_set_buffer (GtkFxTextFlow *self, GtkTextBuffer *buffer)
{
  g_return_if_fail (GTK_FX_IS_TEXT_FLOW (self));
  g_return_if_fail (buffer == NULL || GTK_IS_TEXT_BUFFER (buffer));

  if (self->buffer == buffer)
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  if (self->book)
    gtk_fx_selector_detach (self);
  gtk_fx_text_flow_release_buffer (self);
  gtk_fx_text_flow_watch_buffer (self, buffer);
  if (self->book)
    gtk_fx_selector_attach (self);

  self->buffer = buffer;
  self->position = self->top = 0;
  self->seeks = TRUE;
  gtk_fx_breaks_remove_all (&self->breaks);
  gtk_fx_text_flow_invalidate (self, 0);
  g_object_freeze_notify (held);
  g_object_notify (held, "buffer");
  gtk_fx_text_flow_catch_up (self);
  g_object_thaw_notify (held);
}

/**
 * gtk_fx_text_flow_get_position:
 * @self: a flow
 *
 * Gets the reader's place.
 *
 * Returns: an offset in characters
 *
 * Since: 0.2
 */
int
gtk_fx_text_flow_get_position (GtkFxTextFlow *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), 0);

  return self->position;
}

/**
 * gtk_fx_text_flow_set_position:
 * @self: a flow
 * @position: an offset in characters; one past the end is clamped
 *
 * Opens the page that holds an offset, with no turn.
 *
 * Since: 0.2
 */
void
gtk_fx_text_flow_set_position (GtkFxTextFlow *self, int position)
{
  g_return_if_fail (GTK_FX_IS_TEXT_FLOW (self));
  g_return_if_fail (position >= 0);

  position = MIN (position, self->galley.text.length);
  if (self->position == position)
    return;

  self->position = position;
  self->top = -1;
  self->seeks = TRUE;
  gtk_fx_text_flow_catch_up (self);
}

/**
 * gtk_fx_text_flow_get_paginating:
 * @self: a flow
 *
 * Gets whether the count of pages may still change.
 *
 * Returns: whether it may
 *
 * Since: 0.2
 */
gboolean
gtk_fx_text_flow_get_paginating (GtkFxTextFlow *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), FALSE);

  return self->stale_from != GTK_FX_NOTHING_STALE || self->first_guess < self->items->len;
}

/**
 * gtk_fx_text_flow_get_line_length:
 * @self: a flow
 *
 * Gets the greatest length of a line.
 *
 * Returns: the length in ems, or 0
 *
 * Since: 0.2
 */
double
gtk_fx_text_flow_get_line_length (GtkFxTextFlow *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), 0);

  return self->line_length;
}

/**
 * gtk_fx_text_flow_set_line_length:
 * @self: a flow
 * @line_length: from 0 to 1000 ems; with 0, lines fill the page
 *
 * Sets the greatest length of a line.
 *
 * Since: 0.2
 */
void
gtk_fx_text_flow_set_line_length (GtkFxTextFlow *self, double line_length)
{
  g_return_if_fail (GTK_FX_IS_TEXT_FLOW (self));
  g_return_if_fail (line_length >= 0 && line_length <= MAX_LINE_LENGTH);

  if (self->line_length == line_length)
    return;

  self->line_length = line_length;
  if (self->book)
    gtk_widget_queue_allocate (self->book);
  g_object_notify (G_OBJECT (self), "line-length");
}

/**
 * gtk_fx_text_flow_get_running_head:
 * @self: a flow
 *
 * Gets the text in the top margin.
 *
 * Returns: (nullable): the text
 *
 * Since: 0.2
 */
const char *
gtk_fx_text_flow_get_running_head (GtkFxTextFlow *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), NULL);

  return self->running_head;
}

/**
 * gtk_fx_text_flow_set_running_head:
 * @self: a flow
 * @running_head: (nullable): plain text
 *
 * Sets the text in the top margin.
 *
 * Since: 0.2
 */
void
gtk_fx_text_flow_set_running_head (GtkFxTextFlow *self, const char *running_head)
{
  g_return_if_fail (GTK_FX_IS_TEXT_FLOW (self));

  if (g_strcmp0 (self->running_head, running_head) == 0)
    return;

  g_free (self->running_head);
  self->running_head = g_strdup (running_head);
  gtk_fx_text_flow_update_margins (self);
  g_object_notify (G_OBJECT (self), "running-head");
}

/**
 * gtk_fx_text_flow_get_page_numbers:
 * @self: a flow
 *
 * Gets whether pages show their numbers.
 *
 * Returns: whether they do
 *
 * Since: 0.2
 */
gboolean
gtk_fx_text_flow_get_page_numbers (GtkFxTextFlow *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), FALSE);

  return self->page_numbers;
}

/**
 * gtk_fx_text_flow_set_page_numbers:
 * @self: a flow
 * @page_numbers: whether they should
 *
 * Sets whether pages show their numbers.
 *
 * Since: 0.2
 */
void
gtk_fx_text_flow_set_page_numbers (GtkFxTextFlow *self, gboolean page_numbers)
{
  g_return_if_fail (GTK_FX_IS_TEXT_FLOW (self));

  if (self->page_numbers == !!page_numbers)
    return;

  self->page_numbers = !!page_numbers;
  gtk_fx_text_flow_update_margins (self);
  g_object_notify (G_OBJECT (self), "page-numbers");
}

/**
 * gtk_fx_text_flow_get_extra_menu:
 * @self: a flow
 *
 * Gets what is added to the text's menu.
 *
 * Returns: (transfer none) (nullable): the menu
 *
 * Since: 0.2
 */
GMenuModel *
gtk_fx_text_flow_get_extra_menu (GtkFxTextFlow *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), NULL);

  return self->extra_menu;
}

/**
 * gtk_fx_text_flow_set_extra_menu:
 * @self: a flow
 * @extra_menu: (nullable): the menu
 *
 * Sets what is added to the text's menu.
 *
 * Since: 0.2
 */
void
gtk_fx_text_flow_set_extra_menu (GtkFxTextFlow *self, GMenuModel *extra_menu)
{
  g_return_if_fail (GTK_FX_IS_TEXT_FLOW (self));
  g_return_if_fail (extra_menu == NULL || G_IS_MENU_MODEL (extra_menu));

  if (g_set_object (&self->extra_menu, extra_menu))
    g_object_notify (G_OBJECT (self), "extra-menu");
}

/**
 * gtk_fx_text_flow_add_break:
 * @self: a flow
 * @offset: an offset in characters
 *
 * Makes a page start at an offset.
 *
 * The break moves with the text as that is edited, and goes when the text round it is
 * deleted. An offset outside the buffer gets a warning.
 *
 * Since: 0.2
 */
void
gtk_fx_text_flow_add_break (GtkFxTextFlow *self, int offset)
{
  g_return_if_fail (GTK_FX_IS_TEXT_FLOW (self));

  gtk_fx_text_flow_add_chapter (self, offset, NULL);
}

/**
 * gtk_fx_text_flow_add_chapter:
 * @self: a flow
 * @offset: an offset in characters
 * @title: (nullable): plain text
 *
 * Adds a break, as [method@TextFlow.add_break] does, that starts a chapter.
 *
 * The title is the running head of the chapter's pages, except for its first. In a
 * spread, the first of the two pages keeps [property@TextFlow:running-head] if that is set.
 *
 * Since: 0.2
 */
void
gtk_fx_text_flow_add_chapter (GtkFxTextFlow *self, int offset, const char *title)
{
  g_return_if_fail (GTK_FX_IS_TEXT_FLOW (self));

  if (!check_offset (self, offset))
    return;

  if (gtk_fx_breaks_add (&self->breaks, offset, title))
    gtk_fx_text_flow_invalidate (self, offset);
  else
    gtk_fx_text_flow_update_margins (self);
}

/**
 * gtk_fx_text_flow_clear_breaks:
 * @self: a flow
 *
 * Removes all breaks and chapters.
 *
 * Since: 0.2
 */
void
gtk_fx_text_flow_clear_breaks (GtkFxTextFlow *self)
{
  g_return_if_fail (GTK_FX_IS_TEXT_FLOW (self));

  if (self->galley.text.n_breaks > 0)
    gtk_fx_text_flow_invalidate (self, self->galley.text.breaks[0]);
  gtk_fx_breaks_remove_all (&self->breaks);
}

/**
 * gtk_fx_text_flow_add_link:
 * @self: a flow
 * @start: the offset of the link's first character
 * @end: the offset after its last
 * @uri: what [signal@TextFlow::activate-link] is given
 *
 * Makes a range of the text a link.
 *
 * This applies a new tag, which underlines the text and gives it the theme's colour
 * for links. Change the tag for another look, or remove it to end the link. An offset
 * outside the buffer gets a warning.
 *
 * Returns: (transfer none) (nullable): the tag
 *
 * Since: 0.2
 */
GtkTextTag *
gtk_fx_text_flow_add_link (GtkFxTextFlow *self, int start, int end, const char *uri)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), NULL);
  g_return_val_if_fail (uri != NULL, NULL);

  if (!check_offset (self, start) || !check_offset (self, end))
    return NULL;

  GtkTextBuffer *buffer = self->galley.buffer;
  GtkTextTag *tag =
      gtk_text_buffer_create_tag (buffer, NULL, "underline", PANGO_UNDERLINE_SINGLE, NULL);
  GtkTextIter ends[2];

  g_object_set_data_full (G_OBJECT (tag), GTK_FX_LINK_KEY, g_strdup (uri), g_free);
  gtk_text_buffer_get_iter_at_offset (buffer, &ends[0], start);
  gtk_text_buffer_get_iter_at_offset (buffer, &ends[1], end);
  gtk_text_buffer_apply_tag (buffer, tag, &ends[0], &ends[1]);
  return tag;
}

/**
 * gtk_fx_text_flow_get_page_at_offset:
 * @self: a flow
 * @offset: an offset in characters
 *
 * Gets the page that holds an offset, or the nearest.
 *
 * While [property@TextFlow:paginating] is on, the answer holds only until the items
 * next change. It is good for a [method@PageFlip.go_to] that follows at once.
 *
 * Returns: its index
 *
 * Since: 0.2
 */
guint
gtk_fx_text_flow_get_page_at_offset (GtkFxTextFlow *self, int offset)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), 0);

  g_autoptr (GtkFxTextFlow) held = g_object_ref (self);

  if (self->stale_from != GTK_FX_NOTHING_STALE)
    gtk_fx_text_flow_catch_up (held);
  self->asked = MAX (offset, 0);
  return fx_paging_find (&self->paging, offset);
}

/**
 * gtk_fx_text_flow_get_offset_at_point:
 * @self: a flow
 * @x: a point in the book's coordinates
 * @y: the same
 *
 * Gets the character that is drawn at a point of the open pages.
 *
 * Returns: its offset, or -1
 *
 * Since: 0.2
 */
int
gtk_fx_text_flow_get_offset_at_point (GtkFxTextFlow *self, double x, double y)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), -1);

  FxVec point;
  GtkFxPageView *view = gtk_fx_page_view_find_near (self, (FxVec){ x, y }, &point);

  return view ? gtk_fx_page_view_get_character_at (view, point) : -1;
}

/**
 * gtk_fx_text_flow_get_character_bounds:
 * @self: a flow
 * @offset: an offset in characters
 * @bounds: (out caller-allocates): its place on its line, in the book's coordinates
 *
 * Gets where a character is drawn, such as to point a popover at it.
 *
 * Returns: whether it is on an open page that has been laid out
 *
 * Since: 0.2
 */
gboolean
gtk_fx_text_flow_get_character_bounds (GtkFxTextFlow *self, int offset, graphene_rect_t *bounds)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_FLOW (self), FALSE);
  g_return_val_if_fail (bounds != NULL, FALSE);

  GtkFxPageView *view = offset < self->open_end ? gtk_fx_page_view_find_open (self, offset) : NULL;
  graphene_matrix_t to_book;

  *bounds = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  if (!view || !gtk_widget_compute_transform (GTK_WIDGET (view), self->book, &to_book))
    return FALSE;

  *bounds = gtk_fx_rect_to_graphene (gtk_fx_page_view_get_character_box (view, offset));
  graphene_matrix_transform_bounds (&to_book, bounds, bounds);
  return TRUE;
}

static void
picture_resized (gpointer self, int offset)
{
  gtk_fx_text_flow_invalidate (self, offset);
}

static void
gtk_fx_text_flow_finalize (GObject *object)
{
  GtkFxTextFlow *self = GTK_FX_TEXT_FLOW (object);

  for (guint i = 0; i < self->items->len; i++)
    gtk_fx_text_page_release (self->items->pdata[i]);
  g_ptr_array_unref (self->items);
  g_ptr_array_unref (self->views);
  g_clear_handle_id (&self->count_source, g_source_remove);
  gtk_fx_text_flow_release_buffer (self);
  gtk_fx_galley_clear (&self->galley);
  gtk_fx_breaks_clear (&self->breaks);
  fx_paging_clear (&self->paging);
  g_clear_object (&self->extra_menu);
  g_free (self->running_head);

  G_OBJECT_CLASS (gtk_fx_text_flow_parent_class)->finalize (object);
}

static void
gtk_fx_text_flow_class_init (GtkFxTextFlowClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = gtk_fx_text_flow_finalize;

  /**
   * GtkFxTextFlow:buffer:
   *
   * The text, with its tags and its pictures.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_object ("buffer", NULL, NULL, GTK_TYPE_TEXT_BUFFER,
                                            GTK_FX_WRITABLE | G_PARAM_CONSTRUCT),
                       gtk_fx_text_flow_get_buffer, gtk_fx_text_flow_set_buffer);

  /**
   * GtkFxTextFlow:position:
   *
   * The reader's place, as an offset in characters.
   *
   * A turn sets it to the start of the current page, and writing it opens its page. No
   * change of size or font moves it, so it is the thing to save.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_int ("position", NULL, NULL, 0, G_MAXINT, 0, GTK_FX_WRITABLE),
                       gtk_fx_text_flow_get_position, gtk_fx_text_flow_set_position);

  /**
   * GtkFxTextFlow:paginating:
   *
   * Whether the pages are still being counted.
   *
   * Until then, those that have not been shown are estimates. It is also on while the
   * flow is in no book that has a size.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_boolean ("paginating", NULL, NULL, TRUE, GTK_FX_READABLE),
                       gtk_fx_text_flow_get_paginating, NULL);

  /**
   * GtkFxTextFlow:line-length:
   *
   * The greatest length of a line, in ems; 36 by default. With 0, lines fill the page.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_double ("line-length", NULL, NULL, 0, MAX_LINE_LENGTH,
                                            DEFAULT_LINE_LENGTH, GTK_FX_WRITABLE),
                       gtk_fx_text_flow_get_line_length, gtk_fx_text_flow_set_line_length);

  /**
   * GtkFxTextFlow:running-head:
   *
   * Plain text for the top margin of the pages, such as the book's title.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_string ("running-head", NULL, NULL, NULL, GTK_FX_WRITABLE),
                       gtk_fx_text_flow_get_running_head, gtk_fx_text_flow_set_running_head);

  /**
   * GtkFxTextFlow:page-numbers:
   *
   * Whether each page shows its number in the bottom margin, once that is known; off by default.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_boolean ("page-numbers", NULL, NULL, FALSE, GTK_FX_WRITABLE),
                       gtk_fx_text_flow_get_page_numbers, gtk_fx_text_flow_set_page_numbers);

  /**
   * GtkFxTextFlow:extra-menu:
   *
   * What the text's menu has after Copy and Select All.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      klass, g_param_spec_object ("extra-menu", NULL, NULL, G_TYPE_MENU_MODEL, GTK_FX_WRITABLE),
      gtk_fx_text_flow_get_extra_menu, gtk_fx_text_flow_set_extra_menu);

  /**
   * GtkFxTextFlow::activate-link:
   * @self: the flow
   * @uri: as given to [method@TextFlow.add_link]
   *
   * Emitted when the reader follows a link.
   *
   * Unless a handler returns `TRUE`, the desktop opens the URI.
   *
   * Returns: whether it has been handled
   *
   * Since: 0.2
   */
  activate_link_signal = g_signal_new_class_handler (
      "activate-link", GTK_FX_TYPE_TEXT_FLOW, G_SIGNAL_RUN_LAST, G_CALLBACK (open_link),
      g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1, G_TYPE_STRING);
}

static void
gtk_fx_text_flow_init (GtkFxTextFlow *self)
{
  gtk_fx_galley_init (&self->galley, picture_resized, self);
  gtk_fx_breaks_init (&self->breaks, &self->galley.text);
  gtk_fx_text_flow_watch_buffer (self, NULL);
  fx_paging_init (&self->paging);
  self->items = g_ptr_array_new ();
  g_ptr_array_add (self->items, NULL);
  self->views = g_ptr_array_new ();
  self->stale_from = GTK_FX_NOTHING_STALE;
  self->asked = -1;
  self->line_length = DEFAULT_LINE_LENGTH;
  self->notified_paginating = TRUE;
}

/**
 * gtk_fx_text_flow_new:
 * @buffer: (nullable): the text
 *
 * Creates a flow.
 *
 * Returns: (transfer full): the new flow
 *
 * Since: 0.2
 */
GtkFxTextFlow *
gtk_fx_text_flow_new (GtkTextBuffer *buffer)
{
  g_return_val_if_fail (buffer == NULL || GTK_IS_TEXT_BUFFER (buffer), NULL);

  return g_object_new (GTK_FX_TYPE_TEXT_FLOW, "buffer", buffer, NULL);
}
