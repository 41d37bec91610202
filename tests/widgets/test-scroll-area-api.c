/* The area beside the GtkScrolledWindow that it replaces. */
#include "area-fixture.h"

static const char interface[] =
    "<interface><object class='%s' id='scroller'>"
    "  <property name='hscrollbar-policy'>never</property>"
    "  <property name='window-placement'>top-right</property>"
    "  <property name='min-content-height'>120</property>"
    "  <property name='has-frame'>true</property>"
    "  <property name='vadjustment'><object class='GtkAdjustment' id='adjustment'/></property>"
    "  <child><object class='GtkLabel' id='label'/></child>"
    "</object></interface>";

/* Gives both the same random properties and equal children. */
static void
configure_alike (GtkWidget *a, GtkWidget *b)
{
  GtkWidget *both[] = { a, b };
  int policies[2], sizes[2], minimums[2], maximums[2], propagate[2];
  int overlay = g_test_rand_bit (), corner = g_test_rand_int_range (0, 4),
      mirrored = g_test_rand_bit ();

  for (guint axis = 0; axis < 2; axis++)
    {
      policies[axis] = g_test_rand_int_range (0, 4);
      sizes[axis] =
          (int[]){ 90, 295, 300,
                   900 }[g_test_rand_int_range (0, policies[axis] == GTK_POLICY_NEVER ? 1 : 4)];
      /* GTK 4.8 lets a tiny window's two classic scrollbars overlap. */
      minimums[axis] = overlay && g_test_rand_bit () ? -1 : 80;
      maximums[axis] = g_test_rand_bit () ? -1 : 200;
      propagate[axis] = g_test_rand_bit ();
    }

  g_test_message ("content %d x %d, policies %d and %d, overlaid %d", sizes[0], sizes[1],
                  policies[0], policies[1], overlay);
  for (guint i = 0; i < 2; i++)
    {
      gtk_widget_set_direction (both[i], mirrored ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR);
      g_object_set (both[i], "hscrollbar-policy", policies[0], "vscrollbar-policy", policies[1],
                    "min-content-width", minimums[0], "min-content-height", minimums[1],
                    "max-content-width", maximums[0], "max-content-height", maximums[1],
                    "propagate-natural-width", propagate[0], "propagate-natural-height",
                    propagate[1], "overlay-scrolling", overlay, "window-placement", corner, "child",
                    canvas_new (sizes[0], sizes[1]), NULL);
    }
}

static void
assert_same_place (GtkWidget *a, GtkWidget *b)
{
  graphene_rect_t bounds_a, bounds_b;

  g_assert_cmpint (gtk_widget_get_mapped (a), ==, gtk_widget_get_mapped (b));
  if (!gtk_widget_get_mapped (a))
    return;

  g_assert_true (gtk_widget_compute_bounds (a, gtk_widget_get_parent (a), &bounds_a));
  g_assert_true (gtk_widget_compute_bounds (b, gtk_widget_get_parent (b), &bounds_b));
  g_assert_cmpfloat (bounds_a.size.width, ==, bounds_b.size.width);
  g_assert_cmpfloat (bounds_a.size.height, ==, bounds_b.size.height);

  /* GTK puts the room for a scrollbar on the left or the top, and the other scrollbar over it. */
  if (!GTK_IS_SCROLLBAR (a))
    g_assert_true (graphene_point_equal (&bounds_a.origin, &bounds_b.origin));
}

static void
test_has_every_property_of_a_scrolled_window (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GTypeClass) stock = g_type_class_ref (GTK_TYPE_SCROLLED_WINDOW);
  guint count;
  g_autofree GParamSpec **theirs = g_object_class_list_properties (G_OBJECT_CLASS (stock), &count);
  g_autoptr (GObject) fresh = g_object_ref_sink (G_OBJECT (gtk_fx_scroll_area_new ()));

  for (guint i = 0; i < count; i++)
    {
      GParamSpec *ours = g_object_class_find_property (G_OBJECT_GET_CLASS (fresh), theirs[i]->name);
      g_auto (GValue) value = G_VALUE_INIT;

      g_assert_nonnull (ours);
      g_assert_true (ours->value_type == theirs[i]->value_type);
      if (theirs[i]->owner_type != GTK_TYPE_SCROLLED_WINDOW || G_IS_PARAM_SPEC_OBJECT (ours))
        continue;
      g_object_get_property (fresh, ours->name, &value);
      g_assert_true (g_param_value_defaults (theirs[i], &value));
    }
}

