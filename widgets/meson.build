version_parts = meson.project_version().split('.')
header_dir = get_option('includedir') / package_name

version_header = configure_file(
  input: 'gtk-fx-version.h.in',
  output: 'gtk-fx-version.h',
  configuration: {
    'MAJOR': version_parts[0],
    'MINOR': version_parts[1],
    'MICRO': version_parts[2],
    'VERSION': meson.project_version(),
  },
  install_dir: header_dir,
)

# The public headers are installed side by side, so each of their folders is searched.
widget_includes = include_directories(
  '.',
  'deform-bin',
  'deform-grid',
  'deformers',
  'morph',
  'page-flip',
  'pictures',
  'scroll-area',
  'trail-overlay',
  'zoom',
)
public_headers = [
  'deform-bin/gtk-fx-deform-bin.h',
  'deform-grid/gtk-fx-deform-grid.h',
  'deformers/gtk-fx-deformer.h',
  'gtk-fx-main.h',
  'morph/gtk-fx-morph.h',
  'page-flip/gtk-page-flip.h',
  'pictures/gtk-fx-photo.h',
  'scroll-area/gtk-fx-scroll-area.h',
  'trail-overlay/gtk-fx-trail-overlay.h',
  'zoom/gtk-fx-drawn-size.h',
]
deformer_sources = []
foreach kind : ['armature', 'elastic', 'flock', 'jelly', 'lattice', 'repel']
  public_headers += 'deformers/gtk-fx-@0@-deformer.h'.format(kind)
  deformer_sources += files('deformers/gtk-fx-@0@-deformer.c'.format(kind))
endforeach
install_headers('gtkfx.h', public_headers, subdir: package_name)

enums = gnome.mkenums_simple(
  'gtk-fx-enums',
  sources: public_headers,
  identifier_prefix: 'GtkFx',
  symbol_prefix: 'gtk_fx',
  decorator: 'GTK_FX_EXPORT',
  header_prefix: '#include "gtk-fx-version.h"',
  install_header: true,
  install_dir: header_dir,
)

public_sources = deformer_sources + files(
  'deform-bin/gtk-fx-deform-bin.c',
  'deform-grid/gtk-fx-deform-grid.c',
  'deform-grid/gtk-fx-deform-grid-model.c',
  'deform-grid/gtk-fx-deform-grid-pictures.c',
  'deform-grid/gtk-fx-deform-grid-pointer.c',
  'deform-grid/gtk-fx-deform-grid-scrolling.c',
  'deform-grid/gtk-fx-deform-grid-selection.c',
  'deform-grid/gtk-fx-deform-grid-tiles.c',
  'deform-grid/gtk-fx-deform-grid-view.c',
  'deformers/gtk-fx-deformer.c',
  'gtk-fx-main.c',
  'morph/gtk-fx-morph.c',
  'page-flip/gtk-page-flip.c',
  'page-flip/gtk-page-flip-accessibility.c',
  'page-flip/gtk-page-flip-actions.c',
  'page-flip/gtk-page-flip-adjustment.c',
  'page-flip/gtk-page-flip-model.c',
  'page-flip/gtk-page-flip-pages.c',
  'page-flip/gtk-page-flip-papers.c',
  'page-flip/gtk-page-flip-sides.c',
  'page-flip/gtk-page-flip-signals.c',
  'page-flip/gtk-page-flip-zoom.c',
  'pictures/gtk-fx-photo.c',
  'scroll-area/gtk-fx-scroll-area.c',
  'scroll-area/gtk-fx-scroll-area-adjustments.c',
  'scroll-area/gtk-fx-scroll-area-keys.c',
  'scroll-area/gtk-fx-scroll-area-motion.c',
  'scroll-area/gtk-fx-scroll-area-refresh.c',
  'scroll-area/gtk-fx-scroll-area-zoom.c',
  'trail-overlay/gtk-fx-trail-overlay.c',
  'trail-overlay/gtk-fx-trail-overlay-sources.c',
  'zoom/gtk-fx-drawn-size.c',
)

