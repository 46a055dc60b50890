"""The account pages in Chromium, on a phone's screen."""

from playwright.sync_api import expect

from tests.support.browser import PHONE, assert_accessible_in_both_themes

PASSWORD = "otter lamp 7 spades"


def assert_sound(page):
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible_in_both_themes(page)


def press(page, name, role="button"):
    with page.expect_navigation():
        page.get_by_role(role, name=name, exact=True).click()


def become(page, name):
    page.goto("/me")
    page.get_by_label("Your name").fill(name)
    press(page, "Save")


def call(page, path):
    script = """async (path) => {
        const { api } = await import("/static/js/lib/api.js");
        return api("POST", path);
    }"""
    return page.evaluate(script, path)


def test_a_link_carries_a_player_to_a_second_browser_and_its_guest_game_comes_along(new_page):
    laptop, phone = new_page(**PHONE), new_page(**PHONE)
    become(laptop, "W" * 30)
    assert_sound(laptop)
    press(laptop, "Play on another device")
    assert laptop.get_by_alt_text("QR code").evaluate("image => image.naturalWidth") > 0
    assert_sound(laptop)
    become(phone, "<b>x</b>")
    call(phone, "/api/v1/rooms")

    press(phone, "Enter a code", "link")
    phone.get_by_label("Code or link").fill(laptop.locator("#link-code").inner_text().lower())
    press(phone, "Continue")
    expect(phone.get_by_role("group", name="played as the guest <b>x</b>")).to_be_visible()
    assert_sound(phone)
    press(phone, "Yes, that is me")
    expect(laptop.get_by_text("That link has been used.")).to_be_visible()
    expect(laptop.get_by_alt_text("QR code")).to_have_count(0)

    laptop.goto("/me")
    for page in (laptop, phone):
        expect(page.get_by_role("heading", level=1)).to_have_text("W" * 30)
        assert len(page.request.get("/api/v1/me/games").json()["games"]) == 1


def test_an_account_is_made_recovered_and_deleted(new_page):
    page = new_page(**PHONE)
    page.goto("/me/account")
    page.get_by_label("Login name").fill("Recovering Rita")
    page.get_by_label("Password").fill("short")
    press(page, "Make my account")
    expect(page.get_by_label("Password")).to_be_focused()
    page.get_by_role("button", name="Show what I typed").click()
    expect(page.get_by_label("Password")).to_have_attribute("type", "text")
    assert_sound(page)
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Make my account")
    code = page.locator("#recovery-code").inner_text()
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as a file").click()
    assert saved.value.path().read_text().strip() == code
    assert_sound(page)

    press(page, "I have saved it", "link")
    press(page, "Log out")
    press(page, "Log in", "link")
    press(page, "Forgot your password?", "link")
    page.get_by_label("Recovery code").fill(code)
    page.get_by_label("New password").fill(PASSWORD.upper())
    press(page, "Set the password and log in")
    page.reload()
    page.goto("/me")
    press(page, "Delete me", "link")
    assert_sound(page)
    page.get_by_label("Your password").fill(PASSWORD.upper())
    press(page, "Delete me for good")
    expect(page.get_by_role("heading", name="Pull up a chair")).to_be_visible()


def test_an_operator_hides_a_player_under_the_strict_policy(server, page):
    server.manage(
        "createsuperuser",
        "--noinput",
        "--username=keeper",
        env={"DJANGO_SUPERUSER_PASSWORD": PASSWORD},
    )
    server.guest("Troublesome Tam")
    page.goto("/admin/games/player/?q=troublesome")
    page.get_by_label("Login name").fill("keeper")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Log in")
    press(page, "Troublesome Tam", "link")
    page.get_by_label("Hidden").check()
    press(page, "Save")
    expect(page.locator(".field-public_name")).not_to_have_text("Troublesome Tam")