static void
test_has_every_signal_of_a_scrolled_window (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GTypeClass) stock = g_type_class_ref (GTK_TYPE_SCROLLED_WINDOW);
  guint count;
  g_autofree guint *ids = g_signal_list_ids (G_TYPE_FROM_CLASS (stock), &count);

  g_assert_cmpuint (count, >=, 4);
  for (guint i = 0; i < count; i++)
    {
      GSignalQuery theirs, ours;

      g_signal_query (ids[i], &theirs);
      g_signal_query (g_signal_lookup (theirs.signal_name, GTK_FX_TYPE_SCROLL_AREA), &ours);
      g_assert_cmpuint (ours.signal_id, !=, 0);
      g_assert_true (ours.return_type == theirs.return_type);
      g_assert_cmpint (ours.signal_flags & G_SIGNAL_ACTION, ==,
                       theirs.signal_flags & G_SIGNAL_ACTION);
      g_assert_cmpmem (ours.param_types, ours.n_params * sizeof (GType), theirs.param_types,
                       theirs.n_params * sizeof (GType));
    }
}

static void
test_each_property_starts_at_its_default_and_notifies_once (AreaFixture *f, gconstpointer data)
{
  guint count, notifies = 0, expected = 0;
  g_autofree GParamSpec **specs =
      g_object_class_list_properties (G_OBJECT_GET_CLASS (f->area), &count);

  harness_count (f->area, "notify", &notifies);
  for (guint i = 0; i < count; i++)
    {
      g_auto (GValue) value = G_VALUE_INIT, read = G_VALUE_INIT, other = G_VALUE_INIT;

      if (specs[i]->owner_type != GTK_FX_TYPE_SCROLL_AREA || G_IS_PARAM_SPEC_OBJECT (specs[i]))
        continue;
      g_object_get_property (G_OBJECT (f->area), specs[i]->name, &value);
      g_assert_true (g_param_value_defaults (specs[i], &value));
      /* The zoom and its limits bound each other, and are tested together. */
      if (!(specs[i]->flags & G_PARAM_WRITABLE) || g_str_has_suffix (specs[i]->name, "zoom"))
        continue;

      g_assert_true (g_value_transform (&value, g_value_init (&other, G_TYPE_INT)));
      g_value_set_int (&other, g_value_get_int (&other) != 1);
      g_assert_true (g_value_transform (&other, &value));
      g_object_set_property (G_OBJECT (f->area), specs[i]->name, &value);
      g_object_set_property (G_OBJECT (f->area), specs[i]->name, &value);
      g_object_get_property (G_OBJECT (f->area), specs[i]->name, &read);
      g_assert_cmpint (g_param_values_cmp (specs[i], &value, &read), ==, 0);
      expected += 1 + g_str_equal (specs[i]->name, "has-frame");  /* and css-classes */
      expected += g_str_equal (specs[i]->name, "adopt-scroller"); /* and child */
      g_assert_cmpuint (notifies, ==, expected);
    }
  g_signal_handlers_disconnect_by_data (f->area, &notifies);
}

static void
test_changing_the_class_name_ports_a_ui_file (AreaFixture *f, gconstpointer data)
{
  g_autofree char *text = g_strdup_printf (interface, "GtkFxScrollArea");
  g_autoptr (GtkBuilder) builder = gtk_builder_new_from_string (text, -1);
  GtkFxScrollArea *area = GTK_FX_SCROLL_AREA (gtk_builder_get_object (builder, "scroller"));
  GtkWidget *viewport = gtk_fx_scroll_area_get_child (area);
  GtkPolicyType across;

  gtk_fx_scroll_area_get_policy (area, &across, NULL);
  g_assert_cmpint (across, ==, GTK_POLICY_NEVER);
  g_assert_true (gtk_widget_has_css_class (gtk_fx_scroll_area_get_vscrollbar (area), "left"));
  g_assert_true (gtk_widget_has_css_class (GTK_WIDGET (area), "frame"));
  g_assert_true (G_OBJECT (gtk_viewport_get_child (GTK_VIEWPORT (viewport)))
                 == gtk_builder_get_object (builder, "label"));
  g_assert_true (G_OBJECT (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (viewport)))
                 == gtk_builder_get_object (builder, "adjustment"));
}

