import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from django.db import connection

from games.models import SiteKey


@pytest.mark.django_db(transaction=True)
def test_those_who_make_a_key_at_once_all_get_the_same():
    both_found_none = threading.Barrier(2)

    def ask(candidate):
        def make():
            both_found_none.wait(60)
            return candidate

        with closing(connection):
            return SiteKey.named("push", make)

    with ThreadPoolExecutor() as threads:
        first, second = threads.map(ask, ["one", "two"])
    assert first == second == SiteKey.named("push", lambda: "three")
