"""How the CPU time from a new text to its PNG grows with the text's length.

python -m benchmarks.length
"""

import random
from collections.abc import Callable

from benchmarks.common import cpu_ms, report
from benchmarks.hard_texts.template import Writer
from emphasis_core import make_poster

RUNS = 7


def menu(writer: Writer, sections: int) -> str:
    """A section has five dishes with their descriptions, and about 300 characters."""
    dish = "{dish} {$4-19}\nwith {herbs|chips|rice|a warm roll} and {pickles|greens|our own sauce}\n"
    return writer.fill("{venue}\n\n" + ("{Starters|Mains|Grill|Specials|Sides}\n" + 5 * dish + "\n") * sections)


def letter(writer: Writer, paragraphs: int) -> str:
    """A paragraph has about 280 characters."""
    paragraph = (
        "The {event} is on {date} at {place}, and doors open at {evening}. Tickets are {$3-9} from {name}. "
        "Please do not park on the grass. If it rains we will move indoors. We still need people to help with the "
        "{bakes} and to clear up afterwards.\n\n"
    )
    return writer.fill("News from {venue}\n\n" + paragraph * paragraphs)


def main() -> None:
    writer = Writer(random.Random(0), "en")

    def cost(write: Callable[[Writer, int], str], count: int) -> tuple[float, int]:
        make_poster(write(writer, count)).to_bytes()
        texts = [write(writer, count) for _ in range(RUNS)]
        return cpu_ms(lambda text: make_poster(text).to_bytes(), texts), max(map(len, texts))

    for write in (menu, letter):
        (short, few), (long, many) = cost(write, 2), cost(write, 20)
        detail = f"{short:.0f} ms for {few:,} characters, {long:.0f} ms for {many:,}"
        report(f"a {write.__name__} ten times as long, against the short one", long / short, 12, detail)


if __name__ == "__main__":
    main()
