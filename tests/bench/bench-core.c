/* The share of a 240 Hz frame that the core takes to move and draw each effect at its defaults. */
#include "compare.h"
#include "core-scenes.h"

#define ROUNDS 5

int
main (void)
{
  for (guint scene = 0; core_scene_names[scene]; scene++)
    {
      double costs[ROUNDS], frames[ROUNDS];

      for (int round = 0; round < ROUNDS; round++)
        {
          double start = bench_get_cpu_time ();

          core_scene_play (scene, NULL, NULL, NULL);
          costs[round] = (bench_get_cpu_time () - start) / CORE_SCENE_FRAMES;
          frames[round] = 1000.0 / CORE_SCENE_RATE;
        }
      bench_report (core_scene_names[scene], "ms", costs, frames, ROUNDS);
    }
  return 0;
}
