# No GTK here, so a stray include fails to compile.
core_deps = [glib_dep, math_dep]

core_lib = static_library(
  'gtkfx-core',
  'draw-list.c',
  'geometry.c',
  'parabola.c',
  'segment.c',
  'velocity.c',
  'page/bands.c',
  'page/board.c',
  'page/book.c',
  'page/curl.c',
  'page/hand.c',
  'page/leaf.c',
  'page/lighting.c',
  'page/pagination.c',
  'page/placement.c',
  'page/print.c',
  'page/scene.c',
  'scroll/axis.c',
  'scroll/elastic.c',
  'scroll/fling.c',
  'scroll/scroller.c',
  'scroll/stretch.c',
  'trail/bezier.c',
  'trail/denoise.c',
  'trail/path.c',
  'trail/strip.c',
  'trail/trail.c',
  'trail/trails.c',
  dependencies: core_deps,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

core_dep = declare_dependency(
  link_with: core_lib,
  include_directories: '.',
  dependencies: core_deps,
)
