uniform vec4 canvas; // its origin and size

in vec2 position;
in vec2 place;
in vec4 ends;
in vec4 ramps;
in float extent;
in float opacity;

out vec2 v_place;
flat out vec4 v_ends;
flat out vec4 v_ramps;
flat out float v_extent;
flat out float v_opacity;

void main ()
{
  gl_Position = vec4 (2.0 * (position - canvas.xy) / canvas.zw - 1.0, 0.0, 1.0);
  v_place = place;
  v_ends = ends;
  v_ramps = ramps;
  v_extent = extent;
  v_opacity = opacity;
}
