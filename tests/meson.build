foreach module : ['xtst', 'wayland-server', 'wayland-protocols', 'xkbcommon']
  if not dependency(module, required: get_option('tests') == 'true').found()
    subdir_done()
  endif
endforeach

subdir('support')

core_tests = [
  'allocations',
  'armature',
  'axis',
  'book',
  'curl',
  'elastic',
  'energy',
  'fling',
  'flock',
  'gallery',
  'geometry',
  'hand',
  'jelly',
  'lattice',
  'morph',
  'pagination',
  'properties',
  'repel',
  'scene',
  'scroller',
  'sheet',
  'simulations',
  'spring',
  'stretch',
  'trail',
  'trails',
  'velocity',
  'wall',
]

foreach name : core_tests
  test(
    name,
    executable(
      'test-' + name,
      'core/test-@0@.c'.format(name),
      dependencies: [core_dep, seed_dep, name == 'allocations' ? core_scenes_dep : []],
    ),
    suite: 'core',
    protocol: 'tap',
    timeout: 600,
  )
endforeach

vectorized = {}
foreach build, args : {'usual': [], 'portable': '-DFX_PORTABLE'}
  vectorized += {
    build: executable(
      'test-vectors-' + build,
      'core/test-vectors.c',
      software_painter_sources,
      build == 'portable' ? core_sources : [],
      c_args: args,
      include_directories: '../widgets',
      dependencies: [core_dep, core_scenes_dep, seed_dep, gtk_dep],
    ),
  }
endforeach
test(
  'vectors',
  vectorized['usual'],
  env: {'TEST_PORTABLE_BUILD': vectorized['portable'].full_path()},
  depends: vectorized['portable'],
  suite: 'core',
  protocol: 'tap',
  timeout: 600,
)

# Each program runs once in every setting that is listed for it.
widget_tests = {
  'containers': ['gl'],
  'deform-bin-api': ['gl', 'no-gl'],
  'deform-bin-input': ['no-gl'],
  'deform-bin-pixels': setting_envs.keys(),
  'deform-bin-touch': ['no-gl'],
  'deform-grid-api': ['gl', 'no-gl'],
  'deform-grid-deformers': ['gl', 'no-gl'],
  'deform-grid-files': ['no-gl'],
  'deform-grid-input': ['no-gl'],
  'deform-grid-loading': ['no-gl'],
  'deform-grid-pixels': setting_envs.keys(),
  'deformers-api': ['no-gl'],
  'frame-costs': ['gl', 'gles'],
  'morph-widget': setting_envs.keys(),
  'page-flip-api': ['gl'],
  'page-flip-controls': ['no-gl'],
  'page-flip-keys': ['no-gl'],
  'page-flip-model': ['gl'],
  'page-flip-mouse': ['gl', 'no-gl'],
  'page-flip-pixels': setting_envs.keys(),
  'page-flip-scroll': ['no-gl'],
  'page-flip-spread': ['gl', 'no-gl', 'gl-2x'],
  'page-flip-touch': ['no-gl'],
  'scroll-area-api': ['no-gl'],
  'scroll-area-children': ['no-gl'],
  'scroll-area-keys': ['no-gl'],
  'scroll-area-motion': ['no-gl'],
  'scroll-area-pixels': setting_envs.keys(),
  'scroll-area-rivals': ['no-gl'],
  'scroll-area-touch': ['no-gl'],
  'scroll-area-traces': ['no-gl'],
  'scroll-area-wheel': ['no-gl'],
  'stage-capture': ['gl', 'no-gl'],
  'stage-gl': ['gl', 'gles', 'gl-2x'],
  'trail-overlay-api': ['gl', 'no-gl'],
  'trail-overlay-mouse': ['gl', 'no-gl'],
  'trail-overlay-pixels': setting_envs.keys(),
  'trail-overlay-touch': ['no-gl'],
}

# One target compiles them all, so that they share the precompiled header.
widget_sources = []
foreach name : widget_tests.keys()
  widget_sources += 'widgets/test-@0@.c'.format(name)
endforeach
widget_objects = static_library(
  'widget-tests',
  widget_sources,
  c_pch: gtk_pch,
  dependencies: support_dep,
  build_by_default: false,
)

foreach name, settings : widget_tests
  program = executable(
    'test-' + name,
    objects: widget_objects.extract_objects('widgets/test-@0@.c'.format(name)),
    dependencies: support_dep,
  )
  foreach setting : settings
    test(
      '@0@ (@1@)'.format(name, setting),
      headless,
      args: program,
      env: stepped_env + setting_envs[setting],
      depends: [input_seat, stepped_clock],
      suite: 'widgets',
      protocol: 'tap',
      timeout: 300,
    )
  endforeach
endforeach

subdir('bench')
subdir('monkey')

code_env = {}
if wants['demo']
  print_code = executable('print-code', 'demo/print-code.c', dependencies: demo_dep)
  code_env = {'TEST_PRINT_CODE': print_code.full_path()}
  foreach name : ['demo', 'showcase']
    test(
      name,
      headless,
      args: executable(
        'test-' + name,
        'demo/test-@0@.c'.format(name),
        'demo/demo-support.c',
        c_args: ['-D_GNU_SOURCE', '-DHAVE_PDF=@0@'.format(poppler_dep.found().to_int())],
        dependencies: [support_dep, demo_dep],
      ),
      env: stepped_env + setting_envs['gl'],
      depends: stepped_clock,
      suite: 'demo',
      protocol: 'tap',
      timeout: 300,
    )
  endforeach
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

if introspection.found()
  # The first python3 on PATH is not always the one that has PyGObject.
  python = import('python').find_installation('python3', modules: 'gi', required: false)
  if not python.found()
    python = import('python').find_installation('/usr/bin/python3', modules: 'gi')
  endif

  scripts = {'installed': 'bindings', 'limits': 'bindings', 'python': 'bindings'}

  # These use the system's other tools, which are made for the system's GTK.
  if has_vapi and get_option('documentation') and wants['demo']
    scripts += {
      'compatibility': 'compatibility',
      'desktop': 'packaging',
      'getting': 'packaging',
      'languages': 'bindings',
    }
  endif

  foreach name, suite : scripts
    test(
      name,
      headless,
      args: [python.full_path(), files('@0@/test_@1@.py'.format(suite, name))],
      env: common_env + setting_envs['gl'] + python_env + code_env + {
        'TEST_BUILD_DIR': meson.project_build_root(),
        'TEST_SOURCE_DIR': meson.project_source_root(),
      },
      depends: gtkfx_gir,
      suite: suite,
      protocol: 'tap',
      timeout: 1200,
    )
  endforeach
endif
