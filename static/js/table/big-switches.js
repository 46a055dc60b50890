/** The switches for people who cannot easily see the table. */

import { settingSwitch } from "../lib/appearance.js";
import { wantsBigCards } from "../lib/big-cards.js";
import { switchField } from "../lib/fields.js";
import { gettext } from "../lib/i18n.js";
import { localVoice, whenVoiceLoads } from "./voice.js";

function speakSwitch() {
  const label = gettext("Speak the play aloud");
  if (localVoice()) return settingSwitch("speak", label);
  const hint = gettext("This device has no offline voice for this language.");
  const disabled = switchField(label, () => {}, hint);
  disabled.querySelector("input")?.setAttribute("disabled", "");
  whenVoiceLoads(() => disabled.replaceWith(settingSwitch("speak", label)));
  return disabled;
}

export function bigSwitches() {
  const big = settingSwitch("bigCards", gettext("Big cards"));
  big.show(wantsBigCards());
  return [big, "speechSynthesis" in window && speakSwitch()];
}
