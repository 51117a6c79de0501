// The viewer's words: what the model found, and what graders have said.

import { colourOf } from "./drawing.js";
import { find, make, table } from "./shared.js";

const FIGURES = [
  ["Central thickness", ["thickness_C0_um", "thickness_centre_um", "thickness_centre_px"]],
  ["Volume", ["volume_mm3"]],
  ...[["Intraretinal fluid", "irf"], ["Subretinal fluid", "srf"], ["Drusen", "drusen"]].map(([title, name]) => [
    title,
    [`${name}_nl`, `${name}_px`],
  ]),
];
const UNITS = { um: "µm", mm3: "mm³", nl: "nl", px: "px" };

const answer = ({ predicted, confidence }) => `${predicted}${confidence === null ? "" : ` ${confidence.toFixed(2)}`}`;

function figure(measurements, names) {
  const name = names.find((each) => each in measurements);
  const unit = name?.split("_").at(-1);
  return name && `${measurements[name].toFixed(unit === "mm3" ? 2 : 0)} ${UNITS[unit]}`;
}

export function showAnswer(view, other) {
  const { result } = view;
  if (!result) return find("#answer div").replaceChildren(make("p", { className: "quiet" }, "Hidden until your verdict."));
  const visits = [other, view].filter((each) => each?.result);
  const rows = FIGURES.map(([title, names]) => [title, ...visits.map((each) => figure(each.result.measurements, names))]);
  const heading = visits.length > 1 && ["", ...visits.map((each) => each.date ?? `V${each.volume}`)];
  find("#answer div").replaceChildren(
    make("p", {}, make("strong", {}, answer(result))),
    make("p", { className: "marked" }, result.review),
    table(heading, rows.filter(([, ...cells]) => cells.some(Boolean))),
    make("p", { className: "quiet" }, result.measurement_review),
  );
}

export function showStripLegend(view) {
  const called = view.classes.filter((name) => view.slices.some(({ result }) => result?.predicted === name));
  if (view.slices.length < 2 || !called.length) return;
  for (const name of called) {
    const swatch = make("i");
    swatch.style.background = colourOf(view, name);
    find("#strip-legend").append(swatch, name);
  }
  find("#strip-legend").append("  ▲ marked  ● graded");
}

export function caption({ view, slice, at }, withVisit) {
  const parts = [
    withVisit && (view.date ?? view.name),
    view.slices.length > 1 && `${at + 1} of ${view.slices.length}`,
    slice.name,
    slice.failure ? `failed: ${slice.failure}` : slice.result && answer(slice.result),
    slice.result?.review && `▲ ${slice.result.review}`,
  ];
  return parts.filter(Boolean).join(" · ");
}

export function showVerdicts({ view, slice }) {
  const item = (of) => ({ label, grader, given, comment }) =>
    make("li", {}, of, make("strong", {}, label), make("span", { className: "quiet" }, ` ${grader}, ${given.slice(0, 10)} `), comment);
  find("#given").replaceChildren(...view.verdicts.map(item("")), ...slice.verdicts.map(item("This slice: ")));
}
