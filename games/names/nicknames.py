"""Friendly names for guests."""

import random

_MOODS = """
Amber Bold Breezy Bright Calm Cheery Clever Cosy Dapper Eager Gentle Golden Happy Jolly Keen
Kind Lively Lucky Mellow Merry Misty Nimble Plucky Quiet Rosy Silver Snug Spry Steady Sunny
Swift Witty
"""
_CREATURES = """
Avocet Badger Bittern Coot Crane Curlew Cygnet Dipper Duckling Egret Finch Firefly Fox Grebe
Hare Hedgehog Ibis Kestrel Lapwing Lark Mallard Marten Minnow Newt Osprey Owl Perch Plover Robin
Salmon Swan Turtle
"""


def nickname(player_id: str) -> str:
    """The same two words for the same player, every time."""
    chance = random.Random(player_id)
    return f"{chance.choice(_MOODS.split())} {chance.choice(_CREATURES.split())}"
