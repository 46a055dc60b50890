"""What a sheet would add to a club: who each name is, and which games are new."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from hashlib import blake2b

from msgspec import Struct

from games.engine import Refusal
from games.engine.wording import _
from games.models import Player, Result
from games.room.events import PlayerId
from games.wording.namesakes import comparable
from lobby.clubs.roll import Roll
from lobby.clubs.sheets.layout import Written
from lobby.clubs.sheets.reading import Reading
from lobby.clubs.totals import Total, require_one_each, require_past
from lobby.models import Club, SheetGame

GAMES_PREVIEWED = 500


class Correction(Struct, forbid_unknown_fields=True):
    day: date | None = None
    totals: list[Total] | None = None
    skip: bool = False


class Changes(Struct, forbid_unknown_fields=True):
    """What the owner has put right in the preview."""

    names: dict[str, str | None] = {}
    """For a name: a member's id, another of the sheet's names, or None for a new member."""
    games: dict[int, Correction] = {}
    """By their order in the preview, from 0."""


class Person(Struct):
    name: str
    """As the sheet first spells it."""
    member: PlayerId | None = None
    unsure: bool = False
    """Several members have the name."""
    games: int = 0


class Game(Struct, gc=False):
    written: Written
    day: date
    people: list[Person]
    totals: list[int]
    digest: str
    """Of the game as written, so it is known again after a correction, a new name or a claim."""
    skip: bool
    new: bool = False


def roll_with_visitors(club: Club) -> Roll:
    """Everyone whom the club's history can name."""
    played = Result.objects.filter(game__tag=club.tag).values("player")
    return Roll(club, Player.objects.filter(pk__in=played))


