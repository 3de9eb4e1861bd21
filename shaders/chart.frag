// Every view but the natural one.
uniform sampler2D drainageMap;
uniform float relief;
uniform float contourInterval;

const int CLAY = 1, HEIGHT = 2, SLOPE = 3, CONTOURS = 4;

// Cover of lines at every whole `value`. Lines that would crowd together fade.
float lines(float value, float pixels) {
  float perPixel = length(vec2(dFdx(value), dFdy(value)));
  float gap = abs(fract(value + 0.5) - 0.5) / max(perPixel, 1e-6);
  return clamp(0.5 * pixels + 0.5 - gap, 0.0, 1.0) * fadeOut(0.2, 0.5, perPixel) * step(1e-5, perPixel);
}

// Five colours, evenly spaced over 0 to 1.
vec3 ramp(float at, vec3 a, vec3 b, vec3 c, vec3 d, vec3 e) {
  vec4 past = clamp(4.0 * at - vec4(0.0, 1.0, 2.0, 3.0), 0.0, 1.0);
  return mix(mix(mix(mix(a, b, past.x), c, past.y), d, past.z), e, past.w);
}

void main() {
  vec2 spot = spotAt(point);
  vec2 uv = mapUv(spot);
  vec4 light = texture(lightMap, uv);
  vec2 tilt = (light.rg * 255.0 - 128.0) / 127.0;
  vec3 normal = vec3(tilt, sqrt(max(1.0 - dot(tilt, tilt), 1e-4))).xzy;
  float depth = depthAt(uv);
  float flooded = smoothstep(-0.5, 0.5, depth / (fwidth(depth) + 1e-6));
  float metres = groundAt(spot) / lift;
  float share = metres / max(relief, 1e-6);
  float shade = 0.72 + 0.3 * dot(normal, sunDirection) + 0.2 * (light.a - 0.86);

  // sRGB.
  vec3 colour;
  if (view == CLAY) {
    float sun = max(dot(normal, sunDirection), 0.0) * light.b / (0.3 + 0.7 * sunDirection.y);
    vec3 lit = vec3(1.0, 0.94, 0.85) * 1.15 * sun + vec3(0.42, 0.46, 0.54) * light.a * light.a * (0.6 + 0.4 * normal.y);
    vec3 water = vec3(0.13, 0.19, 0.25) * (0.7 + 0.3 * light.b);
    colour = encode(toned(mix(vec3(0.46, 0.41, 0.36) * lit, water, flooded))).rgb;
  } else if (view == HEIGHT) {
    colour = vec3(share);
  } else if (view == SLOPE) {
    float angle = degrees(atan(length(tilt), normal.y * exaggeration));
    colour = ramp(angle / 60.0, vec3(0.93, 0.96, 0.86), vec3(0.55, 0.78, 0.45), vec3(0.98, 0.78, 0.25), vec3(0.85, 0.27, 0.17), vec3(0.3, 0.08, 0.35));
    colour *= 0.5 + 0.55 * shade;
  } else if (view == CONTOURS) {
    float altitude = (metres * lift - landRange.x) / (landRange.y - landRange.x);
    colour = ramp(altitude, vec3(0.72, 0.84, 0.66), vec3(0.88, 0.91, 0.72), vec3(0.96, 0.89, 0.7), vec3(0.89, 0.77, 0.64), vec3(0.98));
    colour = mix(colour * (0.22 + 0.85 * shade), vec3(0.62, 0.8, 0.92), flooded);
    float count = (metres + lowest) / contourInterval;
    float ink = max(0.55 * lines(count, 0.9), 0.9 * lines(count / 5.0, 1.6));
    colour = mix(colour, mix(vec3(0.42, 0.24, 0.1), vec3(0.3, 0.52, 0.74), flooded), ink);
  } else {
    float flow = textureLod(drainageMap, uv, 0.0).r;
    colour = ramp(flow * 1.45, vec3(0.92, 0.89, 0.82), vec3(0.82, 0.86, 0.82), vec3(0.36, 0.68, 0.84), vec3(0.08, 0.36, 0.78), vec3(0.03, 0.12, 0.5));
    colour = mix(colour * (0.15 + 0.9 * shade), vec3(0.2, 0.42, 0.68), 0.85 * flooded * (1.0 - textureLod(sheetMap, uv, 0.0).r));
  }
  gl_FragColor = withHighlight(vec4(colour, 1.0), uv);
}
