/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-sidebar.h"

static void
show_page (GtkStack *pages, GtkListBoxRow *row)
{
  if (row)
    gtk_stack_set_visible_child_name (pages, gtk_widget_get_name (GTK_WIDGET (row)));
}

static void
select_row (GtkStack *pages, GParamSpec *pspec, GtkListBox *list)
{
  for (GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (list)); row;
       row = gtk_widget_get_next_sibling (row))
    if (g_strcmp0 (gtk_widget_get_name (row), gtk_stack_get_visible_child_name (pages)) == 0)
      gtk_list_box_select_row (list, GTK_LIST_BOX_ROW (row));
}

GtkWidget *
demo_sidebar_new (GtkStack *pages)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_BROWSE, NULL);

  gtk_widget_add_css_class (list, "navigation-sidebar");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, "Pages",
                                  -1);
  g_signal_connect_object (list, "row-selected", G_CALLBACK (show_page), pages, G_CONNECT_SWAPPED);
  g_signal_connect_object (pages, "notify::visible-child", G_CALLBACK (select_row), list, 0);
  return list;
}

void
demo_sidebar_add (GtkWidget *sidebar, const char *name, const char *title, const char *subtitle)
{
  GtkWidget *labels = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                    "margin-top", 6, "margin-bottom", 6, NULL);
  GtkListBoxRow *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "name", name, "child", labels, NULL);

  gtk_box_append (GTK_BOX (labels),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, NULL));
  gtk_box_append (GTK_BOX (labels),
                  g_object_new (GTK_TYPE_LABEL, "label", subtitle, "xalign", 0.0, "css-classes",
                                (const char *[]){ "dim-label", "caption", NULL }, NULL));
  gtk_list_box_append (GTK_LIST_BOX (sidebar), GTK_WIDGET (row));
  if (gtk_list_box_row_get_index (row) == 0)
    gtk_list_box_select_row (GTK_LIST_BOX (sidebar), row);
}
