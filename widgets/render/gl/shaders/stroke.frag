// gtk-fx-software-strokes.c has the same formulas, and says why.

uniform sampler2D image;
uniform float image_rows; // 0 with no image
uniform vec4 colors[2];
uniform float pixel;

in vec2 v_place;      // along and across
flat in vec4 v_ends;  // the two radii, and the two slants
flat in vec4 v_ramps; // blend and u, and their rates
flat in float v_extent;
flat in float v_opacity;

out vec4 result;

const float TINY = 1e-4;
const float MAX_TAPS = 8.0;

vec4 sample_across (float u, float offset, float radius)
{
  float per_px = 0.5 / max (radius, TINY);
  float taps = clamp (floor (image_rows * per_px * pixel + 0.5), 1.0, MAX_TAPS);
  vec4 sum = vec4 (0.0);

  for (float tap = 0.5; tap < taps; tap++)
    sum += textureLod (image, vec2 (u, 0.5 + (offset + (tap / taps - 0.5) * pixel) * per_px), 0.0);
  return sum / taps;
}

void main ()
{
  float along = v_place.x, across = v_place.y;
  vec2 shifts = v_ends.zw * across;
  float share = clamp ((along - shifts.x) / max (v_extent + shifts.y - shifts.x, TINY), 0.0, 1.0);
  float radius = mix (v_ends.x, v_ends.y, share);
  float offset = length (vec2 (along - clamp (along, 0.0, v_extent), across));
  float coverage = clamp (min ((radius - offset) / pixel + 0.5, 2.0 * radius / pixel), 0.0, 1.0);
  vec2 ramps = v_ramps.xy + v_ramps.zw * (along - mix (shifts.x, shifts.y, share));

  result = mix (colors[0], colors[1], clamp (ramps.x, 0.0, 1.0)) * (coverage * v_opacity);
  if (image_rows > 0.0)
    result *= sample_across (ramps.y, across < 0.0 ? -offset : offset, radius);
}
