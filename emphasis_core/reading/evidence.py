"""What the rules find in a text before the model's guess is used. All of it counts the plain words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from emphasis_core.reading.amounts import find_amounts
from emphasis_core.reading.blocks import Amount
from emphasis_core.reading.corrections import find_corrections
from emphasis_core.reading.guards import Clauses, Guard, find_qualifiers
from emphasis_core.reading.lexicon import lexicon_of
from emphasis_core.reading.negation import find_negations
from emphasis_core.reading.phrases import Phrase, find_facts
from emphasis_core.reading.plain import PlainText
from emphasis_core.reading.sentences import Gap, breaks_in, find_gaps, find_sentences, lines_of


@dataclass(frozen=True)
class Evidence(Clauses):
    plain: PlainText
    guards: Sequence[Guard]
    amounts: Sequence[Amount]

    @cached_property
    def lines(self) -> list[range]:
        return lines_of(self.text, self.words)

    @cached_property
    def paragraphs(self) -> list[list[range]]:
        """The lines between blank lines."""
        found: list[list[range]] = []
        for line in self.lines:
            if not line.start or breaks_in(self.space_after(line.start - 1)) > 1:
                found.append([])
            found[-1].append(line)
        return found

    @cached_property
    def denials(self) -> list[range]:
        """The cue of each negation that is no change of plan."""
        return [guard.cue for guard in self.guards if guard.kind in ("plain", "order", "verdict")]

    def space_after(self, index: int) -> str:
        return self.plain.marks.spaces[self.plain.indices[index]]


def find_evidence(plain: PlainText, languages: Sequence[str], *, directs: bool) -> Evidence:
    """A text in several scripts has a language for each, and each language's guards count.

    `directs` says that the text is a notice, whose arrows point somewhere.
    """
    lexicon, text, words = lexicon_of(languages[0]), plain.text, plain.words
    facts = find_facts(text, words, lexicon, plain.plain_set(plain.marks.code))
    facts = facts if directs else _without_bullets(plain, facts)
    inside = {index for fact in facts for index in fact.span[:-1]}
    gaps = [
        Gap.SPACE if n in inside and gap < Gap.LINE else gap for n, gap in enumerate(find_gaps(text, words, lexicon))
    ]
    clauses = Clauses(text, words, gaps, find_sentences(text, words, gaps, lexicon), facts, lexicon)
    found = [
        guard
        for language in languages
        for each in [replace(clauses, lexicon=lexicon_of(language))]
        for guard in (*find_negations(each), *find_qualifiers(each), *find_corrections(each))
        if clauses.kind_at(guard.cue.start) not in ("code", "link")
    ]
    guards = sorted(found, key=lambda guard: guard.cue.start)
    amounts = find_amounts(clauses, guards, plain.plain_set(plain.marks.struck))
    # "Instead of £60" and "reduced from £60" name a former price, and neither deny nor hedge one.
    former = {each.span.start for each in amounts if each.kind == "former"}
    guards = [guard for guard in guards if guard.cue.stop not in former]
    return Evidence(text, words, gaps, clauses.sentences, facts, lexicon, plain, guards, amounts)


def _without_bullets(plain: PlainText, facts: list[Phrase]) -> list[Phrase]:
    """Arrows are bullets where all of them open lines and point right."""
    arrows = [fact.span.start for fact in facts if fact.kind == "arrow"]
    firsts = {line.start for line in lines_of(plain.text, plain.words) if len(line) > 1}
    bullets = len(arrows) > 1 and all(n in firsts and plain.words[n].text == "→" for n in arrows)
    return [fact for fact in facts if fact.kind != "arrow"] if bullets else facts
