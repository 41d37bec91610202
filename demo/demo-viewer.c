/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-viewer.h"

#include "demo-book.h"
#include "demo-document.h"
#include "demo-painting.h"
#include "demo-panel.h"
#include "demo-scene.h"

#define HINT "Pinch, double-click, or hold Ctrl and turn the wheel."

struct _DemoViewer
{
  GtkBox parent_instance;

  GtkWidget *area, *picture;
  GtkFxPhoto *photo;
};

G_DEFINE_FINAL_TYPE (DemoViewer, demo_viewer, GTK_TYPE_BOX)

void
demo_viewer_show (DemoViewer *self, GFile *file)
{
  gtk_fx_photo_set_file (self->photo, file);
  gtk_picture_set_paintable (GTK_PICTURE (self->picture), GDK_PAINTABLE (self->photo));
  g_object_set (self->area, "zoom", 1.0, NULL);
  gtk_widget_grab_focus (self->area);
}

static gboolean
error_to_text (GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
  const GError *error = g_value_get_boxed (from);

  g_value_set_string (to, error ? error->message : "");
  return TRUE;
}

static GtkWidget *
failure_label_new (GtkFxPhoto *photo)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "justify", GTK_JUSTIFY_CENTER, "can-target", FALSE, NULL);

  gtk_widget_add_css_class (label, "hint");
  g_object_bind_property_full (photo, "error", label, "label", G_BINDING_SYNC_CREATE, error_to_text,
                               NULL, NULL, NULL);
  return label;
}

static gboolean
zoom_to_text (GBinding *binding, const GValue *from, GValue *to, gpointer data)
{
  g_value_take_string (to, g_strdup_printf ("%.1f×", g_value_get_double (from)));
  return TRUE;
}

static GtkWidget *
bar_new (DemoViewer *self)
{
  GtkWidget *controls = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 12), *zoom = gtk_label_new (NULL);

  gtk_box_append (GTK_BOX (controls), zoom);
  gtk_box_append (GTK_BOX (controls), g_object_new (GTK_TYPE_BUTTON, "label", "Open a Photo…",
                                                    "action-name", "viewer.open", NULL));
  g_object_bind_property_full (self->area, "zoom", zoom, "label", G_BINDING_SYNC_CREATE,
                               zoom_to_text, NULL, NULL, NULL);
  return demo_hint_bar_new (HINT, controls);
}

static void
demo_viewer_dispose (GObject *object)
{
  g_clear_object (&DEMO_VIEWER (object)->photo);
  G_OBJECT_CLASS (demo_viewer_parent_class)->dispose (object);
}

static void
demo_viewer_class_init (DemoViewerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = demo_viewer_dispose;
}

static void
demo_viewer_init (DemoViewer *self)
{
  g_autoptr (DemoDocument) paintings = demo_document_new (demo_paintings_get_source ());
  g_autoptr (GdkPaintable) painting = g_list_model_get_item (G_LIST_MODEL (paintings), 0);
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0), *overlay = gtk_overlay_new ();

  self->photo = gtk_fx_photo_new (NULL);
  self->picture = gtk_picture_new_for_paintable (painting);
  self->area = g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", self->picture, "max-zoom",
                             DEMO_MAX_ZOOM, "hexpand", TRUE, "vexpand", TRUE, NULL);
  gtk_widget_add_css_class (self->area, "viewer");
  gtk_overlay_set_child (GTK_OVERLAY (overlay), self->area);
  gtk_overlay_add_overlay (GTK_OVERLAY (overlay), failure_label_new (self->photo));
  gtk_box_append (GTK_BOX (column), overlay);
  gtk_box_append (GTK_BOX (column), bar_new (self));
  gtk_box_append (GTK_BOX (self), column);
  gtk_widget_add_css_class (GTK_WIDGET (self), "folding");
}

DemoViewer *
demo_viewer_new (GtkWidget *panel_toggle)
{
  DemoViewer *self = g_object_new (DEMO_TYPE_VIEWER, NULL);

  gtk_box_append (GTK_BOX (self), demo_panel_new (self->area, panel_toggle));
  return self;
}
