"""Pads as their keepers use them through the API."""

SHORT = {"schedule": [2, 1], "hook": False}


class Kept:
    def __init__(self, keeper, players=("Ann", "Bo", "Cy"), **setup):
        self.keeper = keeper
        self.code = keeper.do("POST", "pads", players=list(players), **setup)["code"]
        self.api, self.page = f"pads/{self.code}", f"/pad/{self.code}"

    @property
    def state(self):
        return self.keeper.do("GET", self.api)

    def put(self, number, bids, taken=None, **more):
        return self.keeper.do("PUT", f"{self.api}/rounds/{number}", bids=bids, taken=taken, **more)

    def refusal(self, number, bids, taken=None, **more):
        path = f"{self.api}/rounds/{number}"
        return self.keeper.refusal("PUT", path, bids=bids, taken=taken, **more)

    def finish(self):
        """Plays out `SHORT` for three, who score 23, 20 and 0."""
        self.put(1, [2, 0, 1], [2, 0, 0])
        self.put(2, [1, 0, 1], [1, 0, 0])
        return self


def club_pad(keeper, club, *people):
    players = [each if isinstance(each, str) else {"player": each.id} for each in people]
    return Kept(keeper, players, club=club.key, preset="river", rules=SHORT)
