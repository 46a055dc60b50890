/** The line above the hand: whose turn it is, or whatever matters more just now. */

import { el, find } from "../lib/dom.js";
import { explainsTricks } from "../lib/first-games.js";
import { gettext } from "../lib/i18n.js";
import { redraw } from "../lib/redraw.js";
import { getSetting, setSetting } from "../lib/settings.js";
import { naming, takeovers } from "./changes.js";
import { say } from "./narrator.js";
import { isHost } from "./state.js";
import { nextTip } from "./tips.js";
import { whyWon } from "./why-won.js";
import { turnLine } from "./words.js";

/** @import {RoomConnection} from "../room/connection.js" */
/** @import {Scene} from "./playback.js" */

/**
 * @typedef {object} StatusLine
 * @property {string} [lead] A few words, set large.
 * @property {string | null} [words]
 * @property {"turn" | "bad" | "advice" | "quiet" | "guide"} [tone]
 * @property {{label: string, act: () => void}} [action]
 */

const REMARK_MS = 5000;

export class Status {
  #room;
  #guide;
  #scene = /** @type {Scene} */ ({});
  /** @type {StatusLine | null} Shown for a few seconds. */
  #remark = null;
  /** @type {StatusLine | null} Shown until the prompt is answered. */
  #advice = null;
  /** @type {StatusLine} */
  #line = {};
  /** @type {string | null} Shown for a few seconds, under whose turn it is. */
  #news = null;
  /** @type {{prompt?: number, words?: string}} */
  #tip = {};
  /** @type {StatusLine | undefined} */
  #offer;
  #timer = 0;
  #newsTimer = 0;
  #button = find("#status-action");

  /**
   * @param {RoomConnection} room
   * @param {(scene: Scene) => StatusLine} [guide] Takes the place of the usual line and its tips.
   */
  constructor(room, guide) {
    this.#guide = guide;
    this.#room = room;
    this.#button.addEventListener("click", () => this.#line.action?.act());
  }

  /** @param {Scene} scene */
  show(scene) {
    if (scene.prompt?.id !== this.#scene.prompt?.id) this.#remark = this.#advice = null;
    const news = this.#scene.seats
      ? [...takeovers(this.#scene, scene), ...naming(this.#scene, scene)]
      : [];
    this.#scene = scene;
    if (news.length) {
      this.#news = news.join(" ");
      clearTimeout(this.#newsTimer);
      this.#newsTimer = setTimeout(() => {
        this.#news = null;
        this.#draw();
      }, REMARK_MS);
    }
    this.#draw();
  }

  /**
   * @param {string} words
   * @param {"bad"} [tone]
   */
  tell(words, tone) {
    this.#remark = { words, tone: tone ?? "advice" };
    say(words);
    this.#draw();
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#remark = null;
      this.#draw();
    }, REMARK_MS);
  }

  /**
   * @param {string} words
   * @param {() => void} explain
   */
  advise(words, explain) {
    const action = { label: gettext("Why?"), act: explain };
    this.#remark = null;
    this.#advice = { words, tone: "advice", action };
    say(words);
    this.#draw();
  }

  /** @param {StatusLine} [line] Something to do while it is not this player's turn. */
  offer(line) {
    this.#offer = line;
    this.#draw();
  }

  /** @param {number | string} choice A bid or card that may not be chosen now. */
  whyNot(choice) {
    const { prompt, round } = this.#scene;
    const first =
      prompt?.kind === "trump" ? gettext("Name trump first.") : gettext("Choose your bid first.");
    const unavailable =
      typeof choice === "number"
        ? gettext("Bid from 0 to %(cards)s.", { cards: round.cards })
        : first;
    if (prompt) this.tell(prompt.refused[choice] ?? unavailable, "bad");
    else if (this.#scene.paused) this.tell(gettext("The game is paused."));
    else if (!this.#scene.trick.some(([seat]) => seat === this.#scene.you))
      this.tell(gettext("It is not your turn yet."));
  }

  /** @returns {StatusLine | null} */
  #interruption() {
    const [room, { paused, you, seats }] = [this.#room, this.#scene];
    if (!room.online) return { words: gettext("Reconnecting…"), tone: "quiet" };
    if (paused) {
      const act = () => room.send({ type: "pause", paused: false });
      const action = isHost(this.#scene) ? { label: gettext("Resume"), act } : undefined;
      return { lead: gettext("The game is paused"), action };
    }
    if (you === null || !seats[you]?.stand_in) return null;
    const action = { label: gettext("I'm back"), act: () => room.send({ type: "back" }) };
    return { words: gettext("A CPU is playing for you."), action };
  }

  /** Each tip is given once on a device, and stays up for the whole of its turn. */
  #tipForTurn() {
    const prompt = this.#scene.prompt?.id;
    if (prompt === this.#tip.prompt) return this.#tip.words;
    const given = getSetting("tipsGiven") ?? [];
    const tip = nextTip(this.#scene, given);
    this.#tip = { prompt, words: tip?.words };
    if (!tip) return;
    setSetting("tipsGiven", [...given, tip.name]);
    say(tip.words);
    return tip.words;
  }

  #whyWon() {
    const { winner, round, rules } = this.#scene;
    const trick = winner !== null && explainsTricks() && round.last_trick;
    return trick ? whyWon(trick, rules.deck) : null;
  }

  /** @returns {StatusLine} */
  #usualLine() {
    if (this.#guide) return this.#guide(this.#scene);
    const usual = { ...turnLine(this.#scene), ...(this.#scene.prompt ? {} : this.#offer) };
    // A tip is given only once, so it waits until the reason for the last trick has gone.
    const note = this.#whyWon() ?? this.#tipForTurn();
    return { ...usual, words: this.#news ?? note ?? usual.words };
  }

  #draw() {
    const usual = this.#usualLine();
    const line = this.#interruption() ?? this.#remark ?? this.#advice ?? usual;
    const { lead, words, tone, action } = line;
    const text = find("#status");
    this.#line = line;
    text.className = tone ?? "";
    redraw(text, [lead, words], () => [
      lead && el("b", {}, lead),
      " ",
      words && el("span", {}, words),
    ]);
    this.#button.hidden = !action;
    this.#button.textContent = action?.label ?? "";
  }
}
