/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-adoptee-private.h"

#include "common/gtk-fx-style-private.h"
#include "input/gtk-fx-controllers-private.h"

static gboolean
is_shown_by_parent (GtkWidget *widget)
{
  return gtk_widget_should_layout (widget) && gtk_widget_get_child_visible (widget);
}

static gint64
get_area (GtkScrolledWindow *window)
{
  return window ? (gint64) gtk_widget_get_width (GTK_WIDGET (window))
                      * gtk_widget_get_height (GTK_WIDGET (window))
                : -1;
}

/* A scroll area inside has windows of its own, and the same CSS name. */
GtkScrolledWindow *
gtk_fx_adoptee_find (GtkWidget *host)
{
  GtkScrolledWindow *largest = NULL;

  if (GTK_IS_SCROLLED_WINDOW (host))
    return GTK_SCROLLED_WINDOW (host);
  if (g_str_equal (gtk_widget_get_css_name (host), "scrolledwindow"))
    return NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (host); child;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkScrolledWindow *found = is_shown_by_parent (child) ? gtk_fx_adoptee_find (child) : NULL;

      largest = get_area (found) > get_area (largest) ? found : largest;
    }
  return largest;
}

gboolean
gtk_fx_adoptee_is_shown (const GtkFxAdoptee *adoptee, GtkWidget *host)
{
  GtkWidget *widget = GTK_WIDGET (adoptee->window);

  while (widget && widget != host && is_shown_by_parent (widget))
    widget = gtk_widget_get_parent (widget);
  return widget && widget == host;
}

void
gtk_fx_adoptee_set_window (GtkFxAdoptee *adoptee, GtkScrolledWindow *window)
{
  if (adoptee->window)
    {
      gtk_fx_style_clip_for_a_while (GTK_WIDGET (adoptee->window), FALSE, &adoptee->is_clipped);
      gtk_widget_queue_allocate (GTK_WIDGET (adoptee->window));
      gtk_fx_controllers_unmute (&adoptee->muted);
      gtk_scrolled_window_set_kinetic_scrolling (adoptee->window, adoptee->was_kinetic);
    }
  adoptee->is_displaced = FALSE;
  g_set_object (&adoptee->window, window);
  if (!window)
    return;

  g_autoptr (GPtrArray) scrolls =
      gtk_fx_controllers_list (GTK_WIDGET (window), GTK_TYPE_EVENT_CONTROLLER_SCROLL);

  adoptee->was_kinetic = gtk_scrolled_window_get_kinetic_scrolling (window);
  gtk_scrolled_window_set_kinetic_scrolling (window, FALSE);
  for (guint i = 0; i < scrolls->len; i++)
    gtk_fx_controller_mute (scrolls->pdata[i], &adoptee->muted);
}

gboolean
gtk_fx_adoptee_holds (const GtkFxAdoptee *adoptee, GtkWidget *widget)
{
  GtkWidget *content = adoptee->window ? gtk_scrolled_window_get_child (adoptee->window) : NULL;

  return content
         && (widget == GTK_WIDGET (adoptee->window) || widget == content
             || gtk_widget_is_ancestor (widget, content));
}

/* Where the window puts its content: beside any scrollbars that are not laid over it. */
static FxRect
get_view (GtkScrolledWindow *window)
{
  GtkWidget *widget = GTK_WIDGET (window);
  GtkWidget *bars[] = { gtk_scrolled_window_get_hscrollbar (window),
                        gtk_scrolled_window_get_vscrollbar (window) };
  graphene_rect_t taken[2] = { 0 };

  for (guint axis = 0; axis < 2; axis++)
    if (!gtk_widget_get_mapped (bars[axis])
        || gtk_widget_has_css_class (bars[axis], "overlay-indicator")
        || !gtk_widget_compute_bounds (bars[axis], widget, &taken[axis]))
      taken[axis] = GRAPHENE_RECT_INIT (0, 0, 0, 0);

  FxVec lost = { taken[1].size.width, taken[0].size.height };

  return (FxRect){ { taken[1].origin.x <= 0 ? lost.x : 0, taken[0].origin.y <= 0 ? lost.y : 0 },
                   { gtk_widget_get_width (widget) - lost.x,
                     gtk_widget_get_height (widget) - lost.y } };
}

/* An even stretch, since only the stage could bend the content. Its far side goes as far as there. */
static GskTransform *
stretch (GskTransform *transform, FxVec size, FxVec overscroll)
{
  graphene_point_t pinned =
      GRAPHENE_POINT_INIT (overscroll.x > 0 ? size.x : 0, overscroll.y > 0 ? size.y : 0);

  transform = gsk_transform_translate (transform, &pinned);
  transform = gsk_transform_scale (transform, (float) (1 + fabs (overscroll.x) / (2 * size.x)),
                                   (float) (1 + fabs (overscroll.y) / (2 * size.y)));
  return gsk_transform_translate (transform, &GRAPHENE_POINT_INIT (-pinned.x, -pinned.y));
}

void
gtk_fx_adoptee_displace (GtkFxAdoptee *adoptee, FxVec overscroll, gboolean stretches)
{
  GtkWidget *content = adoptee->window ? gtk_scrolled_window_get_child (adoptee->window) : NULL;
  gboolean displaced = fx_vec_length (overscroll) > 0;

  if (!content || !gtk_widget_get_mapped (content) || !(displaced || adoptee->is_displaced))
    return;

  FxRect view = get_view (adoptee->window);
  FxVec corner =
      stretches ? view.origin
                : fx_vec_sub (view.origin, (FxVec){ round (overscroll.x), round (overscroll.y) });

  if (fx_rect_is_empty (view))
    return;

  GskTransform *transform =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (corner.x, corner.y));

  adoptee->is_displaced = displaced;
  gtk_fx_style_clip_for_a_while (GTK_WIDGET (adoptee->window), displaced, &adoptee->is_clipped);
  gtk_widget_measure (content, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (content, (int) view.size.x, (int) view.size.y, -1,
                       stretches && displaced ? stretch (transform, view.size, overscroll)
                                              : transform);
}
