/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-compat-private.h"

#include "gtk-fx-rect-private.h"
#include "gtk-fx-tree-private.h"

#include <epoxy/gl.h>

/* Values of enums that GTK 4.8 does not have. */
#define REDUCED_MOTION_NO_PREFERENCE 0
#define ANNOUNCEMENT_PRIORITY_MEDIUM 1

/* GTK 4.10 deprecates this without offering another way. */
void
gtk_fx_compat_snapshot_background (GtkWidget *widget, GtkSnapshot *snapshot, graphene_rect_t rect)
{
  gtk_snapshot_render_background (snapshot, gtk_widget_get_style_context (widget), rect.origin.x,
                                  rect.origin.y, rect.size.width, rect.size.height);
}

/* No version has a getter. */
GdkRGBA
gtk_fx_compat_get_background_color (GtkWidget *widget)
{
  const float size = 256;
  GtkSnapshot *snapshot = gtk_snapshot_new ();

  gtk_fx_compat_snapshot_background (widget, snapshot,
                                     GRAPHENE_RECT_INIT (-size / 2, -size / 2, size, size));

  g_autoptr (GskRenderNode) node = gtk_snapshot_free_to_node (snapshot);

  return gtk_fx_node_get_color_at (node, (FxVec){ 0, 0 });
}

GdkRGBA
gtk_fx_compat_get_color (GtkWidget *widget)
{
  GdkRGBA color;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &color);
  return color;
}

/* GTK 4.10 deprecates this for a call that acts on all of a gesture's fingers. */
void
gtk_fx_compat_deny_sequence (GtkGesture *gesture, GdkEventSequence *sequence)
{
  gtk_gesture_set_sequence_state (gesture, sequence, GTK_EVENT_SEQUENCE_DENIED);
}

gboolean
gtk_fx_compat_allows_motion (GtkSettings *settings)
{
  const char *reduced_motion = "gtk-interface-reduced-motion";
  int preference = REDUCED_MOTION_NO_PREFERENCE;
  gboolean animations;

  g_object_get (settings, "gtk-enable-animations", &animations, NULL);
  if (g_object_class_find_property (G_OBJECT_GET_CLASS (settings), reduced_motion))
    g_object_get (settings, reduced_motion, &preference, NULL);
  return animations && preference == REDUCED_MOTION_NO_PREFERENCE;
}

/* A weak reference is NULL under old GTK, and lets a build for that announce under new GTK. */
static void announce (GtkAccessible *accessible, const char *message, int priority)
    __attribute__ ((weakref ("gtk_accessible_announce")));
static GtkATContext *get_at_context (GtkAccessible *accessible)
    __attribute__ ((weakref ("gtk_accessible_get_at_context")));

/* With no accessibility bus GTK falls back on a context that crashes on an announcement. */
static gboolean
has_listening_context (GtkWidget *widget)
{
  g_autoptr (GtkATContext) context = get_at_context (GTK_ACCESSIBLE (widget));

  return context && !g_str_equal (G_OBJECT_TYPE_NAME (context), "GtkTestATContext");
}

void
gtk_fx_compat_announce (GtkWidget *widget, const char *message)
{
  if (announce && has_listening_context (widget))
    announce (GTK_ACCESSIBLE (widget), message, ANNOUNCEMENT_PRIORITY_MEDIUM);
}

/* In GTK 4.8 only widgets that have been realized hear of such a change. */
void
gtk_fx_compat_restyle (GtkWidget *widget)
{
  gtk_widget_add_css_class (widget, "gtk-fx-restyle");
  gtk_widget_remove_css_class (widget, "gtk-fx-restyle");
}

static double get_surface_scale (GdkSurface *surface)
    __attribute__ ((weakref ("gdk_surface_get_scale")));

double
gtk_fx_compat_get_scale (GtkWidget *widget)
{
  if (gtk_get_minor_version () < 14 || !gtk_widget_get_realized (widget))
    return gtk_widget_get_scale_factor (widget);
  return get_surface_scale (gtk_native_get_surface (gtk_widget_get_native (widget)));
}

