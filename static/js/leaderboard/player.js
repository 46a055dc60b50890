/** The charts of a player's skill and of their dailies. */

import { lineChart } from "../lib/chart.js";

for (const figures of document.querySelectorAll("#skill-history, #history")) {
  figures.after(lineChart(JSON.parse(figures.textContent ?? "")));
}
