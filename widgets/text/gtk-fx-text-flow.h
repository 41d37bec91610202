/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include "gtk-fx-text-page.h"

G_BEGIN_DECLS

#define GTK_FX_TYPE_TEXT_FLOW (gtk_fx_text_flow_get_type ())

GTK_FX_EXPORT
G_DECLARE_FINAL_TYPE (GtkFxTextFlow, gtk_fx_text_flow, GTK_FX, TEXT_FLOW, GObject)

GTK_FX_EXPORT
GtkFxTextFlow *gtk_fx_text_flow_new (GtkTextBuffer *buffer);

GTK_FX_EXPORT
GtkTextBuffer *gtk_fx_text_flow_get_buffer (GtkFxTextFlow *self);
GTK_FX_EXPORT
void gtk_fx_text_flow_set_buffer (GtkFxTextFlow *self, GtkTextBuffer *buffer);

GTK_FX_EXPORT
int gtk_fx_text_flow_get_position (GtkFxTextFlow *self);
GTK_FX_EXPORT
void gtk_fx_text_flow_set_position (GtkFxTextFlow *self, int position);

GTK_FX_EXPORT
gboolean gtk_fx_text_flow_get_paginating (GtkFxTextFlow *self);

GTK_FX_EXPORT
double gtk_fx_text_flow_get_line_length (GtkFxTextFlow *self);
GTK_FX_EXPORT
void gtk_fx_text_flow_set_line_length (GtkFxTextFlow *self, double line_length);

GTK_FX_EXPORT
const char *gtk_fx_text_flow_get_running_head (GtkFxTextFlow *self);
GTK_FX_EXPORT
void gtk_fx_text_flow_set_running_head (GtkFxTextFlow *self, const char *running_head);

GTK_FX_EXPORT
gboolean gtk_fx_text_flow_get_page_numbers (GtkFxTextFlow *self);
GTK_FX_EXPORT
void gtk_fx_text_flow_set_page_numbers (GtkFxTextFlow *self, gboolean page_numbers);

GTK_FX_EXPORT
GMenuModel *gtk_fx_text_flow_get_extra_menu (GtkFxTextFlow *self);
GTK_FX_EXPORT
void gtk_fx_text_flow_set_extra_menu (GtkFxTextFlow *self, GMenuModel *extra_menu);

GTK_FX_EXPORT
void gtk_fx_text_flow_add_break (GtkFxTextFlow *self, int offset);
GTK_FX_EXPORT
void gtk_fx_text_flow_add_chapter (GtkFxTextFlow *self, int offset, const char *title);
GTK_FX_EXPORT
void gtk_fx_text_flow_clear_breaks (GtkFxTextFlow *self);

GTK_FX_EXPORT
GtkTextTag *gtk_fx_text_flow_add_link (GtkFxTextFlow *self, int start, int end, const char *uri);

GTK_FX_EXPORT
guint gtk_fx_text_flow_get_page_at_offset (GtkFxTextFlow *self, int offset);
GTK_FX_EXPORT
int gtk_fx_text_flow_get_offset_at_point (GtkFxTextFlow *self, double x, double y);
GTK_FX_EXPORT
gboolean
gtk_fx_text_flow_get_character_bounds (GtkFxTextFlow *self, int offset, graphene_rect_t *bounds);

G_END_DECLS
