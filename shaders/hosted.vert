// Follows a vertex shader whose `main` is renamed `draw`, and adds what a program's own scene needs.
#include <common>
#include <logdepthbuf_pars_vertex>
#include <fog_pars_vertex>
#include <clipping_planes_pars_vertex>
#include <shadowmap_pars_vertex>

void main() {
  draw();
  #include <logdepthbuf_vertex>
  #include <fog_vertex>
  #include <clipping_planes_vertex>
  vec4 worldPosition = modelMatrix * projected;
  vec3 transformedNormal = normalMatrix[1];
  #include <shadowmap_vertex>
}
