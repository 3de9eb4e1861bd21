import { BoxGeometry, type BufferGeometry, CylinderGeometry, DodecahedronGeometry, TorusGeometry } from 'three';
import { faceted, Model, type Paint } from './modelling.ts';

const LIVERY: Paint = ['#ffffff', 'livery'];
const DARK_LIVERY: Paint = ['#a8a8a8', 'livery'];
const BLACK: Paint = ['#17181c', 'metal'];
const STEEL: Paint = ['#d5d9e0', 'metal'];
const PANELS = 10;

/** Without `fine` it has far fewer triangles, for boards on which a Dalek is a few pixels tall. */
export function dalekModel(fine: boolean): BufferGeometry {
  const model = new Model(fine ? 14 : 6);
  model.rod([0, 0, 0], [0, 0.07, 0], 0.37, BLACK, 0.355);
  model.add(faceted(new CylinderGeometry(0.22, 0.345, 0.42, fine ? PANELS : 6).translate(0, 0.28, 0)), LIVERY);
  model.rod([0, 0.49, 0], [0, 0.66, 0], 0.23, DARK_LIVERY, 0.195);
  model.rod([0, 0.66, 0], [0, 0.84, 0], 0.174, BLACK);
  model.ball([0, 0.84, 0], 0.172, LIVERY);
  model.rod([0, 0.92, 0.1], [0, 0.95, 0.38], 0.022, STEEL);
  model.ball([0, 0.955, 0.42], 0.05, ['#38c4ff', 'glow']);
  if (!fine) return model.build();

  for (let panel = 0; panel < PANELS; panel++) {
    const turn = ((panel + 0.5) / PANELS) * 2 * Math.PI;
    for (const y of [0.15, 0.28, 0.41]) {
      const radius = 0.34 - 0.283 * y;
      model.ball([radius * Math.sin(turn), y, radius * Math.cos(turn)], 0.046, BLACK);
    }
  }
  model.rod([0, 0.49, 0], [0, 0.53, 0], 0.245, STEEL);
  for (const y of [0.69, 0.75, 0.81]) model.rod([0, y, 0], [0, y + 0.014, 0], 0.355 - 0.21 * y, STEEL);
  model.rod([0, 0.945, 0.33], [0, 0.953, 0.41], 0.045, BLACK, 0.062);
  for (const side of [-1, 1]) {
    model.rod([side * 0.09, 0.96, 0], [side * 0.155, 1.06, 0], 0.034, ['#fff1cf', 'glow'], 0.024);
    model.ball([side * 0.12, 0.59, 0.17], 0.055, BLACK);
  }
  model.rod([-0.12, 0.59, 0.17], [-0.15, 0.59, 0.46], 0.02, STEEL);
  model.rod([-0.15, 0.59, 0.44], [-0.157, 0.59, 0.52], 0.025, BLACK, 0.075);
  model.rod([0.12, 0.59, 0.17], [0.14, 0.59, 0.43], 0.03, STEEL);
  return model.build();
}

