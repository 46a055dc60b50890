/** The parts that the first screen can do without. Each is fetched when it is first wanted. */

import { find } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toast, toastError } from "../lib/toast.js";

/** @import {RoomConnection} from "./connection.js" */
/** @import {Scene} from "../table/playback.js" */
/** @import {Status} from "../table/status.js" */

/** @param {unknown} error */
function report(error) {
  // Only a module that could not be fetched is a TypeError here.
  if (error instanceof TypeError)
    toast(gettext("That did not load. Reload the page to try again."));
  else toastError(error);
}

/**
 * @param {string} selector
 * @param {() => Promise<unknown>} open
 */
function onPress(selector, open) {
  let opening = false;
  find(selector).addEventListener("click", async () => {
    if (opening) return;
    opening = true;
    await open().catch(report);
    opening = false;
  });
}

/**
 * Mounts a panel the first time that it is needed.
 * @param {() => Promise<unknown>} mount
 */
function onceNeeded(mount) {
  let mounted = false;
  return (/** @type {boolean} */ needed) => {
    if (mounted || !needed) return;
    mounted = true;
    mount().catch(report);
  };
}

/**
 * @param {RoomConnection} room
 * @param {Status} status
 */
export function lazyPanels(room, status) {
  /** @type {Scene} */
  let scene;
  /** @type {((scene: Scene) => void)[]} */
  const loaded = [];
  const [hint, talk, sideSheet] = [find("#hint"), find("#talk"), find("#side-sheet")];

  /** @param {(scene: Scene) => void} render */
  function join(render) {
    loaded.push(render);
    render(scene);
  }

  async function askForHint() {
    const asked = scene.prompt?.id;
    if (asked === undefined) return status.tell(gettext("Ask for a hint when it is your turn."));
    status.tell(gettext("Thinking…"));
    const [{ showHint }, { openDialog }] = await Promise.all([
      import("../coach/hint.js"),
      import("../lib/dialog.js"),
    ]);
    /** @type {(choice: number | string, words: string, more?: Node) => void} */
    const show = (choice, words, more) => {
      const explain = more && (() => openDialog({ title: gettext("Hint"), body: more }));
      if (scene.prompt?.id !== asked) return;
      find(`button[data-choice="${choice}"]`).classList.add("suggested");
      status.advise(words, explain);
    };
    await showHint(room, { show });
  }

  onPress("#hint", askForHint);
  onPress("#open-sheet", async () => (await import("../table/score-sheet.js")).openSheet(room));
  onPress("#open-table", async () => (await import("./table-dialog.js")).openTableDialog(room));
  onPress("#open-menu", async () => (await import("../table/menu.js")).openMenu(() => scene));
  onPress("#open-last-trick", async () =>
    (await import("../table/last-trick.js")).openLastTrick(scene),
  );

  const needTalk = onceNeeded(async () => {
    (await import("./talk-button.js")).mountTalk(talk, room);
    talk.hidden = false;
  });
  const needRequests = onceNeeded(async () =>
    (await import("./seat-requests.js")).mountSeatRequests(find("#requests"), room),
  );
  const needFinale = onceNeeded(async () => join((await import("./game-over.js")).gameOver(room)));
  const needSideSheet = onceNeeded(async () =>
    join((await import("../table/score-sheet.js")).sheetIn(sideSheet)),
  );
  new ResizeObserver(() => needSideSheet(sideSheet.clientWidth > 0)).observe(sideSheet);

  return (/** @type {Scene} */ next) => {
    scene = next;
    const { you, seats, asking } = scene;
    hint.hidden = !scene.hints_allowed || you === null || scene.beat === "game-over";
    needTalk(seats.filter(({ player }) => player).length > 1 || room.presence.spectators > 0);
    needRequests(you === null || asking.length > 0 || seats.some(({ heir }) => heir));
    needFinale(scene.phase === "finished");
    for (const render of loaded) render(scene);
  };
}
