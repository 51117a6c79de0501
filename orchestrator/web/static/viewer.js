// The viewer: what is shown, and the mouse and keys that change it.

import { drawFront, drawSlice, drawStrip, sliceNear } from "./drawing.js";
import { caption, showAnswer, showStripLegend, showVerdicts } from "./findings.js";
import { call, find, showProblem } from "./shared.js";
import { bitmapAt, Stack } from "./stack.js";
import { Grading } from "./verdict.js";

const PLAIN = { zoom: 1, x: 0, y: 0, brightness: 1, contrast: 1 };
const WHEEL_STEP = 40;
const view = JSON.parse(find("#view").textContent);
const look = { ...PLAIN, lines: true, lesions: true, evidence: false, ...JSON.parse(localStorage.layers ?? "{}") };
const stack = new Stack(view, redraw);
const grading = new Grading(stack);
const fronts = {};
let other = null;
let drawDue = false;

const within = (value, least, most) => Math.min(Math.max(value, least), most);

function redraw() {
  if (!drawDue) requestAnimationFrame(draw);
  drawDue = true;
}

function draw() {
  drawDue = false;
  for (const [pane, shown] of [["#present", stack], ["#earlier", other]]) {
    if (!shown) continue;
    drawSlice(find(`${pane} canvas`), shown, look);
    const text = caption(shown, Boolean(other));
    if (find(`${pane} figcaption`).textContent !== text) find(`${pane} figcaption`).textContent = text;
  }
  drawStrip(find("#strip"), stack);
  for (const [name, image] of Object.entries(fronts)) drawFront(find(`#${name}`), image, stack, name === "map");
  for (const layer of ["lines", "lesions", "evidence"]) {
    const button = find(`[data-layer=${layer}]`);
    const has = layer === "evidence" || stack.overlays.size > 0;
    if (button) Object.assign(button, { ariaPressed: `${look[layer] && has}`, disabled: !has });
    // It keeps its room, or the scan would jump.
    find(`[data-legend=${layer}]`).style.visibility = button && has && look[layer] ? "" : "hidden";
  }
  for (const name of ["brightness", "contrast"]) find(`#${name}`).value = look[name];
  showVerdicts(stack);
}

function goTo(at) {
  stack.at = within(Math.round(at), 0, view.slices.length - 1);
  if (other) {
    const [ax, ay, bx, by] = stack.slice.ends;
    // A quarter of the way along, as radial scans share their middle.
    other.at = sliceNear(other.view, ax + (bx - ax) / 4, ay + (by - ay) / 4);
  }
  redraw();
}

// With results, it opens on the slice that speaks most for the volume's disease.
function firstSlice() {
  const called = view.result?.predicted;
  const middle = (view.slices.length - 1) / 2;
  const merits = view.slices.map(({ result, readable }, at) => {
    const chance = called === view.healthy ? 0 : (result?.probabilities?.[called] ?? 0);
    return readable + chance - (0.1 * Math.abs(at - middle)) / (middle + 1);
  });
  return merits.indexOf(Math.max(...merits));
}

function change(values) {
  Object.assign(look, values);
  look.brightness = within(look.brightness, 0.3, 2.5);
  look.contrast = within(look.contrast, 0.4, 2.5);
  redraw();
}

function zoomBy(factor, x = 0, y = 0) {
  const zoom = within(look.zoom * factor, 0.5, 20);
  const grown = zoom / look.zoom;
  change({ zoom, x: x + (look.x - x) * grown, y: y + (look.y - y) * grown });
}

function switchLayer(layer) {
  if (view.hidden) return;
  change({ [layer]: !look[layer] });
  localStorage.layers = JSON.stringify(look, ["lines", "lesions", "evidence"]);
  loadEvidence();
}

function loadEvidence() {
  if (look.evidence) [stack, other].forEach((each) => each?.load("evidence"));
}

async function showBeside(volume) {
  const names = new URLSearchParams(location.search).get("names") ?? "false";
  other = volume ? new Stack(await call("GET", `/api/volumes/${volume}?names=${names}`), redraw) : null;
  find("#earlier").hidden = !other;
  showAnswer(view, other?.view);
  goTo(stack.at);
  await Promise.all([other?.load("image"), other?.loadOverlays()]);
  loadEvidence();
}

function nextVisit() {
  const choice = find("#visit");
  if (!choice) return;
  choice.selectedIndex = (choice.selectedIndex + 1) % choice.length;
  choice.onchange();
}

