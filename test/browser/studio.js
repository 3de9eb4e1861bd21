// Drives the studio as a user does, and reads back only what a user can get at.
import { readFile } from 'node:fs/promises';
import { deflateSync, inflateSync } from 'node:zlib';
import { test as base, expect } from '@playwright/test';
import { decode } from 'fast-png';

export const SMALL = {
  version: 1,
  seed: 7,
  size: 129,
  seaLevel: 20,
  layers: [{ type: 'hills', count: 60, maxHeight: 200 }, { type: 'faults' }, { type: 'smooth' }],
};

export function hashOf(recipe) {
  return `#recipe=${deflateSync(JSON.stringify(recipe)).toString('base64url')}`;
}

export class Studio {
  constructor(page, url = process.env.STUDIO_URL) {
    this.page = page;
    this.url = url;
  }

  /** Loads the page afresh, on a link to `recipe` if there is one. */
  async open(recipe) {
    await this.page.goto('about:blank');
    await this.page.goto(this.url + (recipe ? hashOf(recipe) : ''));
    await this.ready();
  }

  async ready() {
    await expect(this.page.locator('body')).toHaveAttribute('data-state', 'ready', { timeout: 90_000 });
  }

  /** The recipe in the address bar. */
  async recipe() {
    const packed = new URLSearchParams(await this.page.evaluate(() => location.hash.slice(1))).get('recipe');
    return JSON.parse(inflateSync(Buffer.from(packed, 'base64url')).toString());
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  control(name) {
    return this.page.locator(`:is(#panel, #tool-settings) [data-name="${name}"]:visible`).first();
  }

  async type(name, text) {
    const input = this.control(name).locator('input');
    await input.fill(String(text));
    await input.press('Enter');
  }

  /** Drags a slider through `shares` of its length, calling `atEach` on the way. */
  async drag(name, shares, atEach = () => {}) {
    const slider = this.control(name).locator('.lil-slider');
    await slider.scrollIntoViewIfNeeded();
    const { x, y, width, height } = await slider.boundingBox();
    for (const [index, share] of shares.entries()) {
      await this.page.mouse.move(x + width * share, y + height / 2);
      if (index === 0) await this.page.mouse.down();
      await atEach();
    }
    await this.page.mouse.up();
  }

  /** A point of the view, by shares of its width and height. */
  async pointAt(across, down) {
    const { x, y, width, height } = await this.page.locator('#view').boundingBox();
    return [x + width * across, y + height * down];
  }

  async download(start = () => this.button('Download PNG').click()) {
    const [file] = await Promise.all([this.page.waitForEvent('download'), start()]);
    return { name: file.suggestedFilename(), bytes: await readFile(await file.path()) };
  }

  async drop(name, bytes) {
    const dataTransfer = await this.page.evaluateHandle(
      ([fileName, base64]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([Uint8Array.from(atob(base64), (c) => c.charCodeAt(0))], fileName));
        return transfer;
      },
      [name, Buffer.from(bytes).toString('base64')],
    );
    await this.page.dispatchEvent('#stage', 'drop', { dataTransfer });
  }

  minimap() {
    return this.page.locator('#minimap canvas').evaluate((canvas) => canvas.toDataURL());
  }

  /** The middle of the view, clear of what floats over it. */
  async picture() {
    expect(await this.page.evaluate(() => window.hasNoPixels), 'a picture needs `pixels: true`').toBeUndefined();
    await this.page.evaluate(() => new Promise(requestAnimationFrame));
    await expect(this.page.locator('#view')).toHaveAttribute('data-settled');
    const [[left, top], [right, bottom]] = [await this.pointAt(0.28, 0.25), await this.pointAt(0.8, 0.8)];
    return decode(await this.page.screenshot({ clip: { x: left, y: top, width: right - left, height: bottom - top } }));
  }

  /** The share of the view's pixels that now differ clearly from `before`. */
  async changeSince(before) {
    const { data, channels } = await this.picture();
    return shareOfPixels(before, (r, g, b, i) => {
      const at = i * channels;
      return Math.abs(r - data[at]) + Math.abs(g - data[at + 1]) + Math.abs(b - data[at + 2]) > 18;
    });
  }
}

export function shareOfPixels({ data, width, height, channels }, matches) {
  let count = 0;
  for (let i = 0; i < width * height; i++) {
    if (matches(data[i * channels], data[i * channels + 1], data[i * channels + 2], i)) count++;
  }
  return count / (width * height);
}

/** Runs `code` ahead of the terrain worker's own script. */
export function prefixTerrainWorker(page, code, options) {
  const serve = async (route) => {
    // The response of `route.fetch` dies with the page, which fails a test that ends while a worker is starting.
    const script = await (await fetch(route.request().url())).text();
    await route.fulfill({ contentType: 'text/javascript', body: code + script });
  };
  return page.route('**/terrain-*.js', serve, options);
}

export function withholdWebGl() {
  const { getContext } = HTMLCanvasElement.prototype;
  HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
    return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
  };
}

/** Everything is still uploaded, compiled and bound, but each draw call has no vertices. */
function withholdPixels() {
  window.hasNoPixels = true;
  const placesOfCounts = { drawArrays: 2, drawArraysInstanced: 2, drawElements: 1, drawElementsInstanced: 1 };
  for (const [name, place] of Object.entries(placesOfCounts)) {
    const draw = WebGL2RenderingContext.prototype[name];
    WebGL2RenderingContext.prototype[name] = function (...args) {
      draw.apply(this, args.with(place, 0));
    };
  }
}

/**
 * Gives each test a `studio`, and fails it on any error in the console.
 * Tests that do not look at the view set `webgl: false`, as drawing in software takes most of their time.
 * Those that need the scene but not its picture set `pixels: false`.
 */
export const test = base.extend({
  webgl: [true, { option: true }],
  pixels: [true, { option: true }],
  studio: async ({ page, context, webgl, pixels }, use) => {
    const errors = [];
    const allowedErrors = webgl ? undefined : /WebGL/;
    if (!webgl) await context.addInitScript(withholdWebGl);
    if (!pixels) await context.addInitScript(withholdPixels);
    page.on('pageerror', (error) => errors.push(error.message));
    page.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
    await use(new Studio(page));
    expect(errors.filter((error) => !allowedErrors?.test(error))).toEqual([]);
  },
});

export { expect };
