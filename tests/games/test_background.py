import threading

from django.db import OperationalError

from games.services.background import repeating


def test_work_outlives_any_failure_and_each_run_of_them_is_logged_once(caplog):
    failures = [KeyError(), KeyError(), OperationalError("down"), OperationalError("down")]
    done = threading.Event()

    def tidy():
        if failures:
            raise failures.pop(0)
        done.set()

    with repeating(tidy, pause=0.001):
        assert done.wait(60)
    assert caplog.messages == [
        "tidy failed, and will be tried again.",
        "tidy is waiting for the database: down",
    ]
