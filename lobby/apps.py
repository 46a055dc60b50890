from django.apps import AppConfig


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        from games.services.opening import rematch_asked
        from lobby.clubs.barring import update_before_rematch

        rematch_asked.connect(update_before_rematch)
