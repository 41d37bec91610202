/* The pages of a flow, and the reader's place in them. */
#include "prose.h"
#include "screen.h"

static int
get_length (Reader *r)
{
  return gtk_text_buffer_get_char_count (r->buffer);
}

static int
get_position (Reader *r)
{
  return gtk_fx_text_flow_get_position (r->flow);
}

static void
go (Reader *r, int position)
{
  gtk_fx_text_flow_set_position (r->flow, position);
  harness_wait_for_frame (r->widget);
}

static GtkTextIter *
at (Reader *r, int offset)
{
  static GtkTextIter iters[2];
  static guint next;
  GtkTextIter *iter = &iters[next++ % 2];

  gtk_text_buffer_get_iter_at_offset (r->buffer, iter, offset);
  return iter;
}

static void
assert_covers (Reader *r)
{
  int end = 0;

  g_assert_cmpuint (gtk_page_flip_get_n_pages (r->book), ==,
                    g_list_model_get_n_items (G_LIST_MODEL (r->flow)));
  for (guint i = 0; i < gtk_page_flip_get_n_pages (r->book); i++)
    {
      Range page = reader_get_page (r, i);

      g_assert_cmpint (page.start, ==, end);
      g_assert_true (page.end > page.start || get_length (r) == 0);
      end = page.end;
    }
  g_assert_cmpint (end, ==, get_length (r));
}

static void
assert_shows (Reader *r, int offset)
{
  Range open = reader_get_open (r);

  g_assert_cmpint (open.start, <=, offset);
  g_assert_cmpint (MIN (offset, get_length (r) - 1), <, open.end);
}

/* Every character of the open pages has a place inside the book. */
static void
assert_nothing_is_cut (Reader *r)
{
  graphene_rect_t book = GRAPHENE_RECT_INIT (-1, -1, gtk_widget_get_width (r->widget) + 2,
                                             gtk_widget_get_height (r->widget) + 2);
  Range open = reader_get_open (r);

  for (int offset = open.start; offset < open.end; offset += 1 + (open.end - offset) / 40)
    {
      graphene_rect_t bounds = reader_get_bounds (r, offset);

      g_assert_true (g_unichar_isspace (gtk_text_iter_get_char (at (r, offset)))
                     || graphene_rect_contains_rect (&book, &bounds));
    }
}

static int
roll (int sides)
{
  return g_test_rand_int_range (0, sides);
}

static void
edit_randomly (Reader *r)
{
  static const char *const pieces[] = {
    "\n", "\r\n\r\n", "שלום עולם זהו טקסט ", "日本語の文章です。",
    "😀",  "\u2028",   "\nمرحبا بالعالم\n",   "unbreakableunbreakableunbreakableunbreakable",
    "\t"
  };
  int offset = roll (2) ? roll (get_length (r) + 1)
                        : CLAMP (get_position (r) + roll (800) - 400, 0, get_length (r));
  int end = offset + roll (300);
  g_autoptr (GdkTexture) picture = NULL;

  switch (roll (10))
    {
    case 0:
      gtk_text_buffer_delete (r->buffer, at (r, offset), at (r, end));
      break;
    case 1:
      picture = ramp_texture_new (1 + roll (900), 1 + roll (900));
      gtk_text_buffer_insert_paintable (r->buffer, at (r, offset), GDK_PAINTABLE (picture));
      break;
    case 2:
      gtk_fx_text_flow_add_break (r->flow, offset);
      break;
    case 3:
      reader_tag (r, offset, end, "scale", 0.5 + roll (8), "weight", 700, "pixels-above-lines",
                  roll (900), NULL);
      break;
    case 4:
      reader_tag (r, offset, end + 2000, "justification", roll (4), "indent", roll (200) - 100,
                  "left-margin", roll (500), "pixels-inside-wrap", roll (9), NULL);
      break;
    case 5:
      reader_tag (r, offset, end, "invisible", TRUE, NULL);
      break;
    default:
      gtk_text_buffer_insert (r->buffer, at (r, offset), pieces[roll (G_N_ELEMENTS (pieces))], -1);
    }
}

