/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-device-private.h"

#include "common/gtk-fx-compat-private.h"

#define DEVICE_KEY "gtk-fx-device"

struct GtkFxDevice
{
  GdkDisplay *display;
  guint n_holders, n_areas;

  GdkGLContext *context;
  GtkFxGLPainter *painter;
  GskRenderer *renderer;
  gboolean has_shown_texture;

  /* These outlast the context. */
  gboolean gl_failed, gl_is_software;
};

GtkFxDevice *
gtk_fx_device_hold (GdkDisplay *display)
{
  GtkFxDevice *device = g_object_get_data (G_OBJECT (display), DEVICE_KEY);

  if (!device)
    {
      device = g_new0 (GtkFxDevice, 1);
      g_object_set_data_full (G_OBJECT (display), DEVICE_KEY, device, g_free);
    }
  device->display = g_object_ref (display);
  device->n_holders++;
  return device;
}

static void
drop_context (GtkFxDevice *device)
{
  if (device->painter)
    {
      gtk_fx_device_make_current (device);
      g_clear_pointer (&device->painter, gtk_fx_gl_painter_free);
    }
  if (device->context && device->context == gdk_gl_context_get_current ())
    gdk_gl_context_clear_current ();
  g_clear_object (&device->context);
}

void
gtk_fx_device_release (GtkFxDevice *device)
{
  if (--device->n_holders == 0)
    {
      drop_context (device);
      if (device->renderer)
        gsk_renderer_unrealize (device->renderer);
      g_clear_object (&device->renderer);
    }
  g_object_unref (device->display);
}

void
gtk_fx_warn_of_gl_failure (GtkWidget *widget, const GError *error)
{
  g_warning ("%s cannot draw with GL and draws in software instead: %s",
             G_OBJECT_TYPE_NAME (widget), error->message);
}

static GskRenderer *
get_window_renderer (GtkWidget *widget)
{
  return gtk_native_get_renderer (gtk_widget_get_native (widget));
}

/* The Cairo and Vulkan renderers read an area back from software GL in every frame, and then the
 * software painter is the faster. Having no GL at all is an ordinary set-up, not a fault. */
static gboolean
wants_gl (GtkFxDevice *device, GtkWidget *widget)
{
  GskRenderer *renderer = get_window_renderer (widget);
  gboolean reads_back = GSK_IS_CAIRO_RENDERER (renderer)
                        || g_str_equal (G_OBJECT_TYPE_NAME (renderer), "GskVulkanRenderer");

  return !device->gl_failed && !(device->gl_is_software && reads_back)
         && gdk_display_prepare_gl (device->display, NULL);
}

static gboolean
create_painter (GtkFxDevice *device, GError **error)
{
  device->context = gdk_display_create_gl_context (device->display, error);
  if (!device->context || !gdk_gl_context_realize (device->context, error))
    return FALSE;

  gtk_fx_device_make_current (device);
  device->painter = gtk_fx_gl_painter_new (error);
  device->gl_is_software = device->painter && gtk_fx_gl_is_software ();
  return device->painter != NULL;
}

gboolean
gtk_fx_device_warm_up (GtkFxDevice *device, GtkWidget *widget, guint kinds)
{
  g_autoptr (GError) error = NULL;

  if (!wants_gl (device, widget))
    return FALSE;

  if (device->painter)
    {
      int kind = g_bit_nth_lsf (kinds & ~gtk_fx_gl_painter_get_kinds (device->painter), -1);

      if (kind < 0)
        return FALSE;
      gtk_fx_device_make_current (device);
      device->gl_failed = !gtk_fx_gl_painter_add_kind (device->painter, kind, &error);
    }
  else
    {
      device->gl_failed = !create_painter (device, &error);
      if (!wants_gl (device, widget))
        drop_context (device);
    }

  if (error)
    gtk_fx_warn_of_gl_failure (widget, error);
  return TRUE;
}

GtkFxGLPainter *
gtk_fx_device_get_painter (GtkFxDevice *device, GtkWidget *widget)
{
  return device->painter && wants_gl (device, widget) ? device->painter : NULL;
}

void
gtk_fx_device_make_current (GtkFxDevice *device)
{
  gdk_gl_context_make_current (device->context);
}

static GdkGLContext *
lend_context (GtkFxDevice *device)
{
  device->n_areas++;
  return g_object_ref (device->context);
}

static void
take_context_back (GtkFxDevice *device)
{
  if (--device->n_areas > 0)
    return;

  gtk_fx_device_make_current (device);
  gtk_fx_gl_painter_trim (device->painter);
}

GtkWidget *
gtk_fx_device_create_area (GtkFxDevice *device)
{
  return g_object_connect (g_object_new (GTK_TYPE_GL_AREA, "accessible-role",
                                         GTK_ACCESSIBLE_ROLE_PRESENTATION, "can-target", FALSE,
                                         NULL),
                           "swapped-signal::create-context", lend_context, device,
                           "swapped-signal::unrealize", take_context_back, device, NULL);
}

/* A window that has shown only text and colours has yet to compile GTK's shader for textures. */
static void
rehearse_texture (GskRenderer *renderer)
{
  const graphene_rect_t rect = GRAPHENE_RECT_INIT (0, 0, 3, 3);
  g_autoptr (GdkTexture) sample = gtk_fx_pixels_to_texture (gtk_fx_pixels_new (3, 3));
  g_autoptr (GskRenderNode) node = gsk_texture_node_new (sample, &rect);

  g_object_unref (gsk_renderer_render_texture (renderer, node, &rect));
}

/* A window's own renderer leaves a hole for what the compositor shows. And if no frame follows its
 * use, software GL on X11 misses the window's next resize. */
GskRenderer *
gtk_fx_device_get_renderer (GtkFxDevice *device, GtkWidget *widget, gboolean ahead)
{
  GskRenderer *renderer = get_window_renderer (widget);

  if (ahead || gtk_fx_compat_may_offload (widget))
    {
      if (!device->renderer)
        device->renderer = gtk_fx_compat_renderer_new (G_OBJECT_TYPE (renderer), device->display);
      if (device->renderer)
        renderer = device->renderer;
    }
  if (ahead && !device->has_shown_texture)
    {
      rehearse_texture (renderer);
      device->has_shown_texture = TRUE;
    }
  return renderer;
}
