project('starter', 'c', version: '0.1.0', meson_version: '>= 1.0')

# The installed library, or else the copy in subprojects/gtkfx, which is then installed with the app.
dependency('gtkfx-1', fallback: 'gtkfx', default_options: 'introspection=enabled')

# The first python3 on PATH is not always the one that has PyGObject.
python = import('python').find_installation('python3', modules: 'gi', required: false)
if not python.found()
  python = import('python').find_installation('/usr/bin/python3', modules: 'gi')
endif

app_dir = get_option('prefix') / get_option('datadir') / 'starter'
install_data('src/main.py', 'src/window.py', 'src/window.ui', install_dir: app_dir)

launcher = configure_file(
  input: 'src/starter.in',
  output: 'launcher',
  configuration: {
    'PYTHON': python.full_path(),
    'APP_DIR': app_dir,
    'LIB_DIR': get_option('prefix') / get_option('libdir'),
  },
)

# Builder runs the target that is installed in bin, and a configured file is not a target.
import('fs').copyfile(launcher, 'starter', install: true, install_dir: get_option('bindir'))
