/** The server's side of a staged table. It runs before the page's own scripts. */
// biome-ignore lint/correctness/noUnusedVariables: staging.py calls it
function stage({ greeting, answers, settings }) {
  for (const [name, value] of Object.entries(settings))
    localStorage.setItem(`ohhell.${name}`, JSON.stringify(value));

  // Unlike a timer, a channel is not stopped with the page's clock.
  const { port1, port2 } = new MessageChannel();
  const tasks = [];
  port1.onmessage = () => tasks.shift()();
  const later = (task) =>
    new Promise((resolve) => {
      tasks.push(resolve);
      port2.postMessage(null);
    }).then(task);

  const staged = { greeting, fetched: [], socket: null };
  window.staged = staged;
  staged.sent = () => JSON.parse(localStorage.stagedSent ?? "[]");

  window.WebSocket = class {
    constructor() {
      staged.socket = this;
      for (const message of staged.greeting) this.hear(message);
    }

    hear(message) {
      return later(() => this.onmessage?.({ data: JSON.stringify(message) }));
    }

    hangUp(code) {
      return later(() => this.onclose?.({ code }));
    }

    send(text) {
      const message = JSON.parse(text);
      if (message.type === "ping") this.hear({ type: "pong" });
      else localStorage.stagedSent = JSON.stringify([...staged.sent(), message]);
    }

    close() {}
  };

  const { fetch } = window;
  window.fetch = async (address, options) => {
    const route = `${address}`.split("/").at(-1);
    if (!(route in answers)) return fetch(address, options);
    staged.fetched.push(route);
    return Response.json(answers[route]);
  };
}
