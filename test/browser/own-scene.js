// The script of a page in a user's app: a terrain in a scene of their own, which a test can change and look at.
import * as garden from 'meteor-garden';
import { createTerrainGeometry, createTerrainObject } from 'meteor-garden/three';
import * as THREE from 'three';

const SIDE = 200;
const recipe = {
  version: 2,
  seed: 7,
  size: 65,
  extent: 1000,
  seaLevel: 25,
  layers: [{ type: 'landform', kind: 'volcano', x: 350, y: 400, radius: 450, height: 220 }],
};

function setUp(rendererOptions) {
  const renderer = new THREE.WebGLRenderer(rendererOptions);
  renderer.setSize(SIDE, SIDE);
  document.body.append(renderer.domElement);
  const terrain = garden.evaluate(recipe);
  const land = createTerrainObject(terrain, recipe);
  const scene = new THREE.Scene().add(land);
  const camera = new THREE.PerspectiveCamera(50, 1, 1, 10_000);
  camera.position.set(500, 900, 1500);
  camera.lookAt(500, 0, 500);

  /** Draws, and gives each pixel's red, green and blue. */
  function look(through = camera) {
    renderer.render(scene, through);
    const gl = renderer.getContext();
    const bytes = new Uint8Array(4 * SIDE * SIDE);
    gl.readPixels(0, 0, SIDE, SIDE, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return Array.from({ length: SIDE * SIDE }, (_, i) => [...bytes.subarray(4 * i, 4 * i + 3)]);
  }

  /** A red ball whose centre is this far above the ground. */
  function addBall(x, y, above, radius) {
    const ball = new THREE.Mesh(new THREE.SphereGeometry(radius), new THREE.MeshBasicMaterial({ color: 'red' }));
    ball.position.set(x, garden.heightAt(terrain, x, y) + above, y);
    scene.add(ball);
    return ball;
  }

  return { renderer, terrain, land, scene, camera, look, addBall };
}

const share = (pixels, test) => pixels.filter(test).length / pixels.length;
const isLit = (pixel) => pixel.some((value) => value > 0);
const isRed = ([red, green, blue]) => red > 200 && green + blue < 20;
const changed = (a, b) => share(a, (pixel, i) => pixel.some((value, k) => Math.abs(value - b[i][k]) > 8));

window.own = { THREE, garden, createTerrainGeometry, createTerrainObject, recipe, setUp, share, isLit, isRed, changed };
