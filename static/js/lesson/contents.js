/** The lesson's first page: the cards, and the list of steps. */

import { onPress } from "../lib/actions.js";
import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { listenForDeal, waitingTable } from "./call-back.js";
import { afterLesson, openStep, stepsDone } from "./course.js";

const steps = [...document.querySelectorAll("[data-step]")];
const after = afterLesson();

/** The step after the furthest one passed, so that a skipped step is not asked for again. */
function nextAction() {
  const step = Math.max(0, ...stepsDone()) + 1;
  if (step > steps.length) return after;
  const label = step === 1 ? gettext("Start") : gettext("Carry on with step %(step)s", { step });
  return { label, act: () => openStep(step) };
}

function showProgress() {
  find("#carry-on").textContent = nextAction().label;
  steps.forEach((step, index) => {
    find(".good", step).hidden = !stepsDone().includes(index + 1);
  });
}

showProgress();
addEventListener("pageshow", showProgress);
onPress("#carry-on", () => nextAction().act());
onPress("[data-step]", ({ dataset }) => openStep(Number(dataset.step)));
onPress("#skip", after.act);

if (waitingTable) {
  find("#skip").textContent = after.label;
  find("#lesson-note").append(" ", gettext("We will call you back when your game starts."));
  // The rules page would not call them back.
  find(".lesson a[href='/rules']").hidden = true;
}
listenForDeal();
