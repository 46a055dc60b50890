/** boardgame.io with its default in-memory store: four players take turns at adding to a count. */

import boardgame from "boardgame.io/dist/cjs/server.js";

const counter = {
  name: "counter",
  setup: () => ({ count: 0 }),
  moves: {
    add: ({ G }) => {
      G.count += 1;
    },
  },
  turn: { minMoves: 1, maxMoves: 1 },
};

const address = { host: "127.0.0.1", port: Number(process.argv[2]) };
boardgame.Server({ games: [counter], origins: [] }).run({ port: address });
