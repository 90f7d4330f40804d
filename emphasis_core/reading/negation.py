"""The words that reverse a sentence's meaning, each with the words that it governs."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex

from emphasis_core.reading.lexicon import AUXILIARIES, CONJUNCTIONS, FUNCTION_WORDS, PREPOSITIONS, bare, words_of
from emphasis_core.reading.sentences import Gap, has_stop
from emphasis_core.reading.words import Word, is_punctuation

# These negate what follows: "no dogs", "stop bullying".
_BEFORE = words_of(
    """
    no not never none nobody nothing nowhere neither nor without cannot non zero hardly rarely barely seldom
    dont doesnt didnt cant wont isnt arent wasnt werent shouldnt mustnt couldnt wouldnt havent hasnt aint
    stop avoid quit ban prevent refrain refuse reject resist against beware except excluding unless less fewer défense
    nunca sin ni nadie nada jamás ne pas jamais sans aucun aucune nicht kein keine keinen nie niemals ohne
    não sem senza mai niet geen zonder nooit inte ikke ej bez zakaz не нет ни без нельзя никогда
    δεν μην μη όχι χωρίς لا ليس لن لم بدون ممنوع לא אין אל בלי אסור नहीं मत न बिना
    """
)
# With an object, these say nothing against the words before them: "love without limits".
_ONLY_FORWARD = words_of("without stop avoid quit ban prevent reject resist beware except excluding less")
# These negate only as an order: "End hunger", but not "End of term" or "Fight for it".
_ORDERS = words_of("end fight combat beat defeat tackle reduce skip cancel ditch abolish eliminate boycott")
# These say by themselves that something is off: "smoking prohibited", "lift closed".
_VERDICTS = words_of(
    """
    prohibited forbidden banned illegal closed shut suspended unavailable unsafe discontinued denied excluded
    prohibido prohibida cerrado cerrada interdit interdite fermé fermée verboten geschlossen vietato chiuso proibido
    fechado verboden gesloten yasak yasaktır değil запрещено запрещается запрещён закрыто закрыт απαγορεύεται मना
    """
)
CANCELLATION = regex.compile(
    r"\b(?:cancell?ed|postponed|called off|sold out|cancelad[oa]|annulée?|abgesagt|отмен[её]н[аоы]?)\b", regex.I
)
_IDIOM = regex.compile(
    r"(?:keep|stay|hands) (?:off|out|away|clear)|(?:turn|switch|shut|cut)(?:ed)? off|(?:called|is) off|sold out"
    r"|out of (?:order|service|stock|use|bounds)|off limits|free (?:of|from)|instead of|rather than"
    r"|(?:sugar|gluten|dairy|nut|smoke|alcohol|plastic|meat|car|phone|drug|stress|cruelty|fat|caffeine|screen) free"
)
_AFFIXED = regex.compile(r"n't$|^n'|ない|ません|禁止|中止|[不勿别別没沒]|금지|마세요|않|ห้าม|ไม่")
# A negation reaches its object across these: "don't have to bloom", "no longer open".
_BRIDGES = FUNCTION_WORDS | words_of("need longer more ever even always really only")
_LONGEST_BRIDGE = 3


@dataclass(frozen=True)
class Negation:
    cue: range
    """The negating words themselves."""
    whole: range
    """The least that must be read with them: "do not feed"."""
    scope: range
    """The words that mislead if they are read without it."""


def find_negations(words: Sequence[Word], gaps: Sequence[Gap]) -> tuple[Negation, ...]:
    forms = [bare(word.text) for word in words]
    found = []
    for index, form in enumerate(forms):
        idiom = next((n for n in (3, 2) if _IDIOM.fullmatch(" ".join(forms[index : index + n]))), 0)
        numbered = form == "no" and words[index].text.endswith(".") and "".join(forms[index + 1 : index + 2]).isdigit()
        if idiom and all(gap is Gap.SPACE for gap in gaps[index : min(index + idiom, len(words)) - 1]):
            cue = whole = range(index, min(index + idiom, len(words)))
        elif form in _VERDICTS or CANCELLATION.fullmatch(form):
            cue = whole = range(index, index + 1)
        elif (form in _BEFORE and not numbered) or _AFFIXED.search(form) or _is_order(index, forms, gaps):
            cue = range(index, index + 1)
            helped = form == "not" and index > 0 and forms[index - 1] in _COMMANDING and gaps[index - 1] is Gap.SPACE
            whole = range(index - helped, _object(index, words, forms, gaps) + 1)
        else:
            continue
        scope = range(len(words)) if CANCELLATION.fullmatch(form) else _scope(cue, words, forms, gaps)
        if form in _ONLY_FORWARD and whole.stop > cue.stop and forms[whole[-1]] not in ("now", "here", "today"):
            scope = range(cue.start, scope.stop)
        found.append(Negation(cue, whole, scope))
    return tuple(found)


_COMMANDING = AUXILIARIES - words_of("is are am was were be been")


def _is_order(index: int, forms: Sequence[str], gaps: Sequence[Gap]) -> bool:
    opens = index == 0 or gaps[index - 1] is not Gap.SPACE or forms[index - 1] in ("to", "help", "us", "let's", "and")
    return forms[index] in _ORDERS and opens and gaps[index] is Gap.SPACE and forms[index + 1] not in PREPOSITIONS


def _object(cue: int, words: Sequence[Word], forms: Sequence[str], gaps: Sequence[Gap]) -> int:
    for index in range(cue + 1, min(cue + 2 + _LONGEST_BRIDGE, len(words))):
        wrapped = gaps[index - 1] is Gap.LINE and words[index - 1].text[-1].isalnum()
        if gaps[index - 1] is not Gap.SPACE and not wrapped:
            return index - 1
        if forms[index] not in _BRIDGES and not is_punctuation(words[index].text):
            return index
    return min(cue + 1, len(words) - 1)


def _scope(cue: range, words: Sequence[Word], forms: Sequence[str], gaps: Sequence[Gap]) -> range:
    def divided(index: int) -> bool:
        """Whether a new statement starts after this word. A question runs on into its answer."""
        word = words[index].text
        ended = gaps[index] >= Gap.STOP and has_stop(word) and not word.endswith("?")
        joined = word.endswith(",") and forms[index + 1] in CONJUNCTIONS - {"or", "nor", "and"}
        return ended or joined or word.endswith(";") or forms[index + 1] == "but"

    start, end = cue.start, cue[-1]
    while start > 0 and not divided(start - 1):
        if forms[start] == "and" and gaps[start - 1] is Gap.PAUSE and cue.start - start <= 1:
            break
        start -= 1
    while end + 1 < len(words) and not divided(end):
        end += 1
    return range(start, end + 1)
