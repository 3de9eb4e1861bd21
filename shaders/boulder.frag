varying vec3 point;
varying vec3 offset;
varying vec3 traits;

void main() {
  vec4 crag = texture(facetMap, (offset.xz + offset.y * vec2(0.7, -0.6)) * 0.33 + traits.z) - 0.5;
  vec3 facet = normalize(cross(dFdx(offset), dFdy(offset)));
  vec3 normal = normalize(facet + 1.3 * offset + 2.2 * crag.xzy);
  vec3 albedo = mix(strataColour, rockColour, 0.55 + 0.45 * traits.z) * (1.0 + 0.7 * crag.w + 1.1 * crag.z);
  float clear = 0.4 + 0.6 * smoothstep(-0.25, 0.35, offset.y);
  gl_FragColor = finish(albedo * clear * lightOn(normal, traits.x, traits.y * 1.15), point);
}