/* This comes before any scrolled window is shown: in GTK 4.8 a freed one still follows the setting. */
static void
test_setting_turns_overlaid_scrollbars_off (AreaFixture *f, gconstpointer data)
{
  g_assert_cmpint (gtk_widget_get_width (f->canvas), ==, 800);
  g_object_set (gtk_settings_get_default (), "gtk-overlay-scrolling", FALSE, NULL);
  harness_wait_for_frame (f->widget);
  g_assert_cmpint (gtk_widget_get_width (f->canvas), <, 800);
  g_assert_cmpfloat (gtk_widget_get_opacity (gtk_fx_scroll_area_get_vscrollbar (f->area)), ==, 1);
  g_object_set (gtk_settings_get_default (), "gtk-overlay-scrolling", TRUE, NULL);
}

/* The pair is used again, so that what one layout leaves behind meets the next. */
static void
test_is_measured_and_laid_out_as_a_scrolled_window (AreaFixture *f, gconstpointer data)
{
  GtkFxScrollArea *area = GTK_FX_SCROLL_AREA (gtk_fx_scroll_area_new ());
  GtkScrolledWindow *stock = GTK_SCROLLED_WINDOW (gtk_scrolled_window_new ());
  GtkWidget *both[] = { GTK_WIDGET (area), GTK_WIDGET (stock) };
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "margin-end", 200,
                                 "margin-bottom", 300, NULL);

  gtk_window_set_child (f->window, box);
  gtk_box_append (GTK_BOX (box), both[0]);
  gtk_box_append (GTK_BOX (box), both[1]);
  for (int run = 0; run < 200; run++)
    {
      configure_alike (both[0], both[1]);
      harness_wait_for_frame (box);
      for (GtkOrientation axis = 0; axis < 2; axis++)
        {
          int minimums[2], naturals[2];

          for (guint i = 0; i < 2; i++)
            gtk_widget_measure (both[i], axis, -1, &minimums[i], &naturals[i], NULL, NULL);
          g_assert_cmpint (minimums[0], ==, minimums[1]);
          g_assert_cmpint (naturals[0], ==, naturals[1]);
        }
      assert_same_place (gtk_fx_scroll_area_get_child (area),
                         gtk_scrolled_window_get_child (stock));
      assert_same_place (gtk_fx_scroll_area_get_hscrollbar (area),
                         gtk_scrolled_window_get_hscrollbar (stock));
      assert_same_place (gtk_fx_scroll_area_get_vscrollbar (area),
                         gtk_scrolled_window_get_vscrollbar (stock));
    }
}

static void
test_expands_with_its_child (AreaFixture *f, gconstpointer data)
{
  g_assert_false (gtk_widget_compute_expand (f->widget, GTK_ORIENTATION_VERTICAL));
  gtk_widget_set_vexpand (f->canvas, TRUE);
  g_assert_true (gtk_widget_compute_expand (f->widget, GTK_ORIENTATION_VERTICAL));
}

static void
test_old_child_is_let_go_whole (AreaFixture *f, gconstpointer data)
{
  g_autoptr (GtkWidget) canvas = g_object_ref (f->canvas);
  g_autoptr (GtkWidget) view = g_object_ref_sink (gtk_text_view_new ());

  area_set_child (f, view);
  g_assert_null (gtk_widget_get_parent (canvas));
  g_assert_true (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)) == f->down);

  area_set_child (f, NULL);
  g_assert_true (gtk_scrollable_get_vadjustment (GTK_SCROLLABLE (view)) != f->down);
  g_assert_false (gtk_widget_get_mapped (gtk_fx_scroll_area_get_vscrollbar (f->area)));
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  area_add ("/scroll-area/api/has-every-property-of-a-scrolled-window",
            test_has_every_property_of_a_scrolled_window);
  area_add ("/scroll-area/api/has-every-signal-of-a-scrolled-window",
            test_has_every_signal_of_a_scrolled_window);
  area_add ("/scroll-area/api/each-property-starts-at-its-default-and-notifies-once",
            test_each_property_starts_at_its_default_and_notifies_once);
  area_add ("/scroll-area/api/changing-the-class-name-ports-a-ui-file",
            test_changing_the_class_name_ports_a_ui_file);
  area_add ("/scroll-area/api/setting-turns-overlaid-scrollbars-off",
            test_setting_turns_overlaid_scrollbars_off);
  area_add ("/scroll-area/api/is-measured-and-laid-out-as-a-scrolled-window",
            test_is_measured_and_laid_out_as_a_scrolled_window);
  area_add ("/scroll-area/api/expands-with-its-child", test_expands_with_its_child);
  area_add ("/scroll-area/api/old-child-is-let-go-whole", test_old_child_is_let_go_whole);
  return g_test_run ();
}