/* Returns whether it leaves the reader's place alone. */
static gboolean
act_randomly (Reader *r)
{
  g_autofree char *css = g_strdup_printf ("pageflip { font-size: %dpx; }", 9 + roll (20));

  switch (roll (9))
    {
    case 0:
    case 1:
      g_object_set (r->widget, "margin-end", roll (600), "margin-bottom", roll (450), NULL);
      return TRUE;
    case 2:
      gtk_css_provider_load_from_data (r->css, css, -1);
      return TRUE;
    case 3:
      g_object_set (r->book, "page-layout", roll (3), "has-cover", roll (2), NULL);
      return TRUE;
    case 4:
      gtk_fx_text_flow_set_position (r->flow, roll (get_length (r) + 1));
      return FALSE;
    case 5:
      gtk_page_flip_go_to (r->book, roll ((int) gtk_page_flip_get_n_pages (r->book)));
      return FALSE;
    case 6:
      (roll (2) ? gtk_page_flip_next : gtk_page_flip_previous) (r->book);
      return FALSE;
    default:
      for (int i = 0; i < 4; i++)
        edit_randomly (r);
      return TRUE;
    }
}

/* The count has the lowest priority, so this holds it off until the frame. */
static gboolean
keep_busy (gpointer unused)
{
  harness_stall (1);
  return G_SOURCE_CONTINUE;
}

static void
show_uncounted (Reader *r)
{
  guint source = g_idle_add (keep_busy, NULL);

  harness_wait_for_frame (r->widget);
  g_source_remove (source);
}

static void
test_any_change_keeps_all_text_and_the_place (Reader *r, gconstpointer data)
{
  guint n_uncounted = 0;

  g_object_set (r->book, "turn-style", GTK_FX_TURN_STYLE_NONE, NULL);
  reader_set_prose (r, 50000);

  GtkTextMark *place = gtk_text_buffer_create_mark (r->buffer, NULL, at (r, 0), TRUE);

  for (int step = 0; step < (g_test_thorough () ? 3000 : 120); step++)
    {
      gtk_text_buffer_move_mark (r->buffer, place, at (r, get_position (r)));

      gboolean stays = act_randomly (r);
      GtkTextIter expected;

      show_uncounted (r);
      gtk_text_buffer_get_iter_at_mark (r->buffer, &expected, place);
      g_assert_true (!stays || get_position (r) == gtk_text_iter_get_offset (&expected));
      assert_covers (r);
      assert_shows (r, get_position (r));
      assert_nothing_is_cut (r);
      n_uncounted += gtk_fx_text_flow_get_paginating (r->flow);

      Range open = reader_get_open (r);

      for (int slices = roll (6) == 0 ? 1000 : roll (3); slices > 0 && harness_dispatch ();
           slices--)
        assert_range (reader_get_open (r), open.start, open.end);
    }
  g_assert_cmpuint (n_uncounted, >, 40);
  reader_wait_for_count (r);
  assert_covers (r);
}

static guint
count_glyphs (GskRenderNode *node)
{
  guint count = 0;

  switch ((int) gsk_render_node_get_node_type (node))
    {
    case GSK_CONTAINER_NODE:
      for (guint i = 0; i < gsk_container_node_get_n_children (node); i++)
        count += count_glyphs (gsk_container_node_get_child (node, i));
      return count;
    case GSK_TRANSFORM_NODE:
      return count_glyphs (gsk_transform_node_get_child (node));
    case GSK_TEXT_NODE:
      for (guint i = 0; i < gsk_text_node_get_num_glyphs (node); i++)
        {
          PangoRectangle ink;

          pango_font_get_glyph_extents (gsk_text_node_get_font (node),
                                        gsk_text_node_get_glyphs (node, NULL)[i].glyph, &ink, NULL);
          count += ink.width > 0;
        }
      return count;
    default:
      return 0;
    }
}

