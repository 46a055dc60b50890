/** A small line chart, which carries its figures as a table for screen readers. */

import { el, fill, svg } from "./dom.js";
import { locale } from "./i18n.js";

const MARGIN = { top: 8, right: 8, bottom: 22, left: 36 };
const LEAST_LABEL_WIDTH = 22;

/** Lines differ by dash as well as by colour. */
const DASHES = ["none", "8 5", "1 5", "10 5 1 5", "4 5", "14 5", "1 4 1 9", "8 4 8 9"];

/**
 * @typedef {{name: string, values: (number | null)[], strong?: boolean, colour?: number}} Series
 * @typedef {{title: string, labels: (string | number)[], height?: number}} Frame
 * @typedef {{x: (index: number) => number, y: (value: number) => number}} Scale
 */

/**
 * Round figures that span the values and zero.
 * @param {number[]} values
 */
function gridValues(values) {
  const [low, high] = [Math.min(0, ...values), Math.max(1, ...values)];
  const rough = Math.max((high - low) / 5, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/**
 * @param {Frame} frame
 * @param {Series[]} series
 */
function figuresTable({ title, labels }, series) {
  const head = el(
    "tr",
    {},
    el("td"),
    series.map(({ name }) => el("th", { scope: "col" }, name)),
  );
  const rows = labels.map((label, index) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, label),
      series.map(({ values }) => el("td", {}, values[index]?.toLocaleString(locale))),
    ),
  );
  return el(
    "div",
    { class: "visually-hidden" },
    el("table", {}, el("caption", {}, title), head, rows),
  );
}

/**
 * Axes that are redrawn at their real width, so that the text keeps its size.
 * @param {Frame} frame
 * @param {Series[]} series
 * @param {(scale: Scale) => SVGElement[]} marks
 */
function chart(frame, series, marks) {
  const { labels, height = 200 } = frame;
  const grid = gridValues(series.flatMap(({ values }) => values.filter((value) => value !== null)));
  const [low, high] = [Math.min(...grid), Math.max(...grid)];
  const plot = svg("svg", { height, "aria-hidden": true });
  const figure = el("figure", { class: "chart" }, plot, figuresTable(frame, series));
  new ResizeObserver(() => {
    const right = figure.clientWidth - MARGIN.right;
    if (right <= MARGIN.left) return;
    const step = (right - MARGIN.left) / Math.max(labels.length, 1);
    const tall = height - MARGIN.top - MARGIN.bottom;
    /** @type {Scale} */
    const scale = {
      x: (index) => MARGIN.left + step * (index + 0.5),
      y: (value) => MARGIN.top + (tall * (high - value)) / (high - low),
    };
    const longest = Math.max(...labels.map((label) => `${label}`.length), 1);
    const every = Math.ceil(Math.max(LEAST_LABEL_WIDTH, longest * 7 + 10) / step);
    fill(
      plot,
      grid.flatMap((value) => [
        svg("path", {
          class: value ? "chart-rule" : "chart-rule zero",
          d: `M${MARGIN.left} ${scale.y(value)}H${right}`,
        }),
        svg("text", { x: MARGIN.left - 6, y: scale.y(value) + 4, "text-anchor": "end" }, value),
      ]),
      labels.map(
        (label, index) =>
          index % every === 0 &&
          svg("text", { x: scale.x(index), y: height - 4, "text-anchor": "middle" }, label),
      ),
      marks(scale),
    );
  }).observe(figure);
  return figure;
}

/**
 * @param {string} d
 * @param {Series} series
 * @param {number} index
 */
function line(d, { strong, colour }, index) {
  return svg("path", {
    class: strong ? "chart-line strong" : "chart-line",
    d,
    "data-series": colour ?? index % DASHES.length,
    "stroke-dasharray": strong ? "none" : DASHES[index % DASHES.length],
  });
}

/** @param {Frame & {series: Series[]}} options A null value is passed over. */
export function lineChart({ series, ...frame }) {
  const figure = chart(frame, series, ({ x, y }) =>
    series.flatMap((one, index) => {
      const points = one.values.flatMap((value, at) => (value === null ? [] : [[x(at), y(value)]]));
      const [cx, cy] = points.at(-1) ?? [];
      if (cx === undefined) return [];
      const end = svg("circle", {
        class: "chart-mark",
        cx,
        cy,
        r: 4,
        "data-series": one.colour ?? index % DASHES.length,
      });
      return [line(`M${points.join("L")}`, one, index), end];
    }),
  );
  if (series.length > 1) {
    const keys = series.map((one, index) =>
      el("span", {}, svg("svg", {}, line("M2 4h24", one, index)), one.name),
    );
    figure.append(el("div", { class: "chart-key", "aria-hidden": true }, keys));
  }
  return figure;
}
