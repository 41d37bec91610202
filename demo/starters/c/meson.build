project('starter', 'c', version: '0.1.0', meson_version: '>= 1.0')

# The installed library, or else the copy in subprojects/gtkfx.
gtkfx = dependency('gtkfx-1', fallback: 'gtkfx')

executable(
  'starter',
  'src/main.c',
  import('gnome').compile_resources('resources', 'src/starter.gresource.xml', source_dir: 'src'),
  dependencies: gtkfx,
  install: true,
  install_rpath: get_option('prefix') / get_option('libdir'),
)