/* Turns through the book, and checks that each page draws as many glyphs as it has letters. */
static void
assert_each_letter_is_drawn_once (Reader *r)
{
  reader_wait_for_count (r);
  assert_covers (r);
  for (guint index = 0; index < gtk_page_flip_get_n_pages (r->book); index++)
    {
      gtk_page_flip_set_page (r->book, index);
      harness_wait_for_frame (r->widget);
      assert_nothing_is_cut (r);

      Range page = reader_get_page (r, index);
      GtkWidget *widget = gtk_page_flip_get_nth_page (r->book, index);
      GtkSnapshot *snapshot = gtk_snapshot_new ();
      g_autofree char *text =
          gtk_text_buffer_get_text (r->buffer, at (r, page.start), at (r, page.end), FALSE);
      guint n_letters = 0;

      for (const char *letter = text; *letter; letter++)
        n_letters += !g_ascii_isspace (*letter);
      GTK_WIDGET_GET_CLASS (widget)->snapshot (widget, snapshot);

      g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

      g_assert_cmpuint (node ? count_glyphs (node) : 0, ==, n_letters);
    }
}

static void
test_each_letter_is_drawn_once (Reader *r, gconstpointer data)
{
  reader_set_prose (r, 6000);
  reader_tag (r, 0, 6000, "justification", GTK_JUSTIFY_FILL, "indent", 20, "insert-hyphens", FALSE,
              NULL);
  reader_tag (r, 900, 1100, "scale", 2.0, "rise", 6000, NULL);
  reader_tag (r, 2000, 2900, "invisible", TRUE, NULL);
  reader_tag (r, 3000, 5000, "line-height", 0.7, NULL);
  assert_each_letter_is_drawn_once (r);
  reader_resize (r, 230, 410);
  assert_each_letter_is_drawn_once (r);
}

static void
test_word_wider_and_line_higher_than_the_page_lose_nothing (Reader *r, gconstpointer data)
{
  g_autofree char *word = g_strnfill (400, 'm');

  gtk_text_buffer_set_text (r->buffer, word, -1);
  reader_tag (r, 0, 400, "wrap-mode", GTK_WRAP_NONE, "insert-hyphens", FALSE, NULL);
  reader_tag (r, 50, 53, "size-points", 900.0, NULL);
  reader_resize (r, 200, 250);
  assert_each_letter_is_drawn_once (r);

  gtk_text_buffer_set_text (r->buffer, "one two\nthree", -1);
  reader_resize (r, 300, 6);
  assert_each_letter_is_drawn_once (r);
  reader_resize (r, 1, 1);
  reader_wait_for_count (r);
  assert_covers (r);
}

static void
test_empty_buffer_has_one_page (Reader *r, gconstpointer data)
{
  go (r, 9000);
  reader_set_prose (r, 0);
  reader_wait_for_count (r);
  g_assert_cmpuint (gtk_page_flip_get_n_pages (r->book), ==, 1);
  assert_range (reader_get_open (r), 0, 0);
  g_assert_cmpint (get_position (r), ==, 0);

  g_object_ref (r->buffer);
  gtk_fx_text_flow_set_buffer (r->flow, NULL);
  gtk_text_buffer_set_text (r->buffer, "no longer shown", -1);
  reader_wait_for_count (r);
  assert_range (reader_get_open (r), 0, 0);
  g_object_unref (r->buffer);
}

static void
test_one_long_paragraph_opens_anywhere (Reader *r, gconstpointer data)
{
  int length = g_test_thorough () ? 1000000 : 100000;
  g_autofree char *text = g_strdelimit (prose_new (length, 2), "\n", ' ');

  gtk_text_buffer_set_text (r->buffer, text, -1);
  gtk_fx_text_flow_set_position (r->flow, length / 2);
  show_uncounted (r);
  assert_shows (r, length / 2);
  assert_nothing_is_cut (r);
  reader_wait_for_count (r);
  assert_covers (r);
  for (guint i = 1; i < gtk_page_flip_get_n_pages (r->book); i++)
    g_assert_cmpint (text[reader_get_page (r, i).start - 1], ==, ' ');
}

static void
test_ten_resizes_and_back_show_the_same_spread (Reader *r, gconstpointer data)
{
  reader_set_prose (r, 60000);
  for (guint page = 4; page < 40; page += 26)
    {
      reader_wait_for_count (r);
      gtk_page_flip_set_page (r->book, page);

      Range open = reader_get_open (r);
      int position = get_position (r);

      for (int i = 1; i <= 10; i++)
        {
          g_object_set (r->widget, "margin-end", 47 * i, "margin-bottom", 23 * i, NULL);
          show_uncounted (r);
          assert_shows (r, position);
        }
      reader_resize (r, 800, 600);
      reader_wait_for_count (r);
      g_assert_cmpint (get_position (r), ==, position);
      assert_range (reader_get_open (r), open.start, open.end);
    }
}

