"""Old score sheets come into a club, however they were saved, and go out again."""

import json
from io import BytesIO
from urllib.parse import urlencode
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from games.models import FinishedGame, Player
from games.people import erase, export, merge
from tests.lobby.people import finish

WIDE = "Date,Ann,Bo,Zoë\n2019-12-24,88,71,-4\n2020-01-05,40,,102\n2020-01-05,65,,65\n"
LONG = """date,name,total
2019-12-24,Ann,88\n2019-12-24,Bo,71\n2019-12-24,Zoë,-4
2020-01-05,Ann,40\n2020-01-05,Zoë,102\n2020-01-05,Ann,65\n2020-01-05,Zoë,65
"""
STANDINGS = {"Ann": (3, 2, 193), "Zoë": (3, 2, 163), "Bo": (1, 0, 71)}


def dated(eve, january):
    return WIDE.replace(",", ";").replace("2019-12-24", eve).replace("2020-01-05", january)


def zipped(parts):
    with ZipFile(made := BytesIO(), "w", ZIP_DEFLATED) as archive:
        for name, text in parts.items():
            archive.writestr(name, text)
    return made.getvalue()


def ods(*tabs, more=""):
    def cell(text):
        if text[:2] == "20":
            return f'<table:table-cell office:value-type="date" office:date-value="{text}"/>'
        if text.lstrip("-").isdigit():
            return f'<table:table-cell office:value-type="float" office:value="{text}"/>'
        return (
            f'<table:table-cell office:value-type="string"><text:p>{text}</text:p>'
            "</table:table-cell>"
        )

    def row(line):
        return f"<table:table-row>{''.join(map(cell, line.split(',')))}</table:table-row>"

    tables = "".join(
        f'<table:table table:name="T{n}">{"".join(map(row, tab.splitlines()))}{more}</table:table>'
        for n, tab in enumerate(tabs)
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest/>",
            "content.xml": f"<office:document-content>{tables}</office:document-content>",
        }
    )


def xlsx(text, more=""):
    def cell(column, number, text):
        at = f'r="{"ABCDEF"[column]}{number}"'
        if text.lstrip("-").isdigit():
            return f"<c {at}><v>{text}</v></c>"
        return f'<c {at} t="inlineStr"><is><t>{text}</t></is></c>' if text else ""

    rows = "".join(
        f"<row>{''.join(cell(n, number, each) for n, each in enumerate(line.split(',')))}</row>"
        for number, line in enumerate(text.splitlines(), 1)
    )
    kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    link = f'<Relationships><Relationship Id="a" Type="{kinds}/%s" Target="%s"/></Relationships>'
    return zipped(
        {
            "_rels/.rels": link % ("officeDocument", "xl/workbook.xml"),
            "xl/workbook.xml": f'<workbook xmlns:r="{kinds}"><sheets>'
            '<sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>',
            "xl/_rels/workbook.xml.rels": link % ("worksheet", "worksheets/s.xml"),
            "xl/worksheets/s.xml": f"<worksheet><sheetData>{rows}{more}</sheetData></worksheet>",
        }
    )


FORMS = {
    "wide": WIDE,
    "long": LONG,
    "a stray full stop": LONG.replace("Ann,88", "Ann.,88"),
    "long, with no header": LONG.partition("\n")[2],
    "long, dated once": "Punkte;Datum;Spieler\n88;24.12.2019;Ann\n71;;Bo\n-4;;Zoë\n"
    "40;05.01.2020;Ann\n102;;Zoë\n65;;Ann\n65;;Zoë\n427;;Summe",
    "Dutch Excel": "Kerst;;;\r\n;;;\r\nDatum;ANN;Bo ;Zoë\r\n24-12-2019;88;71;-4\r\n;;;\r\n"
    "5-1-2020;40;;102\r\n5-1-2020;65;;65\r\nTotaal;193;71;163\r\n".encode("cp1252"),
    "pasted": "Game night\tAnn\tBo\tZoë\nDec 24, 2019\t88\t71\t−4\nJan 5, 2020\t40\t-\t102\n"
    "Jan 5, 2020\t65\t-\t65",
    "UTF-16": WIDE.replace(",", "\t").encode("utf-16"),
    "sums with no label": WIDE + ",193,71,163",
    "a merged date": WIDE.replace("2020-01-05,65", ",65"),
    "notes": "#,Date,Ann,Bo,Zoë,Winner,Total\n1,12/24/19,88.0,71,(4),Ann,155\n"
    "2,1/5/20,40,n/a,102,Zoë,142\n3,1/5/20 8:30 PM,65,,65,tie,130",
    "dates along the top": ",2019-12-24,2020-01-05,2020-01-05,Total\nAnn,88,40,65,193\n"
    "Bo,71,,,71\nZoë,-4,102,65,163",
    "names beside totals": "Date,Player 1,Score 1,Player 2,Score 2,Player 3,Score 3\n"
    "2019-12-24,Ann,88,Bo,71,Zoë,-4\n2020-01-05,Ann,40,Zoë,102,,\n2020-01-05,Zoë,65,Ann,65,,",
    "Spanish": dated("24 de diciembre de 2019", "domingo, 5 de ene. de 2020"),
    "French": dated("mardi 24 déc. 2019", "5 janvier 2020"),
    "German": dated("Di., 24. Dezember 2019", "5. Jan. 2020"),
    "xlsx": xlsx(dated("43823", "43835").replace(";", ",")),
    "ods, with a tab for each year": ods(
        "Notes,none",
        "Date,Bo,Ann,Zoë\n2019-12-24,71,88,-4",
        "Date,Ann,Zoë\n2020-01-05,40,102\n2020-01-05,65,65",
    ),
}


