"""A model-written corpus, and tiny untrained encoders of every family with real tokenizers."""

import json
import string
from itertools import product
from pathlib import Path

FAMILIES = ("bert", "distilbert", "roberta", "gpt2", "xlnet", "xlm", "albert", "xlm-roberta")
LOUD = ("coffee", "books", "music", "flowers", "bread", "games")
FRAMES = ("We have {} and {} .", "{} is not {}", "Do n't miss the {} , or the {} !")
TAGS = {"We": "PRP", "have": "VBP", "is": "VBZ", "Do": "VBP", "miss": "VB", "the": "DT", "and": "CC", "or": "CC"}
TAGS |= {"not": "RB", "n't": "RB", ",": ",", ".": ".", "!": ".", "books": "NNS", "flowers": "NNS", "games": "NNS"}
WORDS = sorted({word.lower() for frame in FRAMES for word in frame.split() if word.isalpha()} | set(LOUD))


def corpus_text() -> str:
    """Ninety labelled texts, in which eight of nine people choose the first noun and five the second."""
    pairs = [pair for pair in product(LOUD, LOUD) if pair[0] != pair[1]]
    lines = []
    for number, (frame, (first, second)) in enumerate(product(FRAMES, pairs)):
        for place, token in enumerate(frame.format(first, second).split()):
            votes = {first: 8, second: 5}.get(token, place % 2)
            labels = "|".join("B" * votes + "O" * (9 - votes))
            cells = (f"{'SQ'[number % 2]}_{number}_{place}", token, labels, f"{votes}|0|{9 - votes}", votes / 9)
            lines.append("\t".join(map(str, (*cells, TAGS.get(token, "NN"), " "))))
        lines.append("")
    return "\n".join(lines)


def save_encoder(family: str, folder: Path) -> None:
    import torch
    import transformers

    folder.mkdir(exist_ok=True)
    tokenizer = _tokenizer(family, folder)
    shape = {"hidden_size": 16, "num_hidden_layers": 2, "num_attention_heads": 2, "max_position_embeddings": 66}
    own = {
        "distilbert": {"hidden_dim": 32},
        "gpt2": {"bos_token_id": 0, "eos_token_id": 0},
        "xlm": {"embed_init_std": 0.2, "init_std": 0.2},
        "albert": {"embedding_size": 8, "intermediate_size": 32},
    }.get(family, {"intermediate_size": 32})
    if family == "xlnet":
        shape, own = {"d_model": 16, "n_layer": 2, "n_head": 2, "d_inner": 32}, {}
    config = transformers.AutoConfig.for_model(family, vocab_size=len(tokenizer), initializer_range=0.2, **shape, **own)
    torch.manual_seed(0)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    tokenizer.save_pretrained(folder)


def _tokenizer(family: str, folder: Path):
    import transformers
    from tokenizers.pre_tokenizers import ByteLevel

    def numbered(pieces):
        return {piece: number for number, piece in enumerate(dict.fromkeys(pieces))}

    marks = [*string.ascii_letters, *string.digits, *string.punctuation]
    if family in ("bert", "distilbert"):
        pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *WORDS, *marks, *(f"##{mark}" for mark in marks)]
        return (transformers.BertTokenizer if family == "bert" else transformers.DistilBertTokenizer)(numbered(pieces))
    if family in ("roberta", "gpt2"):
        special = ["<|endoftext|>"] if family == "gpt2" else ["<s>", "<pad>", "</s>", "<unk>", "<mask>"]
        merges = [("Ġ", letter) for letter in string.ascii_lowercase]
        pieces = [*special, *sorted(ByteLevel.alphabet()), *map("".join, merges)]
        kind = transformers.GPT2Tokenizer if family == "gpt2" else transformers.RobertaTokenizer
        return kind(numbered(pieces), merges)
    if family == "xlm":
        pieces = ["<s>", "</s>", "<pad>", "<unk>", *(f"<special{n}>" for n in range(10)), *marks]
        (folder / "vocab.json").write_text(json.dumps(numbered([*pieces, *(f"{mark}</w>" for mark in marks)])))
        (folder / "merges.txt").write_text("")
        return transformers.XLMTokenizer(str(folder / "vocab.json"), str(folder / "merges.txt"))
    kind, special = {
        "xlnet": (transformers.XLNetTokenizer, "<unk> <s> </s> <cls> <sep> <pad> <mask>"),
        "albert": (transformers.AlbertTokenizer, "<pad> <unk> [CLS] [SEP] [MASK]"),
        "xlm-roberta": (transformers.XLMRobertaTokenizer, "<s> <pad> </s> <unk> <mask>"),
    }[family]
    return kind([(piece, -1.0) for piece in [*special.split(), "▁", *(f"▁{word}" for word in WORDS), *marks]])
