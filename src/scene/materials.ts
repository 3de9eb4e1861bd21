import {
  Color,
  type DataTexture,
  type IUniform,
  NoToneMapping,
  ShaderMaterial,
  Texture,
  Vector2,
  Vector3,
} from 'three';
import eye from '../../shaders/eye.glsl?raw';
import land from '../../shaders/land.glsl?raw';
import lighting from '../../shaders/lighting.glsl?raw';
import project from '../../shaders/project.glsl?raw';
import { landRange } from '../look/cover.ts';
import { habitats, palettes } from '../look/palettes.ts';
import { sunDirection } from '../look/shadow.ts';
import type { Surface } from '../look/surface.ts';
import { treeHeight } from '../look/tree-height.ts';
import { VIEWS, type View } from '../look/views.ts';
import { murkOf } from '../look/water-colour.ts';
import { gridOf } from '../terrain/heightfield.ts';
import { type CoatDefines, coatDefines, coatUniforms } from './coats.ts';
import { Sight } from './sight.ts';
import { byteTexture, exactTexture, fill, maskTexture, noiseTexture, rockTextures, smoothTexture } from './textures.ts';
import type { World } from './world.ts';

/** Each array of a surface that becomes a texture, under the same name in GLSL. */
const MAPS = {
  heights: exactTexture,
  depthMap: smoothTexture,
  sheetMap: maskTexture,
  lightMap: byteTexture,
  coverMap: byteTexture,
  soilMap: byteTexture,
  screeMap: maskTexture,
  pavingMap: maskTexture,
  drainageMap: maskTexture,
  highlightMap: maskTexture,
};

/** Stands in for a map that the surface lacks. */
const BLANK = { width: 1, height: 1, values: new Uint8Array(1) };

const EVERYWHERE = 10;
/** Seconds after which the water's motion repeats. Time wraps there, as a shader's floats are short. */
const WATER_PERIOD = 2560;

/** Makes materials that share one land and one light, and keeps their uniforms up to date. */
export class Materials {
  private readonly uniforms: Record<string, IUniform> = {
    noiseMap: { value: noiseTexture() },
    ...rockTextures(),
    spread: { value: new Vector3(0, 0, EVERYWHERE) },
    depthBefore: { value: null },
    time: { value: 0 },
    view: { value: 0 },
    tileShift: { value: new Vector3() },
    eyePosition: { value: new Vector3() },
    rendererTones: { value: false },
  };
  private readonly viewListeners: ((view: View) => void)[] = [];
  private readonly coated: ShaderMaterial[] = [];
  private defines?: CoatDefines;

  /** The materials are for the studio's canvas, unless `adapt` fits each to another. */
  constructor(private readonly adapt?: (material: ShaderMaterial) => void) {}

  /** Both shaders can use shaders/eye.glsl and land.glsl, the vertex shader project.glsl, and the other lighting.glsl. */
  create(vertex: string, fragment: string, ownUniforms?: Record<string, IUniform>): ShaderMaterial {
    const material = new ShaderMaterial({
      // Inherited, so that a material made before the first surface sees its uniforms too.
      uniforms: Object.assign(Object.create(this.uniforms), ownUniforms),
      vertexShader: eye + project + land + vertex,
      fragmentShader: eye + land + lighting + fragment,
    });
    material.onBeforeRender = (renderer, _scene, camera, _geometry, mesh) => {
      this.uniforms.eyePosition.value = new Sight(camera, mesh).eye;
      this.uniforms.rendererTones.value = renderer.toneMapping !== NoToneMapping;
    };
    this.adapt?.(material);
    return material;
  }

  /** Keeps the defines of `material` in step with the surface's list of materials. */
  coat(material: ShaderMaterial): void {
    this.coated.push(material);
    Object.assign(material.defines, this.defines);
  }

  update({ surface, bounds, cell, lift }: World): void {
    this.upload(surface);
    this.takeCoats(surface);
    const { look, range, width, height, seaLevel = -Infinity } = surface;
    const { east, up, south } = sunDirection(look);
    const dry = landRange(surface, range);
    this.set('gridSize', new Vector2(width, height));
    this.set('cellSize', cell);
    this.set('blockMin', bounds.min);
    this.set('blockMax', bounds.max);
    this.set('lowest', range.min);
    this.set('lift', lift);
    this.set('landRange', new Vector2(dry.min - range.min, dry.max - range.min).multiplyScalar(lift));
    this.set('relief', range.max - range.min);
    this.set('exaggeration', look.exaggeration);
    this.set('seaHeight', seaLevel > range.min ? (seaLevel - range.min) * lift : -1);
    this.set('murk', murkOf(surface));
    this.set('treeHeight', treeHeight(surface));
    this.set('contourInterval', surface.contourInterval);
    this.set('highlighted', surface.highlightMap !== undefined);
    this.set('hasPaving', surface.pavingMap !== undefined);
    this.set('hasScree', surface.screeMap !== undefined);
    this.set('paintedCrags', surface.hasRock ? 0 : 1);
    this.set('sunDirection', new Vector3(east, up, south));
    this.set('haze', look.haze);
    for (const [name, colour] of Object.entries(palettes[look.palette])) this.set(`${name}Colour`, new Color(colour));
    for (const [name, value] of Object.entries(habitats[look.palette])) this.set(name, value);
  }

  /** Moves the water on. */
  setTime(seconds: number): void {
    this.uniforms.time.value = seconds % WATER_PERIOD;
  }

  setView(view: View): void {
    this.uniforms.view.value = VIEWS.indexOf(view);
    for (const listener of this.viewListeners) listener(view);
  }

  /** Hears of the present view at once, and then of each that is set. */
  onView(listener: (view: View) => void): void {
    this.viewListeners.push(listener);
    listener(VIEWS[this.uniforms.view.value]);
  }

  /** Frees the textures on the GPU. They keep their arrays, and are uploaded again when next drawn. */
  release(): void {
    for (const { value } of Object.values(this.uniforms)) if (value instanceof Texture) value.dispose();
  }

  /** Keeps this surface's water on show wherever `limitNewWater` holds later water back. */
  rememberWater({ width, height, depthMap }: Surface): void {
    this.forgetWater();
    this.set('depthBefore', smoothTexture(width, height));
    fill(this.uniforms.depthBefore.value, depthMap);
  }

  limitNewWater({ x, z }: Vector3, radius: number): void {
    this.set('spread', new Vector3(x, z, radius));
  }

  forgetWater(): void {
    this.uniforms.depthBefore.value?.dispose();
    this.set('depthBefore', null);
    this.limitNewWater(new Vector3(), EVERYWHERE);
  }

  private takeCoats(surface: Surface): void {
    Object.assign(this.uniforms, coatUniforms(surface, this.uniforms.coatMasks?.value));
    const defines = coatDefines(surface.coats);
    if (defines.LAY_COATS === this.defines?.LAY_COATS) return;
    this.defines = defines;
    for (const material of this.coated) {
      Object.assign(material.defines, defines);
      material.needsUpdate = true;
    }
  }

  private upload(surface: Surface): void {
    for (const name of Object.keys(MAPS) as (keyof typeof MAPS)[]) {
      const { width, height, values } = surface[name] ? { ...gridOf(surface), values: surface[name] } : BLANK;
      let texture: DataTexture | undefined = this.uniforms[name]?.value;
      if (texture?.image.width !== width || texture.image.height !== height) {
        texture?.dispose();
        texture = MAPS[name](width, height);
        this.set(name, texture);
      }
      fill(texture, values);
    }
  }

  private set(name: string, value: unknown): void {
    this.uniforms[name] = { value };
  }
}
