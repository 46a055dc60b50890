from django import template
from django.conf import settings

from games.engine.presets import PRESETS
from games.wording.description import home_preset
from games.wording.languages import in_words

register = template.Library()


@register.simple_tag
def site_languages() -> list[tuple[str, str]]:
    """Each under its own name for itself, which Django's tag would translate."""
    return list(settings.LANGUAGES)


@register.simple_tag
def home_game() -> dict[str, str]:
    return {"key": home_preset(), "name": in_words(PRESETS[home_preset()].name)}
