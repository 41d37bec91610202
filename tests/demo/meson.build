print_code = executable('print-code', 'print-code.c', dependencies: demo_dep)

foreach name : ['archives', 'demo', 'novels', 'showcase']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    'demo-support.c',
    c_args: ['-D_GNU_SOURCE', '-DHAVE_PDF=@0@'.format(poppler_dep.found().to_int())],
    dependencies: [support_dep, demo_dep, dependency('libarchive')],
  )
  foreach setting, suite : {'no-gl': 'demo', 'gl': 'full'}
    test(
      '@0@ (@1@)'.format(name, setting),
      headless,
      args: program,
      env: stepped_env + setting_envs[setting],
      depends: stepped_clock,
      suite: suite,
      protocol: 'tap',
      timeout: 300,
    )
  endforeach
endforeach
