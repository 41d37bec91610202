/* Does to the widgets whatever an app or its user could, at random. The seed fixes every action
 * and the time at which it falls. */
#pragma once

#include "harness.h"

#define MONKEY_WIDTH 360
#define MONKEY_HEIGHT 260

typedef struct
{
  GRand *rand;
  GType type;       /* of the widget under test, or G_TYPE_NONE for all of them nested */
  gboolean flows;   /* it is a book whose models are mostly text */
  gboolean wayland; /* which has touch, and one window at one scale */

  GtkWindow *windows[2];
  GtkWidget *holders[2]; /* the child of each */
  GtkWidget *subject;    /* in one of those, which has the only reference */

  GHashTable *alive; /* the library's objects that were made and are not yet freed */
  gboolean acting;   /* handlers may act too */
  guint depth;       /* of handlers that are doing so */

  /* The widget that is asking for a child, which may be in the middle of layout. GTK allows no change
   * to the layout of any other then, so a handler only uses or removes this one. */
  GObject *confined_to;

  guint n_actions, n_in_handlers;
  guint n_frames, n_effect_frames; /* of those that are waited for between actions */
  guint n_gl_paints, n_software_paints;
} Monkey;

extern Monkey monkey;

static inline int
roll (int sides)
{
  return g_rand_int_range (monkey.rand, 0, sides);
}

static inline double
between (double low, double high)
{
  return g_rand_double_range (monkey.rand, low, high);
}

#define PICK(array) ((array)[roll (G_N_ELEMENTS (array))])

/* monkey-things.c: each has its handlers connected, and is counted in `alive`. */
GtkWidget *monkey_widget_new (GType type, guint depth);
GtkWidget *monkey_content_new (guint depth);
GtkFxDeformer *monkey_deformer_new (void);
GListModel *monkey_model_new (void);
GdkPaintable *monkey_picture_new (void);

/* The library's widgets at and under the subject, and their deformers and flows. */
GPtrArray *monkey_list_objects (void);

/* monkey-properties.c */
void monkey_set_property (GObject *object);
void monkey_restore_defaults (GObject *object);

/* monkey-methods.c */
void monkey_call_method (GObject *object);
void monkey_let_go (GObject *object);

/* monkey-text.c */
GtkTextBuffer *monkey_get_buffer (void); /* one of a few, with new text */
void monkey_use_flow (GtkFxTextFlow *flow);

/* monkey-input.c */
void monkey_send_input (void);
void monkey_end_input (void);

/* monkey-pace.c */
void monkey_change_pace (void);
void monkey_spend_time (void);
void monkey_pace_window (GtkWindow *window);

/* monkey-effects.c */
void monkey_watch_effects (void);
guint monkey_count_paints (void); /* so far, all of which must be by the expected painter */
gboolean monkey_is_library_code (const void *address);

/* monkey-aftermath.c */
void monkey_check_aftermath (void);

/* monkey-world.c */
void monkey_open_windows (void); /* with a new subject, unless they are open */
void monkey_wait_for_frame (void);
void monkey_destroy (void);
void monkey_close_windows (void);
void monkey_set_subject (GtkWidget *subject);
void monkey_drop_lost_focus (void);
void monkey_change_world (void);
void monkey_restore_world (void);

/* test-monkey.c */
void monkey_maybe_act_in_handler (void);

/* monkey-report.c */
void monkey_log (const char *format, ...) G_GNUC_PRINTF (1, 2);
void monkey_log_property (const char *verb, GObject *object, const char *name, const GValue *value);

/* A log handler that first prints the widgets. */
void monkey_report (const char *domain, GLogLevelFlags level, const char *message, gpointer data);
