import { type ShaderMaterial, UniformsLib, UniformsUtils } from 'three';
import fragmentEnd from '../../shaders/hosted.frag?raw';
import vertexEnd from '../../shaders/hosted.vert?raw';

/** Makes one of the studio's materials follow a scene's fog, and its renderer's depth, clipping and colours. */
export function host(material: ShaderMaterial): void {
  const endWith = (shader: string, end: string): string => `#define main draw\n${shader}\n#undef main\n${end}`;
  Object.assign(material.uniforms, UniformsUtils.clone(UniformsLib.fog));
  material.setValues({
    vertexShader: endWith(material.vertexShader, vertexEnd),
    fragmentShader: endWith(material.fragmentShader, fragmentEnd),
    fog: true,
    clipping: true,
    // No other material could place the vertices.
    allowOverride: false,
  });
}
