// Drawing a slice with its layers, the strip of all slices, and the views from the front.

const LINES = ["#3c8cff", "#ff4632", "#f0e442"];
// Colour-blind readers can tell them apart. None is the orange of the evidence.
const DISEASES = ["#f0e442", "#ee99cc", "#56b4e9", "#009e73", "#ffffff", "#9d7be8"];
const HEALTHY = "#7f8b9b";
const ZONES = { C: [0, 0], S: [0, -1], I: [0, 1], N: [1, 0], T: [-1, 0] };

// Sizes a canvas to its place on the screen, and returns a pen that counts in CSS pixels.
function cleared(canvas) {
  const { clientWidth: width, clientHeight: height } = canvas;
  [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  return { pen, width, height };
}

function stroke(pen, points) {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.stroke();
}

export function colourOf(view, name) {
  const diseases = view.classes.filter((each) => each !== view.healthy);
  return name === view.healthy ? HEALTHY : DISEASES[diseases.indexOf(name) % DISEASES.length];
}

export function drawSlice(canvas, stack, look) {
  const { pen, width, height } = cleared(canvas);
  const image = stack.layers.image.get(stack.slice.scan);
  canvas.dataset.scan = image ? stack.slice.scan : "";
  if (!image) return;
  const scale = look.zoom * Math.min(width / image.width, height / image.height);
  pen.translate(width / 2 + look.x, height / 2 + look.y);
  pen.scale(scale, scale);
  pen.translate(-image.width / 2, -image.height / 2);
  if (look.brightness !== 1 || look.contrast !== 1) {
    pen.filter = `brightness(${look.brightness}) contrast(${look.contrast})`;
  }
  pen.drawImage(image, 0, 0);
  pen.filter = "none";
  const evidence = look.evidence && stack.layers.evidence.get(stack.slice.scan);
  if (evidence) pen.drawImage(evidence, 0, 0, image.width, image.height);
  const overlay = stack.overlays.get(stack.slice.scan);
  if (look.lesions && overlay?.lesions) pen.drawImage(overlay.lesions, overlay.corner[1], overlay.corner[0]);
  if (look.lines && overlay) drawLines(pen, overlay, image.width, 1 / scale);
}

function drawLines(pen, { lines, sure }, width, pixel) {
  pen.lineWidth = 1.4 * pixel;
  lines.forEach((rows, line) => {
    const points = rows.map((row, knot) => [((knot + 0.5) * width) / rows.length, row + 0.5]);
    pen.strokeStyle = LINES[line];
    for (let start = 0, knot = 1; knot <= rows.length; knot++) {
      if (sure[line][knot] === sure[line][start]) continue;
      pen.setLineDash(sure[line][start] ? [] : [2 * pixel, 6 * pixel]);
      stroke(pen, points.slice(start, knot + 1));
      start = knot;
    }
  });
}

// A bar is as high as the chance of disease; with no healthy class, as the confidence.
export function drawStrip(canvas, { view, at }) {
  const { pen, width, height } = cleared(canvas);
  const step = width / view.slices.length;
  view.slices.forEach(({ result, verdicts, failure }, number) => {
    const left = number * step;
    const bar = (colour, top, tall) => {
      pen.fillStyle = colour;
      pen.fillRect(left, top, Math.max(step - 1, 1), tall);
    };
    bar(failure ? "#000" : "#1c2128", 0, height);
    if (result) {
      const healthy = result.probabilities?.[view.healthy];
      const share = healthy === undefined ? (result.confidence ?? 1) : 1 - healthy;
      const tall = 3 + (height - 15) * share;
      bar(colourOf(view, result.predicted), height - tall, tall);
    }
    pen.fillStyle = "#e2e6ec";
    pen.font = "9px sans-serif";
    pen.textAlign = "center";
    pen.fillText(verdicts.length ? "●" : result?.review ? "▲" : "", left + step / 2, 9);
  });
  pen.strokeStyle = "#fff";
  pen.lineWidth = 2;
  pen.strokeRect(at * step, 1, Math.max(step - 1, 2), height - 2);
}

export function drawFront(canvas, image, { view, slice }, withGrid) {
  const { pen, width, height } = cleared(canvas);
  if (!image) return;
  pen.drawImage(image, 0, 0, width, height);
  const [x, y, endX, endY] = slice.ends;
  for (const [colour, thick] of [["#000a", 3.5], ["#fff", 1.5]]) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: thick });
    stroke(pen, [[x * width, y * height], [endX * width, endY * height]]);
  }
  if (withGrid) drawGrid(pen, width, view);
}

function drawGrid(pen, side, view) {
  const mm = side / view.map_width_mm;
  pen.translate(side / 2, side / 2);
  Object.assign(pen, { strokeStyle: "#fff9", lineWidth: 1 });
  for (const radius of [0.5, 1.5, 3]) {
    pen.beginPath();
    pen.arc(0, 0, radius * mm, 0, 2 * Math.PI);
    pen.stroke();
  }
  for (const [x, y] of [[1, 1], [1, -1], [-1, 1], [-1, -1]]) {
    stroke(pen, [0.5, 3].map((radius) => [x, y].map((sign) => sign * radius * mm * Math.SQRT1_2)));
  }
  Object.assign(pen, { strokeStyle: "#000c", fillStyle: "#fff", lineWidth: 3, lineJoin: "round" });
  Object.assign(pen, { textAlign: "center", textBaseline: "middle", font: `${Math.max(0.42 * mm, 9)}px sans-serif` });
  for (const [name, value] of Object.entries(view.result.measurements)) {
    const [, letter, ring] = name.match(/^thickness_([CSINT])(\d)_um$/) ?? [];
    if (!letter) continue;
    const [x, y] = ZONES[letter].map((sign) => sign * [0, 1.02, 2.25][ring] * mm);
    const place = [Math.round(value), view.side === "OS" ? -x : x, y];
    pen.strokeText(...place);
    pen.fillText(...place);
  }
}

// Returns the slice that passes nearest to a place in a view from the front.
export function sliceNear(view, x, y) {
  const distances = view.slices.map(({ ends: [ax, ay, bx, by] }) =>
    Math.abs((bx - ax) * (ay - y) - (ax - x) * (by - ay)) / Math.hypot(bx - ax, by - ay));
  return distances.indexOf(Math.min(...distances));
}
