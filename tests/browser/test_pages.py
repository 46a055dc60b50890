"""The pages that belong to the whole site, and the parts that every page is made of."""

import struct

import pytest
from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible_in_both_themes

SIDEWAYS_SCROLL = "document.documentElement.scrollWidth - document.documentElement.clientWidth"


def png_size(response):
    assert response.headers["content-type"] == "image/png"
    return struct.unpack(">II", response.body()[16:24])


def test_the_rules_and_a_missing_page_are_accessible_on_a_phone(new_page):
    page = new_page(allow=["404"], **PHONE)
    for path, heading, theme in [
        ("/rules", "How to play", "light"),
        ("/nowhere", "No such page", "dark"),
    ]:
        page.emulate_media(color_scheme=theme)
        page.goto(path)
        expect(page.get_by_role("heading", level=1)).to_have_text(heading)
        expect(page.locator("html")).to_have_attribute("data-theme", theme)
        assert_accessible_in_both_themes(page)
        assert page.evaluate(SIDEWAYS_SCROLL) == 0
        page.evaluate("document.documentElement.style.fontSize = '200%'")
        assert page.evaluate(SIDEWAYS_SCROLL) == 0


def test_the_check_of_contrast_finds_faint_words_on_the_felt(page):
    page.goto("/")
    page.get_by_role("heading", level=1).evaluate("(words) => { words.style.color = '#246' }")
    with pytest.raises(AssertionError, match="color-contrast"):
        assert_accessible_in_both_themes(page)


def test_the_rules_mark_each_winning_card_and_each_hooked_bid(page):
    page.goto("/rules")
    winners = [card.get_attribute("aria-label") for card in page.locator(".card.winner").all()]
    assert winners == [
        "King of spades",
        "9 of diamonds",
        "2 of hearts, trump",
        "Queen of hearts, trump",
    ]
    expect(page.locator(".hooked :last-child")).to_have_text(["2 is forbidden", "0 is forbidden"])
    contents = page.get_by_role("navigation", name="On this page").get_by_role("link")
    expect(contents).to_contain_text(["Trumps", "The hook"])
    for link in contents.all():
        expect(page.locator(link.get_attribute("href"))).to_be_visible()
    expect(page.locator("main p", has_text="trick").first).to_contain_text("that is a trick")
    fragment = page.request.get("/rules/body").text()
    assert "The hook" in fragment
    assert "<html" not in fragment


def test_the_rules_page_offers_each_game_but_the_tables_copy_leads_nowhere_else(page):
    page.goto("/rules")
    assert "<a " not in page.request.get("/rules/body").text()
    page.get_by_role("link", name="Play Romanian Whist").click()
    expect(page.get_by_role("dialog")).to_contain_text("Romanian Whist")
    expect(page.get_by_role("dialog").get_by_role("button", name="New game")).to_be_visible()


def test_templates_and_scripts_draw_a_card_alike_from_parts_that_exist(page):
    page.goto("/rules")
    faults = page.evaluate("""async () => {
        const { cardElement } = await import("/static/js/lib/cards.js");
        const sprite = await (await fetch("/static/art/cards.svg")).text();
        const parts = (card) => [...card.querySelectorAll("use")]
            .filter((use) => getComputedStyle(use).display !== "none")
            .map((use) => use.getAttribute("href").split("#")[1]);
        const drawn = (code) => document.body.appendChild(cardElement(code, { trump: "H" }));
        const look = (card) => `${card.ariaLabel} ${parts(card)}`;
        const unlike = [...document.querySelectorAll(".card")]
            .filter((card) => look(card) !== look(drawn(card.dataset.card ?? null)));
        const deck = [..."23456789TJQKA"].flatMap((rank) => [..."SHDC"].map((suit) => rank + suit));
        const missing = deck.flatMap((code) => parts(drawn(code)))
            .filter((part) => !sprite.includes(`id="${part}"`));
        return [...unlike.map(look), ...missing];
    }""")
    assert faults == []


def test_the_theme_and_the_four_colour_deck_last(page):
    page.goto("/rules")
    page.get_by_role("button", name="Appearance").click()
    page.get_by_role("radio", name="Dark").check()
    page.get_by_role("switch", name="Four-colour deck").check()
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    colours = page.locator(".card[data-suit]").evaluate_all(
        "cards => cards.map((card) => getComputedStyle(card).color)"
    )
    assert len(set(colours)) == 4


def test_a_return_visit_fetches_no_script_style_or_picture(page):
    page.goto("/rules", wait_until="networkidle")
    page.goto("/rules?again", wait_until="networkidle")
    fetched = page.evaluate("performance.getEntriesByType('resource').map((file) => file.toJSON())")
    assert any("/catalogs/" in file["name"] for file in fetched)
    assert [file["name"] for file in fetched if file["transferSize"]] == []


def test_the_site_can_be_installed_and_its_links_unfurl(page):
    page.goto("/rules")
    manifest = page.request.get(page.locator("link[rel=manifest]").get_attribute("href")).json()
    assert manifest["display"] == "standalone"
    for icon in manifest["icons"]:
        width, height = png_size(page.request.get(icon["src"]))
        assert icon["sizes"] == f"{width}x{height}"
    picture = page.locator("meta[property='og:image']").get_attribute("content")
    assert picture.startswith("http://")
    assert png_size(page.request.get(picture)) == (1200, 630)


def test_sharing_copies_where_plain_http_withholds_the_clipboard_and_the_share_sheet(page):
    page.add_init_script("delete Navigator.prototype.clipboard; delete Navigator.prototype.share")
    page.goto("/rules")
    page.get_by_role("button", name="Appearance").click()
    page.evaluate("""async () => {
        const { share } = await import("/static/js/lib/share.js");
        await share({ text: "Join me", url: "http://table.test/r/ABCDE" });
        document.querySelector("dialog").append(document.createElement("textarea"));
    }""")
    expect(page.get_by_role("dialog")).to_contain_text("Copied")
    page.get_by_role("textbox").press("Control+V")
    expect(page.get_by_role("textbox")).to_have_value("Join me\nhttp://table.test/r/ABCDE")
