// Soft particles that face the camera. `age` runs from 0 to 1.
uniform vec3 origin;
uniform float age;
uniform float reach;
uniform float gravity;
uniform float puffSize;
varying vec2 offCentre;
varying float heat;

void main() {
  // A velocity and a random number.
  vec4 flight = instanceTexel(gl_InstanceID);
  float travel = 1.0 - (1.0 - age) * (1.0 - age) * (1.0 - age);
  vec3 centre = origin + reach * (flight.xyz * travel - vec3(0.0, gravity * age * age, 0.0));
  offCentre = position.xy * 2.0 - 1.0;
  heat = clamp(1.0 - age * (2.0 + 7.0 * flight.w), 0.0, 1.0);
  vec4 seen = viewMatrix * vec4(centre, 1.0);
  seen.xy += offCentre * reach * puffSize * (0.35 + travel) * (0.4 + flight.w);
  gl_Position = projectionMatrix * seen;
}
