// The map is inverted as in fx_quad_invert ().

uniform sampler2D image;

in vec2 v_place;       // from the first corner
in vec4 v_edges;       // how much of the pixel is inside each
in vec4 v_wash;
flat in vec4 v_sides;  // from the first corner to the second, and to the fourth
flat in vec2 v_twist;
flat in vec4 v_source; // origin and size in the atlas
flat in vec4 v_limits; // the centres of the picture's first and last texels

out vec4 result;

float cross2 (vec2 a, vec2 b)
{
  return a.x * b.y - a.y * b.x;
}

void main ()
{
  vec2 e = v_sides.xy, f = v_sides.zw;
  float linear = cross2 (e, f) + cross2 (v_place, v_twist), constant = cross2 (e, v_place);
  float root = sqrt (max (0.0, linear * linear + 4.0 * constant * cross2 (v_twist, f)));
  float v = 2.0 * constant / max (linear + root, 1e-6);
  vec2 across = e + v * v_twist;
  vec2 share = vec2 (dot (v_place - v * f, across) / max (dot (across, across), 1e-6), v);
  vec4 inside = clamp (v_edges, 0.0, 1.0);
  vec2 coverage = max (inside.xy + inside.zw - 1.0, 0.0);
  vec4 texel = textureLod (image, clamp (v_source.xy + share * v_source.zw, v_limits.xy, v_limits.zw), 0.0);
  vec4 wash = v_wash * texel.a;

  // The blend multiplies the colour by as much of the alpha as the pixel has room for.
  result = vec4 (texel.rgb * (1.0 - wash.a) / max (texel.a, 1e-4) + wash.rgb,
                 texel.a * coverage.x * coverage.y);
}
