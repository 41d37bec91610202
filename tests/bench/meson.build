compare_lib = static_library('bench-compare', 'compare.c', dependencies: glib_dep)
scene_dep = declare_dependency(
  link_with: [
    compare_lib,
    static_library(
      'bench-scene',
      'photos.c',
      'scene.c',
      'stock-grid.c',
      c_args: '-D_GNU_SOURCE',
      dependencies: support_dep,
    ),
  ],
  dependencies: support_dep,
)

# Peers, which nothing but a benchmark links.
adwaita_dep = dependency('libadwaita-1', required: false)
chipmunk_dep = cc.find_library('chipmunk', has_headers: 'chipmunk/chipmunk.h', required: false)

foreach name, needs : {'core': core_scenes_dep, 'growth': core_dep, 'lattice': chipmunk_dep}
  if needs.found()
    benchmark(
      name,
      executable(
        'bench-' + name,
        'bench-@0@.c'.format(name),
        link_with: compare_lib,
        dependencies: [core_dep, needs],
      ),
      timeout: 600,
    )
  endif
endforeach

scenes = {
  'bins': {'settings': ['gl']},
  'first-screen': {'settings': ['gl']},
  'gallery': {'settings': ['gl', 'no-gl']},
  'long-book': {'settings': ['gl']},
  'scrolling': {'settings': ['gl']},
  'text': {'settings': ['gl']},
  'trail': {'settings': ['gl']},
  'transition': {'settings': ['gl']},
  'turn': {'settings': ['gl', 'no-gl'], 'needs': adwaita_dep},
  'zoom': {'settings': ['gles']},
}
if wants['demo']
  scenes += {'photo-folder': {'settings': ['gl'], 'needs': demo_dep}}
endif

foreach name, scene : scenes
  program = executable(
    'bench-' + name,
    'bench-@0@.c'.format(name),
    c_args: '-DHAVE_ADWAITA=@0@'.format(adwaita_dep.found().to_int()),
    dependencies: [scene_dep, scene.get('needs', [])],
  )
  foreach setting : scene['settings']
    benchmark(
      '@0@ (@1@)'.format(name, setting),
      headless,
      args: program,
      env: common_env + setting_envs[setting],
      depends: input_seat,
      timeout: 1200,
    )
  endforeach
endforeach
