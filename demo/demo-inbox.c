/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "demo-inbox.h"

#define N_NOTES 100000
#define N_NEW_NOTES 3
#define N_TINTS 6

#define TITLE_HEIGHT 44
#define LINE_HEIGHT 18

static const char *const subjects[] = { "Tide table", "Seed order", "Night train", "Bread",
                                        "Ridge walk", "Library",    "Rain gauge" };

static const char *const lines[] = {
  "High water comes just after six.",    "The path is dry as far as the second gate.",
  "Leave it overnight, somewhere cool.", "Two more are needed by Friday.",
  "The window seat faces east.",         "Nothing new since the last count.",
  "Bring the long ladder and a lamp.",   "It was on the top shelf all along.",
};

/* Notes are numbered from the oldest, so the list counts down. */
static guint
number_of (GtkStringObject *note)
{
  return g_ascii_strtoull (gtk_string_object_get_string (note), NULL, 10);
}

static guint
scramble (guint number)
{
  guint hash = number * 2654435761U;

  return (hash ^ hash >> 15) * 2246822519U >> 8;
}

static guint
count_lines (guint number)
{
  return 1 + scramble (number) % 4;
}

static int
get_height (guint number)
{
  return TITLE_HEIGHT + LINE_HEIGHT * (int) count_lines (number);
}

static void
prepend_notes (GtkStringList *inbox, guint count)
{
  guint total = g_list_model_get_n_items (G_LIST_MODEL (inbox)) + count;
  g_auto (GStrv) numbers = g_new0 (char *, count + 1);

  for (guint i = 0; i < count; i++)
    numbers[i] = g_strdup_printf ("%u", total - i);
  gtk_string_list_splice (inbox, 0, 0, (const char *const *) numbers);
}

void
demo_inbox_fill (GtkStringList *inbox)
{
  prepend_notes (inbox, N_NOTES);
}

void
demo_inbox_receive (GtkStringList *inbox)
{
  prepend_notes (inbox, N_NEW_NOTES);
}

/* An inscription asks for no room of its own, so a row is exactly as high as it is told to be. */
static void
set_up_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkWidget *row = gtk_grid_new ();
  GtkWidget *text = g_object_new (GTK_TYPE_INSCRIPTION, "min-lines", 0, "yalign", 0.0, "hexpand",
                                  TRUE, "vexpand", TRUE, NULL);
  GtkWidget *title = g_object_new (GTK_TYPE_INSCRIPTION, "min-lines", 0, "height-request", 32,
                                   "yalign", 0.8, NULL);

  gtk_widget_add_css_class (title, "heading");
  gtk_widget_add_css_class (text, "note-text");
  gtk_grid_attach (GTK_GRID (row), g_object_new (GTK_TYPE_LABEL, "valign", GTK_ALIGN_START, NULL),
                   0, 0, 1, 2);
  gtk_grid_attach (GTK_GRID (row), title, 1, 0, 1, 1);
  gtk_grid_attach (GTK_GRID (row), text, 1, 1, 1, 1);
  gtk_list_item_set_child (item, row);
  gtk_list_item_set_activatable (item, FALSE);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *item)
{
  GtkGrid *row = GTK_GRID (gtk_list_item_get_child (item));
  guint number = number_of (gtk_list_item_get_item (item)), hash = scramble (number);
  const char *subject = subjects[hash / 4 % G_N_ELEMENTS (subjects)];
  g_autofree char *title = g_strdup_printf ("%s · %u", subject, number);
  g_autofree char *tint = g_strdup_printf ("tint-%u", hash / 32 % N_TINTS);
  g_autofree char *initial = g_strndup (subject, 1);
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < count_lines (number); i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "",
                            lines[(hash / 256 + 3 * i) % G_N_ELEMENTS (lines)]);

  g_object_set (gtk_grid_get_child_at (row, 0, 0), "label", initial, "css-classes",
                (const char *[]){ "badge", tint, NULL }, NULL);
  g_object_set (gtk_grid_get_child_at (row, 1, 0), "text", title, NULL);
  g_object_set (gtk_grid_get_child_at (row, 1, 1), "text", text->str, NULL);
  gtk_widget_set_size_request (GTK_WIDGET (row), -1, get_height (number));
  g_object_set_data (G_OBJECT (row), "number", GUINT_TO_POINTER (number));
}

GtkWidget *
demo_inbox_view_new (GtkStringList *inbox)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();
  GtkNoSelection *model = gtk_no_selection_new (g_object_ref (G_LIST_MODEL (inbox)));

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);

  GtkWidget *view = gtk_list_view_new (GTK_SELECTION_MODEL (model), factory);

  gtk_widget_add_css_class (view, "inbox");
  return view;
}

/* From the top of the note that was first at the start. */
static double
get_offset (guint number)
{
  double offset = 0;

  for (guint n = MIN (number, N_NOTES) + 1; n <= MAX (number, N_NOTES); n++)
    offset += get_height (n);
  return number < N_NOTES ? offset : -offset;
}

gboolean
demo_inbox_view_get_position (GtkWidget *view, double *position)
{
  GtkWidget *picked =
      gtk_widget_pick (view, 1, gtk_widget_get_height (view) / 2.0, GTK_PICK_DEFAULT);
  GtkWidget *row = picked ? gtk_widget_get_ancestor (picked, GTK_TYPE_GRID) : NULL;
  graphene_rect_t bounds;

  if (!row || !gtk_widget_compute_bounds (row, view, &bounds))
    return FALSE;

  *position = get_offset (GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (row), "number")))
              - bounds.origin.y;
  return TRUE;
}
