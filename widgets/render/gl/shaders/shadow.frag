in vec4 v_color;
in vec4 v_ramps; // the fades

out vec4 result;

void main ()
{
  vec4 fades = smoothstep (0.0, 1.0, v_ramps);

  result = vec4 (v_color.rgb, 1.0) * (v_color.a * fades.x * fades.y * fades.z * fades.w);
}
