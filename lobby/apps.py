from django.apps import AppConfig
from django.db.models.signals import post_save


class LobbyConfig(AppConfig):
    name = "lobby"

    def ready(self) -> None:
        from games import people
        from games.people.identity import merged
        from games.services.changing import renaming
        from games.services.opening import rematch_asked
        from games.services.upgrading import upgraded
        from games.store.log import games_finishing
        from games.store.summary import game_finished
        from lobby.accounts.belongings import Credentials, Reports
        from lobby.clubs.barring import barring, update_before_rematch
        from lobby.clubs.belongings import Clubs, TypedResults, note_merge
        from lobby.kept_rules.belongings import Rulebook
        from lobby.pads.belongings import Pads, link_before_rename
        from lobby.pads.seats import enrol_old_names
        from lobby.tournaments.belongings import Tournaments, note_name, take_out_barred
        from lobby.tournaments.scores import lock_before_scoring, score_pad, score_room

        people.register(
            Credentials(), Reports(), Pads(), Tournaments(), TypedResults(), Clubs(), Rulebook()
        )
        rematch_asked.connect(update_before_rematch)
        merged.connect(note_merge)
        renaming.connect(link_before_rename)
        upgraded.connect(enrol_old_names)
        games_finishing.connect(lock_before_scoring)
        game_finished.connect(score_room)
        barring.connect(take_out_barred)
        post_save.connect(score_pad, "lobby.Pad")
        post_save.connect(note_name, "games.Player")
