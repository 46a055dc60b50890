import pytest

from games.lesson.steps import STEPS


def test_a_step_is_a_private_room_that_counts_for_nothing(server):
    learner, other = server.guest(), server.guest()
    code = learner.post("/api/v1/lesson", json={"step": 3, "pace": "instant"}).json()["code"]
    socket = learner.connect(code)
    socket.wait_for_prompt()
    state = socket.state
    assert (state["kind"], state["hand"]) == ("lesson", ["3S", "KD"])
    assert not state["hints_allowed"]
    socket.answer("3S")
    socket.wait_for_prompt()
    trick = socket.state["round"]["last_trick"]
    assert (trick["winner"], trick["why"], trick["beaten"]) == (0, "trump", "AH")
    socket.play_out()

    me = learner.get("/api/v1/me").json()["id"]
    assert learner.get(f"/api/v1/players/{me}").json()["games"] == 0
    assert other.get(f"/learn/{code}", follow_redirects=False).headers["location"] == "/learn"


@pytest.mark.parametrize("step", [0, -1, len(STEPS) + 1])
def test_a_step_that_does_not_exist_is_refused_by_name(server, step):
    refusal = server.guest().post("/api/v1/lesson", json={"step": step}).json()["error"]
    assert refusal == {"code": "malformed", "message": "Choose a step from 1 to 6."}
