"""A tournament as its organiser runs it through the API."""

from lobby.models import Tournament
from lobby.tournaments import entering, heats
from tests.lobby.people import ONE_CARD, Person


class Run:
    def __init__(self, organiser, people=0, **asked):
        made = organiser.do(
            "POST", "tournaments", name="The Cup", **{"rules": ONE_CARD["rules"], **asked}
        )
        self.organiser, self.code = organiser, made["code"]
        self.api, self.page = f"tournaments/{self.code}", f"/t/{self.code}"
        crowd = [Person(f"Player {number}") for number in range(people)]
        self.people = {person.id: person for person in crowd}
        tournament = Tournament.objects.get(code=self.code)
        for person in crowd:
            entering.enter(tournament, person.id)

    def join(self, *people):
        for person in people:
            assert person.do("POST", f"{self.api}/entrants")["id"] == person.id
            self.people[person.id] = person

    def do(self, method, path, **body):
        return self.organiser.do(method, f"{self.api}/{path}", **body)

    def refusal(self, method, path, **body):
        return self.organiser.refusal(method, f"{self.api}/{path}", **body)

    @property
    def state(self):
        return self.organiser.do("GET", self.api)

    @property
    def tables(self):
        return self.state["heats"][-1]["tables"]

    def draw(self, **body):
        return self.do("POST", "heats", **body)["heats"][-1]["tables"]

    def standings(self):
        return {
            row["id"]: (row["rank"], row["points"], row["score"]) for row in self.state["standings"]
        }

    def type_totals(self, worth):
        """Score every table of the latest heat, with what each id is worth."""
        heat = len(self.state["heats"])
        for number, table in enumerate(self.tables, 1):
            totals = [worth(each) for each in table["entrants"]]
            self.do("PUT", f"heats/{heat}/tables/{number}/totals", totals=totals)


def write(writer, table, *winners):
    """Finish a pad of `ONE_CARD`, on which these ids score 11 and everyone else nothing."""
    taken = [1] + [0] * (len(table["entrants"]) - 1)
    bids = [
        won if id in winners else 1 - won for id, won in zip(table["entrants"], taken, strict=True)
    ]
    return writer.ask("PUT", f"pads/{table['code']}/rounds/1", bids=bids, taken=taken)


def drawn_tournament(organiser, entrant):
    """One table with real cards: the entrant and three names."""
    made = Tournament.objects.create(name="Cup", chosen_rules={"seats": 4})
    made.organisers.add(organiser)
    entering.enter(made, entrant)
    for name in "Bo", "Cy", "Di":
        entering.enter_names(made, [name])
    heats.draw_heat(made, final=False)
    return made
