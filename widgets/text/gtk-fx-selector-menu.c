/* The text's menu.
 *
 * SPDX-License-Identifier: LGPL-2.1-or-later
 */
#include "gtk-fx-text-flow-private.h"

#include "common/gtk-fx-i18n-private.h"

static void
copy (GtkWidget *view, const char *name, GVariant *parameter)
{
  gtk_fx_selector_copy (GTK_FX_PAGE_VIEW (view)->flow);
}

static void
select_all (GtkWidget *view, const char *name, GVariant *parameter)
{
  g_autoptr (GtkFxTextFlow) flow = g_object_ref (GTK_FX_PAGE_VIEW (view)->flow);

  gtk_fx_selector_select (flow, 0, flow->galley.text.length);
}

void
gtk_fx_selector_install_actions (GtkWidgetClass *widget_class)
{
  gtk_fx_i18n_init ();
  gtk_widget_class_install_action (widget_class, "clipboard.copy", NULL, copy);
  gtk_widget_class_install_action (widget_class, "selection.select-all", NULL, select_all);
}

void
gtk_fx_selector_pop_up_menu (GtkFxPageView *view, FxRect at, gboolean is_modal)
{
  g_autoptr (GMenu) model = g_menu_new ();

  g_menu_append (model, _ ("_Copy"), "clipboard.copy");
  g_menu_append (model, _ ("Select _All"), "selection.select-all");
  if (view->flow->extra_menu)
    g_menu_append_section (model, NULL, view->flow->extra_menu);
  gtk_widget_action_set_enabled (GTK_WIDGET (view), "clipboard.copy",
                                 gtk_text_buffer_get_has_selection (view->flow->galley.buffer));

  /* A popup's surface is made modal or not for good. */
  g_clear_pointer (&view->menu, gtk_widget_unparent);
  view->menu =
      g_object_new (GTK_TYPE_POPOVER_MENU, "menu-model", model, "autohide", is_modal, "has-arrow",
                    !is_modal, "position", is_modal ? GTK_POS_BOTTOM : GTK_POS_TOP, "halign",
                    is_modal ? GTK_ALIGN_START : GTK_ALIGN_CENTER, NULL);
  gtk_widget_set_parent (view->menu, view->menu_holder);
  gtk_popover_set_pointing_to (
      GTK_POPOVER (view->menu),
      &(GdkRectangle){ (int) at.origin.x, (int) at.origin.y, 1, (int) MAX (at.size.y, 1) });
  gtk_popover_popup (GTK_POPOVER (view->menu));
}

void
gtk_fx_selector_hide_menus (GtkFxTextFlow *flow)
{
  for (guint i = 0; i < flow->views->len; i++)
    if (GTK_FX_PAGE_VIEW (flow->views->pdata[i])->menu)
      gtk_widget_set_visible (GTK_FX_PAGE_VIEW (flow->views->pdata[i])->menu, FALSE);
}
