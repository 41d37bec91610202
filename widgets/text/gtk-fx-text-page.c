/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-text-flow-private.h"

#include "common/gtk-fx-properties-private.h"

/**
 * GtkFxTextPage:
 *
 * An item of a [class@TextFlow]: the range of its buffer that is on one page.
 *
 * Each page ends where the next starts. A page never changes: the flow replaces it.
 *
 * Since: 0.2
 */

G_DEFINE_FINAL_TYPE (GtkFxTextPage, gtk_fx_text_page, G_TYPE_OBJECT)

/**
 * gtk_fx_text_page_get_start:
 * @self: a page
 *
 * Gets the offset of the page's first character.
 *
 * Returns: the offset
 *
 * Since: 0.2
 */
int
gtk_fx_text_page_get_start (GtkFxTextPage *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_PAGE (self), 0);

  return self->start;
}

/**
 * gtk_fx_text_page_get_end:
 * @self: a page
 *
 * Gets the offset after the page's last character.
 *
 * Returns: the offset
 *
 * Since: 0.2
 */
int
gtk_fx_text_page_get_end (GtkFxTextPage *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_PAGE (self), 0);

  return self->end;
}

/**
 * gtk_fx_text_page_create_widget:
 * @self: a page
 *
 * Creates the widget that a book would make for the page.
 *
 * It is for a handler of [signal@PageFlip::create-page] that adds something to a
 * page, as with a [class@Gtk.Overlay]. With less room than the whole page, its text
 * is drawn smaller. It is blank once the flow has replaced the page.
 *
 * Returns: (transfer floating): the new widget
 *
 * Since: 0.2
 */
GtkWidget *
gtk_fx_text_page_create_widget (GtkFxTextPage *self)
{
  g_return_val_if_fail (GTK_FX_IS_TEXT_PAGE (self), NULL);

  return GTK_WIDGET (gtk_fx_page_view_new (self));
}

void
gtk_fx_text_page_release (GtkFxTextPage *self)
{
  if (!self)
    return;

  self->flow = NULL;
  g_object_unref (self);
}

static void
gtk_fx_text_page_class_init (GtkFxTextPageClass *klass)
{
  /**
   * GtkFxTextPage:start:
   *
   * The offset of the first character.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass,
                       g_param_spec_int ("start", NULL, NULL, 0, G_MAXINT, 0, GTK_FX_READABLE),
                       gtk_fx_text_page_get_start, NULL);

  /**
   * GtkFxTextPage:end:
   *
   * The offset after the last character.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (klass, g_param_spec_int ("end", NULL, NULL, 0, G_MAXINT, 0, GTK_FX_READABLE),
                       gtk_fx_text_page_get_end, NULL);
}

static void
gtk_fx_text_page_init (GtkFxTextPage *self)
{
}
