/* The reader's place as an adjustment, for a slider.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-page-flip-private.h"

#include "common/gtk-fx-properties-private.h"

#define PAGE_INCREMENT 10

/**
 * gtk_page_flip_get_adjustment:
 * @self: a book
 *
 * Gets the current page as an adjustment.
 *
 * Returns: (transfer none): the adjustment
 *
 * Since: 0.2
 */
GtkAdjustment *
gtk_page_flip_get_adjustment (GtkPageFlip *self)
{
  g_return_val_if_fail (GTK_IS_PAGE_FLIP (self), NULL);

  return self->adjustment;
}

static guint
get_page (GtkPageFlip *self)
{
  return (guint) fx_clamp (round (gtk_adjustment_get_value (self->adjustment)), 0,
                           MAX (self->book.pagination.n_pages, 1) - 1);
}

static void
value_changed (GtkPageFlip *self)
{
  if (get_page (self) != self->book.page)
    gtk_page_flip_jump_to (self, get_page (self), TRUE);
}

/* A slider that is between two pages is left there, or it would stick under the pointer. */
void
gtk_page_flip_adjustment_update (GtkPageFlip *self)
{
  double last = MAX (self->book.pagination.n_pages, 1) - 1;

  if (!self->stage
      || (gtk_adjustment_get_upper (self->adjustment) == last
          && get_page (self) == self->book.page))
    return;

  g_autoptr (GtkAdjustment) held = g_object_ref (self->adjustment);

  gtk_adjustment_configure (held, self->book.page, 0, last, 1, PAGE_INCREMENT, 0);
}

void
gtk_page_flip_adjustment_class_init (GObjectClass *object_class)
{
  /**
   * GtkPageFlip:adjustment:
   *
   * The current page, from 0 to the last, for a [class@Gtk.Scale].
   *
   * Changing its value jumps to the nearest page. While it keeps changing, only the
   * pages that are drawn are made.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (
      object_class,
      g_param_spec_object ("adjustment", NULL, NULL, GTK_TYPE_ADJUSTMENT, GTK_FX_READABLE),
      gtk_page_flip_get_adjustment, NULL);
}

void
gtk_page_flip_adjustment_init (GtkPageFlip *self)
{
  self->adjustment = g_object_ref_sink (gtk_adjustment_new (0, 0, 0, 1, PAGE_INCREMENT, 0));
  g_signal_connect_swapped (self->adjustment, "value-changed", G_CALLBACK (value_changed), self);
}

void
gtk_page_flip_adjustment_dispose (GtkPageFlip *self)
{
  g_signal_handlers_disconnect_by_func (self->adjustment, value_changed, self);
}
