"""The lesson's hands and words. Its tests play every line of each, so change them freely."""

from games.engine.wording import _
from games.lesson.step import Step

_PLAY_AND_SEE = _("Now play your cards, and see whether that bid comes true.")

STEPS = (
    Step(
        teaches="trick",
        title=_("The highest card wins"),
        hands=("KH 4H", "9H 3H", "6H 2H"),
        bids=(0, 0, 2),
        played=("9H", "6H"),
        says={
            "": _(
                "Everyone puts one card in the middle. Those cards are a trick, and the highest "
                "wins it. The crown marks the best so far. From your two cards below, pick the "
                "one that beats it."
            ),
            "KH": _(
                "Your king (K) won. The winner of a trick plays first in the next, which is "
                "called leading. Lead your last card."
            ),
            "4H": _("Otter won the first trick: 9 is higher than 4. Play on, then try again."),
        },
        right=_("You won both tricks. Even a 4 wins when the other cards are lower."),
        wrong={
            "4H": _("You won this trick, but lost the first. Start with your king (K) instead.")
        },
    ),
    Step(
        teaches="suit",
        title=_("Match the first card"),
        hands=("AS QD 5D", "8S TD 3D", "JS KC QC"),
        bids=(0, 0, 3),
        played=("TD", "KC"),
        says={
            "": _(
                "Otter led a diamond ♦, so you must play one if you can. That is following suit, "
                "and your other card goes dark. Wren had none, so played a club ♣. Only the suit "
                "led can win: beat the 10."
            ),
            "QD": _(
                "Your queen (Q) won. Wren's king is higher, but it did not follow suit. When you "
                "lead, you may play any card. Pick one."
            ),
            "5D": _("Otter won the first trick: 10 is higher than 5. Play on, then try again."),
        },
        right=_("All three tricks are yours. Each time, the highest card of the suit led won."),
        wrong={"5D": _("You lost the first trick. Start with your queen (Q): it beats the 10.")},
    ),
    Step(
        teaches="trump",
        title=_("One suit beats the rest"),
        hands=("3S KD", "AH 8D", "9H 5D"),
        turn_up="7S",
        bids=(0, 0, 2),
        played=("AH", "9H"),
        says={
            "": _(
                "The spare card at the top left makes spades ♠ the trump suit. A trump has a star, "
                "and beats every other suit. You have no hearts ♥, so you may play any card. "
                "Beat the ace (A)."
            ),
            "3S": _(
                "Even a low trump beats an ace. You could play it only because you could not "
                "follow suit. Lead your last card."
            ),
            "KD": _(
                "Otter won the first trick: your king was neither a heart nor a trump. Play on, "
                "then try again."
            ),
        },
        right=_("You won both. When a trick has several trumps in it, the highest of them wins."),
        wrong={
            "KD": _("You lost the first trick. Only a trump beats that ace: start with your 3.")
        },
    ),
    Step(
        teaches="bid",
        title=_("Say how many you will win"),
        hands=("AH KH 2C", "QC 9C 8C", "4H 5C 7D"),
        turn_up="5H",
        bids=(1, 1),
        says={
            "": _(
                "Your bid is how many tricks you expect to win. You score only if it is exact. "
                "Otter and Wren each bid 1 of the 3 tricks. You hold the two highest trumps and "
                "a low club. Pick a number."
            ),
            "0": _PLAY_AND_SEE,
            "1": _PLAY_AND_SEE,
            "2": _(
                "Beside “You”, 0/2 means 0 tricks won of the 2 that you bid. Now play your cards, "
                "following suit when you can."
            ),
            "3": _PLAY_AND_SEE,
            "2 2C": _("Your low club lost, as planned. Now win two tricks with your trumps."),
        },
        right=_(
            "You bid 2 and won 2. That scores 10 points plus your bid: 12. Wren missed, and "
            "scores nothing."
        ),
        wrong={
            "": _(
                "You won more tricks than you bid, so you score nothing. Both of your trumps "
                "were sure to win: count them."
            ),
            "3": _(
                "You won fewer tricks than you bid, so you score nothing. The 2 of clubs was too "
                "low to win: count only your trumps."
            ),
        },
    ),
    Step(
        teaches="losing",
        title=_("Lose on purpose"),
        hands=("JC 3C", "QC 7C", "9C 5C"),
        turn_up="9D",
        bids=(2, 1, 0),
        played=("QC", "9C"),
        says={
            "": _(
                "This time your bid is 0, so you must lose both tricks. Either of your cards "
                "loses to the queen (Q). Play the one that would be dangerous to keep."
            ),
            "JC": _("Your jack (J) is safely gone. Now lose the last trick with your 3."),
            "3C": _("You lost that trick, but you still hold the jack (J). See what happens."),
        },
        right=_(
            "No tricks, as you bid: 10 points. When you want no more tricks, play the highest "
            "card that still loses."
        ),
        wrong={
            "3C": _(
                "Your jack won a trick that you did not want, so you score nothing. Get rid of "
                "it while the queen is there to beat it."
            )
        },
    ),
    Step(
        teaches="hook",
        title=_("Somebody has to miss"),
        hands=("AS QH", "JH 9H", "6H 8D"),
        turn_up="4S",
        bids=(1, 0),
        says={
            "": _(
                "The D marks you as the dealer, who bids last. The three bids must not add up to "
                "the 2 tricks in play: that rule is the hook. Otter bid 1 and Wren 0, so your 1 "
                "is locked. You hold the highest trump: 0 or 2?"
            ),
            "0": _PLAY_AND_SEE,
            "2": _(
                "The top right corner adds up the bids: 3, for only 2 tricks. That is 1 over, "
                "so somebody has to miss. Win both, and it will not be you."
            ),
        },
        right=_(
            "You made your bid, and you know the game. It has several rounds like this one, each "
            "with new cards and a new dealer. The most points wins."
        ),
        wrong={
            "0": _(
                "The highest trump always wins a trick, so 0 could never come true. Bid 2, and "
                "hope that your queen wins too."
            )
        },
    ),
)
