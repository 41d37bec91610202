uniform sampler2D image;

in vec2 v_image_position;
in vec4 v_color; // the wash
in vec4 v_ramps; // the coverage of each soft edge

out vec4 result;

void main ()
{
  vec4 texel = sample_whole (image, v_image_position);
  vec4 coverage = clamp (v_ramps, 0.0, 1.0);

  texel.rgb = mix (texel.rgb, v_color.rgb * texel.a, v_color.a);
  result = texel * (coverage.x * coverage.y * coverage.z * coverage.w);
}
