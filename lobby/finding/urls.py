from django.urls import path

from lobby.finding import api, views

urlpatterns = [
    path("rooms", views.rooms, {"template": "lobby/rooms.html"}, name="rooms"),
    path("rooms/live", views.rooms, {"template": "lobby/rooms/live.html"}, name="rooms-live"),
    path("api/v1/public-rooms", api.rooms),
    path("api/v1/quick-match", api.match),
    path("api/v1/rooms/<str:code>/seat", api.seat),
]
