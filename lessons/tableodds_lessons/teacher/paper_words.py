"""Where a worksheet needs other words than its lesson, by lesson and then by question.

A worksheet leaves out the steps that need a computer. Some of those teach a word that a later
question uses, and some steps that stay point at the screen. All is Markdown.
"""

# In place of the text before the question.
TEXTS = {
    "one_flip": {
        "four cards": "Each card that you might flip is an **outcome**. After a good shuffle, they "
        "are all equally likely. A kind with more copies comes up more often, so **count cards, "
        "not kinds**.",
    },
    "thousand_flips": {
        "share": "A **chance** comes from the cards. A **share** comes from the flips that really "
        "happened. In many tries, the share settles near the chance. This is the **law of large "
        "numbers**.",
    },
    "round_and_round": {
        "two days": "To say where Martin might go next, you need only where he *is*, not where he "
        "has been. Such a process is a **Markov chain**, and its places are its **states**. Its "
        "**matrix** P lists the chances of one move, with a row for each state that you leave.\n\n"
        "On holiday, Martin spends each day in the meadow or at the lake.",
    },
    "hut": {
        "first step": "A tiny game has just the three cards that you need, and a useless card "
        "fills each gap. The number of goods that you hold is the **state** of a **Markov "
        "chain**, and a loop is a wasted turn.\n\nLet *w* be the mean number of turns still to go "
        "when you hold two goods. Think only about **the very next turn**. It costs 1, and then "
        "where are you?",
    },
    "stuck": {
        "proof": "A computer plays 10,000 two-player games with the rulebook's 16 cards, and none "
        "gets stuck.",
        "room": "If more pigeons come than there are holes, they cannot all have a hole: the "
        "**pigeonhole principle**. Cards in a hand are outside the circle too. A stuck player "
        "holding two goods needs the least room, because only one kind of good, and Guff, must be "
        "missing.",
    },
    "memory": {
        "greedy": "A **greedy** strategy takes the best chance *now*. Is that perfect play? You "
        "need a pot, and have **two turns**. One unseen card is 1 step ahead, and another is 5 "
        "ahead.",
    },
    "event_graph": {
        "chances": "In a **weighted graph**, each event is a **node**. The arrow from A to B has a "
        "**weight**: how well A's cards prepare you for B, on average.\n\nPut a walker on the "
        "graph. It leaves along an arrow at random, and a weight twice as large is twice as "
        "likely.",
        "models": "Which event follows which in a real game? A simple model has cards arrive one "
        "at a time. A model with rounds lets several events arrive together, as they do in play. "
        "Both are set beside 1,000 simulated games.",
    },
    "martin": {
        "which rows": "To test a rule, play many games each way, and **change only one thing**. "
        "Each change comes with an **interval**: the range of true changes that fit those games.",
    },
    "fair_game": {
        "one round": "Strip the game down. A and B take turns to try, and the first hit wins.",
        "handicap": "The race is fair if both are equally likely to win in one round.",
        "writing": "This needs the lesson's workshop, on a computer. Change the card game until "
        "the first player wins **47.5% to 52.5%** of games, with the whole interval inside that "
        "range. No game may get stuck, and the mean length must be at most 70 turns.",
    },
}
# In place of the text after it.
CONCLUSIONS = {
    "thousand_flips": {
        "catching up": "Test your answer: add 800 ordinary flips to the bad start, and find the "
        "share.",
    },
    "two_moves": {
        "table": "The boxes are equally likely, but the totals are not. When something happens in "
        "stages, **count paths, not totals**.",
    },
    "round_and_round": {
        "twos": "If every state can be reached from every other, the **share of visits** settles. "
        "**Where he is** settles too, unless he is locked into a rhythm, called a **period**.",
    },
    "hut": {
        "visits": "Your answer is the first row of the **fundamental matrix**. Each other start "
        "has a row too, and each row adds up to one of your waits.",
        "look back": "**Tell a partner:** you remember where the useless cards are, and a random "
        "mover does not. Would memory change the quick games most, or the slow ones?",
    },
    "martin": {"meet": "The answer depends on where everyone stands, so it changes every turn."},
    "fair_game": {"handicap": "A small edge for the second player can make up for going first."},
}
