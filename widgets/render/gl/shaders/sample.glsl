// Comes before every fragment shader. gtk-fx-taps-private.h has the same formulas, and says why.

const float MOST_TAPS = 8.0;
const float SLIGHT_SHRINK = 1.5;

// The mean of an image over a pixel. No tap leaves the limits.
vec4 sample_within (sampler2D image, vec2 place, vec4 limits)
{
#ifdef ONE_TAP
  return textureLod (image, clamp (place, limits.xy, limits.zw), 0.0);
#else
  vec2 size = vec2 (textureSize (image, 0)), across = dFdx (place), down = dFdy (place);
  vec2 sides = clamp (vec2 (length (across * size), length (down * size)), 1.0, MOST_TAPS);
  vec2 spreads = clamp (2.0 * (sides - SLIGHT_SHRINK), vec2 (0.0), sides - 1.0);
  vec2 gaps = ceil (spreads), steps = spreads / sides / max (gaps, 1.0), tap = vec2 (0.0);
  vec4 sum = vec4 (0.0);

  across *= steps.x;
  down *= steps.y;
  place -= (gaps.x * across + gaps.y * down) / 2.0;
  do
    {
      sum += textureLod (image, clamp (place + tap.x * across + tap.y * down, limits.xy, limits.zw), 0.0);
      tap = tap.x < gaps.x ? vec2 (tap.x + 1.0, tap.y) : vec2 (0.0, tap.y + 1.0);
    }
  while (tap.y <= gaps.y);
  return sum / ((gaps.x + 1.0) * (gaps.y + 1.0));
#endif
}

vec4 sample_whole (sampler2D image, vec2 place)
{
#ifdef ONE_TAP
  return texture (image, place);
#else
  return sample_within (image, place, vec4 (0.0, 0.0, 1.0, 1.0));
#endif
}
