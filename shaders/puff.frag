uniform float age;
uniform vec3 hot;
uniform vec3 cold;
varying vec2 offCentre;
varying float heat;

void main() {
  float soft = fadeOut(0.1, 1.0, length(offCentre));
  vec3 colour = mix(cold * (0.85 + 0.3 * offCentre.y), hot, heat);
  gl_FragColor = vec4(encode(colour).rgb, soft * (1.0 - age) * mix(0.55, 1.0, heat));
}
