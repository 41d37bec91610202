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
  'monkey-text.c',
  'monkey-things.c',
  'monkey-world.c',
  'test-monkey.c',
  c_args: '-D_GNU_SOURCE',
  c_pch: gtk_pch,
  dependencies: [support_dep, x11_dep],
)

# GTK's older GL renderer leaks a transform for anything wider than a texture, with no frame on the
# stack to suppress it by. So the sanitizers take `gl-objects`, which runs the same code of ours,
# and which other builds leave to `full`.
monkey_envs = {
  'gl': setting_envs['gl'],
  'gl-objects': setting_envs['gl'] + {'GSK_RENDERER': 'cairo'} + pretend_gpu_env,
  'wayland': setting_envs['no-gl'] + {'TEST_DISPLAY': 'wayland'},
}
subjects = [
  'page-flip',
  'text-flow',
  'scroll-area',
  'trail-overlay',
  'deform-grid',
  'deform-bin',
  'transition-bin',
  'morph',
  'nested',
]

foreach setting, env : monkey_envs
  is_usual = setting != 'gl-objects' or get_option('b_sanitize') != 'none'

  # The suite, the seed and the number of actions. On one seed both settings with GL do the same.
  runs = {
    '': [is_usual ? 'monkey' : 'full', setting == 'gl-objects' ? '2' : '1', '1000'],
    '-long': ['full', setting == 'gl-objects' ? '4' : '3', '20000'],
  }
  foreach subject : subjects
    foreach length, run : runs
      test(
        'monkey-@0@@1@ (@2@)'.format(subject, length, setting),
        headless,
        args: [monkey, subject, run[1], run[2]],
        env: stepped_env + env,
        depends: [input_seat, stepped_clock],
        suite: [run[0], setting == 'gl' ? unsanitized : []],
        protocol: 'tap',
        timeout: 900,
      )
    endforeach
  endforeach
endforeach

foreach setting : ['gl', 'wayland']
  test(
    'replay (@0@)'.format(setting),
    find_program('python3'),
    args: [files('test_replay.py'), headless.full_path(), monkey],
    env: stepped_env + monkey_envs[setting] + python_env,
    depends: [input_seat, stepped_clock],
    suite: ['replay', one_gtk],
    protocol: 'tap',
    timeout: 300,
  )
endforeach
