"""What the tests share: real servers, real services, a browser and a client."""

import pytest

pytest.register_assert_rewrite(
    "tests.support.browser", "tests.support.client", "tests.support.evening"
)
