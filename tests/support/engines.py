"""Firefox and WebKit from Debian's packages, which Playwright cannot drive.

Firefox is its own WebDriver BiDi server. WebKit has a classic WebDriver server, and needs a screen.
"""

import itertools
import json
import os
import signal
import subprocess
from contextlib import contextmanager, suppress

import httpx
from websockets.sync.client import connect

from tests.support.processes import PATIENCE, free_port, listening, program, wait_until

WIDTH, HEIGHT = 500, 800
# Firefox would otherwise call home, to see whether it is online and up to date.
_FIREFOX_PREFERENCES = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "dom.ipc.processPrelaunch.enabled": False,
}
_RECORD_ERRORS = """() => {
    if (sessionStorage.errors === undefined) sessionStorage.errors = "";
    const note = (event) => { sessionStorage.errors += `${event.message ?? event.reason}\\n`; };
    addEventListener("error", note);
    addEventListener("unhandledrejection", note);
}"""
_CENTRE_OF = """(selector) => {
    const element = document.querySelector(selector);
    element?.scrollIntoView({ block: "nearest" });
    const box = element?.getBoundingClientRect();
    if (!box?.width) return null;
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    return element.contains(document.elementFromPoint(x, y)) ? { x, y } : null;
}"""


class DriverError(Exception):
    pass


class Tab:
    """What a test does with a page. Each engine adds `_open`, `_run` and `_act`."""

    def goto(self, url):
        self._open(url)
        self.record_errors()

    def record_errors(self):
        """Neither driver reports script errors alike, so each page is told to note its own."""
        self.evaluate(_RECORD_ERRORS)

    @property
    def errors(self):
        return self.evaluate("() => sessionStorage.errors")

    def evaluate(self, function, argument=None):
        return json.loads(
            self._run(f"JSON.stringify(({function})({json.dumps(argument)}) ?? null)")
        )

    def wait_for(self, function, argument=None):
        def value():
            # A script fails while one page is giving way to the next.
            with suppress(DriverError):
                return self.evaluate(function, argument)

        return wait_until(value, f"{function} of {argument}")

    def has(self, selector):
        return self.evaluate("(selector) => !!document.querySelector(selector)", selector)

    def wait_for_selector(self, selector):
        self.wait_for("(selector) => !!document.querySelector(selector)", selector)

    def click(self, selector):
        """With the mouse, once the element is there and nothing covers it."""
        steps = [
            {"type": "pointerMove", **self.wait_for(_CENTRE_OF, selector)},
            {"type": "pointerDown", "button": 0},
            {"type": "pointerUp", "button": 0},
        ]
        self._act([{"type": "pointer", "id": "mouse", "actions": steps}])


class _FirefoxTab(Tab):
    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._command("session.new", capabilities={})
        self._context = self._command("browsingContext.create", type="tab")["context"]
        self._in_tab("browsingContext.setViewport", viewport={"width": WIDTH, "height": HEIGHT})

    def _command(self, method, **params):
        # With no subscription to events, the next message is the answer.
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(PATIENCE))
        if answer["type"] != "success" or answer["result"].get("type") == "exception":
            raise DriverError(answer)
        return answer["result"]

    def _in_tab(self, method, **params):
        return self._command(method, context=self._context, **params)

    def _open(self, url):
        self._in_tab("browsingContext.navigate", url=url, wait="complete")

    def _run(self, expression):
        script = {"expression": expression, "target": {"context": self._context}}
        return self._command("script.evaluate", awaitPromise=False, **script)["result"]["value"]

    def _act(self, actions):
        self._in_tab("input.performActions", actions=actions)


class _WebKitTab(Tab):
    def __init__(self, http):
        self._http, self._session = http, "/session"
        self._session += "/" + self._command("", capabilities={})["sessionId"]
        self._command("/window/rect", width=WIDTH, height=HEIGHT)

    def _command(self, path, **body):
        answer = self._http.post(self._session + path, json=body)
        if answer.is_error:
            raise DriverError(answer.text)
        return answer.json()["value"]

    def _open(self, url):
        self._command("/url", url=url)

    def _run(self, expression):
        return self._command("/execute/sync", script=f"return {expression}", args=[])

    def _act(self, actions):
        self._command("/actions", actions=actions)


@contextmanager
def _process_group(*command, folder, env=None, stdout=subprocess.DEVNULL):
    """A browser starts processes of its own, and they must end with it."""
    env = os.environ | {"HOME": str(folder)} | (env or {})
    with (
        (folder / "log").open("a") as log,
        subprocess.Popen(
            command, env=env, stdout=stdout, stderr=log, text=True, start_new_session=True
        ) as process,
    ):
        try:
            yield process
        finally:
            os.killpg(process.pid, signal.SIGTERM)


@contextmanager
def firefox(folder):
    path, port = program("firefox-esr", "firefox", package="firefox-esr"), free_port()
    (folder / "user.js").write_text(
        "".join(f"user_pref({json.dumps(pair)[1:-1]});\n" for pair in _FIREFOX_PREFERENCES.items())
    )
    options = ["--headless", "--profile", folder, f"--remote-debugging-port={port}"]
    with _process_group(path, *options, folder=folder):
        wait_until(lambda: "BiDi listening" in (folder / "log").read_text(), "Firefox to start")
        with connect(f"ws://127.0.0.1:{port}/session", max_size=None, proxy=None) as socket:
            yield _FirefoxTab(socket)


@contextmanager
def webkit(folder):
    driver, port = program("WebKitWebDriver", package="webkit2gtk-driver"), free_port()
    xvfb = [program("Xvfb", package="xvfb"), "-displayfd", "1", "-screen", "0", "1024x900x24"]
    with _process_group(*xvfb, folder=folder, stdout=subprocess.PIPE) as screen:
        display = f":{screen.stdout.readline().strip()}"
        # There is no graphics card to composite on.
        env = {"DISPLAY": display, "WEBKIT_DISABLE_COMPOSITING_MODE": "1"}
        address = f"http://127.0.0.1:{port}"
        with (
            _process_group(driver, f"--port={port}", folder=folder, env=env),
            httpx.Client(base_url=address, timeout=PATIENCE, trust_env=False) as http,
        ):
            wait_until(lambda: listening(port), "WebKit's driver to start")
            yield _WebKitTab(http)
