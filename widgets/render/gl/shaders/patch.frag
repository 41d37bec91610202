uniform sampler2D image;

in vec4 v_terms;       // of the two quadratics that invert the map: see get_terms ()
in vec4 v_edges;       // how much of the pixel is inside each
in vec4 v_wash;
flat in float v_twist;
flat in vec4 v_source; // origin and size in the atlas
flat in vec4 v_limits; // the centres of the picture's first and last texels

out vec4 result;

void main ()
{
  float root = sqrt (max (0.0, v_terms.w * v_terms.w + v_terms.y * v_twist));
  vec2 share = v_terms.xy / max (v_terms.zw + root, 1e-6);
  vec4 inside = clamp (v_edges, 0.0, 1.0);
  vec2 coverage = max (inside.xy + inside.zw - 1.0, 0.0);
  vec4 texel = sample_within (image, v_source.xy + share * v_source.zw, v_limits);
  vec4 wash = v_wash * texel.a;

  // The blend multiplies the colour by as much of the alpha as the pixel has room for.
  result = vec4 (texel.rgb * ((1.0 - wash.a) / max (texel.a, 1e-4)) + wash.rgb,
                 texel.a * coverage.x * coverage.y);
}
