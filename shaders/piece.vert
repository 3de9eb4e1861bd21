// `instanceMatrix` places a model on the board, in squares. `paint` is a colour and a finish: see modelling.ts.
attribute vec4 paint;
// How much larger the piece is drawn from far away, where it would be a speck.
uniform float farSize;
varying vec3 point;
varying vec3 facing;
varying vec3 albedo;
varying vec2 shineAndGlow;
varying float height;

void main() {
  vec2 place = instanceMatrix[3].xz;
  vec3 offset = (instanceMatrix * vec4(position, 1.0)).xyz - vec3(place.x, 0.0, place.y);
  vec3 foot = onBoard(place);
  height = offset.y;
  offset *= mix(1.0, farSize, smoothstep(70.0, 220.0, distance(cameraPosition, foot) / board.z));

  // Seen from above a figure is a mere disc, so it leans up the screen and shows its side.
  vec3 screenUp = vec3(viewMatrix[0].y, viewMatrix[1].y, viewMatrix[2].y);
  float lean = 0.62 * smoothstep(0.72, 1.0, normalize(cameraPosition - foot).y);
  vec2 level = offset.xz + screenUp.xz * lean * offset.y;

  // The base follows the ground exactly. Higher up the piece is level, unless that would bury it in a slope.
  vec3 below = onBoard(place + level);
  float rise = below.y - foot.y;
  float upright = smoothstep(0.0, 0.6, offset.y) * (rise > 0.0 ? 0.6 : 1.0);
  point = vec3(below.x, below.y - rise * upright + offset.y * board.z, below.z);

  facing = mat3(instanceMatrix) * normal;
  albedo = paint.w == 2.0 ? paint.rgb * instanceColor : paint.rgb;
  shineAndGlow = vec2(paint.w == 1.0 || paint.w == 2.0, paint.w == 3.0);
  gl_Position = projectionMatrix * viewMatrix * vec4(point, 1.0);
}
