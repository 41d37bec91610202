uniform vec4 canvas; // its origin and size

in vec2 position;
in vec4 edges;
in vec4 terms;
in float twist;
in vec4 source;
in vec4 limits;
in vec4 wash;

out vec4 v_terms;
out vec4 v_edges;
out vec4 v_wash;
flat out float v_twist;
flat out vec4 v_source;
flat out vec4 v_limits;

void main ()
{
  gl_Position = vec4 (2.0 * (position - canvas.xy) / canvas.zw - 1.0, 0.0, 1.0);
  v_terms = terms;
  v_twist = twist;
  v_edges = edges;
  v_wash = wash;
  v_source = source;
  v_limits = limits;
}
