neighbours = static_library(
  'neighbours',
  'neighbours.c',
  dependencies: [support_dep, adwaita_dep],
  build_by_default: false,
)

foreach name : ['adoption', 'back-swipes', 'clamp', 'matrix']
  test(
    'neighbours-' + name,
    headless,
    args: executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      link_with: neighbours,
      dependencies: [support_dep, adwaita_dep],
    ),
    env: stepped_env + setting_envs['no-gl'],
    depends: [input_seat, stepped_clock],
    suite: ['neighbours', name == 'matrix' ? unsanitized : []],
    protocol: 'tap',
    timeout: 600,
  )
endforeach
