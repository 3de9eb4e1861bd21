// Follows a fragment shader whose `main` is renamed `draw`, and ends it as three's own materials end.
// The soft form of clipping needs a colour that only those materials have.
#undef ALPHA_TO_COVERAGE
#include <common>
#include <packing>
#include <logdepthbuf_pars_fragment>
#include <fog_pars_fragment>
#include <clipping_planes_pars_fragment>
#include <shadowmap_pars_fragment>
// The whole object's setting, in place of this mesh's.
uniform bool takesShadows;
#define receiveShadow takesShadows
#include <shadowmask_pars_fragment>

void main() {
  unshadowed = getShadowMask();
  draw();
  #include <clipping_planes_fragment>
  #include <logdepthbuf_fragment>
  // Back to linear: the light that `encode` was given or, once toned, what the studio's screen would give out.
  vec4 encoded = max(gl_FragColor, 0.0);
  gl_FragColor.rgb = rendererTones ? pow(encoded.rgb, vec3(2.2)) : sRGBTransferEOTF(encoded).rgb;
  #include <tonemapping_fragment>
  #include <colorspace_fragment>
  #include <fog_fragment>
}
