uniform vec2 size;

in vec2 position;
in vec4 edges;
in vec4 sides;
in vec4 place_and_twist;
in vec4 source;
in vec4 limits;
in vec4 wash;

out vec2 v_place;
out vec4 v_edges;
out vec4 v_wash;
flat out vec4 v_sides;
flat out vec2 v_twist;
flat out vec4 v_source;
flat out vec4 v_limits;

void main ()
{
  gl_Position = vec4 (2.0 * position / size - 1.0, 0.0, 1.0);
  v_place = place_and_twist.xy;
  v_twist = place_and_twist.zw;
  v_edges = edges;
  v_wash = wash;
  v_sides = sides;
  v_source = source;
  v_limits = limits;
}
