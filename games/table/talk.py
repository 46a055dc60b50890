"""Chat and reactions. Neither is part of the game, so neither is in the log."""

import asyncio

from games import limits
from games.engine import Refusal
from games.engine.wording import _
from games.protocol.incoming import React, Say
from games.protocol.outgoing import Chat, Reacted
from games.room.events import PlayerId
from games.room.judge import require_admitted, seat_of
from games.store import people
from games.table.services import Services
from games.table.socket import Socket
from games.table.table import Table
from games.text import clean_line

MAX_CHAT = 300


async def show_chat(table: Table, socket: Socket, services: Services) -> None:
    """Give a newcomer what has been said lately."""
    if table.room.options.public or table.room.terms.solo:
        return
    if lines := await services.database.reader.run(people.recent_chat, table.row.pk):
        socket.tell(Chat(lines).encode())


async def talk(
    table: Table, player: PlayerId | None, message: Say | React, services: Services
) -> None:
    if isinstance(message, React):
        frame = Reacted(seat_of(table.room, player), message.reaction).encode()
        await asyncio.to_thread(limits.TALK.spend, str(player))
    else:
        frame = await _say(table, player, message.text, services)
    table.audience.tell(frame)
    if table.audience.elsewhere:
        services.post({"type": "talk", "code": table.row.code, "frame": frame})


async def _say(table: Table, player: PlayerId | None, typed: str, services: Services) -> str:
    if table.room.options.public or table.room.terms.solo:
        raise Refusal("no_chat", _("Chat is for private tables. Send a reaction instead."))
    if player is None:
        raise Refusal("no_player", _("Connect as a player to chat."))
    require_admitted(table.room, player)
    text = clean_line(" ".join(typed.split()), MAX_CHAT, "bad_chat", _("That message"))
    await asyncio.to_thread(limits.TALK.spend, player)
    line = await services.database.writer.run(people.add_chat, table.row.pk, player, text)
    return Chat([line]).encode()