const KEYS = {
  arrowdown: () => goTo(stack.at + 1),
  arrowright: () => goTo(stack.at + 1),
  arrowup: () => goTo(stack.at - 1),
  arrowleft: () => goTo(stack.at - 1),
  pagedown: () => goTo(stack.at + 10),
  pageup: () => goTo(stack.at - 10),
  home: () => goTo(0),
  end: () => goTo(Infinity),
  "+": () => zoomBy(1.25),
  "=": () => zoomBy(1.25),
  "-": () => zoomBy(0.8),
  "]": () => change({ brightness: look.brightness + 0.1 }),
  "[": () => change({ brightness: look.brightness - 0.1 }),
  ".": () => change({ contrast: look.contrast + 0.1 }),
  ",": () => change({ contrast: look.contrast - 0.1 }),
  r: () => change(PLAIN),
  l: () => switchLayer("lines"),
  f: () => switchLayer("lesions"),
  e: () => switchLayer("evidence"),
  v: nextVisit,
  s: () => grading.switchLevel(),
  n: () => grading.openNext(),
  c: () => find("#comment").focus(),
  w: () => find("#back").click(),
};
const PANS = { arrowdown: [0, -40], arrowup: [0, 40], arrowleft: [40, 0], arrowright: [-40, 0] };

document.onkeydown = (event) => {
  const key = event.key.toLowerCase();
  const field = event.target.closest("textarea, select, input");
  if (field && (key === "escape" || (key === "enter" && field.id === "comment" && !event.shiftKey))) field.blur();
  else if (field && (field.type !== "range" || key.length > 1)) return;
  else if (event.metaKey || event.ctrlKey !== event.altKey) return; // both at once are AltGr
  else if (event.shiftKey && PANS[key]) change({ x: look.x + PANS[key][0], y: look.y + PANS[key][1] });
  else if (KEYS[key]) KEYS[key]();
  else if (grading.keys.has(key) && !event.repeat) grading.give(grading.keys.get(key));
  else return;
  event.preventDefault();
};

let wheeled = 0;
for (const canvas of document.querySelectorAll("#panes canvas")) {
  canvas.onwheel = (event) => {
    event.preventDefault();
    if (event.ctrlKey || view.slices.length === 1) {
      const [x, y] = [event.offsetX - canvas.clientWidth / 2, event.offsetY - canvas.clientHeight / 2];
      return zoomBy(Math.exp(-within(event.deltaY, -100, 100) / 400), x, y);
    }
    wheeled += event.deltaY * (event.deltaMode ? WHEEL_STEP : 1);
    if (Math.abs(wheeled) < WHEEL_STEP) return;
    goTo(stack.at + Math.sign(wheeled));
    wheeled = 0;
  };
  canvas.onpointerdown = (event) => canvas.setPointerCapture(event.pointerId);
  canvas.onpointermove = (event) => {
    if (event.buttons === 1) change({ x: look.x + event.movementX, y: look.y + event.movementY });
  };
  new ResizeObserver(redraw).observe(canvas);
}

// A click or a drag there chooses a slice, from the place as shares of the width and height.
function choosesSlice(canvas, sliceAt) {
  canvas.onpointerdown = canvas.onpointermove = ({ buttons, offsetX, offsetY }) => {
    if (buttons === 1) goTo(sliceAt(offsetX / canvas.clientWidth, offsetY / canvas.clientHeight));
  };
}

async function loadFront(name) {
  if (!find(`#${name}`)) return;
  choosesSlice(find(`#${name}`), (x, y) => sliceNear(view, x, y));
  fronts[name] = await bitmapAt(`/api/volumes/${view.volume}/${name}?run=${view.run}`);
  redraw();
}

choosesSlice(find("#strip"), (x) => x * view.slices.length - 0.5);
for (const button of document.querySelectorAll("[data-layer]")) button.onclick = () => switchLayer(button.dataset.layer);
for (const name of ["brightness", "contrast"]) find(`#${name}`).oninput = ({ target }) => change({ [name]: +target.value });
find("#reset").onclick = KEYS.r;
if (find("#visit")) find("#visit").onchange = () => showBeside(find("#visit").value).catch(showProblem);
goTo(firstSlice());
showAnswer(view);
showStripLegend(view);
if (find("#crop")) find("#crop").src = `/api/scans/${stack.slice.scan}/crop?run=${view.run}`;
await stack.loadNearest("image");
await Promise.all([stack.load("image"), stack.loadOverlays(), loadFront("map"), loadFront("en-face")]).catch(showProblem);
loadEvidence();
document.body.dataset.loaded = "true";
