"""Someone who is still logged in, but has lost both their password and their recovery code."""

from datetime import timedelta

import pytest
from django.db.models import F

from lobby.models import PasswordReset
from lobby.models.accounts import RESET_DAYS
from tests.lobby.accounts.people import Device, account, recovery_code_on, words

NEW = "heron kettle 9 hearts"


def wait(days):
    PasswordReset.objects.update(requested=F("requested") - timedelta(days=days))


def opens(password):
    device = Device()
    device.log_in(password=password)
    return device.player is not None


def test_after_the_wait_they_get_a_new_password_and_code_and_other_devices_are_logged_out():
    ann, other = account(), Device()
    other.log_in()
    assert 'href="/me/reset"' in ann.visit("/me/recover").text
    ann.submit("/me/reset", start="")
    wait(RESET_DAYS - 1)
    ann.submit("/me/reset", start="")
    ann.submit("/me/reset", password=NEW)
    assert not opens(NEW)
    assert "reset of your password is waiting" in words(other.visit("/"))
    wait(1)
    assert "can be reset now" in words(ann.visit("/"))
    assert recovery_code_on(ann.submit("/me/reset", password=NEW))
    assert (ann.player.name, other.player, opens(NEW)) == ("Ann", None, True)


@pytest.mark.parametrize(
    "objection",
    [
        lambda device: device.submit("/me/reset", cancel=""),
        lambda device: device.submit("/me/logout-others"),
        lambda device: Device().log_in(),
    ],
)
def test_the_real_owner_can_stop_a_reset(objection):
    ann = account()
    ann.submit("/me/reset", start="")
    objection(ann)
    wait(RESET_DAYS)
    ann.submit("/me/reset", password=NEW)
    assert not opens(NEW)
