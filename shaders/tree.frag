uniform sampler2D pictures;
varying vec3 point;
varying vec2 onPicture;
varying vec3 right, upward;
varying vec4 traits;

void main() {
  vec4 picture = texture(pictures, onPicture, -0.5);
  float cover = smoothstep(0.2, 0.6, picture.a);
  if (cover < 0.1) discard;
  picture.rgb /= picture.a;
  vec2 turned = picture.rg * 2.0 - 1.0;
  vec3 toEye = normalize(eyeAt(point) - point);
  vec3 normal = turned.x * right + turned.y * upward + toEye * sqrt(max(1.0 - dot(turned, turned), 0.0));
  // Light passes through leaves, so the shaded side is never quite dark.
  normal = normalize(normal + 0.45 * sunDirection + vec3(0.0, 0.25, 0.0));

  vec3 leaves = mix(forestColour * 1.25, lushColour * vec3(1.2, 0.85, 0.8), traits.w * traits.w * (0.75 - 0.55 * traits.z));
  leaves *= mix(vec3(1.0), vec3(0.85, 0.88, 0.95), traits.z);
  vec3 albedo = mix(vec3(0.1, 0.08, 0.06), leaves, smoothstep(0.05, 0.2, picture.b));
  float exposed = max(picture.b, 0.3);
  vec3 light = lightOn(normal, traits.x * exposed, traits.y * (0.6 + 0.9 * exposed));
  gl_FragColor = vec4(finish(albedo * light, point).rgb, cover);
}
