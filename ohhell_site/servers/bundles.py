"""Joins scripts and style sheets as they are served, so that a page asks for few files.

Each folder of modules becomes one `bundle.js` inside it, so relative addresses still hold. In it a
module is a function, run when first imported, or once the page has loaded if a script tag names it
in `data-run`. For `import()`, a module's own address serves a few lines that load the bundles which
it needs and export what it does. A style sheet's `@import`s are written into it.

A bundler would need Node on the host. This reads only the forms that Biome allows and formats:
named imports, exported declarations, and no cycles.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

_IMPORT = re.compile(r'^import (?:(\{[^}]*\}) from )?"(\.[^"]+)";$', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async )?(?:function\*?|class|const) ([\w$]+))", re.MULTILINE)
_UNREAD = re.compile(r"^(?:import|export|await) .*", re.MULTILINE)
_STYLE_IMPORT = re.compile(r'^@import "([\w-]+\.css)";$', re.MULTILINE)
# Types and notes are a quarter of the compressed bytes. rjsmin, the library for this, spoils a
# template literal inside another.
_COMMENT = re.compile(r"^ *(?:/\*.*?\*/|//[^\n]*)\n?", re.MULTILINE | re.DOTALL)

# A bundle can be loaded twice, under two releases' addresses, and the first must stay in use.
_DEFINE = """const $modules = (globalThis.$modules ??= {});
const $define = (name, run) => { let made; $modules[name] ??= () => (made ??= run()); };
globalThis.document?.addEventListener("DOMContentLoaded", (globalThis.$start ??= () => {
  for (const { dataset } of document.querySelectorAll("script[data-run]"))
    try { $modules[dataset.run](); } catch (error) { reportError(error); }
}));
"""


class Module(NamedTuple):
    imports: list[str]
    exports: list[str]
    definition: str


class Bundles:
    def __init__(self, sources: Mapping[str, str]) -> None:
        """`sources` has the text of each script and style sheet, by its path under static/."""
        texts = {name: _COMMENT.sub("", text) for name, text in sources.items()}
        self._modules = {name: _module(name, texts[name]) for name in texts if name.endswith(".js")}
        self._texts = texts

    def needed_by(self, name: str) -> list[str]:
        """The bundles that hold a module and all that it imports."""
        names = [name]
        for each in names:
            names += [other for other in self._modules[each].imports if other not in names]
        return sorted({_bundle_of(each) for each in names})

    def files(self) -> dict[str, str]:
        """What to serve at each path."""
        files = defaultdict(lambda: _DEFINE, self._texts)
        for name, module in sorted(self._modules.items()):
            files[_bundle_of(name)] += module.definition
            # Otherwise it may be a classic script, which cannot import.
            if module.imports or module.exports:
                files[name] = self._loader(name)
        return files | {name: self._whole_sheet(name) for name in files if name.endswith(".css")}

    def _loader(self, name: str) -> str:
        root = "../" * name.count("/")
        imports = "".join(f'import "{root}{bundle}";\n' for bundle in self.needed_by(name))
        exports = ", ".join(self._modules[name].exports)
        return f'{imports}export const {{ {exports} }} = $modules["{name}"]();\n'

    def _whole_sheet(self, name: str) -> str:
        return _STYLE_IMPORT.sub(
            lambda found: self._whole_sheet(_beside(name, found[1])), self._texts[name]
        )


def _module(name: str, text: str) -> Module:
    def as_call(found: re.Match[str]) -> str:
        names = re.sub(r"\s+as\s+", ": ", found[1] or "{}")
        return f'const {names} = $modules["{_beside(name, found[2])}"]();'

    imports = [_beside(name, path) for _names, path in _IMPORT.findall(text)]
    exports = _EXPORT.findall(text)
    body = _EXPORT.sub("", _IMPORT.sub(as_call, text)).replace("export {};", "")
    if unread := _UNREAD.search(body):
        raise ValueError(f"static/{name} cannot be bundled, because of: {unread[0]}")
    definition = f'$define("{name}", () => {{\n{body}return {{ {", ".join(exports)} }};\n}});\n'
    return Module(imports, exports, definition)


def _bundle_of(name: str) -> str:
    return _beside(name, "bundle.js")


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))
