from django.contrib import admin
from django.urls import include, path

from ohhell_site import monitoring

admin.site.site_header = admin.site.site_title = "Oh Hell"

urlpatterns = [
    path("healthz", monitoring.healthz, name="healthz"),
    path("metrics", monitoring.metrics, name="metrics"),
    path("admin/", admin.site.urls),
    path("", include("ohhell_site.pages")),
    path("", include("lobby.urls")),
    path("", include("leaderboard.urls")),
    path("", include("games.urls")),
]
