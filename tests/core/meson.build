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
  'paging',
  'picture',
  'properties',
  'repel',
  'scene',
  'scroller',
  'tessellation',
  'simulations',
  'spring',
  'stretch',
  'trail',
  'trails',
  'velocity',
  'wall',
  'zoom',
]

foreach name : core_tests
  test(
    name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      name == 'gallery' ? cache_source : [],
      include_directories: '../../widgets',
      dependencies: [core_dep, seed_dep, name == 'allocations' ? core_scenes_dep : []],
    ),
    env: pinned_env,
    suite: ['core', name in ['repel', 'simulations'] ? unsanitized : []],
    protocol: 'tap',
    timeout: 600,
  )
endforeach

vectorized = {}
foreach build, args : {'usual': [], 'portable': '-DFX_PORTABLE'}
  vectorized += {
    build: executable(
      'test-vectors-' + build,
      'test-vectors.c',
      software_painter_sources,
      build == 'portable' ? core_sources : [],
      c_args: args,
      include_directories: '../../widgets',
      dependencies: [core_dep, core_scenes_dep, seed_dep, gtk_dep],
    ),
  }
endforeach
test(
  'vectors',
  vectorized['usual'],
  env: pinned_env + {'TEST_PORTABLE_BUILD': vectorized['portable'].full_path()},
  depends: vectorized['portable'],
  suite: ['core', unsanitized],
  protocol: 'tap',
  timeout: 600,
)