/** A long blue coat, a striped scarf, a fez and the screwdriver held high. */
export function doctorModel(): BufferGeometry {
  const model = new Model(16);
  const coat: Paint = ['#1760e8', 'matt'];
  const skin: Paint = ['#f0bd98', 'matt'];
  const stripes = ['#ffd23c', '#e2372b', '#fff6e0'].map((colour): Paint => [colour, 'matt']);
  for (const side of [-1, 1]) {
    model.add(new BoxGeometry(0.1, 0.06, 0.19).translate(side * 0.08, 0.03, 0.03), BLACK);
    model.rod([side * 0.08, 0.04, 0], [side * 0.07, 0.36, 0], 0.052, ['#2c2f3d', 'matt']);
    model.ball([side * 0.14, 0.71, 0], 0.075, coat);
    model.ball([side * 0.052, 0.94, 0.128], 0.019, BLACK);
  }
  model.rod([0, 0.24, -0.02], [0, 0.52, 0], 0.22, coat, 0.145);
  model.rod([0, 0.52, 0], [0, 0.76, 0], 0.145, coat, 0.155);
  model.rod([0.16, 0.71, 0], [0.27, 0.47, 0.03], 0.055, coat);
  model.ball([0.28, 0.44, 0.035], 0.05, skin);
  model.rod([-0.15, 0.71, 0], [-0.32, 0.8, 0.1], 0.055, coat);
  model.ball([-0.34, 0.82, 0.11], 0.05, skin);
  model.rod([-0.34, 0.82, 0.11], [-0.38, 0.99, 0.13], 0.02, STEEL);
  model.ball([-0.385, 1.01, 0.13], 0.04, ['#5dffa0', 'glow']);
  model.add(new TorusGeometry(0.11, 0.05, 8, 16).rotateX(Math.PI / 2).translate(0, 0.78, 0.01), stripes[0]);
  for (let band = 0; band < 6; band++) {
    for (const side of [-1, 1]) {
      const stripe = new BoxGeometry(0.1, 0.075, 0.04).translate(side * 0.04, 0.72 - 0.075 * band, 0);
      model.add(stripe.translate(0, 0, side * (0.155 + 0.014 * band)), stripes[(band + 1) % 3]);
    }
  }
  model.ball([0, 0.93, 0], 0.14, skin);
  model.ball([0, 0.96, -0.04], 0.143, ['#54301a', 'matt']);
  model.rod([0, 1.06, -0.03], [0, 1.19, -0.05], 0.1, ['#d81f26', 'matt'], 0.078);
  return model.build();
}

export function rockModel(): BufferGeometry {
  const model = new Model();
  const boulders = [
    { x: -0.05, z: -0.04, radius: 0.35, colour: '#a9a8a6' },
    { x: 0.25, z: 0.16, radius: 0.19, colour: '#8e8d8e' },
    { x: -0.17, z: 0.28, radius: 0.14, colour: '#9a9691' },
  ];
  for (const { x, z, radius, colour } of boulders) {
    const stone = new DodecahedronGeometry(radius)
      .rotateX(9 * x)
      .rotateZ(7 * z)
      .scale(1, 1.1, 0.9);
    model.add(faceted(stone.translate(x, 0.55 * radius, z)), [colour, 'matt']);
  }
  return model.build();
}

/** A burnt-out skirt with embers in it, and the dome lying beside it. */
export function wreckModel(): BufferGeometry {
  const model = new Model(9);
  const burnt: Paint = ['#4a3b31', 'metal'];
  const ember: Paint = ['#ff5a14', 'glow'];
  model.rod([0, 0, 0], [0, 0.04, 0], 0.42, ['#1d1b1a', 'matt'], 0.36);
  model.add(faceted(new CylinderGeometry(0.22, 0.31, 0.3, 8).rotateZ(0.25).translate(-0.06, 0.15, -0.06)), burnt);
  model.rod([-0.095, 0.29, -0.06], [-0.1, 0.305, -0.06], 0.13, ember);
  for (let shard = 0; shard < 7; shard++) {
    const [x, z] = [Math.sin(0.9 * shard), Math.cos(0.9 * shard)];
    const top = 0.42 + 0.07 * (shard % 3);
    model.rod([0.16 * x - 0.09, 0.24, 0.16 * z - 0.06], [0.21 * x - 0.13, top, 0.21 * z - 0.06], 0.07, burnt, 0);
    model.ball([0.26 * x - 0.06, 0.15, 0.26 * z - 0.06], 0.042, ['#96733a', 'metal']);
  }
  model.ball([0.24, 0.09, 0.22], 0.16, ['#96733a', 'metal']);
  model.rod([0.26, 0.2, 0.24], [0.38, 0.42, 0.3], 0.02, STEEL);
  model.ball([0.38, 0.42, 0.3], 0.048, BLACK);
  return model.build();
}
