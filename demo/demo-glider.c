/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-glider.h"

#include <math.h>

#define SPRITE_SIZE 116
#define SPEED 460    /* px/s */
#define TURN_RATE 14 /* the decay per second of the angle between its nose and its course */

static const struct
{
  guint letter, arrow;
  int x, y;
} keys[] = {
  { GDK_KEY_w, GDK_KEY_Up, 0, -1 },
  { GDK_KEY_a, GDK_KEY_Left, -1, 0 },
  { GDK_KEY_s, GDK_KEY_Down, 0, 1 },
  { GDK_KEY_d, GDK_KEY_Right, 1, 0 },
};

struct _DemoGlider
{
  GtkWidget parent_instance;

  GtkWidget *sprite;
  double x, y;    /* from the middle */
  double heading; /* radians */
  guint held;     /* a bit for each of the keys */
  guint tick_id;
  gint64 last_time; /* µs */
};

G_DEFINE_FINAL_TYPE (DemoGlider, demo_glider, GTK_TYPE_WIDGET)

/* Each facet runs from the nose to two points of the back edge. */
static void
draw_plane (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer glider)
{
  static const struct
  {
    double x0, y0, x1, y1, light;
  } facets[] = {
    { -0.34, -0.34, -0.27, -0.07, 1 },
    { -0.27, -0.07, -0.38, 0, 0.72 },
    { -0.38, 0, -0.27, 0.07, 0.84 },
    { -0.27, 0.07, -0.34, 0.34, 0.95 },
  };

  cairo_scale (cr, width, height);
  cairo_translate (cr, 0.5, 0.5);
  cairo_rotate (cr, DEMO_GLIDER (glider)->heading);
  cairo_set_line_width (cr, 1.0 / width);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint i = 0; i < G_N_ELEMENTS (facets); i++)
    {
      double light = facets[i].light;

      cairo_move_to (cr, 0.48, 0);
      cairo_line_to (cr, facets[i].x0, facets[i].y0);
      cairo_line_to (cr, facets[i].x1, facets[i].y1);
      cairo_close_path (cr);
      cairo_set_source_rgb (cr, light, 0.8 * light * light, 0.3 * light * light);
      cairo_fill_preserve (cr);
      cairo_stroke (cr);
    }
}

static gboolean
fly (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  DemoGlider *self = DEMO_GLIDER (widget);
  gint64 elapsed = MAX (0, gdk_frame_clock_get_frame_time (clock) - self->last_time);
  double seconds = (double) elapsed / G_USEC_PER_SEC;
  int x = 0, y = 0;

  self->last_time += elapsed;
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (self->held & 1U << i)
      {
        x += keys[i].x;
        y += keys[i].y;
      }

  if (x != 0 || y != 0)
    {
      double course = atan2 (y, x);

      self->x += SPEED * seconds * cos (course);
      self->y += SPEED * seconds * sin (course);
      self->heading =
          course + remainder (self->heading - course, 2 * G_PI) * exp (-TURN_RATE * seconds);
      gtk_widget_queue_allocate (widget);
      gtk_widget_queue_draw (self->sprite);
    }
  return G_SOURCE_CONTINUE;
}

static void
set_held (DemoGlider *self, guint held)
{
  if (held != 0 && self->held == 0)
    {
      self->last_time = g_get_monotonic_time ();
      self->tick_id = gtk_widget_add_tick_callback (GTK_WIDGET (self), fly, NULL, NULL);
    }
  else if (held == 0 && self->held != 0)
    gtk_widget_remove_tick_callback (GTK_WIDGET (self), self->tick_id);
  self->held = held;
}

static guint
bit_for_key (guint keyval)
{
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    if (gdk_keyval_to_lower (keyval) == keys[i].letter || keyval == keys[i].arrow)
      return 1U << i;
  return 0;
}

static gboolean
key_pressed (DemoGlider *self, guint keyval)
{
  set_held (self, self->held | bit_for_key (keyval));
  return bit_for_key (keyval) != 0;
}

static void
key_released (DemoGlider *self, guint keyval)
{
  set_held (self, self->held & ~bit_for_key (keyval));
}

static void
focus_left (DemoGlider *self)
{
  set_held (self, 0);
}

static void
demo_glider_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  DemoGlider *self = DEMO_GLIDER (widget);
  double reach_x = MAX (0, width - SPRITE_SIZE) / 2.0,
         reach_y = MAX (0, height - SPRITE_SIZE) / 2.0;

  self->x = CLAMP (self->x, -reach_x, reach_x);
  self->y = CLAMP (self->y, -reach_y, reach_y);

  GskTransform *place =
      gsk_transform_translate (NULL, &GRAPHENE_POINT_INIT (reach_x + self->x, reach_y + self->y));

  gtk_widget_measure (self->sprite, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_allocate (self->sprite, SPRITE_SIZE, SPRITE_SIZE, -1, place);
}

static void
demo_glider_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (demo_glider_parent_class)->map (widget);
  gtk_widget_grab_focus (widget);
}

static void
demo_glider_dispose (GObject *object)
{
  g_clear_pointer (&DEMO_GLIDER (object)->sprite, gtk_widget_unparent);
  G_OBJECT_CLASS (demo_glider_parent_class)->dispose (object);
}

static void
demo_glider_class_init (DemoGliderClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = demo_glider_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = demo_glider_size_allocate;
  GTK_WIDGET_CLASS (klass)->map = demo_glider_map;
}

static void
demo_glider_init (DemoGlider *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  GtkEventController *keyboard = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();
  GtkGesture *click = gtk_gesture_click_new ();

  self->sprite = gtk_drawing_area_new ();
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (self->sprite), draw_plane, self, NULL);
  gtk_widget_set_parent (self->sprite, widget);
  gtk_widget_set_focusable (widget, TRUE);

  g_signal_connect_swapped (keyboard, "key-pressed", G_CALLBACK (key_pressed), self);
  g_signal_connect_swapped (keyboard, "key-released", G_CALLBACK (key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (focus_left), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (gtk_widget_grab_focus), self);
  gtk_widget_add_controller (widget, keyboard);
  gtk_widget_add_controller (widget, focus);
  gtk_widget_add_controller (widget, GTK_EVENT_CONTROLLER (click));
}

GtkWidget *
demo_glider_get_sprite (DemoGlider *self)
{
  return self->sprite;
}
