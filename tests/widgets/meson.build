# Each program runs in its usual settings. Its others, where the result could differ too, are in the
# suite `full`.
once = {'suite': 'widgets', 'usual': ['no-gl'], 'others': []}
once_with_gl = once + {'usual': ['gl']}
once_of_two = once + {'others': ['gl']}
each_painter = {'suite': 'painters', 'usual': ['gl', 'no-gl'], 'others': []}
pixels = each_painter + {'usual': usual_pixel_settings, 'others': setting_envs.keys()}

# All effects share the stage, so one of them shows how its GL area meets each renderer and scale.
stage_pixels = pixels + {'usual': usual_pixel_settings + ['gl', 'gl-2x']}

# For programs that spend most of their time painting frames that they do not look at.
few_frames = {'env': stepped_env + {'TEST_FRAME_MS': '60'}}

widget_tests = {
  'bent-input': once,
  'containers': once_with_gl,
  'deform-bin-api': once_of_two,
  'deform-bin-input': once,
  'deform-bin-pixels': pixels,
  'deform-bin-touch': once,
  'deform-grid-api': once_of_two,
  'deform-grid-apps': once + few_frames,
  'deform-grid-deformers': once_of_two + few_frames,
  'deform-grid-files': once,
  'deform-grid-hosts': once_of_two + few_frames,
  'deform-grid-input': once,
  'deform-grid-loading': once,
  'deform-grid-pixels': pixels + few_frames,
  'deformers-api': once,
  'deformers-in-apps': once,
  'frame-costs': each_painter + {'usual': ['gl'], 'others': ['gles'], 'env': stepped_env + pretend_gpu_env},
  'morph-widget': pixels,
  'page-flip-api': once_with_gl,
  'page-flip-controls': once,
  'page-flip-keys': once,
  'page-flip-model': once_with_gl,
  'page-flip-mouse': each_painter,
  'page-flip-pictures': once_of_two + few_frames,
  'page-flip-pixels': stage_pixels,
  'page-flip-readiness': once_of_two,
  'page-flip-reading': once,
  'page-flip-scroll': once,
  'page-flip-shape': once_of_two + few_frames,
  'page-flip-spread': each_painter + {'others': ['gl-2x']},
  'page-flip-touch': once,
  'page-flip-window': once + few_frames,
  'page-flip-zoom': once + few_frames,
  'photo': once + few_frames,
  'photo-files': once,
  'real-clock': once_with_gl + {'others': ['no-gl'], 'env': common_env},
  'scroll-area-api': once,
  'scroll-area-children': once,
  'scroll-area-keys': once,
  'scroll-area-motion': once,
  'scroll-area-pixels': pixels,
  'scroll-area-refresh': once + few_frames,
  'scroll-area-rivals': once,
  'scroll-area-stand-in': once,
  'scroll-area-touch': once,
  'scroll-area-traces': once,
  'scroll-area-wheel': once,
  'scroll-area-zoom': once + few_frames,
  'stage-capture': each_painter,
  'stage-gl': each_painter + {'usual': ['gl', 'gles'], 'others': ['gl-2x']},
  'stage-picture': each_painter + {'others': ['gles', 'gl-2x']},
  'stage-wayland': each_painter + {'usual': ['gles', 'no-gl']},
  'text-flow': once_of_two,
  'text-flow-input': once + few_frames,
  'trail-overlay-api': once_of_two,
  'trail-overlay-ink': each_painter,
  'trail-overlay-mouse': once_of_two,
  'trail-overlay-pixels': pixels,
  'trail-overlay-touch': once,
  'transition-bin': each_painter,
  'zoom-input': once + few_frames,
  'zoom-pixels': each_painter + few_frames + {'others': ['gles', 'gl-2x', 'no-gl-2x']},
}

# One target compiles them all, so that they share the precompiled header.
widget_sources = []
foreach name : widget_tests.keys()
  widget_sources += 'test-@0@.c'.format(name)
endforeach
widget_objects = static_library(
  'widget-tests',
  widget_sources,
  c_pch: gtk_pch,
  dependencies: support_dep,
  build_by_default: false,
)

foreach name, plan : widget_tests
  program = executable(
    'test-' + name,
    objects: widget_objects.extract_objects('test-@0@.c'.format(name)),
    dependencies: support_dep,
  )
  foreach setting, env : setting_envs
    if setting in plan['usual']
      is_second_painter = setting != 'no-gl' and 'no-gl' in plan['usual'] and name != 'stage-capture'
      repeats = is_second_painter or name in ['deform-grid-deformers', 'frame-costs', 'real-clock']
      repeats = repeats or (name == 'stage-gl' and setting == 'gles')
      repeats = repeats or name in ['deform-bin-touch', 'deform-grid-input', 'page-flip-reading', 'scroll-area-children']
      suites = [
        plan['suite'],
        repeats ? unsanitized : [],
        name in ['deform-grid-deformers', 'deform-grid-files', 'real-clock'] ? one_gtk : [],
      ]
    elif setting in plan['others']
      suites = 'full'
    else
      continue
    endif
    test(
      '@0@ (@1@)'.format(name, setting),
      headless,
      args: program,
      env: plan.get('env', stepped_env) + env,
      depends: [input_seat, stepped_clock],
      suite: suites,
      protocol: 'tap',
      timeout: 300,
    )
  endforeach
endforeach
