/* SPDX-License-Identifier: LGPL-2.1-or-later */
#pragma once

#include <epoxy/gl.h>
#include <gtk/gtk.h>

/* Links two shaders from the library's resources, for the current context, which may be GL or GLES.
 * Attributes get the locations of their names in the NULL-terminated list. 0 on failure. */
GLuint gtk_fx_gl_program_new (const char *vertex_shader,
                              const char *fragment_shader,
                              const char *const *attributes,
                              GError **error);