private_sources = files(
  'common/gtk-fx-checks.c',
  'common/gtk-fx-compat.c',
  'common/gtk-fx-defer.c',
  'common/gtk-fx-factory.c',
  'common/gtk-fx-items.c',
  'common/gtk-fx-playback.c',
  'common/gtk-fx-properties.c',
  'common/gtk-fx-relayout.c',
  'common/gtk-fx-style.c',
  'common/gtk-fx-ticker.c',
  'common/gtk-fx-wrapper.c',
  'deform-bin/gtk-fx-deform-bin-input.c',
  'deform-bin/gtk-fx-deform-bin-view.c',
  'deform-bin/gtk-fx-shield.c',
  'deform-grid/gtk-fx-deform-grid-band.c',
  'deform-grid/gtk-fx-deform-grid-host.c',
  'deform-grid/gtk-fx-deform-grid-keys.c',
  'deform-grid/gtk-fx-deform-grid-layout.c',
  'deform-grid/gtk-fx-deform-grid-notify.c',
  'deform-grid/gtk-fx-tile.c',
  'deformers/gtk-fx-driver.c',
  'input/gtk-fx-arbiter.c',
  'input/gtk-fx-contest.c',
  'input/gtk-fx-controllers.c',
  'input/gtk-fx-controls.c',
  'input/gtk-fx-events.c',
  'input/gtk-fx-lookout.c',
  'input/gtk-fx-lost-press.c',
  'input/gtk-fx-reading.c',
  'input/gtk-fx-rivals.c',
  'input/gtk-fx-steering.c',
  'morph/gtk-fx-morph-view.c',
  'page-flip/gtk-fx-edges.c',
  'page-flip/gtk-fx-gutter.c',
  'page-flip/gtk-fx-paper.c',
  'page-flip/gtk-fx-paper-list.c',
  'page-flip/gtk-fx-picture-page.c',
  'page-flip/gtk-fx-shadow.c',
  'page-flip/gtk-page-flip-drawing.c',
  'page-flip/gtk-page-flip-keys.c',
  'page-flip/gtk-page-flip-layout.c',
  'page-flip/gtk-page-flip-pan.c',
  'page-flip/gtk-page-flip-pointer.c',
  'page-flip/gtk-page-flip-readiness.c',
  'page-flip/gtk-page-flip-scroll.c',
  'page-flip/gtk-page-flip-scrollers.c',
  'page-flip/gtk-page-flip-shapes.c',
  'page-flip/gtk-page-flip-sync.c',
  'page-flip/gtk-page-flip-view.c',
  'pictures/formats/gtk-fx-headers.c',
  'pictures/formats/gtk-fx-jpeg.c',
  'pictures/formats/gtk-fx-pixbuf.c',
  'pictures/formats/gtk-fx-png.c',
  'pictures/formats/gtk-fx-tiff.c',
  'pictures/formats/gtk-fx-webp.c',
  'pictures/gtk-fx-color.c',
  'pictures/gtk-fx-decode.c',
  'pictures/gtk-fx-decoding.c',
  'pictures/gtk-fx-exif.c',
  'pictures/gtk-fx-input.c',
  'pictures/gtk-fx-item.c',
  'pictures/gtk-fx-job.c',
  'pictures/gtk-fx-memory.c',
  'pictures/gtk-fx-photo-loading.c',
  'pictures/gtk-fx-photo-survey.c',
  'pictures/gtk-fx-watch.c',
  'render/gl/gtk-fx-gl-meshes.c',
  'render/gl/gtk-fx-gl-painter.c',
  'render/gl/gtk-fx-gl-patches.c',
  'render/gl/gtk-fx-gl-polygons.c',
  'render/gl/gtk-fx-gl-program.c',
  'render/gl/gtk-fx-gl-rehearsal.c',
  'render/gl/gtk-fx-gl-strokes.c',
  'render/gl/gtk-fx-gl-texture.c',
  'render/gtk-fx-album.c',
  'render/gtk-fx-backdrop.c',
  'render/gtk-fx-crop.c',
  'render/gtk-fx-damage.c',
  'render/gtk-fx-device.c',
  'render/gtk-fx-image.c',
  'render/gtk-fx-sight.c',
  'render/gtk-fx-stage.c',
  'scroll-area/gtk-fx-adoptee.c',
  'scroll-area/gtk-fx-scroll-area-axes.c',
  'scroll-area/gtk-fx-scroll-area-bars.c',
  'scroll-area/gtk-fx-scroll-area-drag.c',
  'scroll-area/gtk-fx-scroll-area-layout.c',
  'scroll-area/gtk-fx-scroll-area-lens.c',
  'scroll-area/gtk-fx-scroll-area-sync.c',
  'scroll-area/gtk-fx-scroll-area-view.c',
  'scroll-area/gtk-fx-scroll-area-wheel.c',
  'trail-overlay/gtk-fx-trail-overlay-input.c',
  'trail-overlay/gtk-fx-trail-overlay-view.c',
  'zoom/gtk-fx-grip.c',
  'zoom/gtk-fx-grip-fingers.c',
  'zoom/gtk-fx-grip-pointer.c',
  'zoom/gtk-fx-zoomer.c',
  'zoom/gtk-fx-zoomer-drawing.c',
  'zoom/gtk-fx-zoomer-focus.c',
  'zoom/gtk-fx-zoomer-keys.c',
  'zoom/gtk-fx-zoomer-taps.c',
)

# Tests compile these again, to call them directly.
cache_source = files('pictures/gtk-fx-cache.c')
software_painter_sources = files(
  'render/gtk-fx-pixels.c',
  'render/software/gtk-fx-brush.c',
  'render/software/gtk-fx-software-meshes.c',
  'render/software/gtk-fx-software-painter.c',
  'render/software/gtk-fx-software-polygons.c',
  'render/software/gtk-fx-software-strokes.c',
)

resources = gnome.compile_resources('gtk-fx-resources', 'gtkfx.gresource.xml', c_name: 'gtk_fx')

gtkfx_lib = shared_library(
  package_name,
  public_sources,
  private_sources,
  cache_source,
  software_painter_sources,
  enums,
  resources,
  c_args: [
    '-DGTK_FX_COMPILATION',
    '-D_XOPEN_SOURCE=700',
    '-DG_LOG_DOMAIN="GtkFx"',
    '-DGETTEXT_PACKAGE="@0@"'.format(package_name),
    '-DLOCALEDIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  ],
  c_pch: gtk_pch,
  include_directories: widget_includes,
  dependencies: [core_dep, gtk_dep, epoxy_dep, picture_deps],
  gnu_symbol_visibility: 'hidden',
  soversion: 0,
  install: true,
)

gtkfx_dep = declare_dependency(
  link_with: gtkfx_lib,
  sources: enums[1],
  include_directories: widget_includes,
  dependencies: gtk_dep,
)
meson.override_dependency(package_name, gtkfx_dep)

import('pkgconfig').generate(
  gtkfx_lib,
  name: 'GtkFx',
  filebase: package_name,
  description: 'GTK 4 widgets that make an app feel physical',
  subdirs: package_name,
  requires: gtk_dep,
)

subdir('po')

introspected_sources = [files(public_headers), version_header, enums, public_sources]
subdir('bindings')
