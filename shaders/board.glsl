// The board of a game of Daleks. A place on it is measured in squares from its north-west corner.
// World x and z of that corner, and the side of a square.
uniform vec3 board;

// The world position of the ground, or of the water on it.
vec3 onBoard(vec2 place) {
  vec2 level = board.xy + place * board.z;
  vec2 spot = spotAt(level.xxy);
  float depth = max(textureLod(depthMap, mapUv(spot), 0.0).r, 0.0);
  return vec3(level.x, groundAt(spot) + depth * lift, level.y);
}