static void
test_turns_go_on_through_the_count (Reader *r, gconstpointer data)
{
  reader_set_prose (r, 80000);
  gtk_page_flip_set_duration (r->book, 3600000);
  for (int round = 0; round < 4; round++)
    {
      gtk_page_flip_set_progress (r->book, 0);
      go (r, 40000);
      gtk_widget_set_margin_bottom (r->widget, 20 + 45 * round);
      show_uncounted (r);

      Range before = reader_get_open (r);

      (round % 2 ? gtk_page_flip_next : gtk_page_flip_previous) (r->book);

      Range open = reader_get_open (r);

      g_assert_true (gtk_fx_text_flow_get_paginating (r->flow));
      g_assert_true (round % 2 ? open.start == before.end : open.end == before.start);
      g_assert_cmpint (get_position (r), ==, open.start);
      g_assert_true (gtk_page_flip_get_turning (r->book));

      /* One that flies would leave a slow machine no idle time. */
      gtk_page_flip_set_progress (r->book, round < 2 ? 0.5 : -0.5);
      reader_wait_for_count (r);
      g_assert_cmpfloat (gtk_page_flip_get_progress (r->book), ==, round < 2 ? 0.5 : -0.5);
      assert_range (reader_get_open (r), open.start, open.end);
    }
}

static void
test_any_page_can_be_reached_before_the_count (Reader *r, gconstpointer data)
{
  g_autofree char *text = prose_new (200000, 3);

  gtk_text_buffer_set_text (r->buffer, text, -1);
  for (int offset = 30000; offset < 190000; offset += 31013)
    {
      gtk_page_flip_go_to (r->book, gtk_fx_text_flow_get_page_at_offset (r->flow, offset));
      assert_shows (r, offset);
    }
  gtk_widget_activate_action (r->widget, "page.last", NULL);
  assert_shows (r, 200000);
  g_assert_true (gtk_fx_text_flow_get_paginating (r->flow));
  assert_covers (r);
}

static void
test_breaks_start_pages_and_follow_edits (Reader *r, gconstpointer data)
{
  gtk_fx_text_flow_add_break (r->flow, 100);
  gtk_fx_text_flow_add_break (r->flow, 200);
  gtk_fx_text_flow_add_break (r->flow, 100);
  gtk_fx_text_flow_add_break (r->flow, 20000);
  reader_wait_for_count (r);
  assert_range (reader_get_page (r, 1), 100, 200);
  assert_covers (r);

  gtk_text_buffer_insert (r->buffer, at (r, 100), "title", -1);
  gtk_text_buffer_delete (r->buffer, at (r, 10), at (r, 30));
  reader_wait_for_count (r);
  assert_range (reader_get_page (r, 1), 80, 185);
  gtk_text_buffer_delete (r->buffer, at (r, 70), at (r, 90));
  reader_wait_for_count (r);
  assert_range (reader_get_page (r, 0), 0, 165);

  gtk_fx_text_flow_clear_breaks (r->flow);
  g_assert_cmpuint (gtk_fx_text_flow_get_page_at_offset (r->flow, 300), ==, 0);
  g_test_expect_message ("GtkFx", G_LOG_LEVEL_WARNING, "*no offset 30000*19965 characters");
  gtk_fx_text_flow_add_break (r->flow, 30000);
  g_test_assert_expected_messages ();
}

static gboolean
is_at_paragraph (Reader *r, int offset)
{
  return gtk_text_iter_starts_line (at (r, offset));
}

static void
test_last_line_of_a_page_is_justified (Reader *r, gconstpointer data)
{
  guint n_checked = 0;

  reader_tag (r, 0, 20000, "justification", GTK_JUSTIFY_FILL, "indent", 30, NULL);
  reader_set_css (r, "textpage { padding: 50px; }");
  for (guint page = 0; page < 12; page += 2)
    {
      gtk_page_flip_set_page (r->book, page);
      harness_wait_for_frame (r->widget);

      int end = reader_get_page (r, page).end;
      graphene_rect_t last = reader_get_bounds (r, end - 2), next = reader_get_bounds (r, end);

      g_assert_cmpfloat_with_epsilon (next.origin.x, is_at_paragraph (r, end) ? 480 : 450, 1);
      if (is_at_paragraph (r, end))
        continue;

      g_assert_cmpfloat_with_epsilon (last.origin.x + last.size.width, 350, 1.5);
      n_checked++;
    }
  g_assert_cmpuint (n_checked, >, 1);
}