/* From 4.12 GTK waits for a fence. Before that its context is out of reach, so this one must. */
void
gtk_fx_compat_hand_over_gl (void)
{
  if (gtk_get_minor_version () < 12)
    glFinish ();
  else
    glFlush ();
}

gboolean
gtk_fx_compat_may_offload (GtkWidget *widget)
{
  GType type = g_type_from_name ("GtkGraphicsOffload");

  return type != G_TYPE_INVALID && gtk_fx_tree_holds (widget, type);
}

static gboolean realize_for_display (GskRenderer *renderer, GdkDisplay *display, GError **error)
    __attribute__ ((weakref ("gsk_renderer_realize_for_display")));

GskRenderer *
gtk_fx_compat_renderer_new (GType type, GdkDisplay *display)
{
  if (!realize_for_display)
    return NULL;

  g_autoptr (GskRenderer) renderer = g_object_new (type, NULL);

  return realize_for_display (renderer, display, NULL) ? g_steal_pointer (&renderer) : NULL;
}

/* The Cairo renderer of old GTK copies a texture by way of floats, in every frame. */
void
gtk_fx_compat_snapshot_pixels (GtkWidget *widget,
                               GtkSnapshot *snapshot,
                               GtkFxPixels pixels,
                               graphene_rect_t rect)
{
  if (gtk_get_minor_version () >= 12
      || !GSK_IS_CAIRO_RENDERER (gtk_native_get_renderer (gtk_widget_get_native (widget))))
    {
      g_autoptr (GdkTexture) texture = gtk_fx_pixels_to_texture (pixels);

      gtk_snapshot_append_texture (snapshot, texture, &rect);
      return;
    }

  cairo_surface_t *surface = gtk_fx_pixels_as_surface (pixels);
  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &rect);

  cairo_translate (cr, rect.origin.x, rect.origin.y);
  cairo_scale (cr, (double) rect.size.width / pixels.width,
               (double) rect.size.height / pixels.height);
  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_PAD);
  cairo_set_operator (cr, CAIRO_OPERATOR_SOURCE);
  cairo_paint (cr);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  g_free (pixels.data);
}

/* In GTK 4.18 a new renderer took its name. */
gboolean
gtk_fx_compat_paints_whole_drawings (GskRenderer *renderer)
{
  return gtk_get_minor_version () < 18
         && g_str_equal (G_OBJECT_TYPE_NAME (renderer), "GskGLRenderer");
}

static void
forget_settings (GtkWidget *window)
{
  g_signal_handlers_disconnect_by_data (gtk_widget_get_settings (window), window);
}

void
gtk_fx_compat_mend_scrolled_window (GtkWidget *window)
{
  g_signal_connect_after (window, "unrealize", G_CALLBACK (forget_settings), NULL);
}

static void
show (GtkWidget *widget)
{
  gtk_widget_queue_resize (widget);
  GTK_WIDGET_CLASS (g_type_class_peek (GTK_TYPE_WIDGET))->show (widget);
}

void
gtk_fx_compat_measure_again_when_shown (GtkWidgetClass *widget_class)
{
  widget_class->show = show;
}

/* A list that is further in makes rows as it is laid out, which asks for the child to be laid out
 * again. GTK forgets that once the parent is done, and then draws nothing of the child. The second
 * round costs little if it is not needed. */
static void
allocate (GtkWidget *child, FxRect rect, int baseline, float scale)
{
  g_autoptr (GtkWidget) held = g_object_ref (child);

  for (int round = 0; round < 2 && gtk_widget_get_parent (held); round++)
    {
      GskTransform *place =
          gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (rect.origin.x, rect.origin.y));

      gtk_widget_measure (held, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
      gtk_widget_allocate (held, (int) rect.size.x, (int) rect.size.y, baseline,
                           gsk_transform_scale (place, scale, scale));
    }
}

void
gtk_fx_compat_allocate (GtkWidget *child, FxRect rect, int baseline)
{
  allocate (child, rect, baseline, 1);
}

void
gtk_fx_compat_allocate_scaled (GtkWidget *child, FxRect rect, double scale)
{
  allocate (child, rect, -1, (float) scale);
}

