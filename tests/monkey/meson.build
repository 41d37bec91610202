x11_dep = dependency('gtk4-x11')
monkey = executable(
  'test-monkey',
  'monkey-aftermath.c',
  'monkey-effects.c',
  'monkey-input.c',
  'monkey-methods.c',
  'monkey-pace.c',
  'monkey-properties.c',
  'monkey-report.c',
  'monkey-things.c',
  'monkey-world.c',
  'test-monkey.c',
  c_args: '-D_GNU_SOURCE',
  c_pch: gtk_pch,
  dependencies: [support_dep, x11_dep],
)

# GTK's older GL renderer leaks a transform for anything wider than a texture, with no frame on the
# stack to suppress it by. `gl-objects` looks for leaks in the same code of ours.
renderer_env = gtk_dep.version().version_compare('< 4.14') ? {'LSAN_OPTIONS': 'detect_leaks=0'} : {}

monkey_envs = {
  'gl': setting_envs['gl'] + renderer_env,
  'gl-objects': setting_envs['gl'] + {'GSK_RENDERER': 'cairo'},
  'wayland': setting_envs['no-gl'] + {'TEST_DISPLAY': 'wayland'},
}
subjects = ['page-flip', 'scroll-area', 'trail-overlay', 'deform-grid', 'deform-bin', 'morph', 'nested']

foreach setting, env : monkey_envs
  foreach subject : subjects
    test(
      'monkey-@0@ (@1@)'.format(subject, setting),
      headless,
      args: [monkey, subject],
      env: stepped_env + env,
      depends: [input_seat, stepped_clock],
      suite: 'monkey',
      protocol: 'tap',
      timeout: 900,
    )
  endforeach
endforeach
