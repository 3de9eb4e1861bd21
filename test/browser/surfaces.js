/** For `page.addInitScript`: notes each terrain as it reaches the main thread, in `window.arrivals` and `window.lastHeights`. */
export function watchSurfaces() {
  window.arrivals = [];
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener('message', ({ data }) => {
        const surface = data.value?.value?.surface;
        if (!surface) return;
        window.lastHeights = surface.heights;
        window.arrivals = [...window.arrivals.slice(-99), { at: performance.now(), width: surface.width }];
      });
    }
  };
}
