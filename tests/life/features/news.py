"""Slow games: pauses, timeouts and answers, and what each person's home page says of them."""

from functools import cache

from games.room.due import awaited
from games.services.sweep import sweep
from tests.life.features.people import anyone
from tests.life.features.rooms import Room, open_room, others, rooms
from tests.life.world import invariant, step

HOUR = 3600


def _slow(world, condition=lambda room: True):
    def running(room):
        return room.in_play and room.host and room.state.options.correspondence

    return [(room,) for room in rooms(world, lambda room: running(room) and condition(room))]


def _news(person, room):
    return [line["topic"] for line in person.do("GET", f"rooms/{room.code}/news")["news"]]


@step(anyone, often=0.5)
def let_time_run_out(world, host):
    room = open_room(world, host, options={"timer": HOUR, "correspondence": True})
    room.seat(*world.some(others(world, room), 2))
    room.start(slow=True)
    late = world.person(awaited(room.state)[0])
    world.site.clock.shift(HOUR)
    sweep()
    room.send(room.host, "set_options", options={"timer": None})
    assert "timeout" in _news(late, room), f"{late} is not told of the timeout in {room}."


@step(_slow, often=0.5)
def pause_and_resume(world, room):
    room.send(room.host, "pause")
    those_waited_for_can_see_so(world)
    for person in room.players:
        games = {game["code"]: game for game in person.do("GET", "me/games")["games"]}
        assert games[room.code]["paused"], f"{person} cannot see that {room} is paused."
    room.send(room.host, "pause", paused=False)


@step(lambda world: _slow(world, lambda room: others(world, room)), often=0.5)
def say_not_now(world, room):
    if not room.state.asking:
        room.send(world.dice.choice(others(world, room)), "ask_seat")
    asker = world.person(room.state.asking[0])
    room.send(room.host, "decline", player=asker.id)
    assert "declined" in _news(asker, room), f"{asker} hears no answer from {room}."


@step(lambda world: [(r, person) for r in rooms(world) for person in r.players], often=0.5)
def read_the_news(world, room, person):
    route = f"rooms/{room.code}/news"
    if through := person.do("GET", route)["through"]:
        person.do("DELETE", route, through=through)
    assert not _news(person, room), f"{person} is told twice of {room}."


@invariant
def those_waited_for_can_see_so(world):
    home = cache(lambda person: person.browser.visit("/").text)
    for room in world.all(Room):
        if room not in world.touched or not room.state.kind.own_games:
            continue
        room.look()
        if len(room.state.people) == 1 and not room.state.options.correspondence:
            continue
        for person in filter(None, map(world.person, awaited(room.state))):
            _before, found, rest = home(person).partition(f'id="game-{room.code}"')
            marked = "badge gold" in rest.partition("</a>")[0]
            assert found and marked, f"{room} waits for {person}, whose home page does not say so."
