doc_dir = get_option('datadir') / 'doc'

custom_target(
  input: gtkfx_gir[0],
  output: package_name,
  command: [
    find_program('gi-docgen'),
    'generate',
    '--quiet',
    get_option('werror') ? ['--fatal-warnings'] : [],
    '--no-namespace-dir',
    '--config',
    configure_file(
      input: 'gtkfx.toml.in',
      output: 'gtkfx.toml',
      configuration: {'VERSION': meson.project_version()},
    ),
    '--content-dir',
    meson.current_source_dir(),
    '--output-dir',
    '@OUTPUT@',
    '@INPUT@',
  ],
  depend_files: 'urlmap.js',
  install: true,
  install_dir: doc_dir,
)

# Builder's newer browser reads the folder above, and Devhelp this one.
install_symlink(
  package_name,
  pointing_to: '..' / '..' / 'doc' / package_name,
  install_dir: get_option('datadir') / 'devhelp' / 'books',
)
