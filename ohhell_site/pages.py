"""Pages and files that belong to the site as a whole."""

from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles import finders
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.urls import path
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.cache import cache_control
from django.views.decorators.http import require_POST, require_safe
from django.views.generic import TemplateView
from django.views.i18n import set_language

DAY = 24 * 60 * 60
# Rooms stay open to robots, because chat apps obey this list when they preview an invitation.
UNCRAWLED = ("/api/", "/join", "/me")


@require_safe
@cache_control(public=True, max_age=DAY)
def manifest(request: HttpRequest) -> JsonResponse:
    """Browsers ask for it with no cookies, so each page names its language in the address."""
    if (language := request.GET.get("language", "")) in dict(settings.LANGUAGES):
        translation.activate(language)
    icons = [
        {
            "src": static(f"art/icon-{size}.png"),
            "sizes": f"{size}x{size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    content = {
        "id": "/",
        "lang": translation.get_language(),
        "name": _("Oh Hell"),
        "short_name": _("Oh Hell"),
        "description": _("The card game of exact bids."),
        "start_url": "/",
        "display": "standalone",
        "background_color": "#11434b",
        "theme_color": "#11434b",
        "categories": ["games"],
        "icons": icons,
        "shortcuts": [{"name": _("Daily"), "url": "/daily"}],
    }
    return JsonResponse(content, content_type="application/manifest+json")


@require_safe
@cache_control(no_cache=True)
def service_worker(request: HttpRequest) -> HttpResponse:
    """A worker controls only the pages below its own address, so this file is also served here."""
    source = Path(str(finders.find("js/service-worker.js"))).read_bytes()
    return HttpResponse(source, content_type="text/javascript; charset=utf-8")


@require_safe
def offline(request: HttpRequest) -> HttpResponse:
    """Rendered without the request, so that the stored copy holds nothing about its visitor."""
    return HttpResponse(render_to_string("offline.html"))


@require_safe
def robots(request: HttpRequest) -> HttpResponse:
    lines = ["User-agent: *", *(f"Disallow: {prefix}" for prefix in UNCRAWLED), ""]
    return HttpResponse("\n".join(lines), content_type="text/plain")


@require_safe
def favicon(request: HttpRequest) -> HttpResponse:
    return redirect(static("art/icon-192.png"))


urlpatterns = [
    path("rules", TemplateView.as_view(template_name="rules.html"), name="rules"),
    path("rules/body", TemplateView.as_view(template_name="rules/body.html"), name="rules-body"),
    path("manifest.webmanifest", manifest, name="manifest"),
    path("service-worker.js", service_worker),
    path("offline", offline),
    path("robots.txt", robots),
    path("favicon.ico", favicon),
    path("i18n/language", require_POST(set_language)),
]
