uniform vec4 canvas; // its origin and size

in vec2 position;
in vec2 image_position;
in vec4 color;
in vec4 ramps;

out vec2 v_image_position;
out vec4 v_color;
out vec4 v_ramps;

void main ()
{
  gl_Position = vec4 (2.0 * (position - canvas.xy) / canvas.zw - 1.0, 0.0, 1.0);
  v_image_position = image_position;
  v_color = color;
  v_ramps = ramps;
}
