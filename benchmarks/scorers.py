"""`fast` against the IITK paper's roberta-large, and the memory of `best`. Run `python -m benchmarks.scorers`."""

import statistics
import time

from benchmarks.common import EMPHASIS, TEXTS, fresh_texts, report, run
from emphasis_core.networks.architecture import Architecture
from emphasis_core.networks.hub import load_pretrained
from emphasis_core.networks.network import Network
from emphasis_core.networks.word_vectors import EncoderVectors
from emphasis_core.reading.words import split_words
from emphasis_core.scorers import Scorer, load_scorer, score_words
from emphasis_core.scorers.trained import TrainedScorer


def milliseconds(scorer: Scorer) -> float:
    """The median wall time for one text. Torch uses every core, and `fast` one."""
    times = []
    for text in fresh_texts(60):
        start = time.perf_counter()
        score_words(scorer, [split_words(text)])
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times[10:])


def main() -> None:
    # Untrained dense layers take as long as trained ones.
    shape = Architecture(encoder="FacebookAI/roberta-large")
    paper = TrainedScorer("paper", Network(shape, EncoderVectors(load_pretrained(shape.encoder), shape)).eval())
    ours, theirs = milliseconds(load_scorer("fast")), milliseconds(paper)
    report("roberta-large + classifier / fast", theirs / ours, 30, f"{theirs:.0f} ms, {ours:.1f} ms", at_least=True)
    del paper
    print(f"       best, one text: {milliseconds(load_scorer('best', device='cpu')):.0f} ms")
    longest = " ".join(TEXTS)[:1000]
    command = [*EMPHASIS, "score", longest, "--scorer", "best", "--device", "cpu"]
    report("best on 1,000 characters, MB", run(command).megabytes, 6000)


if __name__ == "__main__":
    main()
