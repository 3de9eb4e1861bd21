/**
 * For `page.addInitScript`: notes each terrain as it reaches the main thread, in `window.arrivals` and `window.lastHeights`.
 * An arrival has the time at which its worker was `asked` for it.
 */
export function watchSurfaces() {
  window.arrivals = [];
  window.Worker = class extends Worker {
    #asked = new Map();

    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        const asked = this.#asked.get(data.id);
        this.#asked.delete(data.id);
        const surface = data.value?.value?.surface;
        if (!surface) return;
        window.lastHeights = surface.heights;
        window.arrivals = [...window.arrivals.slice(-99), { asked, at: performance.now(), width: surface.width }];
      });
    }

    postMessage(message, transferred) {
      this.#asked.set(message.id, performance.now());
      super.postMessage(message, transferred);
    }
  };
}
