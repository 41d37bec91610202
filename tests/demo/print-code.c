/* Prints the demo's code for every widget in its window, in the language with a number, and a form
 * feed after each. */
#include "demo-code.h"
#include "demo-window.h"

static void
print_code (GtkWidget *widget, DemoLanguage language)
{
  if (GTK_IS_PAGE_FLIP (widget) || g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "GtkFxDeform")
      || GTK_FX_IS_MORPH (widget) || GTK_FX_IS_SCROLL_AREA (widget)
      || GTK_FX_IS_TRAIL_OVERLAY (widget))
    {
      g_autofree char *code = demo_code_write (widget, language);

      g_print ("%s\f", code);
    }
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child;
       child = gtk_widget_get_next_sibling (child))
    print_code (child, language);
}

int
main (int argc, char **argv)
{
  gtk_fx_init ();
  print_code (GTK_WIDGET (demo_window_new (NULL, NULL, FALSE)),
              g_ascii_digit_value (argv[argc - 1][0]));
  return 0;
}
