"""Small closed classes of words, in English and the most common other languages."""

import regex

_EDGES = regex.compile(r"^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$")


def bare(word: str) -> str:
    """The word in lower case, without the punctuation around it and with a straight apostrophe."""
    return _EDGES.sub("", word).lower().replace("’", "'")


def words_of(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


AUXILIARIES = words_of("do does did is are am was were be been will shall must can could should would may might")
CONJUNCTIONS = words_of("and or but so yet nor if because while when than as that then")
PREPOSITIONS = words_of(
    "of in on at to for from by with into onto over under until till between before after about through near via"
)
DETERMINERS = words_of("a an the my your our their his her its this these those every each any some all")
PRONOUNS = words_of("i you we they he she it me us them him it's i'm you're we're they're we'll you'll there's")

# Words that lean on the next one, so that a line should not end with them.
ENGLISH_LEANING = CONJUNCTIONS | PREPOSITIONS | DETERMINERS | words_of("i we they he she very just")
ENGLISH_FUNCTION = (
    ENGLISH_LEANING | AUXILIARIES | PRONOUNS | words_of("have has had please there what who which how too also")
)
FOREIGN_FUNCTION = words_of(
    """
    el la los las un una unos del al de en con por para y que se te su sus es hasta desde muy nuestro esta este
    le les des du une et au aux pour avec dans sur est vous nous ne votre notre à ce cette chez
    der das dem den ein eine einen und mit für von vom zum zur im ab bis auf ist sind wir sie nur bei um aus
    il lo gli di della dei nel che è e os da dos em na ao com uma não você
    het een voor naar zijn niet op och för att på är og til ikke ja w z się jest ve bir için ile
    và của cho là dan yang untuk dengan
    в во на и с со к по из от до за о у для все
    το τα η ο οι και σε με για από στο στη στην έως
    في من على إلى عن حتى مع על של את עם כל
    """
)
FUNCTION_WORDS = ENGLISH_FUNCTION | FOREIGN_FUNCTION | words_of("में पर की का के को से है हैं और")
LEANING = ENGLISH_LEANING | FOREIGN_FUNCTION

ABBREVIATIONS = words_of(
    """
    mr mrs ms dr prof st rd ave blvd apt vs etc approx incl tel mt jr sr dept ca nr
    mon tue tues wed thu thur thurs fri sat sun jan feb mar apr jun jul aug sep sept oct nov dec
    """
)
TITLES = words_of("mr mrs ms dr prof st mt")

# Capitalised only because they open a sentence, so no part of the name that follows.
OPENERS = words_of(
    """
    visit meet join see welcome come discover explore vote elect thank thanks call ask contact try taste love save help
    support celebrate happy congratulations goodbye farewell hello dear hear watch read enjoy shop buy get win book
    free introducing presenting featuring no not never don't stop keep
    """
)
