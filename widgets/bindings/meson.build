introspection = dependency('gobject-introspection-1.0', required: get_option('introspection'))
vapigen = dependency('vapigen', required: get_option('vapi'))
has_vapi = introspection.found() and vapigen.found()

if not introspection.found()
  if get_option('vapi').enabled() or get_option('documentation')
    error('The Vala bindings and the reference are made from the GIR: set -Dintrospection=enabled')
  endif
  subdir_done()
endif

gtkfx_gir = gnome.generate_gir(
  gtkfx_lib,
  sources: introspected_sources,
  namespace: 'GtkFx',
  nsversion: api_version,
  # GtkPageFlip alone has the short prefix; the longer one must be tried first.
  identifier_prefix: ['GtkFx', 'Gtk'],
  symbol_prefix: ['gtk_fx', 'gtk'],
  includes: 'Gtk-4.0',
  header: 'gtkfx.h',
  export_packages: package_name,
  extra_args: ['-DGTK_FX_COMPILATION', '--quiet'],
  fatal_warnings: get_option('werror'),
  install: true,
)

# Beside the stubs of PyGObject itself, where type checkers look for gi.repository.
stub_python = import('python').find_installation('python3')
gtkfx_stub = custom_target(
  input: gtkfx_gir[0],
  output: 'GtkFx.pyi',
  command: [
    stub_python,
    files('make_stub.py'),
    '@INPUT@',
    gtk_dep.get_variable('prefix') / 'share' / 'gir-1.0',
    introspection.get_variable('girdir'),
  ],
  capture: true,
  install: true,
  install_dir: stub_python.get_install_dir(subdir: 'gi-stubs' / 'repository', pure: true),
)

custom_target(
  output: package_name + '.xml',
  command: executable('make-catalog', 'make-catalog.c', dependencies: gtkfx_dep),
  env: {'DISPLAY': '', 'WAYLAND_DISPLAY': ''},
  capture: true,
  install: true,
  install_dir: get_option('datadir') / 'cambalache' / 'catalogs',
)

if has_vapi
  gtk_vapi = import('fs').read(vapigen.get_variable('vapidir_versioned') / 'gtk4.vapi')
  gnome.generate_vapi(
    package_name,
    sources: gtkfx_gir[0],
    packages: 'gtk4',
    metadata_dirs: gtk_vapi.contains('ContentFit') ? [] : meson.current_source_dir() / 'old-vala',
    install: true,
  )
endif