static void
test_heading_is_not_left_at_a_foot (Reader *r, gconstpointer data)
{
  reader_set_prose (r, 0);
  for (int i = 0; i < 40; i++)
    {
      g_autofree char *body = g_strdelimit (prose_new (150 + 37 * i % 400, i), "\n", ' ');
      int start = get_length (r);

      gtk_text_buffer_insert (r->buffer, at (r, start), "# Heading\n", -1);
      gtk_text_buffer_insert (r->buffer, at (r, start + 10), body, -1);
      gtk_text_buffer_insert (r->buffer, at (r, -1), "\n", -1);
      reader_tag (r, start, start + 9, "weight", 700, NULL);
    }
  for (int height = 300; height < 400; height += 17)
    {
      reader_resize (r, 800, height);
      reader_wait_for_count (r);
      for (guint i = 1; i < gtk_page_flip_get_n_pages (r->book); i++)
        g_assert_cmpuint (gtk_text_iter_get_char (at (r, reader_get_page (r, i).start - 10)), !=,
                          '#');
    }
}

static void
test_paragraphs_have_their_direction_and_alignment (Reader *r, gconstpointer data)
{
  gtk_text_buffer_set_text (r->buffer, "ab\nאב\ncd\nef\ngh", -1);
  reader_tag (r, 6, 8, "justification", GTK_JUSTIFY_CENTER, NULL);
  reader_tag (r, 9, 11, "left-margin", 40, "indent", 10, "pixels-above-lines", 100, NULL);
  reader_tag (r, 12, 14, "direction", GTK_TEXT_DIR_RTL, "right-margin", 20, NULL);
  gtk_page_flip_set_page_layout (r->book, GTK_FX_PAGE_LAYOUT_SINGLE);
  gtk_fx_text_flow_set_line_length (r->flow, 0);
  reader_set_css (r, "pageflip > page { padding: 30px; } textpage { padding: 20px; }");

  graphene_rect_t hebrew = reader_get_bounds (r, 3), above = reader_get_bounds (r, 6),
                  last = reader_get_bounds (r, 13);

  g_assert_cmpfloat (reader_get_bounds (r, 0).origin.x, ==, 50);
  g_assert_cmpfloat (reader_get_bounds (r, 0).origin.y, ==, 50);
  g_assert_cmpfloat_with_epsilon (hebrew.origin.x + hebrew.size.width, 750, 1);
  g_assert_cmpfloat_with_epsilon (reader_get_bounds (r, 7).origin.x, 400, 2);
  g_assert_cmpfloat (reader_get_bounds (r, 9).origin.x, ==, 100);
  g_assert_cmpfloat (reader_get_bounds (r, 9).origin.y, ==,
                     above.origin.y + above.size.height + 100);
  g_assert_cmpfloat_with_epsilon (last.origin.x + last.size.width, 730, 1);
  g_assert_cmpint (gtk_fx_text_flow_get_offset_at_point (r->flow, 748, hebrew.origin.y + 5), ==, 3);
  g_assert_cmpint (gtk_fx_text_flow_get_offset_at_point (r->flow, 300, 55), ==, -1);
}

static void
test_lines_keep_a_readable_length_in_the_texts_own_size (Reader *r, gconstpointer data)
{
  gtk_page_flip_set_page_layout (r->book, GTK_FX_PAGE_LAYOUT_SINGLE);
  reader_set_css (r, "pageflip { font-size: 10px; }");
  g_assert_cmpfloat (reader_get_bounds (r, 0).origin.x, ==, 400 - 180);
  reader_tag (r, 0, 20000, "scale", 2.0, NULL);
  harness_wait_for_frame (r->widget);
  g_assert_cmpfloat (reader_get_bounds (r, 0).origin.x, ==, 400 - 360);

  gtk_page_flip_set_page_layout (r->book, GTK_FX_PAGE_LAYOUT_AUTO);
  reader_set_css (r, "pageflip { font-size: 30px; }");
  g_assert_false (gtk_page_flip_get_is_spread (r->book));
}

