varying vec3 point;
varying vec3 facing;
varying vec3 albedo;
varying vec2 shineAndGlow;
varying float height;

void main() {
  vec3 normal = normalize(facing);
  vec3 toEye = normalize(cameraPosition - point);
  float frontal = clamp(dot(normal, toEye), 0.0, 1.0);
  // A lamp at the eye keeps the pieces readable at dusk and against the sun.
  vec3 light = 0.6 * lightOn(normal, 1.0, 1.0) + 0.06 + 0.55 * frontal * frontal;
  vec3 colour = albedo * light * mix(0.55, 1.0, smoothstep(0.0, 0.25, height));
  float glint = pow(max(dot(normal, normalize(sunDirection + toEye)), 0.0), 40.0);
  colour += shineAndGlow.x * glint * (0.35 + albedo) * 1.4;
  gl_FragColor = finish(mix(colour, albedo * 2.0, shineAndGlow.y), point);
}
