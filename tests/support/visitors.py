"""Pages for tests: each is a new visitor, whose errors fail the test."""

from contextlib import ExitStack
from unittest import mock

from tests.support.browser import DESKTOP, PATIENCE_MS

_MOST_SPARE = 5
_USUAL_MEDIA = {
    "color_scheme": "light",
    "contrast": "no-preference",
    "forced_colors": "none",
    "media": "null",
    "reduced_motion": "no-preference",
}


class Tab:
    """A page in a context of its own."""

    def __init__(self, browser, options):
        self.options, self.context = options, browser.new_context(**options)
        self.context.set_default_timeout(PATIENCE_MS)
        self.page = page = self.context.new_page()
        self._tools = self.context.new_cdp_session(page)
        self._scripts, add = ExitStack(), page.add_init_script
        page.add_init_script = lambda script: self._scripts.enter_context(add(script))
        lasting = [(page, "on"), (page, "route_web_socket"), (page.clock, "install")]
        self._lasting_changes = [_watch(*each) for each in lasting]

    def wipe(self):
        """Make it a stranger's again, but for cached files. False if that cannot be done."""
        page, context = self.page, self.context
        changed = any(method.called for method in self._lasting_changes)
        if changed or context.pages != [page] or self.options["service_workers"] != "block":
            return False
        self._scripts.close()
        page.unroute_all(behavior="ignoreErrors")
        context.set_offline(False)
        page.goto("about:blank")
        stored = {"origin": self.options["base_url"], "storageTypes": "all"}
        self._tools.send("Storage.clearDataForOrigin", stored)
        self._tools.send("Page.resetNavigationHistory")
        context.clear_cookies()
        page.mouse.move(-1, -1)
        if page.viewport_size != self.options["viewport"]:
            page.set_viewport_size(self.options["viewport"])
        return True


def _watch(owner, name):
    setattr(owner, name, watched := mock.Mock(wraps=getattr(owner, name)))
    return watched


class Visitors:
    """Opens pages that share no cookies, and gathers every script error and CSP violation.

    A new renderer costs as much as two page loads, so tabs are wiped and kept in `spare`, if given.
    """

    def __init__(self, browser, spare=None):
        self.browser, self.spare = browser, spare
        self.tabs, self.errors = [], []
        self._listening = ExitStack()

    def new_page(self, server, *, allow=(), empty_cache=False, **options):
        """`allow` holds parts of the console errors that the test causes on purpose."""

        def note(text):
            if not any(part in text for part in allow):
                self.errors.append(text)

        def note_console(message):
            if message.type == "error":
                note(f"{message.text} ({message.location['url']})")

        def note_exception(event):
            note(event.error.stack or event.error.message)

        media = {name: options.pop(name, usual) for name, usual in _USUAL_MEDIA.items()}
        # Installing the service worker costs every new visitor twenty requests.
        options = DESKTOP | {"service_workers": "block", "base_url": server.url} | options
        alike = [tab for tab in self.spare or () if tab.options == options and not empty_cache]
        if alike:
            self.spare.remove(alike[0])
        self.tabs.append(tab := alike[0] if alike else Tab(self.browser, options))
        tab.page.emulate_media(**media)
        for event, listener in ("console", note_console), ("weberror", note_exception):
            tab.context.on(event, listener)
            self._listening.callback(tab.context.remove_listener, event, listener)
        return tab.page

    def close(self):
        self._listening.close()
        for tab in self.tabs:
            if self.spare is not None and tab.wipe():
                self.spare.append(tab)
            else:
                tab.context.close()
        while len(self.spare or ()) > _MOST_SPARE:
            self.spare.pop(0).context.close()
        assert not self.errors, "\n".join(self.errors)
