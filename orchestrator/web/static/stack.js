// A volume's images and overlays. All are fetched ahead, so that scrolling waits for nothing.

import { call, fetched, inTurns, showProblem } from "./shared.js";

export const bitmapAt = async (path) => createImageBitmap(await (await fetched(path)).blob());

export class Stack {
  layers = { image: new Map(), evidence: new Map() };
  overlays = new Map();
  #asked = new Set();

  constructor(view, onchange) {
    Object.assign(this, { view, onchange, at: 0 });
  }

  get slice() {
    return this.view.slices[this.at];
  }

  // The nearest slice that is still missing goes first, wherever the reader has scrolled to.
  load(layer) {
    return inTurns(this.#nearestMissing(layer), 3, (scan) => this.#fetch(layer, scan));
  }

  loadNearest(layer) {
    return this.#fetch(layer, this.#nearestMissing(layer).next().value);
  }

  async loadOverlays() {
    if (this.view.hidden || this.view.kind !== "B-scan") return;
    const overlays = await call("GET", `/api/volumes/${this.view.volume}/overlays?run=${this.view.run}`);
    await inTurns(overlays, 8, async (overlay) => {
      const bytes = overlay.lesions && Uint8Array.from(atob(overlay.lesions), (c) => c.charCodeAt(0));
      this.overlays.set(overlay.scan, { ...overlay, lesions: bytes && (await createImageBitmap(new Blob([bytes]))) });
    });
    this.onchange();
  }

  *#nearestMissing(layer) {
    for (;;) {
      const missing = this.view.slices
        .map((slice, at) => ({ ...slice, distance: Math.abs(at - this.at) }))
        .filter((slice) => slice.readable && (layer === "image" || slice.result))
        .filter((slice) => !this.#asked.has(`${layer} ${slice.scan}`));
      if (!missing.length) return;
      yield missing.reduce((best, slice) => (slice.distance < best.distance ? slice : best)).scan;
    }
  }

  async #fetch(layer, scan) {
    if (!scan) return;
    this.#asked.add(`${layer} ${scan}`);
    try {
      this.layers[layer].set(scan, await bitmapAt(`/api/scans/${scan}/${layer}?run=${this.view.run}`));
      this.onchange();
    } catch (error) {
      showProblem(error);
    }
  }
}
