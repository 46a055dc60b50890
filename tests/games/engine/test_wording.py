from games.engine.wording import _, ngettext


def tricks(count):
    return _("You need %(tricks)s.", tricks=ngettext("%(count)s trick", "%(count)s tricks", count))


def test_a_plural_is_chosen_by_the_reader_s_language():
    def french(_one, _many, count):
        return "%(count)s plis" if count > 1 else "%(count)s pli"

    assert [tricks(count).render() for count in (0, 1)] == [
        "You need 0 tricks.",
        "You need 1 trick.",
    ]
    assert tricks(0).render(str, french) == "You need 0 pli."
