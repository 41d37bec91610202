uniform sampler2D image;
uniform float opacity;

in vec2 v_image_position;
in vec4 v_wash;

out vec4 result;

void main ()
{
  vec4 texel = sample_whole (image, v_image_position);
  vec4 wash = v_wash * texel.a;

  result = vec4 (texel.rgb * (1.0 - wash.a) + wash.rgb * texel.a, texel.a) * opacity;
}
