/** The page of public tables. */

import { api } from "../lib/api.js";
import "../lib/river.js";
import { enterRoom, onPress } from "./actions.js";
import { keepLive } from "./live.js";

const refresh = keepLive();

onPress("#quick-match", async () => enterRoom(await api("POST", "/api/v1/quick-match")));

onPress("#open-public", async () =>
  enterRoom(await api("POST", "/api/v1/rooms", { options: { public: true } })),
);

onPress("[data-sit]", (button) =>
  api("POST", `/api/v1/rooms/${button.dataset.sit}/seat`).then(enterRoom).finally(refresh),
);
