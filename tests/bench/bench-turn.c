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

static const Scene curl = { "Curl", book_new, 100, hover_over_edge, turn, NULL, is_turning };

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

static const Scene slide = { "AdwCarousel", carousel_new, 0, NULL, slide_carousel };
static const Scene rested_turn = { "Rested turn", book_new, 100, NULL, turn, NULL, is_turning };

/* In a process of its own, so that no turn has come before. */
static void
play_first_turn (void)
{
  double slowest = scene_play (&rested_turn).slowest;

  scene_play (&slide);
  g_print ("=%f %f\n", slowest, scene_play (&slide).median);
}

static void
compare_with_carousel (const char *program)
{
  double slowest[SCENE_ROUNDS], slides[SCENE_ROUNDS];

  scene_compare (curl, slide);
  for (guint round = 0; round < SCENE_ROUNDS; round++)
    {
      slowest[round] = scene_play (&rested_turn).slowest;
      slides[round] = scene_play (&slide).median;
    }
  bench_report ("The slowest frame of a turn by key / AdwCarousel", "ms", slowest, slides,
                SCENE_ROUNDS);
  for (guint round = 0; round < SCENE_ROUNDS; round++)
    bench_run_program ((const char *[]){ program, "first", NULL }, &slowest[round], &slides[round]);
  bench_report ("The same for a program's first turn", "ms", slowest, slides, SCENE_ROUNDS);
}
#endif

int
main (int argc, char **argv)
{
  harness_init (&argc, &argv);
#if HAVE_ADWAITA
  if (argc == 2)
    {
      play_first_turn ();
      return 0;
    }
#endif
  if (harness_expects_software ())
    {
      scene_compare (curl,
                     (Scene){ "GtkStack's slide", text_stack_new,
                              GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT, NULL, text_stack_switch });
      return 0;
    }

  scene_compare (curl, (Scene){ "GtkStack's rotate", text_stack_new,
                                GTK_STACK_TRANSITION_TYPE_ROTATE_LEFT, NULL, text_stack_switch });
#if HAVE_ADWAITA
  compare_with_carousel (argv[0]);
#else
  g_print ("AdwCarousel is left out, since libadwaita was not found\n");
#endif
  scene_compare_slowest_frame (
      (Scene){ "A far go_to", book_new, 100, NULL, turn_far, NULL, is_turning });
  scene_compare (
      (Scene){ "10,000 pages", book_new, 10000, hover_over_edge, turn, NULL, is_turning },
      (Scene){ "1,000", book_new, 1000, hover_over_edge, turn, NULL, is_turning });
  return 0;
}