static void
test_picture_fits_the_page_once_it_has_a_size (Reader *r, gconstpointer data)
{
  g_autoptr (GdkTexture) ramp = ramp_texture_new (300, 1500);
  g_autoptr (GBytes) png = gdk_texture_save_to_png_bytes (ramp);
  g_autoptr (GtkFxPhoto) photo = gtk_fx_photo_new (NULL);
  graphene_rect_t bounds;

  gtk_text_buffer_insert_paintable (r->buffer, at (r, 0), GDK_PAINTABLE (photo));
  reader_set_css (r, "textpage { padding: 50px; }");
  gtk_fx_photo_set_bytes (photo, png);
  WAIT_UNTIL (gdk_paintable_get_intrinsic_width (GDK_PAINTABLE (photo)) > 0);
  harness_wait_for_quiet (r->widget);
  WAIT_UNTIL (!gtk_fx_photo_get_loading (photo));

  g_assert_true (
      gtk_widget_compute_bounds (harness_find (r->widget, GTK_TYPE_PICTURE), r->widget, &bounds));
  g_assert_cmpfloat_with_epsilon (bounds.size.height, 495, 6);
  g_assert_cmpfloat_with_epsilon (bounds.size.width, 99, 2);
  g_assert_false (screen_shows (r->widget, 100, 300, (Rgb){ 255, 255, 255 }));
}

static void
test_highlight_is_drawn_with_no_reflow (Reader *r, gconstpointer data)
{
  guint n_changes = 0;

  reader_wait_for_count (r);
  harness_count (r->flow, "items-changed", &n_changes);
  gtk_text_buffer_create_tag (r->buffer, "unused", "scale", 3.0, NULL);
  go (r, 15000);

  GtkTextTag *tag = reader_tag (r, 15000, 15010, "background", "#f00", "foreground", "#f00", NULL);
  graphene_rect_t bounds = reader_get_bounds (r, 15005);
  graphene_point_t middle;

  graphene_rect_get_center (&bounds, &middle);
  g_assert_true (screen_shows (r->widget, middle.x, middle.y, (Rgb){ 255, 0, 0 }));
  g_object_set (tag, "background", "#00f", "foreground", "#00f", NULL);
  g_assert_true (screen_shows (r->widget, middle.x, middle.y, (Rgb){ 0, 0, 255 }));
  gtk_text_buffer_remove_tag (r->buffer, tag, at (r, 0), at (r, -1));
  g_assert_false (screen_shows (r->widget, middle.x, middle.y, (Rgb){ 0, 0, 255 }));
  g_assert_cmpuint (n_changes, ==, 0);

  harness_wait (3000);
  g_assert_true (harness_is_asleep ());
}

static void
assert_margins (Reader *r, guint index, const char *head, const char *number)
{
  GtkWidget *first = gtk_widget_get_first_child (gtk_page_flip_get_nth_page (r->book, index)),
            *last = first;

  while (!gtk_widget_has_css_class (last, "number"))
    last = gtk_widget_get_next_sibling (last);
  g_assert_cmpstr (gtk_inscription_get_text (GTK_INSCRIPTION (first)), ==, head);
  g_assert_cmpstr (gtk_inscription_get_text (GTK_INSCRIPTION (last)), ==, number);
}

static void
test_margins_have_the_heads_and_numbers (Reader *r, gconstpointer data)
{
  assert_margins (r, 0, "", "");
  g_object_set (r->flow, "running-head", "<b>Book", "page-numbers", TRUE, NULL);
  gtk_fx_text_flow_add_chapter (r->flow, 50, "One");
  reader_wait_for_count (r);
  assert_margins (r, 0, "<b>Book", "1");
  assert_margins (r, 1, "", "2");
  gtk_page_flip_next (r->book);
  assert_margins (r, 2, "<b>Book", "3");
  assert_margins (r, 3, "One", "4");
}

