import re
import subprocess

import pytest
from django.templatetags.static import static

from ohhell_site.servers import assets
from ohhell_site.servers.bundles import Bundles
from tests.support.processes import ROOT, program

MODULE = "js/lib/i18n.js"


def prefix_of(server):
    return re.search(r"/static/[0-9a-f]{12}/", server.client().get("/me/login").text)[0]


@pytest.mark.parametrize("encoding", ["br", "gzip"])
def test_a_versioned_file_is_compressed_and_kept_for_ever(server, encoding):
    answer = server.client().get(prefix_of(server) + MODULE, headers={"Accept-Encoding": encoding})
    assert answer.headers["Content-Encoding"] == encoding
    assert answer.headers["Content-Type"].startswith("text/javascript")
    assert "immutable" in answer.headers["Cache-Control"]


@pytest.mark.parametrize("prefix", ["/static/", "/static/0123456789ab/"])
def test_without_the_current_version_a_file_is_served_but_not_kept(server, prefix):
    answer = server.client().get(prefix + MODULE)
    assert answer.text == server.client().get(prefix_of(server) + MODULE).text
    assert "immutable" not in answer.headers["Cache-Control"]


def test_head_has_no_body_and_a_picture_is_sent_as_it_is(server):
    client = server.client()
    head, whole = (
        client.http.head("/static/art/icon-192.png"),
        client.get("/static/art/icon-192.png"),
    )
    assert (head.content, head.headers["Content-Type"]) == (b"", "image/png")
    assert int(head.headers["Content-Length"]) == len(whole.content)
    assert whole.content.startswith(b"\x89PNG") and "Content-Encoding" not in whole.headers
    assert client.get("/static/art/nothing.png").status_code == 404


def test_a_tables_page_names_few_files(server):
    ann = server.guest()
    page = ann.get(f"/r/{ann.create_room()}").text
    assert len({*re.findall(r'"(/static/[^"]+\.(?:js|css))"', page)}) <= 12


def test_any_changed_file_changes_every_address(settings, tmp_path, request):
    settings.STATICFILES_DIRS = [tmp_path]
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    request.addfinalizer(assets.tree.cache_clear)
    urls = set()
    for edition in "aba":
        (tmp_path / "picture.svg").write_text(edition)
        assets.tree.cache_clear()
        urls.add(static("other.js"))
    assert len(urls) == 2


MODULES = {
    "js/lib/count.js": """/**
 * A note.
 */
console.log("count.js runs");
let count = 0;
// Another.
export const next = () => `${`https://a.example/*${++count}`}`;
""",
    "js/lib/unused.js": 'import "./count.js";\nconsole.log("unused.js runs");\n',
    "js/late/late.js": """import { next } from "../lib/count.js";
export async function late() {
  return next();
}
""",
    "js/page/main.js": """import {
  next as following,
} from "../lib/count.js";
console.log(following());
import("../late/late.js").then(({ late }) => late()).then(console.log);
""",
}


def test_bundled_modules_run_as_their_sources_do(tmp_path):
    def output(files):
        for name, text in {**files, "package.json": '{"type": "module"}'}.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text(text)
        node = program("node", package="nodejs")
        return subprocess.check_output([node, tmp_path / "js/page/main.js"], text=True)

    bundles = Bundles(MODULES)
    right = "count.js runs\nhttps://a.example/*1\nhttps://a.example/*2\n"
    assert output(MODULES) == output(bundles.files()) == right
    assert bundles.needed_by("js/page/main.js") == ["js/lib/bundle.js", "js/page/bundle.js"]
    assert not re.search("A note|Another", bundles.files()["js/lib/bundle.js"])


@pytest.mark.parametrize(
    "line", ["export let a = 1;", "export default 1;", 'import * as b from "./b.js";', "await a;"]
)
def test_a_form_that_would_change_its_meaning_is_refused_by_name(line):
    with pytest.raises(ValueError, match=f"js/a.js.*{re.escape(line)}"):
        Bundles({"js/a.js": line})


def test_imported_style_sheets_are_written_in_their_places():
    sheets = {
        "css/all.css": '@import "b.css";\n@import "a.css";',
        "css/a.css": "a",
        "css/b.css": "b",
    }
    assert Bundles(sheets).files()["css/all.css"] == "b\na"


def test_nothing_moves_for_someone_who_asks_for_reduced_motion():
    """For them `--quick` and `--slow` are zero, and nothing else stops a motion."""
    sheets = "".join(path.read_text("utf-8") for path in (ROOT / "static/css").glob("*.css"))
    theirs = re.sub(r"(?s)@media \(prefers-reduced-motion: no-preference\).*?\n}", "", sheets)
    motions = re.findall(r"(?:animation|transition)[a-z-]*:[^;]*", theirs)
    assert len(motions) > 20
    assert [each for each in motions if re.search(r"\dm?s\b", each)] == []