class Plan:
    def __init__(self, club: Club, reading: Reading, changes: Changes) -> None:
        self.club, self.roll, self._order = club, roll_with_visitors(club), reading.order
        self._undated_tabs = reading.undated_tabs
        keys = {name: comparable(name) for game in reading.games for name in game.names}
        self._written: dict[str, str] = {}
        for name, key in keys.items():
            self._written.setdefault(key, name)
        self.roll.require_room(len(self._written) - len(self.roll.names))
        self._people = self._identify(changes.names)
        self.games = []
        for number, (written, day) in enumerate(zip(reading.games, reading.days, strict=True)):
            names = [keys[name] for name in written.names]
            digest = _digest(day, zip(names, written.totals, strict=True))
            people = [self._people[name] for name in names]
            game = Game(written, day, people, written.totals, digest, skip=False)
            if number in changes.games:
                self._correct(game, changes.games[number])
            _require_one_seat_each(game)
            self.games.append(game)
        brought = defaultdict(list)
        for digest, pk in SheetGame.objects.filter(sheet__club=club).values_list("digest", "game"):
            brought[digest].append(pk)
        self._recall(brought, {comparable(name) for name in changes.names})
        self._mark_new(brought)
        self.new = [game for game in self.games if game.new]
        for game in self.new:
            for person in game.people:
                person.games += 1
        distinct = {id(each): each for each in self._people.values()}.values()
        self.newcomers = [each for each in distinct if each.games and not each.member]
        self.roll.require_room(len(self.newcomers))

    def _identify(self, chosen: dict[str, str | None]) -> dict[str, Person]:
        people, chosen = {}, {comparable(name): who for name, who in chosen.items()}
        for key, name in self._written.items():
            called = self.roll.called(name)
            if key in chosen:
                called = [who for who in [chosen[key]] if who and who in self.roll.names]
            people[key] = Person(name, called[0] if len(called) == 1 else None, len(called) > 1)
        for key, who in chosen.items():
            if key in people and who and not people[key].member:
                if comparable(who) not in people:
                    raise Refusal("not_found", _("That player is not a member of this club."))
                same, old = people[comparable(who)], people[key]
                people = {k: same if each is old else each for k, each in people.items()}
        return people

    def _correct(self, game: Game, correction: Correction) -> None:
        game.day, game.skip = correction.day or game.day, correction.skip
        require_past(game.day, self.club.today)
        if correction.totals is not None:
            require_one_each(correction.totals, len(game.totals))
            game.totals, game.written.standing = correction.totals, []

    def _recall(self, brought: dict[str, list[int]], chosen: set[str]) -> None:
        """A name that no member has is whoever now holds its results from an earlier sheet."""
        strangers = {
            each.name: each
            for key, each in self._people.items()
            if not (each.member or each.unsure or key in chosen)
        }
        seats = {
            person.name: (brought[game.digest][0], seat, total)
            for game in self.games
            if game.digest in brought
            for seat, (person, total) in enumerate(zip(game.people, game.totals, strict=True))
            if person.name in strangers and game.totals.count(total) == 1
        }
        results = Result.objects.filter(game__in={seat[0] for seat in seats.values()})
        holders = {
            row[1:]: row[0] for row in results.values_list("player", "game", "seat", "points")
        }
        recalled = {name: holders[seat] for name, seat in seats.items() if seat in holders}
        for game in self.games if recalled else ():
            seated = [each.member or recalled.get(each.name, each.name) for each in game.people]
            for person, who in zip(game.people, seated, strict=True):
                if seated.count(who) > 1:
                    recalled.pop(person.name, None)
        for name, member in recalled.items():
            strangers[name].member = member if member in self.roll.names else None

    def _mark_new(self, brought: dict[str, list[int]]) -> None:
        """Each game that the club has stands for one in the sheet, since two can be just alike."""
        known, unknown = set(), []
        for game in self.games:
            if brought.get(game.digest):
                known.add(brought[game.digest].pop())
            elif not game.skip:
                unknown.append(game)
        others = self._others(known) if unknown else Counter()
        for game in unknown:
            members = (each.member or "" for each in game.people)
            digest = _digest(game.day, zip(members, game.totals, strict=True)) if others else ""
            game.new = not others[digest]
            if not game.new:
                others[digest] -= 1

    def _others(self, known: set[int]) -> Counter[str]:
        """The rest of the club's games, however they came, by their days, people and totals."""
        days = {pk: day for pk, day in self.club.days_of_games().items() if pk not in known}
        scores = defaultdict(list)
        results = Result.objects.filter(game__tag=self.club.tag) if days else Result.objects.none()
        for game, player, points in results.values_list("game", "player", "points").iterator():
            if game in days:
                scores[game].append((player, points))
        return Counter(_digest(days[game], each) for game, each in scores.items())

    def require_sure(self) -> None:
        for game in self.new:
            for person in game.people:
                if person.unsure:
                    raise game.written.place.refusal(self.roll.several(person.name).reason)

    @property
    def counts(self) -> dict[str, object]:
        return {"games": len(self.games), "added": len(self.new)}

    def preview(self) -> dict[str, object]:
        names = [
            {"name": self._written[key], "member": each.member, "unsure": each.unsure}
            for key, each in self._people.items()
        ]
        shown = sorted(enumerate(self.games), key=lambda each: not (each[1].new or each[1].skip))
        rows = [
            {
                "number": number,
                "date": game.day,
                "names": game.written.names,
                "totals": game.totals,
                "new": game.new,
                "skip": game.skip,
            }
            for number, game in shown[:GAMES_PREVIEWED]
        ]
        read = {"dates": self._order, "undated_tabs": self._undated_tabs}
        return self.counts | read | {"names": names, "rows": rows}


def _require_one_seat_each(game: Game) -> None:
    seated = [each.member or each.name for each in game.people]
    if not game.skip and len({*seated}) < len(seated):
        twice = next(each for n, each in enumerate(game.people) if seated[n] in seated[:n])
        raise game.written.place.refusal(_("%(name)s is in this game twice.", name=twice.name))


def _digest(day: date, scores: Iterable[tuple[str, int]]) -> str:
    return blake2b(ascii((day.toordinal(), sorted(scores))).encode(), digest_size=8).hexdigest()
