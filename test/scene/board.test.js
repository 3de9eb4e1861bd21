import fc from 'fast-check';
import { Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { prepareSurface } from '../../src/look/surface.ts';
import { Layout } from '../../src/scene/daleks/layout.ts';
import { dalekModel, doctorModel } from '../../src/scene/daleks/models.ts';
import { GLIDE_MS, posesOf, Transition } from '../../src/scene/daleks/poses.ts';
import { FLAGS, flagsOf } from '../../src/scene/daleks/squares.ts';
import { World } from '../../src/scene/world.ts';
import { LOOK, terrainOf } from '../look/terrains.js';

const dalek = (id, x, y) => ({ id, x, y, fast: false });
const GAME = {
  width: 10,
  height: 10,
  doctor: { x: 5, y: 5 },
  daleks: [dalek(1, 1, 5), dalek(2, 5, 9)],
  rocks: [{ x: 5, y: 8, wreck: false }],
  status: 'playing',
  events: [],
};
const SQUARES = Array.from({ length: 100 }, (_, i) => ({ x: i % 10, y: Math.floor(i / 10) }));

function layoutOn(heightAt, seaLevel) {
  const world = new World(prepareSurface(terrainOf(65, 65, heightAt, seaLevel), LOOK));
  return new Layout(world, GAME, { x: 120, y: 160, side: 400 });
}

const rayTo = (point, eye) => new Ray(eye, point.clone().sub(eye).normalize());
const eyeOver = (layout, tilt) =>
  new Vector3().setFromSphericalCoords(20 * layout.square, tilt, 0).add(layout.pointOf({ x: 4.5, y: 4.5 }));

describe('layout', () => {
  test('a square under water lies on the surface', () => {
    expect(layoutOn(() => 0, 64).pointOf({ x: 0, y: 0 }).y).toBeCloseTo(0.1);
  });

  test('from the chosen tilt, pointing at the middle of any square picks it', () => {
    fc.assert(
      fc.property(fc.integer({ min: 0, max: 50 }), fc.integer({ min: 0, max: 20 }), (relief, phase) => {
        const layout = layoutOn((x, y) => relief * Math.sin((y + phase) / 3) * Math.cos(x / 9));
        const eye = eyeOver(layout, layout.clearTilt());
        expect(SQUARES.map((square) => layout.squareAt(rayTo(layout.pointOf(square), eye)))).toEqual(SQUARES);
      }),
      { numRuns: 20 },
    );
  });

  test("pointing at a piece's skirt picks its square, not the one behind", () => {
    const layout = layoutOn(() => 0);
    const pickAbove = (square) => {
      const point = layout.pointOf(square).setY(0.45 * layout.square);
      return layout.squareAt(rayTo(point, eyeOver(layout, 0.95)));
    };
    expect(pickAbove({ x: 1, y: 5 })).toEqual({ x: 1, y: 5 });
    expect(pickAbove({ x: 3, y: 5 })).toEqual({ x: 3, y: 4 });
  });

  test('beside the board there is no square', () => {
    const layout = layoutOn(() => 0);
    expect(layout.squareAt(rayTo(layout.pointOf({ x: -1, y: 2 }), eyeOver(layout, 0.5)))).toBeUndefined();
  });
});

describe('poses', () => {
  const next = {
    ...GAME,
    daleks: [dalek(1, 2, 5)],
    events: [{ kind: 'destroyed', id: 2, at: { x: 5, y: 8 }, by: 'rock' }],
  };

  test('Daleks face the Doctor', () => {
    const { daleks } = posesOf(GAME);
    expect([daleks.get(1).turn, daleks.get(2).turn]).toEqual([Math.PI / 2, Math.PI]);
  });

  test('a Dalek glides, and a doomed one reaches its square whole before it goes', () => {
    const transition = new Transition(posesOf(GAME), next);
    expect(transition.at(GLIDE_MS / 2).daleks.get(1).x).toBe(1.5);
    expect(transition.at(GLIDE_MS).daleks.get(2)).toMatchObject(
      posesOf({ ...GAME, daleks: [dalek(2, 5, 8)] }).daleks.get(2),
    );
    expect(transition.at(transition.milliseconds)).toEqual(posesOf(next));
  });

  test('a new turn takes over from where the pieces are', () => {
    const midway = new Transition(posesOf(GAME), next).at(GLIDE_MS / 2);
    const transition = new Transition(midway, { ...GAME, daleks: [dalek(1, 3, 5)] });
    expect([0, GLIDE_MS].map((time) => transition.at(time).daleks.get(1).x)).toEqual([1.5, 3]);
  });

  test('a jump never shows the Doctor between its ends', () => {
    const at = { x: 9, y: 0 };
    const jump = new Transition(posesOf(GAME), {
      ...GAME,
      doctor: at,
      events: [{ kind: 'jump', from: GAME.doctor, at }],
    });
    const columns = Array.from({ length: jump.milliseconds }, (_, time) => jump.at(time).doctor.x);
    expect([...new Set(columns)]).toEqual([5, 9]);
  });
});

test('marks add to the ground, and those off the board do not wrap round', () => {
  const marks = {
    threatened: [
      { x: 0, y: 0 },
      { x: 2, y: 0 },
    ],
    safe: [{ x: 1, y: 1 }],
    hint: { x: 1, y: 1 },
  };
  const flags = flagsOf({ width: 2, height: 2, ground: '~^..' }, marks);
  expect([...flags]).toEqual([FLAGS.water | FLAGS.threatened, FLAGS.cliff, 0, FLAGS.safe | FLAGS.hint]);
});

test('the figures stand on the ground', () => {
  for (const model of [dalekModel(true), dalekModel(false), doctorModel()]) {
    model.computeBoundingBox();
    expect(model.boundingBox.min.y).toBeCloseTo(0, 5);
  }
});
