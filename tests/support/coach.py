"""A coach who imagines few deals, for the tests that are not about the quality of its advice."""

from games.coach import worker

WORLDS = 32
usual = worker.prepare


def prepare(niceness):
    """Stands in for `worker.prepare`."""
    usual(niceness)
    from games.analysis import survey

    survey.MOST_WORLDS = WORLDS
