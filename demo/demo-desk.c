/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-desk.h"

#include <math.h>

#define ORDINARY_ASPECT 0.72
#define MARGIN 24

struct _DemoDesk
{
  GtkWidget parent_instance;

  GtkWidget *book;
  double page_aspect;
};

G_DEFINE_FINAL_TYPE (DemoDesk, demo_desk, GTK_TYPE_WIDGET)

/* The book's padding may hang over the edge of the desk, so sizes here are those of its pages. */
static int
padding (DemoDesk *self, GtkOrientation orientation)
{
  GtkBorder border;

  gtk_style_context_get_padding (gtk_widget_get_style_context (self->book), &border);
  return orientation == GTK_ORIENTATION_HORIZONTAL ? border.left + border.right
                                                   : border.top + border.bottom;
}

static int
least_width (DemoDesk *self)
{
  int minimum;

  gtk_widget_measure (self->book, GTK_ORIENTATION_HORIZONTAL, -1, &minimum, NULL, NULL, NULL);
  return minimum - padding (self, GTK_ORIENTATION_HORIZONTAL);
}

static int
least_height (DemoDesk *self, int width)
{
  int minimum;

  gtk_widget_measure (self->book, GTK_ORIENTATION_VERTICAL,
                      MAX (width, least_width (self)) + padding (self, GTK_ORIENTATION_HORIZONTAL),
                      &minimum, NULL, NULL, NULL);
  return minimum - padding (self, GTK_ORIENTATION_VERTICAL);
}

/* A book that is too large for the desk is scaled down, so it needs next to no room. */
static void
demo_desk_measure (GtkWidget *widget,
                   GtkOrientation orientation,
                   int for_size,
                   int *minimum,
                   int *natural,
                   int *minimum_baseline,
                   int *natural_baseline)
{
  *minimum = *natural = 8 * MARGIN;
}

/* An automatic book follows the shape that it is given, so this gives it the one that suits. */
static double
book_aspect (DemoDesk *self, double room_aspect)
{
  GtkFxPageLayout layout = gtk_page_flip_get_page_layout (GTK_PAGE_FLIP (self->book));
  gboolean vertical =
      gtk_orientable_get_orientation (GTK_ORIENTABLE (self->book)) == GTK_ORIENTATION_VERTICAL;
  double page_across = vertical ? 1 / self->page_aspect : self->page_aspect;
  double room_across = vertical ? 1 / room_aspect : room_aspect;
  gboolean spread = layout == GTK_FX_PAGE_LAYOUT_SPREAD
                    || (layout == GTK_FX_PAGE_LAYOUT_AUTO
                        && (page_across > 1 || (page_across > 0.5 && room_across > 1)));

  return self->page_aspect * (!spread ? 1 : vertical ? 0.5 : 2);
}

/* Pages of widgets may need more than the room, and are then laid out larger and drawn smaller. */
static double
least_enlargement (DemoDesk *self, double width, double height)
{
  gboolean automatic =
      gtk_page_flip_get_page_layout (GTK_PAGE_FLIP (self->book)) == GTK_FX_PAGE_LAYOUT_AUTO;
  gboolean vertical =
      gtk_orientable_get_orientation (GTK_ORIENTABLE (self->book)) == GTK_ORIENTATION_VERTICAL;
  double enlargement = 1;

  /* An automatic book measures one page. */
  if (automatic && vertical && height > width)
    height /= 2;
  else if (automatic && !vertical && width > height)
    width /= 2;

  while (width * enlargement < least_width (self) + 1
         || height * enlargement < least_height (self, (int) (width * enlargement) - 1) + 1)
    enlargement *= 1.04;
  return enlargement;
}

static void
demo_desk_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DemoDesk *self = DEMO_DESK (widget);
  double room_width = MAX (1, width - 2 * MARGIN), room_height = MAX (1, height - 2 * MARGIN);
  double aspect = book_aspect (self, room_width / room_height);
  double fitted_width = MIN (room_width, room_height * aspect);
  double enlargement = least_enlargement (self, fitted_width, fitted_width / aspect);
  int book_width = (int) (fitted_width * enlargement) + padding (self, GTK_ORIENTATION_HORIZONTAL);
  int book_height =
      (int) (fitted_width / aspect * enlargement) + padding (self, GTK_ORIENTATION_VERTICAL);
  GskTransform *place = gsk_transform_translate (
      NULL, &GRAPHENE_POINT_INIT (floor ((width - book_width / enlargement) / 2),
                                  floor ((height - book_height / enlargement) / 2)));

  gtk_widget_allocate (
      self->book, book_width, book_height, -1,
      gsk_transform_scale (place, (float) (1 / enlargement), (float) (1 / enlargement)));
}

static void
demo_desk_dispose (GObject *object)
{
  g_clear_pointer (&DEMO_DESK (object)->book, gtk_widget_unparent);
  G_OBJECT_CLASS (demo_desk_parent_class)->dispose (object);
}

static void
demo_desk_class_init (DemoDeskClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = demo_desk_dispose;
  widget_class->measure = demo_desk_measure;
  widget_class->size_allocate = demo_desk_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "desk");
}

static void
demo_desk_init (DemoDesk *self)
{
  g_object_set (self, "overflow", GTK_OVERFLOW_HIDDEN, "hexpand", TRUE, "vexpand", TRUE, NULL);
}

GtkWidget *
demo_desk_new (GtkPageFlip *book, double page_aspect)
{
  DemoDesk *self = g_object_new (DEMO_TYPE_DESK, NULL);

  self->book = GTK_WIDGET (book);
  self->page_aspect = page_aspect > 0 ? CLAMP (page_aspect, 0.2, 5) : ORDINARY_ASPECT;
  gtk_widget_set_parent (self->book, GTK_WIDGET (self));
  return GTK_WIDGET (self);
}
