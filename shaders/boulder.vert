// True for the copy that is laid on the ground as its shadow.
uniform bool flattened;
varying vec3 point;
// From the boulder's middle, in its own size.
varying vec3 offset;
// The shares of sun and of sky, and a random number.
varying vec3 traits;

void main() {
  Item boulder;
  gl_Position = NOWHERE;
  if (!findItem(boulder)) return;
  float radius = 1.2 * boulder.height;
  // It sinks away before it gets smaller than a pixel.
  radius *= fadeOut(1000.0, 1500.0, distance(eyeAt(boulder.foot), boulder.foot) / radius);
  if (radius <= 0.0) return;
  float knock = fract(dot(position, vec3(3.1, 5.7, 7.3)) * (1.0 + 9.0 * boulder.random.x));
  offset = position * (0.78 + 0.36 * knock) * vec3(1.0 + 0.4 * boulder.random.y, 0.7, 0.9);
  offset.xz = turned(offset.xz, boulder.turn);
  point = boulder.foot + (offset + vec3(0.0, 0.15, 0.0)) * radius;
  if (flattened) {
    if (distance(eyeAt(boulder.foot), boulder.foot) > 400.0 * radius) return;
    point.xz += (0.15 * offset.xz - sunDirection.xz / max(sunDirection.y, 0.3) * max(offset.y + 0.15, 0.0)) * radius;
    point.y = meshAt(spotAt(point)) + 0.02 * radius * (1.0 + offset.y);
  }
  traits = vec3(textureLod(lightMap, mapUv(boulder.spot), 0.0).ba, boulder.random.y);
  gl_Position = project(point);
}
