foreach module : ['xtst', 'wayland-server', 'wayland-protocols', 'xkbcommon']
  if not dependency(module, required: get_option('tests') == 'true').found()
    subdir_done()
  endif
endforeach

add_test_setup('usual', exclude_suites: 'full', is_default: not meson.is_subproject())
add_test_setup('full', timeout_multiplier: 4)

# A second suite, for slow tests of code that others already run under the sanitizers.
unsanitized = 'unsanitized'

# Another, for slow tests that hardly depend on the version of GTK.
one_gtk = 'one-gtk'

subdir('support')
subdir('core')
subdir('widgets')
subdir('monkey')

adwaita_dep = dependency('libadwaita-1', required: false)
if adwaita_dep.found()
  subdir('neighbours')
endif

subdir('bench')

code_env = {}
if wants['demo']
  subdir('demo')
  code_env = {'TEST_PRINT_CODE': print_code.full_path()}
endif

# The screen reader's side runs on the system's Python, whichever GTK is under test.
foreach name : ['book', 'gallery']
  test(
    'atspi-' + name,
    headless,
    args: [
      files('support/with-a11y-bus'),
      '/usr/bin/python3',
      files('accessibility/test_@0@.py'.format(name)),
      executable(name, 'accessibility/@0@.c'.format(name), dependencies: gtkfx_dep),
    ],
    env: common_env + setting_envs['no-gl'] + python_env + {
      'TEST_ANNOUNCES': gtk_dep.version().version_compare('>= 4.14').to_string(),
    },
    suite: 'accessibility',
    protocol: 'tap',
    timeout: 300,
  )
endforeach

test(
  'layout',
  find_program('python3'),
  args: files('packaging/test_layout.py'),
  env: python_env + {'TEST_SOURCE_DIR': meson.project_source_root()},
  suite: 'packaging',
  protocol: 'tap',
)

if introspection.found()
  # The first python3 on PATH is not always the one that has PyGObject.
  python = import('python').find_installation('python3', modules: 'gi', required: false)
  if not python.found()
    python = import('python').find_installation('/usr/bin/python3', modules: 'gi')
  endif

  scripts = {'installed': 'bindings', 'limits': 'bindings', 'manual': 'bindings', 'python': 'bindings'}

  if adwaita_dep.found()
    scripts += {'reader': 'bindings'}
  endif

  # These use the system's other tools, which are made for the system's GTK.
  if has_vapi and get_option('documentation') and wants['demo']
    scripts += {
      'compatibility': 'compatibility',
      'debian': 'packaging',
      'desktop': 'packaging',
      'getting': 'packaging',
      'languages': 'bindings',
    }
  endif

  foreach name, folder : scripts
    test(
      name,
      headless,
      args: [python.full_path(), files('@0@/test_@1@.py'.format(folder, name))],
      env: common_env + setting_envs['gl'] + python_env + code_env + {
        'TEST_BUILD_DIR': meson.project_build_root(),
        'TEST_SOURCE_DIR': meson.project_source_root(),
      },
      depends: [gtkfx_gir, wants['demo'] ? print_code : []],
      suite: {'debian': 'full', 'getting': 'full', 'limits': 'limits'}.get(name, folder),
      protocol: 'tap',
      timeout: 1200,
    )
  endforeach
endif
