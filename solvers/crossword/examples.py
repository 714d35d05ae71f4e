"""Puzzles to try with one click."""

from typing import NamedTuple


class Example(NamedTuple):
    title: str
    blurb: str
    text: str


_STARTER = """\
7 6 5
0 5 6 h
0 5 5 v
3 5 6 v
0 2 7 h
6 4 4 v
planet
piano
nebula
natural
halo
"""

_NUMBERS = """\
#___#___#
_________
_________
_____#___
###___###
___#_____
_________
_________
#___#___#

126, 150, 158, 236, 354, 373, 398, 554, 579, 612, 723, 729, 814
1650, 1824, 2017, 4065, 6061, 6932, 8282, 9097
27698, 41221, 41412, 41493
4531404
498742656, 502302063, 508745095, 562658137
"""

_WORDS = """\
_____#_______
_#_#_#_#_#_#_
___________#_
_#_#_#_#_#_##
____#________
_###_#_#_#_#_
______#______
_#_#_#_#_###_
________#____
##_#_#_#_#_#_
_#___________
_#_#_#_#_#_#_
_______#_____

GOT, TEA
EASE, EDGE, HARD, SEEN
ASIDE, EVENS, PASTE, SHARE
ALTERS, BEGINS, HARDER, RICHER
ANSWERS, CARRIES, HEADING, INSPIRE
ACTUALLY, BEHAVIOR, DEDICATE, SERVICES
PRESSURES, RESIDENTS
EXAGGERATES, IMAGINATION
"""

_SEVERAL = """\
_______
_#_#_#_
_#_#_#_
_#_#_#_

SEASONS, SALT, SAND, ATOM, OPAL
"""

_SECOND_THOUGHTS = """\
_____#
_#_#_#
______
_#_#_#
_____#

ARENA, AWARD, ADDED, DRAMA, DREAD, ERASER
"""

_EMPTY = """\
____#____#_____
____#____#_____
____#____#_____
______#________
###____#____###
_____#____#____
___#____#______
___#_______#___
______#____#___
____#____#_____
###____#____###
________#______
_____#____#____
_____#____#____
_____#____#____
"""

_CLUED = """\
Title: Coffee break
Author: Unpuzzle


PADS#TWO
EXIT#HIP
RESIDENT
##PLEA##
EMULATOR
GET#TRUE
ONE#HERD


A1. Lily leaves, to a frog ~ PADS
A5. The only even prime ~ TWO
A8. Word in green over a cinema door ~ EXIT
A9. Joint that a hula hoop circles ~ HIP
A10. Doctor in training, or anyone at home ~ RESIDENT
A12. “Not guilty”, for one ~ PLEA
A13. Program that plays old console games ~ EMULATOR
A17. Understand, as a joke ~ GET
A18. Half the answers on some tests ~ TRUE
A19. Pegs left when solitaire is won ~ ONE
A20. Cattle, all together ~ HERD

D1. The “p” of mph ~ PER
D2. Lumberjack’s tool ~ AXE
D3. Quarrel ~ DISPUTE
D4. Not fizzy ~ STILL
D5. Where a Londoner sees a play ~ THEATRE
D6. Come first ~ WIN
D7. Choose, with “for” ~ OPT
D11. “___ on the Nile” ~ DEATH
D13. A diva may have a big one ~ EGO
D14. Chess pieces, queens included ~ MEN
D15. Yours and my ~ OUR
D16. Top light at a crossing ~ RED
"""

EXAMPLES = {
    "starter": Example("Night sky", "Five words, in the slot format.", _STARTER),
    "words": Example("Everyday words", "A 13×13 fill-in with one solution.", _WORDS),
    "numbers": Example("Numbers", "Every digit is crossed.", _NUMBERS),
    "several": Example("Either way", "Two solutions: see which cells differ.", _SEVERAL),
    "undoing": Example(
        "Second thoughts", "Watch backtracking take its words back.", _SECOND_THOUGHTS
    ),
    "autofill": Example("Empty grid", "No words given: fill it from the dictionary.", _EMPTY),
    "clued": Example("Coffee break", "A small crossword with clues, to play.", _CLUED),
}
