poppler_dep = dependency('poppler-glib', version: '>= 0.82', required: get_option('pdf'))

demo_sources = files(
  'demo-beam.c',
  'demo-book.c',
  'demo-card.c',
  'demo-comic.c',
  'demo-comic-archive.c',
  'demo-comic-folder.c',
  'demo-comic-info.c',
  'demo-code.c',
  'demo-code-view.c',
  'demo-document.c',
  'demo-faces.c',
  'demo-figure.c',
  'demo-flag.c',
  'demo-folder.c',
  'demo-gallery.c',
  'demo-glider.c',
  'demo-inbox.c',
  'demo-landscape.c',
  'demo-looks.c',
  'demo-narrow.c',
  'demo-page-bar.c',
  'demo-painting.c',
  'demo-panel.c',
  'demo-plot.c',
  'demo-sample-book.c',
  'demo-scene.c',
  'demo-scrolling.c',
  'demo-sheet.c',
  'demo-shoal.c',
  'demo-sidebar.c',
  'demo-slides.c',
  'demo-source.c',
  'demo-text.c',
  'demo-trails.c',
  'demo-viewer.c',
  'demo-window.c',
  poppler_dep.found() ? 'demo-pdf.c' : 'demo-pdf-unavailable.c',
)

demo_deps = [gtkfx_dep, dependency('libarchive', version: '>= 3.4'), dependency('libxml-2.0'), poppler_dep, math_dep]

# Everything but main (), so that the tests can open the window too.
demo_dep = declare_dependency(
  link_whole: static_library(
    'gtkfx-demo-parts',
    demo_sources,
    gnome.compile_resources('demo-resources', 'demo.gresource.xml', c_name: 'demo'),
    c_pch: gtk_pch,
    dependencies: demo_deps,
  ),
  include_directories: '.',
  dependencies: demo_deps,
)

executable(
  'gtkfx-demo',
  'main.c',
  dependencies: demo_dep,
  install: true,
  install_rpath: get_option('prefix') == '/usr' ? '' : get_option('prefix') / get_option('libdir'),
)

subdir('data')