def send(owner, club, sheet, **query):
    path = f"/api/v1/{club.api}/history?{urlencode(query)}"
    return owner.browser.post(path, sheet, content_type="application/octet-stream").json()


def standings(member, club):
    rows = member.do("GET", club.api)["standings"]
    return {row["name"]: (row["games"], row["firsts"], row["points"]) for row in rows}


def download(member, club, **headers):
    return member.browser.get(f"/api/v1/{club.api}/history.csv", headers=headers).getvalue()


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_club(ann, club, form):
    assert send(ann, club, FORMS[form]) == {"games": 3, "added": 3}
    assert standings(ann, club) == STANDINGS
    assert send(ann, club, WIDE) == {"games": 3, "added": 0}


def test_old_games_count_for_all_but_the_records_of_bids(ann, bo, club):
    send(ann, club, WIDE)
    seen = bo.do("GET", club.api)
    titles = [(past["year"], past["champions"][0]["name"]) for past in seen["past_years"]]
    assert titles == [(2020, "Zoë"), (2019, "Ann")]
    assert (seen["records"]["best_game"]["value"], seen["records"]["longest_run"]) == (102, None)
    rivals = {each["name"]: each["ahead"] for each in bo.do("GET", "me/rivals")["rivals"]}
    assert rivals == {"Ann": 0, "Zoë": 1}
    assert [each["total"] for each in export(bo.player)["typed_results"]] == [71]
    ann.do("PATCH", club.api, zone="Pacific/Kiritimati")
    assert bo.do("GET", f"{club.api}/games")["games"][-1]["date"] == "2019-12-24"


@pytest.mark.parametrize(
    ("sheet", "said"),
    [
        (WIDE.replace("102", "1o2"), "Row 3: “1o2” is not a whole number."),
        (WIDE.replace("88", "88.5"), "Row 2: “88.5” is not a whole number."),
        (WIDE.replace("12-24", "02-30"), "Row 2: “2019-02-30” is not a date."),
        (WIDE.replace("2019-12-24", "24 Dec"), "Row 2: “24 Dec” is not a date."),
        (WIDE.replace("2019", "2919"), "Row 2: 2919-12-24 is in the future"),
        (dated("24/12/2019", "1/25/2020"), "Row 3: “1/25/2020” is not a date."),
        (WIDE + ",190,71,163", "Row 5: The date is missing."),
        (WIDE.replace("Bo", "ann"), "Row 2: Ann is in this game twice."),
        (WIDE.replace("Bo", ""), "Row 2: That name is empty."),
        (WIDE.partition("\n")[2], "Row 1: Put a row of names"),
        (LONG + "2020-02-01,Bo,3", "Row 9: A game is for 2 to 30 people"),
        (LONG.replace("Bo,71", "Bo,"), "Row 3: Give each player a name and a total."),
        ("", "No row holds a game."),
        (b"PK\x03\x04 and no more", "That file cannot be read."),
        (zipped({"word/document.xml": "<a/>"}), "That file cannot be read."),
    ],
    ids=range(15),
)
def test_a_wrong_sheet_names_the_row_and_stores_nothing(ann, club, sheet, said):
    error = send(ann, club, sheet)["error"]
    assert (error["code"], error["message"][: len(said)]) == ("bad_file", said)
    assert (FinishedGame.objects.count(), Player.objects.count()) == (0, 2)


@pytest.mark.parametrize(
    ("name", "code_page"),
    [("Борис", "cp1251"), ("花子", "cp932"), ("Michał", "cp1250"), ("Zoë", "mac_roman")],
)
def test_names_in_another_code_page_are_refused_and_not_garbled(ann, club, name, code_page):
    sheet = WIDE.replace("Zoë", name)
    assert "Save it as “CSV UTF-8”" in send(ann, club, sheet.encode(code_page))["error"]["message"]
    send(ann, club, sheet.encode())
    assert standings(ann, club)[name] == STANDINGS["Zoë"]