static GtkWidget *
wrap_page (GtkPageFlip *book, GtkFxTextPage *page)
{
  return g_object_new (GTK_TYPE_OVERLAY, "child", gtk_fx_text_page_create_widget (page), NULL);
}

static void
test_flow_moves_to_another_book_with_its_place (Reader *r, gconstpointer data)
{
  GtkPageFlip *second = g_object_new (GTK_TYPE_PAGE_FLIP, NULL);

  go (r, 15000);
  g_signal_connect (second, "create-page", G_CALLBACK (wrap_page), NULL);
  gtk_page_flip_set_model (second, G_LIST_MODEL (r->flow));
  g_assert_null (gtk_page_flip_get_model (r->book));

  r->widget = GTK_WIDGET (second);
  gtk_window_set_focus (r->window, NULL);
  gtk_window_set_child (r->window, r->widget);
  g_assert_null (r->book);
  g_set_weak_pointer (&r->book, second);
  harness_wait_for_frame (r->widget);
  g_assert_cmpint (get_position (r), ==, 15000);
  g_assert_true (
      GTK_IS_OVERLAY (gtk_page_flip_get_nth_page (second, gtk_page_flip_get_page (second))));
  assert_shows (r, 15000);
  assert_nothing_is_cut (r);
}

static void
test_properties_notify (Reader *r, gconstpointer data)
{
  guint n_positions = 0, n_counts = 0;

  reader_wait_for_count (r);
  harness_count (r->flow, "notify::position", &n_positions);
  harness_count (r->flow, "notify::paginating", &n_counts);
  gtk_page_flip_next (r->book);
  reader_resize (r, 700, 500);
  reader_wait_for_count (r);
  g_assert_cmpuint (n_positions, ==, 1);
  g_assert_cmpuint (n_counts, ==, 2);
  go (r, G_MAXINT);
  g_assert_cmpint (get_position (r), ==, 20000);
  assert_shows (r, 20000);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  reader_add ("/text-flow/any-change-keeps-all-text-and-the-place",
              test_any_change_keeps_all_text_and_the_place);
  reader_add ("/text-flow/each-letter-is-drawn-once", test_each_letter_is_drawn_once);
  reader_add ("/text-flow/word-wider-and-line-higher-than-the-page-lose-nothing",
              test_word_wider_and_line_higher_than_the_page_lose_nothing);
  reader_add ("/text-flow/empty-buffer-has-one-page", test_empty_buffer_has_one_page);
  reader_add ("/text-flow/one-long-paragraph-opens-anywhere",
              test_one_long_paragraph_opens_anywhere);
  reader_add ("/text-flow/ten-resizes-and-back-show-the-same-spread",
              test_ten_resizes_and_back_show_the_same_spread);
  reader_add ("/text-flow/turns-go-on-through-the-count", test_turns_go_on_through_the_count);
  reader_add ("/text-flow/any-page-can-be-reached-before-the-count",
              test_any_page_can_be_reached_before_the_count);
  reader_add ("/text-flow/breaks-start-pages-and-follow-edits",
              test_breaks_start_pages_and_follow_edits);
  reader_add ("/text-flow/last-line-of-a-page-is-justified", test_last_line_of_a_page_is_justified);
  reader_add ("/text-flow/heading-is-not-left-at-a-foot", test_heading_is_not_left_at_a_foot);
  reader_add ("/text-flow/paragraphs-have-their-direction-and-alignment",
              test_paragraphs_have_their_direction_and_alignment);
  reader_add ("/text-flow/lines-keep-a-readable-length-in-the-texts-own-size",
              test_lines_keep_a_readable_length_in_the_texts_own_size);
  reader_add ("/text-flow/picture-fits-the-page-once-it-has-a-size",
              test_picture_fits_the_page_once_it_has_a_size);
  reader_add ("/text-flow/highlight-is-drawn-with-no-reflow",
              test_highlight_is_drawn_with_no_reflow);
  reader_add ("/text-flow/margins-have-the-heads-and-numbers",
              test_margins_have_the_heads_and_numbers);
  reader_add ("/text-flow/flow-moves-to-another-book-with-its-place",
              test_flow_moves_to_another_book_with_its_place);
  reader_add ("/text-flow/properties-notify", test_properties_notify);
  return g_test_run ();
}
