// Giving a verdict. It is sent again until the server has it, and only then does the page move on.

import { call, find, make, showProblem } from "./shared.js";

const RETRY_MILLISECONDS = 1000;

export class Grading {
  #busy = false;

  constructor(stack) {
    const { classes, other_labels: others } = stack.view;
    this.stack = stack;
    this.keys = new Map([...classes, ...others].slice(0, 9).map((label, at) => [`${at + 1}`, label]));
    this.keys.set("0", "ungradable");
    const keyOf = new Map([...this.keys].map(([key, label]) => [label, make("kbd", {}, key)]));
    for (const label of [...classes, ...others, "ungradable"]) {
      find("#labels").append(make("button", { onclick: () => this.give(label) }, keyOf.get(label), " ", label));
    }
    find("#other").onsubmit = (event) => {
      event.preventDefault();
      this.give(event.target.elements.label.value);
    };
    find("#skip").onclick = () => this.openNext();
    find("#of-slice")?.addEventListener("click", () => this.switchLevel());
    onbeforeunload = (event) => void (this.unsent && event.preventDefault());
    find("#saved").textContent = sessionStorage.saved ?? "";
    delete sessionStorage.saved;
  }

  get ofSlice() {
    return find("#of-slice")?.ariaPressed === "true";
  }

  switchLevel() {
    if (find("#of-slice")) find("#of-slice").ariaPressed = `${!this.ofSlice}`;
  }

  async give(label) {
    const { view, slice, layers } = this.stack;
    // A key that is pressed twice must not grade an eye that no one has seen.
    if (this.#busy || !layers.image.size) return;
    const ofSlice = this.ofSlice;
    const about = ofSlice ? { scan: slice.scan } : { volume: view.volume };
    const request = crypto.getRandomValues(new Uint32Array(4)).join("-");
    this.#busy = true;
    try {
      const given = await this.#send({ ...about, label, request, comment: find("#comment").value });
      const subject = ofSlice ? slice : view;
      subject.verdicts = [...subject.verdicts.filter(({ grader }) => grader !== given.grader), given];
      find("#comment").value = "";
      find("#saved").textContent = `Saved: ${ofSlice ? `S${slice.scan}` : `V${view.volume}`} is ${given.label}.`;
      this.stack.onchange();
      if (!ofSlice) {
        sessionStorage.saved = find("#saved").textContent;
        return await this.openNext();
      }
    } catch (error) {
      showProblem(error);
    }
    this.#busy = false;
  }

  async openNext() {
    const filters = new URLSearchParams(location.search);
    const wanted = new URLSearchParams(filters);
    if ((wanted.get("reading") ?? "all") === "all") wanted.set("reading", "unread");
    const next = await call("GET", `/api/worklist/after/${this.stack.view.volume}?${wanted}`).catch(() => null);
    location.assign(next ? `/volumes/${next.volume}?${filters}` : `/worklist?${filters}`);
  }

  async #send(verdict) {
    this.unsent = true;
    try {
      for (;;) {
        try {
          const given = await call("POST", "/api/verdicts", verdict);
          showProblem(null);
          return given;
        } catch (error) {
          if (![0, 401].includes(error.status) && error.status < 500) throw error;
          showProblem(Error(`not saved yet, and still trying: ${error.message}`));
          await new Promise((wake) => setTimeout(wake, RETRY_MILLISECONDS));
        }
      }
    } finally {
      this.unsent = false;
    }
  }
}