def test_western_names_come_whole_from_windows(ann, club):
    names = ["Þórður", "Íñigo", "Mª José", "Hélène", "Größe", "O’Neil"]
    sheet = f"„Kerst“ ——— «\xa0Été\xa0»\nDate;{';'.join(names)}\n2019-12-24;1;2;3;4;5;6"
    preview = send(ann, club, sheet.encode("cp1252"), preview=1)
    assert [each["name"] for each in preview["names"]] == names


def test_a_sheet_that_is_or_unpacks_to_too_much_is_refused(ann, club):
    for sheet in (
        "Date,A,B\n" + "2019-12-24,1,2\n" * 50_001,
        zipped({"content.xml": " " * 90_000_000}),
        xlsx(WIDE, more='<row><c r="XFD1048576"><v>1</v></c></row>'),
    ):
        assert send(ann, club, sheet)["error"]["code"] == "too_large"


def test_the_owner_is_asked_about_dates_that_read_both_ways(ann, club):
    sheet = "date,Ann,Bo\n03/04/2019,50,61\n05/06/2019,72,40"
    assert send(ann, club, sheet)["error"]["code"] == "ambiguous_dates"
    for order, first in (("dmy", "2019-04-03"), ("mdy", "2019-03-04")):
        assert send(ann, club, sheet, dates=order, preview=1)["rows"][0]["date"] == first
    assert not FinishedGame.objects.exists()


def test_what_is_put_right_in_the_preview_is_stored_and_the_file_is_still_known(ann, bo, club):
    sheet = WIDE.replace("Bo", "Bob,Zoe").replace("71,", "71,,").replace("40,,102", "40,,120,")
    sheet = sheet.replace("65,,", "65,,,") + "2020-03-01,1,2,,"
    preview = send(ann, club, sheet, preview=1)
    assert [each["member"] for each in preview["names"]] == [ann.id, None, None, None]
    changes = {
        "names": {"Bob": bo.id, "Zoe": "Zoë"},
        "games": {1: {"totals": [40, 102]}, 3: {"skip": True}},
    }
    assert send(ann, club, sheet, changes=json.dumps(changes)) == {"games": 4, "added": 3}
    assert standings(ann, club) == STANDINGS
    assert send(ann, club, sheet, preview=1)["added"] == 1


def test_a_longer_sheet_adds_what_is_new_and_each_can_be_taken_back(ann, bo, cy, club):
    send(ann, club, WIDE)
    merge(bo.player, cy.player)
    longer = WIDE.replace("Zoë\n", "Zoë,Di\n") + "2020-01-05,65,,65\n2021-01-01,1,,,2"
    assert send(ann, club, longer) == {"games": 5, "added": 2}
    assert standings(ann, club).keys() == {"Ann", "Cy", "Zoë", "Di"}
    first, second = ann.do("GET", club.api)["sheets"]
    ann.do("DELETE", f"{club.api}/history/{second['id']}")
    assert standings(ann, club)["Zoë"] == STANDINGS["Zoë"]
    ann.do("DELETE", f"{club.api}/history/{first['id']}")
    assert [each["name"] for each in ann.do("GET", club.api)["members"]] == ["Ann", "Cy"]
    assert (standings(ann, club), FinishedGame.objects.count()) == ({}, 0)


@pytest.mark.parametrize("language", ["en", "de"])
def test_the_download_comes_back_in_here_or_in_another_club(ann, bo, cy, club, language):
    send(ann, club, WIDE)
    for players in (["=Di", "Ed;-x"], ["Flo", "Ann"]):
        bo.do("POST", f"{club.api}/results", players=players, totals=[5, -5], date="2021-03-04")
    finish(ann.go_to_table(club))
    erase(bo.player)
    sheet = download(ann, club, accept_language=language)
    assert sheet.decode("utf-8-sig")[6] == {"en": ",", "de": ";"}[language]
    ann.browser.defaults["HTTP_ACCEPT_LANGUAGE"] = language
    assert send(ann, club, sheet) == {"games": 6, "added": 0}
    other = cy.start_club("Fridays")
    assert send(cy, other, sheet) == {"games": 6, "added": 6}
    assert standings(cy, other) == standings(ann, club)


def test_the_preview_names_the_tabs_that_have_scores_but_no_dates(ann, club):
    book = ods("Notes,none", WIDE, "Ann,Bo\n50,60", "Date,Ann,Bo\nChristmas,50,60")
    preview = send(ann, club, book, preview=1)
    assert (preview["games"], preview["undated_tabs"]) == (3, ["T2", "T3"])
