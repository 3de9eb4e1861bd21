/**
 * How many pixels wide a quad of the mesh may grow before it is split. Shading is per pixel whatever the mesh, so this
 * shows only in outlines; a software renderer spends most of its time on tiny triangles.
 */
export function pixelsPerQuad(gl: WebGLRenderingContext | WebGL2RenderingContext): number {
  const info = gl.getExtension('WEBGL_debug_renderer_info');
  const name: string = gl.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
  return /swiftshader|llvmpipe|software|basic render/i.test(name) ? 9 : 2.5;
}
