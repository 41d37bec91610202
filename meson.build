project(
  'gtkfx',
  'c',
  version: '0.2.0',
  license: 'LGPL-2.1-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=debugoptimized'],
)

api_version = '1'
package_name = 'gtkfx-' + api_version

gnome = import('gnome')
cc = meson.get_compiler('c')

glib_dep = dependency('glib-2.0', version: '>= 2.72')
gtk_dep = dependency('gtk4', version: '>= 4.8')
epoxy_dep = dependency('epoxy')
picture_deps = [
  dependency('lcms2'),
  dependency('libexif'),
  dependency('libjpeg', version: '>= 2.0'),
  dependency('libpng', version: '>= 1.6.32'),
  dependency('libtiff-4', version: '>= 4.5'),
  dependency('libwebp'),
  dependency('libwebpdemux'),
]
math_dep = cc.find_library('m', required: false)

add_project_arguments(
  # Newer API must not slip in, and what newer versions deprecate must still build.
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_72',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  cc.get_supported_arguments(
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wformat=2',
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
    # For lib/base/vectorize.h. None of these changes a result.
    '-fopenmp-simd',
    '-fno-math-errno',
    '-fno-trapping-math',
    '-ffp-contract=off',
    '-Wno-psabi',
  ),
  language: 'c',
)

if cc.links(
  '''__attribute__ ((target_clones ("avx2", "default"))) static int zero (void) { return 0; }
     int main (void) { return zero (); }''',
  name: 'AVX2 chosen at run time',
  args: '-Werror=attributes',
)
  add_project_arguments('-DFX_HAVE_TARGET_CLONES', language: 'c')
endif

gtk_pch = meson.current_source_dir() / 'build-aux' / 'pch' / 'gtk-pch.h'

wants = {}
foreach part : ['demo', 'examples', 'tests']
  choice = get_option(part)
  wants += {part: choice == 'true' or (choice == 'auto' and not meson.is_subproject())}
endforeach

subdir('lib')
subdir('widgets')
if get_option('documentation')
  subdir('docs/reference')
endif
if wants['demo']
  subdir('demo')
endif
if wants['examples']
  executable('book-example', 'demo/examples/book.c', dependencies: gtkfx_dep)
endif
if wants['tests']
  subdir('tests')
endif
