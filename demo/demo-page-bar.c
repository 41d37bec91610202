/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-page-bar.h"

#include <math.h>

typedef void (*Update) (GtkPageFlip *book, GParamSpec *pspec, GtkWidget *widget);

/* A direction is not inherited. */
static void
set_direction (GtkWidget *widget, GtkTextDirection direction)
{
  gtk_widget_set_direction (widget, direction);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    set_direction (child, direction);
}

static void
follow_direction (GtkPageFlip *book, GParamSpec *pspec, GtkWidget *controls)
{
  set_direction (controls, gtk_page_flip_get_reading_direction (book));
}

static void
update_position (GtkPageFlip *book, GParamSpec *pspec, GtkWidget *label)
{
  guint first = gtk_page_flip_get_first_visible_page (book) + 1;
  guint last = gtk_page_flip_get_last_visible_page (book) + 1;
  guint n_pages = gtk_page_flip_get_n_pages (book);
  g_autofree char *text = first == last ? g_strdup_printf ("%u of %u", first, n_pages)
                                        : g_strdup_printf ("%u–%u of %u", first, last, n_pages);

  /* As wide as it will ever be, so that the slider keeps still under the pointer. */
  gtk_label_set_width_chars (GTK_LABEL (label), 3 * ((int) log10 (MAX (n_pages, 1)) + 1) + 5);
  gtk_label_set_text (GTK_LABEL (label), text);
}

static void
follow (GtkPageFlip *book, const char *signal, Update update, GtkWidget *widget)
{
  g_signal_connect_object (book, signal, G_CALLBACK (update), widget, 0);
  update (book, NULL, widget);
}

static GtkWidget *
button_new (const char *icon, const char *label, const char *action)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", label, "action-name",
                    action, "has-frame", FALSE, "focus-on-click", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, label,
                                  -1);
  return button;
}

static GtkWidget *
slider_new (GtkPageFlip *book)
{
  GtkWidget *slider = g_object_new (GTK_TYPE_SCALE, "name", "page", "adjustment",
                                    gtk_page_flip_get_adjustment (book), "round-digits", 0,
                                    "hexpand", TRUE, "focus-on-click", FALSE, NULL);

  gtk_accessible_update_property (GTK_ACCESSIBLE (slider), GTK_ACCESSIBLE_PROPERTY_LABEL, "Page",
                                  -1);
  return slider;
}

GtkWidget *
demo_page_bar_new (GtkPageFlip *book)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *controls = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *previous = button_new ("go-previous-symbolic", "Previous Page", "page.previous");
  GtkWidget *next = button_new ("go-next-symbolic", "Next Page", "page.next");
  GtkWidget *position = gtk_label_new (NULL);

  gtk_box_append (GTK_BOX (controls), previous);
  gtk_box_append (GTK_BOX (controls), slider_new (book));
  gtk_box_append (GTK_BOX (controls), next);
  gtk_box_append (GTK_BOX (bar), controls);
  gtk_box_append (GTK_BOX (bar), position);
  gtk_widget_add_css_class (bar, "page-bar");

  follow (book, "notify::first-visible-page", update_position, position);
  follow (book, "notify::last-visible-page", update_position, position);
  follow (book, "notify::n-pages", update_position, position);
  follow (book, "notify::reading-direction", follow_direction, controls);
  return bar;
}