/* `asked` is where the application has pointed it. */
static void
scale_pointing (GtkPopover *popover, GParamSpec *pspec, GdkRectangle *asked)
{
  GtkWidget *parent = gtk_widget_get_parent (GTK_WIDGET (popover));
  graphene_matrix_t matrix;

  if (!gtk_popover_get_pointing_to (popover, asked)
      || !gtk_widget_compute_transform (parent, GTK_WIDGET (gtk_widget_get_native (parent)),
                                        &matrix))
    {
      asked->width = -1;
      return;
    }

  double scale = graphene_matrix_get_x_scale (&matrix);

  g_signal_handlers_block_by_func (popover, scale_pointing, asked);
  gtk_popover_set_pointing_to (popover,
                               &(GdkRectangle){ (int) (asked->x * scale), (int) (asked->y * scale),
                                                (int) ceil (asked->width * scale),
                                                (int) ceil (asked->height * scale) });
  g_signal_handlers_unblock_by_func (popover, scale_pointing, asked);
}

static void
restore_pointing (GtkPopover *popover, GdkRectangle *asked)
{
  g_signal_handlers_disconnect_by_data (popover, asked);
  if (asked->width >= 0)
    gtk_popover_set_pointing_to (popover, asked);
}

static gboolean
widget_shown (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer key)
{
  GtkWidget *widget = g_value_get_object (values),
            *around = GTK_IS_POPOVER (widget) ? widget : NULL;

  while (around && !g_object_get_data (G_OBJECT (around), key))
    around = gtk_widget_get_parent (around);
  if (!around || !gtk_widget_get_mapped (around))
    return TRUE;

  GdkRectangle *asked = g_new (GdkRectangle, 1);

  g_signal_connect (widget, "notify::pointing-to", G_CALLBACK (scale_pointing), asked);
  g_signal_connect_data (widget, "hide", G_CALLBACK (restore_pointing), asked,
                         (GClosureNotify) G_CALLBACK (g_free), 0);
  scale_pointing (GTK_POPOVER (widget), NULL, asked);
  return TRUE;
}

void
gtk_fx_compat_mend_scaled_popovers (const char *key)
{
  static gulong hook;

  if (hook == 0 && gtk_get_minor_version () < 10)
    hook = g_signal_add_emission_hook (g_signal_lookup ("show", GTK_TYPE_WIDGET), 0, widget_shown,
                                       (gpointer) key, NULL);
}

static void
find_open_popovers (GtkWidget *widget, GSList **found)
{
  if (!gtk_widget_get_mapped (widget))
    return;

  if (GTK_IS_POPOVER (widget))
    *found = g_slist_prepend (*found, g_object_ref (widget));
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    find_open_popovers (child, found);
}

void
gtk_fx_compat_close_popovers (GtkWidget *widget)
{
  GSList *found = NULL;

  find_open_popovers (widget, &found);
  for (GSList *link = found; link; link = link->next)
    {
      GtkRoot *root = gtk_widget_get_root (link->data);
      GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

      /* A window leaks a widget that goes with the focus, if a second goes before its next frame. */
      if (focus && (focus == link->data || gtk_widget_is_ancestor (focus, link->data)))
        gtk_root_set_focus (root, NULL);
      gtk_widget_set_visible (link->data, FALSE);
    }
  g_slist_free_full (found, g_object_unref);
}

/* Pango deprecates this in favour of a library that it does not export. */
GtkTextDirection
gtk_fx_compat_get_direction (gunichar character)
{
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  PangoDirection direction =
      character != 0 ? pango_unichar_direction (character) : PANGO_DIRECTION_NEUTRAL;
  G_GNUC_END_IGNORE_DEPRECATIONS

  if (direction == PANGO_DIRECTION_NEUTRAL)
    return GTK_TEXT_DIR_NONE;
  return direction == PANGO_DIRECTION_RTL ? GTK_TEXT_DIR_RTL : GTK_TEXT_DIR_LTR;
}

/* GTK 4.10 deprecates this for a class that 4.8 does not have. */
void
gtk_fx_compat_show_uri (GtkWidget *widget, const char *uri)
{
  GtkRoot *root = gtk_widget_get_root (widget);

  gtk_show_uri (GTK_IS_WINDOW (root) ? GTK_WINDOW (root) : NULL, uri, GDK_CURRENT_TIME);
}
