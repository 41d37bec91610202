/* The frames of a page turn, beside the stock ways to change a page. */
#include "scene.h"

#if HAVE_ADWAITA
#include <adwaita.h>
#endif

static GtkWidget *
create_page (GtkPageFlip *book, GtkStringObject *item)
{
  return text_page_new (g_ascii_strtoull (gtk_string_object_get_string (item), NULL, 10));
}

static GtkWidget *
book_new (guint n_pages)
{
  g_autoptr (GtkStringList) numbers = gtk_string_list_new (NULL);

  for (guint i = 0; i < n_pages; i++)
    gtk_string_list_take (numbers, g_strdup_printf ("%u", i));

  GtkWidget *book = g_object_new (GTK_TYPE_PAGE_FLIP, "model", numbers, "page", 1, "duration",
                                  SCENE_DURATION, NULL);

  g_signal_connect (book, "create-page", G_CALLBACK (create_page), NULL);
  return book;
}

static void
hover_over_edge (GtkWidget *book)
{
  mouse_move (book, SCENE_WIDTH - 10, SCENE_HEIGHT / 2);
}

static void
turn (GtkWidget *book)
{
  gtk_page_flip_next (GTK_PAGE_FLIP (book));
}

static void
turn_far (GtkWidget *book)
{
  gtk_page_flip_go_to (GTK_PAGE_FLIP (book), 50);
}

static gboolean
is_turning (GtkWidget *book)
{
  return gtk_page_flip_get_turning (GTK_PAGE_FLIP (book));
}

static GtkWidget *
stack_new (guint transition)
{
  GtkStack *stack = g_object_new (GTK_TYPE_STACK, "transition-type", transition,
                                  "transition-duration", SCENE_DURATION, NULL);

  gtk_stack_add_child (stack, text_page_new (1));
  gtk_stack_add_named (stack, text_page_new (2), "next");
  return GTK_WIDGET (stack);
}

static void
switch_stack (GtkWidget *stack)
{
  gtk_stack_set_visible_child_name (GTK_STACK (stack), "next");
}

#if HAVE_ADWAITA
static GtkWidget *
carousel_new (guint unused)
{
  AdwCarousel *carousel = ADW_CAROUSEL (adw_carousel_new ());

  /* Soft enough to move in every frame of the scene. */
  g_autoptr (AdwSpringParams) spring = adw_spring_params_new (1, 1, 9);

  adw_carousel_set_scroll_params (carousel, spring);
  adw_carousel_append (carousel, text_page_new (1));
  adw_carousel_append (carousel, text_page_new (2));
  return GTK_WIDGET (carousel);
}

static void
slide_carousel (GtkWidget *widget)
{
  AdwCarousel *carousel = ADW_CAROUSEL (widget);

  adw_carousel_scroll_to (carousel, adw_carousel_get_nth_page (carousel, 1), TRUE);
}
#endif

static const Scene curl = { "Curl", book_new, 100, hover_over_edge, turn, NULL, is_turning };

static void
compare_slowest_frame (const char *title, Scene scene)
{
  double slowest[SCENE_ROUNDS], median[SCENE_ROUNDS];

  scene_prove_motion (&scene);
  for (guint round = 0; round < SCENE_ROUNDS; round++)
    {
      FrameCosts costs = scene_play (&scene);

      slowest[round] = costs.slowest;
      median[round] = costs.median;
    }
  bench_report (title, "ms", slowest, median, SCENE_ROUNDS);
}

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
  if (harness_expects_software ())
    {
      scene_compare (curl, (Scene){ "GtkStack's slide", stack_new,
                                    GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT, NULL, switch_stack });
      return 0;
    }

  scene_compare (curl, (Scene){ "GtkStack's rotate", stack_new,
                                GTK_STACK_TRANSITION_TYPE_ROTATE_LEFT, NULL, switch_stack });
#if HAVE_ADWAITA
  scene_compare (curl, (Scene){ "AdwCarousel", carousel_new, 0, NULL, slide_carousel });
#else
  g_print ("AdwCarousel is left out, since libadwaita was not found\n");
#endif
  compare_slowest_frame ("A warmed turn, slowest / median frame", curl);
  compare_slowest_frame ("A cold go_to, slowest / median frame",
                         (Scene){ "Cold turn", book_new, 100, NULL, turn_far, NULL, is_turning });
  scene_compare (
      (Scene){ "10,000 pages", book_new, 10000, hover_over_edge, turn, NULL, is_turning },
      (Scene){ "1,000", book_new, 1000, hover_over_edge, turn, NULL, is_turning });
  return 0;
}
