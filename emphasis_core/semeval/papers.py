"""What the two papers print: their dev scores, and one labelled text. Both papers are under CC BY 4.0."""

from emphasis_core.corpus.examples import Example
from emphasis_core.scorers.heads import Head

IDS_CREDIT = "Shin, Kim and Lee (2020), “IDS at SemEval-2020 Task 10”, Table 1, CC BY 4.0"
_LABELS = ("OIOOOOOOI", "IIOOIIIII", "OOOOOOOOI", "OOOOOOOOI", "OIIIOIIII")
IDS_EXAMPLE = Example(
    ids=tuple(f"IDS_{place}" for place in range(5)),
    tokens=("In", "honor", "of", "the", "brave"),
    gold=tuple(labels.count("I") / len(labels) for labels in _LABELS),
    labels=_LABELS,
)

# IDS Table 2: the system, its score, and our name for it or its best head.
IDS_BASELINES = (("Random", 0.3273, "random"), ("Word counting", 0.4888, "word-count"), ("TF-IDF", 0.5145, "tfidf"))
IDS_MODELS = (
    ("BERT-base-cased", 0.6219, Head("google-bert/bert-base-cased", 10, 10)),
    ("BERT-base-uncased", 0.6366, Head("google-bert/bert-base-uncased", 10, 8)),
    ("BERT-large-cased", 0.6240, Head("google-bert/bert-large-cased", 11, 4, "CLS2Target")),
    ("BERT-large-uncased", 0.6420, Head("google-bert/bert-large-uncased", 15, 4)),
    ("DistilBERT-base-cased", 0.6302, Head("distilbert/distilbert-base-cased", 5, 10)),
    ("DistilBERT-base-uncased", 0.6420, Head("distilbert/distilbert-base-uncased", 5, 8)),
    ("GPT-2", 0.4634, Head("openai-community/gpt2", 3, 10)),
    ("RoBERTa-base", 0.6084, Head("FacebookAI/roberta-base", 3, 5, "CLS2Target")),
    ("RoBERTa-large", 0.5876, Head("FacebookAI/roberta-large", 10, 14)),
    ("XLNet-base", 0.4292, Head("xlnet/xlnet-base-cased", 2, 4)),
    ("XLNet-large", 0.4474, Head("xlnet/xlnet-large-cased", 3, 11)),
    ("XLM-mlm", 0.5747, Head("FacebookAI/xlm-mlm-en-2048", 1, 16)),
    ("BERT-base-multilingual", 0.6297, Head("google-bert/bert-base-multilingual-cased", 8, 6)),
    ("DistilBERT-base-multilingual", 0.6344, Head("distilbert/distilbert-base-multilingual-cased", 4, 6)),
    ("XLM-mlm-17", 0.5680, Head("FacebookAI/xlm-mlm-17-1280", 1, 2)),
    ("XLM-mlm-100", 0.5880, Head("FacebookAI/xlm-mlm-100-1280", 15, 12, "SEP2Target")),
)
IDS_ENSEMBLE = 0.6898
IDS_SUPERVISED = 0.7424

# IITK Tables 1 and 2: the system, its score, its recipe, and the encoder if it is not the recipe's.
IITK_MODELS = (
    ("BiLSTM baseline", 0.731, "bilstm", ""),
    ("BiLSTM + characters", 0.742, "bilstm-chars", ""),
    ("BiLSTM + characters + POS", 0.747, "bilstm-chars-pos", ""),
    ("BiLSTM + characters + POS + LM", 0.738, "bilstm-chars-pos-lm", ""),
    ("BERT + BiLSTM + attention", 0.771, "bert-bilstm", ""),
    ("BERT + GRU + attention", 0.755, "bert-gru", ""),
    ("BERT-base + classifier", 0.775, "bert", ""),
    ("BERT-large + classifier", 0.789, "bert", "google-bert/bert-large-cased"),
    ("RoBERTa-base + classifier", 0.775, "roberta", ""),
    ("RoBERTa-large + classifier", 0.790, "roberta", "FacebookAI/roberta-large"),
    ("XLNet-large + classifier", 0.804, "xlnet", ""),
    ("ALBERT + classifier", 0.755, "albert", ""),
    ("GPT-2 + classifier", 0.725, "gpt2", ""),
    ("XLM-RoBERTa + classifier", 0.785, "xlm-roberta", ""),
)
# IITK Table 3: runs of the large encoders.
IITK_ENSEMBLES = (
    ("11 XLNet", 0.811),
    ("2 BERT, 3 RoBERTa, 8 XLNet", 0.808),
    ("2 BERT, 3 RoBERTa, 9 XLNet", 0.810),
)
