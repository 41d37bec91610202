/* SPDX-License-Identifier: LGPL-2.1-or-later */
#include "gtk-fx-photo-private.h"

#include "common/gtk-fx-i18n-private.h"
#include "common/gtk-fx-properties-private.h"
#include "common/gtk-fx-rect-private.h"

/**
 * GtkFxPhoto:
 *
 * A paintable that reads a picture off the main thread, at the size at which it is drawn.
 *
 * ```python
 * picture = Gtk.Picture(paintable=GtkFx.Photo(file=file))
 * ```
 *
 * The picture is upright and in sRGB. It is read again when it is drawn at another size,
 * and when its file changes. In a [class@Gtk.Picture] under a zoom, only the part in
 * view is kept at the zoomed size.
 *
 * Its intrinsic size is that of the whole picture, and 0 until the file's header has been
 * read. It draws nothing until it has pixels, and nothing if it has an
 * [property@Photo:error].
 *
 * Since: 0.2
 */

static void paintable_init (GdkPaintableInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (GtkFxPhoto,
                               gtk_fx_photo,
                               G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GDK_TYPE_PAINTABLE, paintable_init))

static void
append_rendition (GtkSnapshot *snapshot, const GtkFxRendition *rendition, FxRect all)
{
  graphene_rect_t place = gtk_fx_rect_to_graphene (
      (FxRect){ fx_rect_at (all, rendition->part.origin), fx_rect_at (all, rendition->part.size) });

  gtk_snapshot_append_texture (snapshot, rendition->texture, &place);
}

/* What is translucent must not show through its own detail. */
static void
append_around (GtkSnapshot *snapshot, const GtkFxRendition *rendition, FxRect all, FxRect hole)
{
  FxRect sides[FX_N_STRIPS];

  fx_rect_get_strips ((FxRect){ .size = { 1, 1 } }, hole, sides);
  for (guint i = 0; i < FX_N_STRIPS; i++)
    {
      graphene_rect_t clip = gtk_fx_rect_to_graphene (
          (FxRect){ fx_rect_at (all, sides[i].origin), fx_rect_at (all, sides[i].size) });

      gtk_snapshot_push_clip (snapshot, &clip);
      append_rendition (snapshot, rendition, all);
      gtk_snapshot_pop (snapshot);
    }
}

/* A fitted picture ends inside a pixel. Shrunk by that bit, it would be blurred. */
static FxRect
fit_to_pixels (const GtkFxPhoto *self, const GtkFxRendition *rendition, FxVec size)
{
  FxVec own = { rendition->room.width, rendition->room.height };
  FxVec excess = fx_vec_sub (own, fx_vec_scale (size, self->density));

  return (FxRect){ .size = self->density >= 1 && fabs (excess.x) < 1 && fabs (excess.y) < 1
                               ? fx_vec_scale (own, 1 / self->density)
                               : size };
}

static void
draw (GtkFxPhoto *self, GtkSnapshot *snapshot, FxVec size)
{
  const GtkFxRendition *whole = &self->slots[GTK_FX_SLOT_MAIN].shown;
  const GtkFxRendition *small = &self->slots[GTK_FX_SLOT_SECOND].shown;
  const GtkFxRendition *detail = &self->slots[GTK_FX_SLOT_DETAIL].shown;
  gboolean is_small =
      small->texture
      && size.x * self->density < sqrt ((double) small->room.width * whole->room.width);

  if (is_small)
    whole = small;
  if (!whole->texture)
    return;

  FxRect all = fit_to_pixels (self, detail->texture && !is_small ? detail : whole, size);

  if (detail->texture && !is_small && !self->shape.is_opaque)
    append_around (snapshot, whole, all, detail->part);
  else
    append_rendition (snapshot, whole, all);
  if (detail->texture && !is_small)
    append_rendition (snapshot, detail, all);
}

/* What is remembered is shown in the very first frame. */
static void
snapshot (GdkPaintable *paintable, GdkSnapshot *snapshot, double width, double height)
{
  GtkFxPhoto *self = GTK_FX_PHOTO (paintable);

  if (!gtk_fx_photo_has_source (self))
    return;

  gtk_fx_photo_recall (self, GTK_FX_SLOT_MAIN,
                       (FxRoom){ (int) ceil (MIN (width * self->density, G_MAXINT)),
                                 (int) ceil (MIN (height * self->density, G_MAXINT)),
                                 FX_FIT_FILL });
  gtk_fx_photo_note_drawing (self, (FxVec){ width, height });
  draw (self, snapshot, (FxVec){ width, height });
}

static GdkPaintable *
get_current_image (GdkPaintable *paintable)
{
  GtkFxPhoto *self = GTK_FX_PHOTO (paintable);
  FxVec size = self->shape.size;

  if (!self->slots[GTK_FX_SLOT_MAIN].shown.texture)
    return gdk_paintable_new_empty ((int) size.x, (int) size.y);

  GtkSnapshot *still = gtk_snapshot_new ();

  append_rendition (still, &self->slots[GTK_FX_SLOT_MAIN].shown, (FxRect){ .size = size });
  return gtk_snapshot_free_to_paintable (still, &GRAPHENE_SIZE_INIT (size.x, size.y));
}

