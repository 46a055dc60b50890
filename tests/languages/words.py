from django.conf import settings
from django.utils import translation

TRANSLATED = list(settings.CATALOGS)


def said(language, english, context=None, **values):
    """What the language's catalog has for a message. It must differ from the English."""
    with translation.override(language):
        words = translation.pgettext(context, english) if context else translation.gettext(english)
    assert words != english, f"no translation into {language}"
    return words % values
