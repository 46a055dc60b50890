"""A whole player, written against docs/protocol.md alone. It needs `pip install websockets`.

    python player.py http://127.0.0.1:8000            play a game against three CPUs
    python player.py http://127.0.0.1:8000/r/CODE     take a seat at somebody's table

To make it your own, change `choose`.
"""

import asyncio
import json
import sys
from contextlib import suppress
from typing import Any
from urllib.request import Request, urlopen

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed

Json = dict[str, Any]
RANKS = "23456789TJQKA"
MAY_NOT_WATCH = 4403
NO_SEAT = ("unknown_room", "game_started", "room_full", "locked", "removed")


def choose(state: Json) -> Json:
    """Bid the aces and high trumps, name the longest suit, and play high until the bid is made."""
    prompt, trump, me = state["prompt"], state["round"]["trump"], state["seats"][state["you"]]

    def strength(card: str) -> int:
        return RANKS.index(card[0]) + (len(RANKS) if card[1] == trump else 0)

    if prompt["kind"] == "bid":
        likely = sum(rank in ("TJQKA" if suit == trump else "A") for rank, suit in state["hand"])
        return {"bid": min(prompt["legal"], key=lambda bid: abs(bid - likely))}
    if prompt["kind"] == "trump":
        suits = [suit for _rank, suit in state["hand"]]
        return {"trump": max(prompt["legal"], key=suits.count)}
    pick = max if me["taken"] < me["bid"] else min
    return {"card": pick(prompt["legal"], key=strength)}


async def play(socket: ClientConnection) -> Json | None:
    """The last state of the game, or None if it is time to connect again."""
    async for frame in socket:
        message = json.loads(frame)
        if message["type"] == "error" and message["code"] != "stale_prompt":
            if message["code"] in NO_SEAT:
                sys.exit(message["message"])
            print(message["message"], file=sys.stderr)
            if message["code"] == "unavailable":
                return None
        elif message["type"] == "state" and message["phase"] == "finished":
            return dict(message)
        elif message["type"] == "state" and message["you"] is None:
            await socket.send(json.dumps({"type": "sit"}))
        elif message["type"] == "state" and (prompt := message["prompt"]):
            move = {"type": prompt["kind"], "prompt": prompt["id"], **choose(message)}
            await socket.send(json.dumps(move))
    return None


async def attend(address: str, headers: dict[str, str]) -> Json:
    """Connecting sends the whole state, and no prompt can be answered twice, so just try again."""
    async for socket in connect(address, additional_headers=headers):
        with suppress(ConnectionClosed):
            if last := await play(socket):
                return last
        if socket.close_code == MAY_NOT_WATCH:
            break
        await asyncio.sleep(1)
    sys.exit("That table is not open to this player.")


def post(url: str, headers: dict[str, str], **body: object) -> Json:
    with urlopen(Request(url, json.dumps(body).encode(), headers)) as answer:
        return dict(json.load(answer))


def main(link: str) -> None:
    site, _, code = link.rstrip("/").partition("/r/")
    headers = {"Content-Type": "application/json"}
    guest = post(f"{site}/api/v1/guests", headers, name="Example")
    headers["Authorization"] = f"Bearer {guest['token']}"
    code = code or post(f"{site}/api/v1/rooms", headers, pace="instant", start=True)["code"]
    last = asyncio.run(attend(f"ws{site.removeprefix('http')}/ws/v1/rooms/{code}", headers))
    for seat in sorted(last["seats"], key=lambda seat: seat["place"]):
        print(f"{seat['place']}. {seat['name']}: {seat['total']}")
    print(f"Review the game at {site}/r/{code}/review")


if __name__ == "__main__":
    if len(sys.argv) != 2 or not sys.argv[1].startswith(("http://", "https://")):
        sys.exit(__doc__)
    main(sys.argv[1])
