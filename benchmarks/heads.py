"""The head search against its forward passes alone, in one run. The target is at most 1.5 times.

python -m benchmarks.heads [FILE] [--model ID] [--rounds N]
"""

import argparse
import sys
import time
from statistics import median

from emphasis_core.corpus.splits import load_labelled
from emphasis_core.networks.batching import batches
from emphasis_core.scorers.attention import AttentionModel
from emphasis_core.scorers.catalog import DEFAULT_HEAD
from emphasis_core.semeval.head_search import rank_heads, score_all_heads

TARGET = 1.5


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("file", nargs="?", default="dev")
    parser.add_argument("--model", default=DEFAULT_HEAD.model)
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    examples, model = load_labelled(options.file), AttentionModel(options.model)
    pieces = [model.aligner.encode(example.tokens) for example in examples]
    grouped = [[pieces[index] for index in batch] for batch in batches([len(each.ids) for each in pieces])]
    model.forward(grouped[-1])
    ratios = []
    for _ in range(options.rounds):
        start = time.perf_counter()
        for batch in grouped:
            model.forward(batch)[-1].cpu()  # The copy waits for a GPU to finish.
        middle = time.perf_counter()
        ranked = rank_heads(model, score_all_heads(model, examples))
        passes, search = middle - start, time.perf_counter() - middle
        ratios.append(search / passes)
        print(f"forward passes {passes:.1f} s, search of {len(ranked)} scorers {search:.1f} s")
    print(f"median ratio {median(ratios):.2f} (target {TARGET})")
    return int(median(ratios) > TARGET)


if __name__ == "__main__":
    sys.exit(main())
