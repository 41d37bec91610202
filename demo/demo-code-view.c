/* Shows the code for a widget, and keeps it up to date.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "demo-code.h"

G_DECLARE_FINAL_TYPE (DemoCodeView, demo_code_view, DEMO, CODE_VIEW, GtkBox)

struct _DemoCodeView
{
  GtkBox parent_instance;

  GtkWidget *subject; /* weak */
  GtkDropDown *language;
  GtkLabel *text;
};

G_DEFINE_FINAL_TYPE (DemoCodeView, demo_code_view, GTK_TYPE_BOX)

/* A widget notifies in every frame of an effect, and the same text must keep its selection. */
static void
update (DemoCodeView *self)
{
  if (!self->subject || !gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  g_autofree char *code =
      demo_code_write (self->subject, gtk_drop_down_get_selected (self->language));

  if (!g_str_equal (code, gtk_label_get_text (self->text)))
    gtk_label_set_text (self->text, code);
}

static void
copy (DemoCodeView *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_text (self->text));
}

static void
demo_code_view_dispose (GObject *object)
{
  g_clear_weak_pointer (&DEMO_CODE_VIEW (object)->subject);
  G_OBJECT_CLASS (demo_code_view_parent_class)->dispose (object);
}

static void
demo_code_view_class_init (DemoCodeViewClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = demo_code_view_dispose;
}

static void
demo_code_view_init (DemoCodeView *self)
{
  GtkWidget *bar = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", "Copy", "name", "copy-code",
                                    "hexpand", TRUE, "halign", GTK_ALIGN_END, NULL);

  self->language = GTK_DROP_DOWN (
      gtk_drop_down_new_from_strings ((const char *[]){ "Python", "C", "UI File", NULL }));
  self->text = g_object_new (GTK_TYPE_LABEL, "selectable", TRUE, "xalign", 0.0, "yalign", 0.0,
                             "name", "code", NULL);
  gtk_widget_set_name (GTK_WIDGET (self->language), "language");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->language), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  "Language", -1);
  gtk_widget_add_css_class (bar, "page-bar");
  gtk_box_append (GTK_BOX (bar), GTK_WIDGET (self->language));
  gtk_box_append (GTK_BOX (bar), button);
  gtk_box_append (GTK_BOX (self), bar);
  gtk_box_append (GTK_BOX (self), g_object_new (GTK_FX_TYPE_SCROLL_AREA, "child", self->text,
                                                "vexpand", TRUE, NULL));

  g_signal_connect_swapped (button, "clicked", G_CALLBACK (copy), self);
  g_signal_connect_swapped (self->language, "notify::selected", G_CALLBACK (update), self);
  g_signal_connect_after (self, "map", G_CALLBACK (update), NULL);
}

GtkWidget *
demo_code_view_new (GtkWidget *subject)
{
  DemoCodeView *self =
      g_object_new (demo_code_view_get_type (), "orientation", GTK_ORIENTATION_VERTICAL, NULL);

  g_set_weak_pointer (&self->subject, subject);
  g_signal_connect_object (subject, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (demo_get_deformer (subject))
    g_signal_connect_object (demo_get_deformer (subject), "notify", G_CALLBACK (update), self,
                             G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}
