"""Built in, so a template need not load it."""

import functools

from django import template
from django.templatetags.static import static
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from ohhell_site.servers import assets

register = template.Library()


@register.simple_tag
@functools.cache
def module(path: str) -> SafeString:
    """Script tags for the bundles that a module needs, which then run it."""
    bundles = ((static(name), path) for name in assets.tree().bundles.needed_by(path))
    return format_html_join("", '<script type="module" src="{}" data-run="{}"></script>', bundles)
