"""The reader's accuracy on the reporting texts, and its time for one text: python -m benchmarks.reader [FOLDER]

The reporting texts are only for reporting. To choose settings, train with `--set holdout=0.12`.
"""

import sys
from pathlib import Path

from benchmarks.common import cpu_ms, report
from emphasis_core.reading.document import PURPOSES
from emphasis_core.reading.model import SHIPPED, ReaderModel
from emphasis_core.reading.reader import read_with
from emphasis_core.training.reader.flyers import load_flyers, training_texts
from emphasis_core.training.reader.measuring import measure


def main(folder: Path) -> None:
    model, flyers = ReaderModel(folder), load_flyers(Path(__file__).parent / "flyers" / "reporting.txt")
    readings = [(flyer, read_with(model, flyer.text)) for flyer in flyers]
    trained = {tuple(flyer.text.lower().split()) for flyer in load_flyers(training_texts())}
    groups = {
        "all": readings,
        "not also a training text": [each for each in readings if tuple(each[0].text.lower().split()) not in trained],
        "read as English": [each for each in readings if each[1].language == "en"],
        "read as another language": [each for each in readings if each[1].language != "en"],
    } | {purpose: [each for each in readings if each[0].purpose == purpose] for purpose in PURPOSES}
    scores = {name: measure(*zip(*group, strict=True)) for name, group in groups.items() if group}
    for name, accuracy in scores.items():
        print(f"{name}: {accuracy}")
    report("title exactly right, %", 100 * scores["all"].title, 85, at_least=True)
    report("words in the right role, %", 100 * scores["all"].roles, 93, at_least=True)
    report("purpose right, %", 100 * scores["all"].purpose, 92, at_least=True)
    report("size, MB", sum(path.stat().st_size for path in folder.iterdir()) / 1e6, 25)
    # With a new model, so that it has seen none of the words.
    fresh = ReaderModel(folder)
    print(f"Median CPU time for a text: {cpu_ms(lambda flyer: read_with(fresh, flyer.text), flyers):.1f} ms")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if sys.argv[1:] else SHIPPED)
