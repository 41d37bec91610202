x11_dep = dependency('gtk4-x11')
monkey = executable(
  'test-monkey',
  'monkey-aftermath.c',
  'monkey-input.c',
  'monkey-methods.c',
  'monkey-properties.c',
  'monkey-things.c',
  'monkey-world.c',
  'test-monkey.c',
  dependencies: [support_dep, x11_dep],
)

foreach name, env : {
  'gl': setting_envs['gl'],
  'gl-objects': setting_envs['gl'] + {'GSK_RENDERER': 'cairo'},
  'wayland': setting_envs['no-gl'] + {'TEST_DISPLAY': 'wayland'},
}
  test(
    'monkey (@0@)'.format(name),
    headless,
    args: monkey,
    env: common_env + env,
    depends: input_seat,
    suite: 'monkey',
    protocol: 'tap',
    timeout: 900,
  )
endforeach

# Which frame an action falls in depends on the machine, so a run cannot be repeated exactly.
add_test_setup('repeatable', exclude_suites: 'monkey', is_default: true)