static int
get_intrinsic_width (GdkPaintable *paintable)
{
  return (int) GTK_FX_PHOTO (paintable)->shape.size.x;
}

static int
get_intrinsic_height (GdkPaintable *paintable)
{
  return (int) GTK_FX_PHOTO (paintable)->shape.size.y;
}

static void
paintable_init (GdkPaintableInterface *iface)
{
  iface->snapshot = snapshot;
  iface->get_current_image = get_current_image;
  iface->get_intrinsic_width = get_intrinsic_width;
  iface->get_intrinsic_height = get_intrinsic_height;
}

/**
 * gtk_fx_photo_get_loading:
 * @self: a photo
 *
 * Gets whether the picture is still to come.
 *
 * Returns: whether it is
 *
 * Since: 0.2
 */
gboolean
gtk_fx_photo_get_loading (GtkFxPhoto *self)
{
  g_return_val_if_fail (GTK_FX_IS_PHOTO (self), FALSE);

  gboolean loading = self->header.job || self->awaits_pixels;

  for (guint id = 0; id < GTK_FX_N_SLOTS; id++)
    loading |= self->slots[id].job != NULL;
  return loading;
}

void
gtk_fx_photo_notify_loading (GtkFxPhoto *self)
{
  if (self->notified_loading == gtk_fx_photo_get_loading (self))
    return;

  self->notified_loading = !self->notified_loading;
  g_object_notify (G_OBJECT (self), "loading");
}

/**
 * gtk_fx_photo_get_error:
 * @self: a photo
 *
 * Gets why the picture cannot be shown.
 *
 * Returns: (nullable) (transfer none): the error
 *
 * Since: 0.2
 */
const GError *
gtk_fx_photo_get_error (GtkFxPhoto *self)
{
  g_return_val_if_fail (GTK_FX_IS_PHOTO (self), NULL);

  return self->error;
}

static void
change_source (GtkFxPhoto *photo, GtkFxSource source)
{
  g_autoptr (GtkFxPhoto) self = g_object_ref (photo);

  g_object_freeze_notify (G_OBJECT (self));
  if (self->source.file != source.file)
    g_object_notify (G_OBJECT (self), "file");
  if (self->source.bytes != source.bytes)
    g_object_notify (G_OBJECT (self), "bytes");
  gtk_fx_photo_set_source (self, &source);
  gtk_fx_photo_read_header (self);
  gdk_paintable_invalidate_size (GDK_PAINTABLE (self));
  gdk_paintable_invalidate_contents (GDK_PAINTABLE (self));
  gtk_fx_photo_notify_loading (self);
  g_object_thaw_notify (G_OBJECT (self));
}

/**
 * gtk_fx_photo_get_file:
 * @self: a photo
 *
 * Gets the file that is shown.
 *
 * Returns: (nullable) (transfer none): the file
 *
 * Since: 0.2
 */
GFile *
gtk_fx_photo_get_file (GtkFxPhoto *self)
{
  g_return_val_if_fail (GTK_FX_IS_PHOTO (self), NULL);

  return self->source.file;
}

/**
 * gtk_fx_photo_set_file:
 * @self: a photo
 * @file: (nullable): the file
 *
 * Sets the file that is shown, in place of any bytes.
 *
 * Since: 0.2
 */
void
gtk_fx_photo_set_file (GtkFxPhoto *self, GFile *file)
{
  g_return_if_fail (GTK_FX_IS_PHOTO (self));
  g_return_if_fail (file == NULL || G_IS_FILE (file));

  if (self->source.file != file)
    change_source (self, (GtkFxSource){ .file = file, .name = self->source.name });
}

/**
 * gtk_fx_photo_get_bytes:
 * @self: a photo
 *
 * Gets the contents of a picture file that are shown.
 *
 * Returns: (nullable) (transfer none): the bytes
 *
 * Since: 0.2
 */
GBytes *
gtk_fx_photo_get_bytes (GtkFxPhoto *self)
{
  g_return_val_if_fail (GTK_FX_IS_PHOTO (self), NULL);

  return self->source.bytes;
}

/**
 * gtk_fx_photo_set_bytes:
 * @self: a photo
 * @bytes: (nullable): the bytes
 *
 * Sets the contents of a picture file to show, in place of any file.
 *
 * Since: 0.2
 */
void
gtk_fx_photo_set_bytes (GtkFxPhoto *self, GBytes *bytes)
{
  g_return_if_fail (GTK_FX_IS_PHOTO (self));

  if (self->source.bytes != bytes)
    change_source (self, (GtkFxSource){ .bytes = bytes, .name = self->source.name });
}

/**
 * gtk_fx_photo_get_name:
 * @self: a photo
 *
 * Gets what an error calls the picture.
 *
 * Returns: (nullable) (transfer none): the name
 *
 * Since: 0.2
 */
