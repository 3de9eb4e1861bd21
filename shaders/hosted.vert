// Follows a vertex shader whose `main` is renamed `draw`, and adds what a program's own scene needs.
#define isPerspectiveMatrix(matrix) (!isOrthographic)
#include <logdepthbuf_pars_vertex>
#include <fog_pars_vertex>
#include <clipping_planes_pars_vertex>

void main() {
  draw();
  #include <logdepthbuf_vertex>
  #include <fog_vertex>
  #include <clipping_planes_vertex>
}
