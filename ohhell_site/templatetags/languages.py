from django import template
from django.urls import reverse
from django.utils.translation import get_language

from ohhell_site import catalogs

register = template.Library()


@register.simple_tag
def catalog_url() -> str:
    """The catalog's address names its content, so that a browser can keep it for good."""
    language = get_language()
    return reverse("js-catalog", args=[language, catalogs.script_digest(language)])
