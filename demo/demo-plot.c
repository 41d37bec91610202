/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-plot.h"

#include <math.h>

#define SPAN 4         /* seconds */
#define PAUSE 1.0      /* seconds */
#define STANDSTILL 0.1 /* seconds */
#define MIN_RANGE 200

#define LEFT 64
#define BOTTOM 22
#define TOP 10

typedef struct
{
  double time, position;
} Point;

struct _DemoPlot
{
  GtkWidget parent_instance;

  GArray *series[DEMO_PLOT_N_SERIES];
};

G_DEFINE_FINAL_TYPE (DemoPlot, demo_plot, GTK_TYPE_WIDGET)

/* As the headings in demo.css. */
static const GdkRGBA colors[DEMO_PLOT_N_SERIES] = { { 0.21F, 0.52F, 0.89F, 1 },
                                                    { 0.9F, 0.38F, 0, 1 } };

static Point
point_at (GArray *points, guint index)
{
  Point first = g_array_index (points, Point, 0), point = g_array_index (points, Point, index);

  return (Point){ point.time - first.time, point.position - first.position };
}

void
demo_plot_add (DemoPlot *self, guint series, double seconds, double position)
{
  GArray *points = self->series[series];
  Point now = { seconds, position };
  Point last = points->len > 0 ? g_array_index (points, Point, points->len - 1) : now;

  if (points->len > 0 && position == last.position)
    return;

  if (seconds - last.time > PAUSE)
    g_array_set_size (points, 0);

  /* There are no frames while nothing moves, so a standstill is drawn when it ends. */
  if (seconds - last.time > STANDSTILL)
    g_array_append_vals (points, &(Point){ seconds - 1.0 / 60, last.position }, 1);
  g_array_append_val (points, now);
  while (point_at (points, points->len - 1).time > SPAN)
    g_array_remove_index (points, 0);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

double
demo_plot_get_travel (DemoPlot *self, guint series)
{
  GArray *points = self->series[series];

  return points->len > 0 ? point_at (points, points->len - 1).position : 0;
}

typedef struct
{
  double low, high, step;
  double width, height;
} Scale;

/* Round numbers, a few steps apart, around every point. */
static Scale
get_scale (DemoPlot *self)
{
  double low = 0, high = 0;

  for (guint s = 0; s < DEMO_PLOT_N_SERIES; s++)
    for (guint i = 0; i < self->series[s]->len; i++)
      {
        low = MIN (low, point_at (self->series[s], i).position);
        high = MAX (high, point_at (self->series[s], i).position);
      }

  double rough = MAX (high - low, MIN_RANGE) / 4, power = pow (10, floor (log10 (rough)));
  double step = power * (rough <= power ? 1 : rough <= 2 * power ? 2 : rough <= 5 * power ? 5 : 10);

  low = floor (low / step) * step;
  return (Scale){ low, MAX (ceil (high / step) * step, low + MIN_RANGE), step,
                  gtk_widget_get_width (GTK_WIDGET (self)),
                  gtk_widget_get_height (GTK_WIDGET (self)) };
}

static double
x_of (Scale scale, double time)
{
  return LEFT + (scale.width - LEFT) * time / SPAN;
}

static double
y_of (Scale scale, double position)
{
  return TOP + (scale.height - TOP - BOTTOM) * (scale.high - position) / (scale.high - scale.low);
}

/* The text ends at x, and is centred on y. */
static void
append_label (
    GtkWidget *widget, GtkSnapshot *snapshot, double value, const char *unit, double x, double y)
{
  g_autofree char *text = g_strdup_printf ("%.0f %s", value + 0.0, unit);
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  gtk_snapshot_render_layout (snapshot, gtk_widget_get_style_context (widget), round (x - width),
                              round (y - height / 2.0), layout);
}

static void
snapshot_grid (GtkWidget *widget, GtkSnapshot *snapshot, Scale scale)
{
  const GdkRGBA faint = { 0.5F, 0.5F, 0.5F, 0.25F };

  for (int i = 0; scale.low + i * scale.step <= scale.high; i++)
    {
      double position = scale.low + i * scale.step, y = round (y_of (scale, position));

      gtk_snapshot_append_color (snapshot, &faint,
                                 &GRAPHENE_RECT_INIT (LEFT, y, scale.width - LEFT, 1));
      append_label (widget, snapshot, position, "px", LEFT - 8, y);
    }
  for (int second = 1; second <= SPAN; second++)
    {
      double x = round (x_of (scale, second)) - 1;

      gtk_snapshot_append_color (snapshot, &faint,
                                 &GRAPHENE_RECT_INIT (x, TOP, 1, scale.height - TOP - BOTTOM));
      append_label (widget, snapshot, second, "s", x, scale.height - BOTTOM / 2.0);
    }
}

static void
demo_plot_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  DemoPlot *self = DEMO_PLOT (widget);
  Scale scale = get_scale (self);

  snapshot_grid (widget, snapshot, scale);

  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, scale.width, scale.height));

  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  for (guint s = 0; s < DEMO_PLOT_N_SERIES; s++)
    {
      for (guint i = 0; i < self->series[s]->len; i++)
        {
          Point point = point_at (self->series[s], i);

          cairo_line_to (cr, x_of (scale, point.time), y_of (scale, point.position));
        }
      gdk_cairo_set_source_rgba (cr, &colors[s]);
      cairo_stroke (cr);
    }
  cairo_destroy (cr);
}

static void
demo_plot_finalize (GObject *object)
{
  for (guint s = 0; s < DEMO_PLOT_N_SERIES; s++)
    g_array_unref (DEMO_PLOT (object)->series[s]);
  G_OBJECT_CLASS (demo_plot_parent_class)->finalize (object);
}

static void
demo_plot_class_init (DemoPlotClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = demo_plot_finalize;
  GTK_WIDGET_CLASS (klass)->snapshot = demo_plot_snapshot;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "plot");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_IMG);
}

static void
demo_plot_init (DemoPlot *self)
{
  for (guint s = 0; s < DEMO_PLOT_N_SERIES; s++)
    self->series[s] = g_array_new (FALSE, FALSE, sizeof (Point));
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  "Position against time", -1);
}
