"""What is true of a hand once a call has made trumps. Every claim in a reason is read from here."""

from functools import cache, lru_cache

from tutor.ai.sim.club_count import counted_hand
from tutor.core.tricks import begin
from tutor.game import DEALER, Call, Card, Rules, Situation, Suit, partner


@cache
def suit_cards(suit: Suit, trump: Suit, joker: bool) -> tuple[Card, ...]:
    """Return the cards that follow a suit, highest first."""
    pack = Rules(joker=joker).pack.arranged(trump)
    return tuple(card for card in pack if card.suit_under(trump) == suit)


class Holding:
    """The five cards that would be played with. A dealer makes Medium's discard, unless told."""

    def __init__(self, s: Situation, call: Call, discard: Card | None = None) -> None:
        trump = call.trump(s.upcard)
        assert trump is not None
        self.situation, self.call, self.trump = s, call, trump
        play = begin(s.position, call.code(s.upcard), s.upcard.code, s.rules.house)
        self.leader = play.turn + 1
        self.picks_up = s.position == 3
        self.to_partner = bool(play.taken) and partner(s.seat) == DEALER
        self.to_opponents = s.position in (0, 2)
        self.is_next = trump == s.upcard_suit.next
        cards = s.hand
        if self.picks_up:
            six = s.hand.plus(s.upcard)
            kept = counted_hand(s.position, s.hand.mask, s.upcard.code, trump, s.rules.house)
            cards = six.without(discard) if discard else six.in_slots(kept, trump)
        self.cards = cards.arranged(trump)
        # The cards that cannot be played against this hand.
        self._harmless = {*s.hand, *([] if self.to_opponents else [s.upcard])}
        self.trumps = self.held(trump)
        self.side = tuple(card for card in self.cards if card not in self.trumps)
        self.aces = tuple(card for card in self.side if card.rank == "A")
        self.bowers = tuple(card for card in self.trumps if card.rank in ("J", ""))
        self.has_right = any(card.is_right_bower(trump) for card in self.bowers)
        self.side_suits = tuple(suit for suit in Suit if suit != trump and self.held(suit))
        self.voids = tuple(suit for suit in Suit if suit != trump and not self.held(suit))

    def suit(self, suit: Suit) -> tuple[Card, ...]:
        return suit_cards(suit, self.trump, self.situation.rules.joker)

    def held(self, suit: Suit) -> tuple[Card, ...]:
        return tuple(card for card in self.suit(suit) if card in self.cards)

    def free(self, suit: Suit) -> tuple[Card, ...]:
        """Return a suit's unseen cards, highest first."""
        s = self.situation
        return tuple(card for card in self.suit(suit) if card not in s.hand and card != s.upcard)

    def above(self, card: Card) -> tuple[Card, ...]:
        """Return the higher cards of a card's suit that an opponent could hold."""
        suit = self.suit(card.suit_under(self.trump))
        return tuple(other for other in suit[: suit.index(card)] if other not in self._harmless)

    @property
    def sure(self) -> tuple[Card, ...]:
        """The trumps that no opponent can beat."""
        return tuple(card for card in self.trumps if not self.above(card))

    @property
    def certain(self) -> int:
        """The tricks that the trumps take by force: each higher one can beat only one of them."""
        return max([0, *(n - len(self.above(card)) for n, card in enumerate(self.trumps, 1))])

    @property
    def losers(self) -> tuple[Card, ...]:
        """The side cards that an opponent could beat in their own suit, lowest first."""
        beaten = (card for card in self.side if self.above(card))
        return tuple(sorted(beaten, key=lambda card: card.code & 7))

    @property
    def spare(self) -> tuple[Card, ...]:
        """The side cards, least useful first."""
        return (*self.losers, *(card for card in self.side[::-1] if card not in self.losers))

    @property
    def likely(self) -> float:
        """One for a bower, a sure trump or a fourth trump; a half for other trumps and aces."""
        whole = {*self.bowers, *self.sure, *self.trumps[3:]}
        return (len(self.trumps) + len(whole) + len(self.aces)) / 2

    @property
    def guarded(self) -> bool:
        """Whether the best trump has a smaller one to play under each that beats it."""
        return bool(self.trumps) and len(self.trumps) > len(self.above(self.trumps[0]))

    @property
    def other_jacks(self) -> tuple[Card, ...]:
        """The jacks that would be bowers in the other colour."""
        hand = self.situation.hand
        return tuple(card for card in hand if card.rank == "J" and not card.is_trump(self.trump))


holding = lru_cache(maxsize=256)(Holding)
