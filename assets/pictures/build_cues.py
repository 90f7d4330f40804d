"""Builds emphasis_core/resources/subjects/vectors.npy: what each picture is about, from its English cues.

It downloads all-MiniLM-L6-v2 (90 MB), in whose space the reader places a text.
"""

from collections import defaultdict

import numpy as np
import torch
from transformers import AutoModel, AutoTokenizer

from emphasis_core.poster.art.pictures import pictures
from emphasis_core.reading.subjects.cues import FOLDER, cues_of

ENCODER = "sentence-transformers/all-MiniLM-L6-v2"


def main() -> None:
    phrases = defaultdict(list, {name: [name.replace("-", " ")] for name in pictures()})
    for entry, cues in cues_of("en", "subject").entries.items():
        for cue in cues:
            phrases[cue.target].append(entry.strip())
    tokenizer, model = AutoTokenizer.from_pretrained(ENCODER), AutoModel.from_pretrained(ENCODER)
    table = np.zeros(len(pictures()), [("name", "S32"), ("vector", np.float16, model.config.hidden_size)])
    for row, name in enumerate(pictures()):
        batch = tokenizer(phrases[name], padding=True, return_tensors="pt")
        with torch.inference_mode():
            sums = (model(**batch).last_hidden_state * batch["attention_mask"][..., None]).sum(1)
        mean = torch.nn.functional.normalize(sums).mean(0)
        table[row] = name, (mean / mean.norm()).numpy()
    np.save(FOLDER / "vectors.npy", table)


if __name__ == "__main__":
    main()
