poppler_dep = dependency('poppler-glib', version: '>= 0.82', required: get_option('pdf'))

demo_sources = files('demo-landscape.c', 'demo-sample-book.c', 'demo-window.c')
if poppler_dep.found()
  demo_sources += files('demo-pdf-book.c', 'demo-pdf-page.c', 'demo-pdf.c')
else
  demo_sources += files('demo-pdf-book-unavailable.c')
endif

demo_deps = [gtkfx_dep, poppler_dep, math_dep]

# Everything but main (), so that the tests can open the window too.
demo_dep = declare_dependency(
  link_whole: static_library(
    'gtkfx-demo-parts',
    demo_sources,
    gnome.compile_resources('demo-resources', 'demo.gresource.xml', c_name: 'demo'),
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
  install_rpath: get_option('prefix') / get_option('libdir'),
)

executable('book-example', 'examples/book.c', dependencies: gtkfx_dep)
