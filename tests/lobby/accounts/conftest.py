import pytest

from games.web import limits


@pytest.fixture(autouse=True)
def _site(db, settings):
    """A database, and pages that need no collected static files."""
    plain = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
    settings.STORAGES = {**settings.STORAGES, "staticfiles": plain}


@pytest.fixture
def rate_limits(settings):
    """Limits on, with nothing counted yet."""
    settings.OHHELL_RATE_LIMITS = True
    limits._counts.cache_clear()
    yield
    limits._counts.cache_clear()
