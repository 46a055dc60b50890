"""The command that refreshes and checks the catalogs, on a small source tree of its own."""

import sys

import pytest
from babel.messages import Catalog

from tools import catalogs

SOURCE = {
    "games/rules.py": """
# Translators: said to the dealer.
reason = _("Do not bid %(bid)s.", bid=1)
need = ngettext("One trick", "%(count)s tricks", 2)
""",
    "lobby/templates/page.html": """{% load i18n %}
<p title="{% translate 'Clubs' context 'groups' %}">
    {% blocktranslate trimmed %}Read
  <a href="/rules">the rules</a>.{% endblocktranslate %}</p>
""",
    "static/js/page.js": 'const text = `${gettext("Deal")}!`;\n',
}
GERMAN = {
    "Do not bid %(bid)s.": "Sag nicht %(bid)s an.",
    ("One trick", "%(count)s tricks"): ("%(count)s Stich", "%(count)s Stiche"),
    "Clubs": "Vereine",
    'Read <a href="/rules">the rules</a>.': 'Lies <a href="/rules">die Regeln</a>.',
    "Deal": "Geben",
}


@pytest.fixture
def path(tmp_path, monkeypatch, settings):
    """A complete German catalog."""
    for name, text in SOURCE.items():
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(text)
    monkeypatch.setattr(catalogs, "ROOT", tmp_path)
    settings.CATALOGS = {"de": tmp_path / "de.po"}
    german = catalogs.refreshed(catalogs.marked(), Catalog(), "de")
    for message in filter(lambda each: each.id, german):
        message.string = GERMAN[message.id]
    settings.CATALOGS["de"].write_bytes(catalogs.written(german))
    return settings.CATALOGS["de"]


@pytest.fixture
def command(monkeypatch, capsys):
    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["catalogs", *arguments])
        with pytest.raises(SystemExit) as ended:
            catalogs.main()
        return int(ended.value.code), capsys.readouterr().out

    return run


def edit(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new))


def test_a_complete_catalog_passes_and_does_not_change_when_lines_move(path, command):
    before = path.read_text()
    assert all(part in before for part in ("#. said to the dealer.", 'msgctxt "groups"'))
    edit(path.parent / "games/rules.py", "need =", "\n\nneed =")
    assert command("--check") == command() == (0, "5 messages, 0 faults\n")
    assert path.read_text() == before


@pytest.mark.parametrize(
    ("old", "new", "fault"),
    [
        ('"Geben"', '""', "missing: 'Deal'"),
        ('"%(count)s Stiche"', '""', "missing: 'One trick'"),
        ('msgid "Deal"', '#, fuzzy\nmsgid "Deal"', "missing: 'Deal'"),
        ("nicht %(bid)s", "nicht %(gebot)s", "mismatched %(bid)s %(gebot)s"),
        ("nicht %(bid)s", "nicht", "mismatched %(bid)s"),
        ("nicht %(bid)s", "nicht %(bid) s", "mismatched % %(bid)s"),
        ("%(count)s Stiche", "Stiche", "mismatched %(count)s"),
        ("Regeln</a>", "Regeln", "mismatched </a>"),
        ("Vereine", r"\"Vereine\"", 'mismatched "'),
        ("#: static/js/page.js", "#: games/rules.py", "not refreshed"),
    ],
)
def test_a_faulty_catalog_fails(path, command, old, new, fault):
    edit(path, old, new)
    status, said = command("--check")
    assert status == 1 and f"de.po: {fault}" in said


def test_changed_english_fails_until_it_is_translated_anew(path, command):
    edit(path.parent / "static/js/page.js", "Deal", "Deal again")
    status, said = command("--check")
    assert status == 1 and "stale: 'Deal'" in said and "missing: 'Deal again'" in said
    command()
    assert "Geben" not in path.read_text() and "Vereine" in path.read_text()
    assert command("--check") == (1, "de.po: missing: 'Deal again'\n5 messages, 1 faults\n")


def test_a_message_with_a_plural_may_not_be_used_without_it(path):
    edit(path.parent / "static/js/page.js", "Deal", "One trick")
    with pytest.raises(SystemExit, match=r"page\.js: 'One trick' has another plural"):
        catalogs.marked()


def test_a_new_language_gets_its_file_and_its_own_plurals(path, command, settings):
    settings.CATALOGS["pl"] = polish = path.with_name("pl.po")
    command()
    assert all(part in polish.read_text() for part in ("in Polish", "model-made", "msgstr[2]"))
