/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-picture-page-private.h"

#include "common/gtk-fx-compat-private.h"
#include "pictures/gtk-fx-photo-private.h"

/* A picture is stretched by up to this share, since scans differ a little and a line of paper would show. */
#define MOST_STRETCH 0.015

struct _GtkFxPicturePage
{
  GtkWidget parent_instance;

  GtkWidget *picture, *failure;
  FxVec toward_spine;
  FxVec prepared; /* the size of the picture */
};

G_DEFINE_FINAL_TYPE (GtkFxPicturePage, gtk_fx_picture_page, GTK_TYPE_WIDGET)

static guint reshaped_signal;

GdkPaintable *
gtk_fx_picture_page_get_paintable (GtkFxPicturePage *self)
{
  return gtk_picture_get_paintable (GTK_PICTURE (self->picture));
}

static FxVec
fit (GtkFxPicturePage *self, FxVec room)
{
  double aspect =
      gdk_paintable_get_intrinsic_aspect_ratio (gtk_fx_picture_page_get_paintable (self));

  if (aspect == 0 || fabs (aspect * room.y - room.x) <= MAX (1, MOST_STRETCH * room.x))
    return room;
  return (FxVec){ MIN (room.x, MAX (1, round (room.y * aspect))),
                  MIN (room.y, MAX (1, round (room.x / aspect))) };
}

void
gtk_fx_picture_page_set_spine (GtkFxPicturePage *self, FxVec toward_spine)
{
  if (!fx_vec_equal (self->toward_spine, toward_spine))
    gtk_widget_queue_allocate (GTK_WIDGET (self));
  self->toward_spine = toward_spine;
}

void
gtk_fx_picture_page_prepare (GtkFxPicturePage *self, FxVec size)
{
  gpointer photo = gtk_fx_picture_page_get_paintable (self);

  if (!GTK_FX_IS_PHOTO (photo) || gtk_widget_get_mapped (self->picture) || size.x * size.y == 0
      || fx_vec_equal (self->prepared, fit (self, size)))
    return;

  self->prepared = fit (self, size);
  gtk_fx_photo_expect_drawing (photo, self->prepared);
}

static void
show_error (GtkFxPicturePage *self)
{
  g_autoptr (GError) error = NULL;

  g_object_get (gtk_fx_picture_page_get_paintable (self), "error", &error, NULL);
  if (!error)
    {
      g_clear_pointer (&self->failure, gtk_widget_unparent);
      return;
    }

  if (!self->failure)
    {
      self->failure = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                    "justify", GTK_JUSTIFY_CENTER, NULL);
      gtk_widget_add_css_class (self->failure, "failure");
      gtk_widget_set_parent (self->failure, GTK_WIDGET (self));
    }
  gtk_label_set_text (GTK_LABEL (self->failure), error->message);
}

static void
size_changed (GtkFxPicturePage *self)
{
  gtk_widget_queue_resize (GTK_WIDGET (self));
  g_signal_emit (self, reshaped_signal, 0);
}

static void
gtk_fx_picture_page_measure (GtkWidget *widget,
                             GtkOrientation orientation,
                             int for_size,
                             int *minimum,
                             int *natural,
                             int *minimum_baseline,
                             int *natural_baseline)
{
  gtk_widget_measure (GTK_FX_PICTURE_PAGE (widget)->picture, orientation, for_size, minimum,
                      natural, NULL, NULL);
}

static GtkSizeRequestMode
gtk_fx_picture_page_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
gtk_fx_picture_page_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkFxPicturePage *self = GTK_FX_PICTURE_PAGE (widget);
  FxVec size = fit (self, (FxVec){ width, height });
  int least;

  gtk_widget_measure (self->picture, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  gtk_fx_compat_allocate (self->picture,
                          (FxRect){ { floor ((width - size.x) * (1 + self->toward_spine.x) / 2),
                                      floor ((height - size.y) * (1 + self->toward_spine.y) / 2) },
                                    size },
                          -1);
  if (!self->failure)
    return;

  gtk_widget_measure (self->failure, GTK_ORIENTATION_HORIZONTAL, -1, &least, NULL, NULL, NULL);
  width = MAX (width, least);
  gtk_widget_measure (self->failure, GTK_ORIENTATION_VERTICAL, width, &least, NULL, NULL, NULL);
  gtk_fx_compat_allocate (self->failure, (FxRect){ .size = { width, MAX (height, least) } }, -1);
}

static void
gtk_fx_picture_page_dispose (GObject *object)
{
  GtkFxPicturePage *self = GTK_FX_PICTURE_PAGE (object);

  if (self->picture)
    g_signal_handlers_disconnect_by_data (gtk_fx_picture_page_get_paintable (self), self);
  g_clear_pointer (&self->picture, gtk_widget_unparent);
  g_clear_pointer (&self->failure, gtk_widget_unparent);
  G_OBJECT_CLASS (gtk_fx_picture_page_parent_class)->dispose (object);
}

static void
gtk_fx_picture_page_class_init (GtkFxPicturePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = gtk_fx_picture_page_dispose;
  widget_class->measure = gtk_fx_picture_page_measure;
  widget_class->get_request_mode = gtk_fx_picture_page_get_request_mode;
  widget_class->size_allocate = gtk_fx_picture_page_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "plate");
  reshaped_signal = g_signal_new ("reshaped", GTK_FX_TYPE_PICTURE_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
gtk_fx_picture_page_init (GtkFxPicturePage *self)
{
  self->picture = g_object_new (GTK_TYPE_PICTURE, "content-fit", GTK_CONTENT_FIT_FILL, NULL);
  gtk_widget_set_parent (self->picture, GTK_WIDGET (self));
}

GtkWidget *
gtk_fx_picture_page_new (GdkPaintable *paintable)
{
  GtkFxPicturePage *self = g_object_new (GTK_FX_TYPE_PICTURE_PAGE, NULL);
  GParamSpec *error = g_object_class_find_property (G_OBJECT_GET_CLASS (paintable), "error");

  gtk_picture_set_paintable (GTK_PICTURE (self->picture), paintable);
  g_signal_connect_swapped (paintable, "invalidate-size", G_CALLBACK (size_changed), self);
  if (error && error->value_type == G_TYPE_ERROR && (error->flags & G_PARAM_READABLE) != 0)
    {
      g_signal_connect_swapped (paintable, "notify::error", G_CALLBACK (show_error), self);
      show_error (self);
    }
  return GTK_WIDGET (self);
}
