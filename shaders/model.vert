// A plain mesh from src/look/model-meshes.ts.
// True for the copy that is laid on the ground as its shadow.
uniform bool flattened;
varying vec3 point;
// From the model's foot, in its own height.
varying vec3 offset;
// The shares of sun and of sky, and a random number.
varying vec3 traits;

void main() {
  Item model;
  gl_Position = NOWHERE;
  if (!findItem(model)) return;
  offset = position;
  offset.xz = turned(offset.xz, model.turn);
  point = model.foot + offset * model.height;
  if (flattened) {
    point.xz -= sunDirection.xz / max(sunDirection.y, 0.3) * max(offset.y, 0.0) * model.height;
    point.xz = clamp(point.xz, blockMin.xz, blockMax.xz);
    point.y = meshAt(spotAt(point)) + 0.02 * model.height * (1.0 + offset.y);
  }
  traits = vec3(textureLod(lightMap, mapUv(model.spot), 0.0).ba, model.random.y);
  gl_Position = project(point);
}
