"""What people say at a real table, and what they expect of each other."""

PHRASES = {
    "Pass": "I do not choose trumps now. Some players knock on the table.",
    "Pick it up": "Dealer, take the upcard: its suit is trumps. Also “I order it up”.",
    "I assist": "The dealer’s partner orders the upcard up.",
    "I turn it down": "The dealer passes, and round 2 begins.",
    "Next": "Trumps are the other suit of the colour turned down.",
    "Alone": "Partner, put your cards down. Say it with your call.",
    "We’re set": "We made trumps, and were euchred.",
    "We’re in the barn": "We have 9 points, and need one more.",
}

# Each is a question, its answer, the wrong answers and the reason.
DEALING = (
    (
        "You have just dealt. Who bids first?",
        "The player on your left",
        ("You", "Your partner", "The player on your right"),
        "The bidding goes clockwise, and the dealer speaks last.",
    ),
    (
        "You gave partner two cards the first time round. How many the second time?",
        "Three",
        ("One", "Two", "Five"),
        "Everyone gets five cards, in two packets.",
    ),
    (
        "You dealt, and the deal is over. Who deals next?",
        "The player on your left",
        ("Whoever made trumps", "Whoever won the last trick"),
        "The deal passes to the left, whoever scored.",
    ),
)
MANNERS = (
    (
        "Which of these is table talk?",
        "“Pass, but I like red”",
        ("“What are trumps?”", "“What is the score?”"),
        "Only your bids and cards may tell partner what you hold.",
    ),
    (
        "Which of these may you say in the middle of a deal?",
        "“Who made trumps?”",
        ("“Lead a club, partner”", "“I have no trumps left”"),
        "You may ask what everyone has heard, but not tell what you hold or want.",
    ),
    (
        "You fail to follow suit, and notice before the trick is gathered. What do you do?",
        "Say so, and play the right card",
        ("Say nothing", "Throw the deal in"),
        "Put right at once, it costs nothing. Found later, it is a renege.",
    ),
)
