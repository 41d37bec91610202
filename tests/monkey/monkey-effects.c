/* Sees the library paint an effect: in a GL area, or as the pixels of its software painter. */
#include "monkey.h"

#include <dlfcn.h>

gboolean
monkey_is_library_code (const void *address)
{
  Dl_info code, library;

  return dladdr (address, &code) && dladdr (gtk_fx_init, &library)
         && code.dli_fbase == library.dli_fbase;
}

/* The library finds these two before GTK's own. */
void
gtk_snapshot_append_texture (GtkSnapshot *snapshot,
                             GdkTexture *texture,
                             const graphene_rect_t *bounds)
{
  __typeof__ (gtk_snapshot_append_texture) *append = dlsym (RTLD_NEXT, __func__);

  monkey.n_software_paints += monkey_is_library_code (__builtin_return_address (0));
  append (snapshot, texture, bounds);
}

cairo_t *
gtk_snapshot_append_cairo (GtkSnapshot *snapshot, const graphene_rect_t *bounds)
{
  __typeof__ (gtk_snapshot_append_cairo) *append = dlsym (RTLD_NEXT, __func__);

  monkey.n_software_paints += monkey_is_library_code (__builtin_return_address (0));
  return append (snapshot, bounds);
}

static gboolean
count_gl_paint (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer unused)
{
  monkey.n_gl_paints++;
  return TRUE;
}

void
monkey_watch_effects (void)
{
  g_type_class_ref (GTK_TYPE_GL_AREA);
  g_signal_add_emission_hook (g_signal_lookup ("render", GTK_TYPE_GL_AREA), 0, count_gl_paint, NULL,
                              NULL);
}

guint
monkey_count_paints (void)
{
  g_assert_cmpuint (harness_expects_software () ? monkey.n_gl_paints : monkey.n_software_paints, ==,
                    0);
  return monkey.n_gl_paints + monkey.n_software_paints;
}
