"""Friendly names for guests."""

import random

from django.utils.translation import gettext


def _words() -> tuple[list[str], list[str]]:
    # Translators: friendly adjectives for made-up names, as many as you like, with commas between.
    # Each must agree with every animal of the next message, so give those all one gender.
    moods = gettext(
        "Amber, Bold, Breezy, Bright, Calm, Cheery, Clever, Cosy, Dapper, Eager, Gentle, Golden, "
        "Happy, Jolly, Keen, Kind, Lively, Lucky, Mellow, Merry, Misty, Nimble, Plucky, Quiet, "
        "Rosy, Silver, Snug, Spry, Steady, Sunny, Swift, Witty"
    )
    # Translators: animals for made-up names, all of one gender, with commas between. Choose your
    # own. None may be an insult, or the name of a CPU. A whole name has 30 letters at most.
    creatures = gettext(
        "Avocet, Badger, Bittern, Coot, Crane, Curlew, Cygnet, Dipper, Duckling, Egret, Finch, "
        "Firefly, Fox, Grebe, Hare, Hedgehog, Ibis, Kestrel, Lapwing, Lark, Mallard, Marten, "
        "Minnow, Newt, Osprey, Owl, Perch, Plover, Robin, Salmon, Swan, Turtle"
    )
    return moods.split(", "), creatures.split(", ")


def nickname(player_id: str) -> str:
    """In one language, the same two words for the same player, every time."""
    return _name(*map(random.Random(player_id).choice, _words()))


def _name(mood: str, creature: str) -> str:
    # Translators: a made-up name, such as Merry Badger. Put the two in your language's order.
    return gettext("%(mood)s %(creature)s") % {"mood": mood, "creature": creature}
