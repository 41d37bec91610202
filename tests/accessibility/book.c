/* The program that test_book.py listens to: 200 pages that each hold a button, above one more that
 * lies under a trail. */
#include <gtkfx.h>
#include <libintl.h>

static GtkWidget *
create_page (GtkPageFlip *book, GtkStringObject *item)
{
  const char *text = gtk_string_object_get_string (item);
  GtkWidget *page = g_object_new (GTK_TYPE_BUTTON, "label", text, "halign", GTK_ALIGN_CENTER,
                                  "valign", GTK_ALIGN_CENTER, NULL);

  if (g_str_equal (text, "Text 100"))
    gtk_page_flip_set_page_label (book, page, "Plate <iv> %s");
  return page;
}

static GtkWidget *
book_new (void)
{
  g_autoptr (GtkStringList) items = gtk_string_list_new (NULL);

  for (int i = 1; i <= 200; i++)
    gtk_string_list_take (items, g_strdup_printf ("Text %d", i));

  GtkWidget *book =
      g_object_new (GTK_TYPE_PAGE_FLIP, "model", items, "page", 2, "vexpand", TRUE, NULL);

  g_signal_connect (book, "create-page", G_CALLBACK (create_page), NULL);
  return book;
}

static GtkWidget *
novel_new (const char *text)
{
  g_autoptr (GtkTextBuffer) buffer = g_object_new (GTK_TYPE_TEXT_BUFFER, "text", text, NULL);
  g_autoptr (GtkFxTextFlow) flow = gtk_fx_text_flow_new (buffer);

  for (const char *at = strchr (text, '#'); at; at = strchr (at + 1, '#'))
    gtk_fx_text_flow_add_break (flow, (int) (at - text));
  return g_object_new (GTK_TYPE_PAGE_FLIP, "model", flow, NULL);
}

static GtkWidget *
cover_with_trail (GtkWidget *child)
{
  GtkWidget *overlay = g_object_new (GTK_FX_TYPE_TRAIL_OVERLAY, "child", child, "hold", TRUE, NULL);

  gtk_fx_trail_overlay_add_point (GTK_FX_TRAIL_OVERLAY (overlay), 0, 10, 10);
  return overlay;
}

/* The arguments are pairs of a property of the book and its value. With TEST_TEXT, that flows
 * into the book instead, with a break at each `#`. */
int
main (int argc, char **argv)
{
  g_set_prgname ("reader");
  gtk_fx_init ();
  g_type_class_unref (g_type_class_ref (GTK_TYPE_PAGE_FLIP));
  if (g_getenv ("TEST_LOCALE_DIR"))
    bindtextdomain ("gtkfx-1", g_getenv ("TEST_LOCALE_DIR"));

  g_autoptr (GtkBuilder) parser = gtk_builder_new ();
  GtkWidget *book = g_getenv ("TEST_TEXT") ? novel_new (g_getenv ("TEST_TEXT")) : book_new ();
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *onward = gtk_button_new_with_label ("Onward");

  for (int i = 1; i + 1 < argc; i += 2)
    {
      GParamSpec *pspec = g_object_class_find_property (G_OBJECT_GET_CLASS (book), argv[i]);
      g_auto (GValue) value = G_VALUE_INIT;

      g_assert_true (gtk_builder_value_from_string (parser, pspec, argv[i + 1], &value, NULL));
      g_object_set_property (G_OBJECT (book), argv[i], &value);
    }

  gtk_accessible_update_property (GTK_ACCESSIBLE (book), GTK_ACCESSIBLE_PROPERTY_LABEL, "Novel",
                                  -1);
  g_signal_connect_swapped (onward, "clicked", G_CALLBACK (gtk_page_flip_next), book);
  gtk_box_append (GTK_BOX (box), book);
  gtk_box_append (GTK_BOX (box), cover_with_trail (onward));
  gtk_window_present (g_object_new (GTK_TYPE_WINDOW, "child", box, "title", "Subject",
                                    "default-width", 600, "default-height", 400, NULL));
  gtk_widget_grab_focus (book);
  g_main_loop_run (g_main_loop_new (NULL, FALSE));
  return 0;
}