const char *
gtk_fx_photo_get_name (GtkFxPhoto *self)
{
  g_return_val_if_fail (GTK_FX_IS_PHOTO (self), NULL);

  return self->source.name;
}

/**
 * gtk_fx_photo_set_name:
 * @self: a photo
 * @name: (nullable): the name
 *
 * Sets what an error calls the picture.
 *
 * Since: 0.2
 */
void
gtk_fx_photo_set_name (GtkFxPhoto *self, const char *name)
{
  g_return_if_fail (GTK_FX_IS_PHOTO (self));

  if (g_strcmp0 (self->source.name, name) == 0)
    return;

  g_autoptr (GObject) held = g_object_ref (G_OBJECT (self));

  change_source (self, (GtkFxSource){ self->source.file, self->source.bytes, (char *) name });
  g_object_notify (held, "name");
}

static void
add_properties (GObjectClass *object_class)
{
  /**
   * GtkFxPhoto:file:
   *
   * The picture file. Setting it unsets [property@Photo:bytes].
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_object ("file", NULL, NULL, G_TYPE_FILE, GTK_FX_WRITABLE),
                       gtk_fx_photo_get_file, gtk_fx_photo_set_file);

  /**
   * GtkFxPhoto:bytes:
   *
   * The contents of a picture file. Setting them unsets [property@Photo:file].
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boxed ("bytes", NULL, NULL, G_TYPE_BYTES, GTK_FX_WRITABLE),
                       gtk_fx_photo_get_bytes, gtk_fx_photo_set_bytes);

  /**
   * GtkFxPhoto:name:
   *
   * What an error calls the picture, such as its name in an archive. Unset, that is its file's path.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_string ("name", NULL, NULL, NULL, GTK_FX_WRITABLE),
                       gtk_fx_photo_get_name, gtk_fx_photo_set_name);

  /**
   * GtkFxPhoto:loading:
   *
   * Whether the picture is still to come, or to come at another size.
   *
   * A photo that nothing shows reads only the header of its file.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boolean ("loading", NULL, NULL, FALSE, GTK_FX_READABLE),
                       gtk_fx_photo_get_loading, NULL);

  /**
   * GtkFxPhoto:error:
   *
   * Why the picture cannot be shown, or `NULL`.
   *
   * Its message is plain text that names the file and the cause. It is unset again
   * if the file is mended.
   *
   * Since: 0.2
   */
  gtk_fx_add_property (object_class,
                       g_param_spec_boxed ("error", NULL, NULL, G_TYPE_ERROR, GTK_FX_READABLE),
                       gtk_fx_photo_get_error, NULL);
}

static void
gtk_fx_photo_dispose (GObject *object)
{
  g_clear_error (&GTK_FX_PHOTO (object)->error);
  gtk_fx_photo_set_source (GTK_FX_PHOTO (object), &(GtkFxSource){ 0 });
  G_OBJECT_CLASS (gtk_fx_photo_parent_class)->dispose (object);
}

static void
gtk_fx_photo_finalize (GObject *object)
{
  gtk_fx_memory_release ();
  G_OBJECT_CLASS (gtk_fx_photo_parent_class)->finalize (object);
}

static void
gtk_fx_photo_class_init (GtkFxPhotoClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  gtk_fx_i18n_init ();
  object_class->dispose = gtk_fx_photo_dispose;
  object_class->finalize = gtk_fx_photo_finalize;
  add_properties (object_class);
}

static void
gtk_fx_photo_init (GtkFxPhoto *self)
{
  gtk_fx_memory_hold ();
  self->density = 1;
  self->header.photo = self;
  for (guint id = 0; id < GTK_FX_N_SLOTS; id++)
    self->slots[id].photo = self;
}

/**
 * gtk_fx_photo_new:
 * @file: (nullable): a picture file
 *
 * Creates a photo of a file.
 *
 * Returns: (transfer full): the new photo
 *
 * Since: 0.2
 */
GtkFxPhoto *
gtk_fx_photo_new (GFile *file)
{
  g_return_val_if_fail (file == NULL || G_IS_FILE (file), NULL);

  return g_object_new (GTK_FX_TYPE_PHOTO, "file", file, NULL);
}

/**
 * gtk_fx_photo_new_for_bytes:
 * @bytes: (nullable): the contents of a picture file
 *
 * Creates a photo of a file that is in memory.
 *
 * Returns: (transfer full): the new photo
 *
 * Since: 0.2
 */
GtkFxPhoto *
gtk_fx_photo_new_for_bytes (GBytes *bytes)
{
  return g_object_new (GTK_FX_TYPE_PHOTO, "bytes", bytes, NULL);
}

GtkFxPhoto *
gtk_fx_photo_new_for_source (const GtkFxSource *source)
{
  GtkFxPhoto *self = g_object_new (GTK_FX_TYPE_PHOTO, NULL);

  gtk_fx_photo_set_source (self, source);
  return self;
}
