headless = find_program('headless')

common_env = {
  'GSETTINGS_BACKEND': 'memory',
  'GTK_A11Y': 'test',
  'GDK_SCALE': '1',
  'LIBGL_ALWAYS_SOFTWARE': '1',
  'TEST_INPUT_SEAT': meson.current_build_dir() / 'input-seat',
  'TEST_SUPPORT_DIR': meson.current_source_dir(),
}

python_env = {'PYTHONPATH': meson.current_source_dir(), 'PYTHONDONTWRITEBYTECODE': '1'}

if gtk_dep.version().version_compare('>= 4.16')
  # Under Xvfb, windows drawn through GLX stay black.
  gl_env = {'GSK_RENDERER': 'gl', 'GDK_DISABLE': 'glx,gles-api,vulkan'}
  gles_env = {'GSK_RENDERER': 'gl', 'GDK_DISABLE': 'glx,gl-api,vulkan'}
  no_gl_env = {'GDK_DISABLE': 'gl,vulkan'}
else
  gl_env = {'GDK_DEBUG': gtk_dep.version().version_compare('>= 4.14') ? 'gl-prefer-gl' : ''}
  gles_env = {'GDK_DEBUG': gtk_dep.version().version_compare('>= 4.14') ? '' : 'gl-gles'}
  no_gl_env = {'GDK_DEBUG': 'gl-disable'}
endif

# The harness then gives software GL another name, and the library treats it as a GPU.
pretend_gpu_env = {'TEST_PRETENDS_GPU': '1'}

setting_envs = {
  'gl': gl_env + {'TEST_PAINTER': 'gl'},
  'gles': gles_env + {'TEST_PAINTER': 'gles'},
  'no-gl': no_gl_env + {'TEST_PAINTER': 'software', 'GSK_RENDERER': 'cairo'},
}
foreach setting : ['gl', 'gles', 'no-gl']
  setting_envs += {setting + '-2x': setting_envs[setting] + {'GDK_SCALE': '2'}}
endforeach

# The renderer that most users of newer GTK have, where Mesa's software driver for it is installed.
foreach driver : ['lvp_icd.json', 'lvp_icd.@0@.json'.format(host_machine.cpu())]
  driver = '/usr/share/vulkan/icd.d' / driver
  if gtk_dep.version().version_compare('>= 4.16') and import('fs').exists(driver)
    setting_envs += {
      'vulkan': {
        'GSK_RENDERER': 'vulkan',
        'GDK_DISABLE': 'glx',
        'VK_DRIVER_FILES': driver,
        'TEST_PAINTER': 'gles',
      } + pretend_gpu_env,
    }
  endif
endforeach

# Between them the two generations of GTK show each effect with each painter, and at each scale.
if gtk_dep.version().version_compare('>= 4.16')
  usual_pixel_settings = ['vulkan' in setting_envs ? 'vulkan' : 'gles', 'no-gl-2x']
else
  usual_pixel_settings = ['gl', 'no-gl']
endif

# For the X server, which has no sanitizer's runtime.
stepped_clock = shared_module(
  'stepped-clock',
  'stepped-clock.c',
  c_args: '-D_GNU_SOURCE',
  override_options: 'b_sanitize=none',
)

# Meson would fill new and freed memory with a random byte.
pinned_env = {'MALLOC_PERTURB_': '165'}
stepped_env = common_env + pinned_env + {'TEST_STEPPED_CLOCK': stepped_clock.full_path()}

seed_dep = declare_dependency(
  link_with: static_library('test-seed', 'seed.c', dependencies: glib_dep),
  include_directories: '.',
)

support_deps = [
  gtkfx_dep,
  epoxy_dep,
  math_dep,
  seed_dep,
  dependency('gio-unix-2.0'),
  dependency('x11'),
  dependency('xtst'),
]
support_dep = declare_dependency(
  link_with: static_library(
    'test-support',
    'area-fixture.c',
    'bin-fixture.c',
    'fixture.c',
    'gl-spy.c',
    'grid-fixture.c',
    'hand.c',
    'harness.c',
    'pictures.c',
    'prose.c',
    'screen.c',
    'slow-captures.c',
    'stepped-clock.c',
    'touch.c',
    'trail-fixture.c',
    'waiting.c',
    'zooming.c',
    c_args: '-D_GNU_SOURCE',
    c_pch: gtk_pch,
    dependencies: support_deps,
  ),
  include_directories: '.',
  dependencies: support_deps,
)

core_scenes_dep = declare_dependency(sources: files('core-scenes.c'), include_directories: '.')

wayland_scanner = find_program('wayland-scanner')
protocols_dir = dependency('wayland-protocols', version: '>= 1.31').get_variable('pkgdatadir')
protocols = []
foreach name, xml : {
  'fractional-scale': 'staging/fractional-scale/fractional-scale-v1.xml',
  'pointer-gestures': 'unstable/pointer-gestures/pointer-gestures-unstable-v1.xml',
  'tablet': 'unstable/tablet/tablet-unstable-v2.xml',
  'viewporter': 'stable/viewporter/viewporter.xml',
  'xdg-shell': 'stable/xdg-shell/xdg-shell.xml',
}
  foreach kind, ending : {'server-header': '.h', 'private-code': '.c'}
    protocols += custom_target(
      input: protocols_dir / xml,
      output: name + ending,
      command: [wayland_scanner, kind, '@INPUT@', '@OUTPUT@'],
    )
  endforeach
endforeach

input_seat = executable(
  'input-seat',
  'input-seat.c',
  protocols,
  c_args: '-D_GNU_SOURCE',
  dependencies: [dependency('wayland-server', version: '>= 1.21'), dependency('xkbcommon')],
)
