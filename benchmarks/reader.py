"""The reader's accuracy, what it leaves out, its false alarms and its time.

python -m benchmarks.reader [MODEL] [--real FOLDER]

The tidy texts and the real ones are only for reporting. To choose settings, train with `--set holdout=0.1`.
"""

import argparse
import datetime
from pathlib import Path
from statistics import fmean

from benchmarks.common import cpu_ms, report
from emphasis_core.reading.checks import fact_notices
from emphasis_core.reading.document import PURPOSES
from emphasis_core.reading.model import SHIPPED, ReaderModel
from emphasis_core.reading.reader import read_with
from emphasis_core.reading.words import MAX_CHARACTERS
from emphasis_core.training.reader.flyers import load_flyers, training_texts
from emphasis_core.training.reader.measuring import measure, measure_shortening

# The second has no keep signs.
_LABELLINGS = ("report.txt", "report-other-labels.txt")
# Between them, these years have every calendar.
_YEARS = range(2012, 2040)


def tidy(model: ReaderModel) -> None:
    flyers = load_flyers(Path(__file__).parent / "flyers" / "reporting.txt")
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
        print(f"tidy, {name}: {accuracy}")
    report("tidy texts: title exactly right, %", 100 * scores["all"].title, 88.6, at_least=True)
    report("tidy texts: words in the right role, %", 100 * scores["all"].roles, 90.8, at_least=True)
    report("tidy texts: purpose right, %", 100 * scores["all"].purpose, 96.3, at_least=True)
    shortened = sum(any(part.keep != "needed" for part in document.parts) for _, document in readings)
    print(f"Tidy texts that would lose a part: {shortened} of {len(flyers)}")


def real(model: ReaderModel, folder: Path) -> None:
    labellings = [load_flyers(folder / name) for name in _LABELLINGS]
    readings = [(flyers, [read_with(model, flyer.text) for flyer in flyers]) for flyers in labellings]
    scores = [measure(*each) for each in readings]
    for name, accuracy in zip(_LABELLINGS, scores, strict=True):
        print(f"real, {name}: {accuracy}")
    report("real texts: title exactly right, %", 100 * fmean(each.title for each in scores), 72, at_least=True)
    report("real texts: title whole, %", 100 * fmean(each.whole for each in scores), 85, at_least=True)
    report("real texts: words in the right role, %", 100 * fmean(each.roles for each in scores), 82, at_least=True)
    gone = measure_shortening(*readings[0])
    report("short: optional and clutter words left out, %", 100 * gone.spare, 50, at_least=True)
    report("short: needed words left out, %", 100 * gone.needed, 6)
    report("short: facts lost", gone.facts, 0)


def false_alarms(model: ReaderModel) -> None:
    """Most texts name no year, so a notice counts only if it is given in every year. Some of those are true too."""
    flyers, alarms = load_flyers(training_texts()), 0
    for flyer in flyers:
        document = read_with(model, flyer.text)
        if all(fact_notices(document, today=datetime.date(year, 1, 1)) for year in _YEARS):
            alarms += 1
            print(*fact_notices(document))
    report("training texts with an alarm, %", 100 * alarms / len(flyers), 1, f"{alarms} of {len(flyers)}")


def speed(folder: Path) -> None:
    """With a new model, so that it has seen none of the words."""
    model, texts = ReaderModel(folder), [flyer.text for flyer in load_flyers(training_texts() / "web-posts-1.txt")]
    print(f"Median CPU time for a web post: {cpu_ms(lambda text: read_with(model, text), texts):.1f} ms")
    whole = "\n\n".join(texts)
    tenth, longest = (
        cpu_ms(lambda text: read_with(model, text), [whole[at : at + length] for at in range(0, 9000, 1000)])
        for length in (MAX_CHARACTERS // 10, MAX_CHARACTERS)
    )
    report("CPU time for a text ten times as long", longest / tenth, 12, f"{tenth:.0f} and {longest:.0f} ms")
    report("size, MB", sum(path.stat().st_size for path in folder.iterdir()) / 1e6, 35)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", nargs="?", type=Path, default=SHIPPED, help="a trained reader's folder")
    parser.add_argument(
        "--real", type=Path, help=f"a folder with texts that people wrote, in {' and '.join(_LABELLINGS)}"
    )
    options = parser.parse_args()
    model = ReaderModel(options.model)
    tidy(model)
    if options.real:
        real(model, options.real)
    speed(options.model)
    false_alarms(model)


if __name__ == "__main__":
    main()
