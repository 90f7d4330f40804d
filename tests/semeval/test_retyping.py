from emphasis_core.semeval.retyping import WAYS

TEXT = ["Do", "n't", "miss", "-LRB-", "Jazz", "-RRB-", "&", "tea", "."]


class Longest:
    name = "longest"

    def __init__(self):
        self.given = []

    def score(self, texts):
        self.given += map(list, texts)
        return [[len(token) for token in tokens] for tokens in texts]


def test_case_changes_words_and_not_the_names_of_brackets():
    WAYS["lower_case"](scorer := Longest(), [TEXT])
    assert scorer.given == [["do", "n't", "miss", "-LRB-", "jazz", "-RRB-", "&", "tea", "."]]


def test_a_full_stop_that_is_left_out_ranks_last():
    (scores,) = WAYS["no_full_stop"](scorer := Longest(), [TEXT])
    assert scorer.given == [TEXT[:-1]]
    assert scores == [2, 3, 4, 5, 4, 5, 1, 3, 0]


def test_through_the_app_a_token_gets_its_words_score():
    assert WAYS["through_the_app"](Longest(), [TEXT]) == [[3, 3, 4, 0, 4, 0, 1, 3, 0]]
