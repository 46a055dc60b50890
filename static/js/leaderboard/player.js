/** The chart of a player's dailies. */

import { lineChart } from "../lib/chart.js";
import { find } from "../lib/dom.js";

const figures = find("#history");
figures.after(lineChart(JSON.parse(figures.textContent ?? "")));
