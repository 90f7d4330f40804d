import re

import pytest

from emphasis_core.corpus.examples import (
    format_predictions,
    parse_corpus,
    read_corpus,
    read_predictions,
    require_boundaries,
)
from emphasis_core.errors import EmphasisError

CLEAN = (
    "\n"
    "S_0_0\tFree\tB|B|O\t2|0|1\t0.6666666666666666\tJJ\t \n"
    "S_0_1\tcafé\tI|O|O\t0|1|2\t0.3333333333333333\tNN\t \n"
    "\n"
    "Q_1_0\tNone\tB|B|B\t3|0|0\t1.0\tNN\t \n"
    "Q_1_1\t''\tO|O|O\t0|0|3\t0.0\t''\t \n"
)


def parse(text, encoding="utf-8"):
    return parse_corpus(text.encode(encoding), name="mine.txt")


def test_reads_every_column():
    first, second = parse(CLEAN)
    assert (first.id, first.source, second.source) == ("S_0", "Spark", "Quotes")
    assert (first.tokens, first.labels, first.tags) == (("Free", "café"), ("BBO", "IOO"), ("JJ", "NN"))
    assert first.gold + second.gold == (2 / 3, 1 / 3, 1, 0)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (CLEAN.replace("\n", "\r\n"), "utf-8"),
        (CLEAN.replace("\n", "\r"), "utf-8"),
        (CLEAN.lstrip(), "utf-8-sig"),
        (CLEAN, "utf-16"),
        (CLEAN.replace("\t \n", "\n").strip(), "utf-8"),
        (CLEAN.replace("\n\n", "\n\t\t\t\n \n"), "utf-8"),
        (CLEAN.replace("\n\n", "\n"), "utf-8"),
        (CLEAN.replace("0.6666666666666666", "0.67"), "utf-8"),
        (CLEAN.replace("é", "e\u0301").replace("''", "’’"), "utf-8"),
        (re.sub(r"[^\t\n]+", r'"\g<0>"', CLEAN), "utf-8"),
        (CLEAN.replace("B|B|O", "b|b|o").replace("Free", "Free\0"), "utf-8"),
    ],
    ids=["crlf", "cr", "bom", "utf-16", "bare", "tabs in the gap", "no gap", "rounded", "retyped", "quoted", "untidy"],
)
def test_other_ways_of_saving_read_as_the_clean_file(text, encoding):
    assert parse(text, encoding) == parse(CLEAN)


@pytest.mark.parametrize("columns", [3, 4, 5])
def test_missing_trailing_columns_leave_the_gold_unchanged(columns):
    short = parse("\n".join("\t".join(line.split("\t")[:columns]) for line in CLEAN.split("\n")))
    assert [(text.tokens, text.gold) for text in short] == [(text.tokens, text.gold) for text in parse(CLEAN)]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("S_0_1\tcafé\tI|O|O\t0|1|2\t0.3333333333333333\tNN", "S_0_1 café", "Line 3 .*separated by a tab"),
        ("S_0_1", "\nS_0_1", "Line 4 .*text S_0 after a blank line"),
        ("I|O|O", "I|X|O", "Line 3 .*column 3"),
        ("I|O|O", "I|O", "Line 3 .*number of labels"),
        ("\t1.0\t", "\tnan\t", "Line 5 .*column 5"),
        ("\t1.0\t", "\t0.5\t", "Line 5 .*labels give 1.000"),
        ("\tO|O|O\t0|0|3\t0.0\t''", "", "Line 6 .*column 3"),
    ],
)
def test_a_malformed_line_is_named(old, new, message):
    with pytest.raises(EmphasisError, match=message):
        parse(CLEAN.replace(old, new))


def without_gaps(ids):
    return "".join(f"{id_}\tword\tB|O\n" for id_ in ids.split())


@pytest.mark.parametrize(
    ("ids", "names"),
    [
        ("text1_0 text1_1 text1_2 text2_0 text2_1", ["text1", "text2"]),
        ("intro-1 intro-2 intro-3 outro-1 outro-2", ["intro", "outro"]),
        ("1.1 1.2 1.3 2.1 2.2", ["1", "2"]),
        ("s1w1 s1w2 s1w3 s2w4 s2w5", ["s1w", "s2w"]),
        ("t_1 t_1 t_1 t_2 t_2", ["t_1", "t_2"]),
        ("a a a b b", ["a", "b"]),
        ("1 2 3 1 2", ["text 1", "text 2"]),
    ],
)
def test_a_file_without_blank_lines_is_split_where_its_ids_change(ids, names):
    require_boundaries(without_gaps(ids).encode(), "mine.txt")
    assert [(text.id, len(text.tokens)) for text in parse(without_gaps(ids))] == list(zip(names, (3, 2), strict=True))


@pytest.mark.parametrize("ids", ["1 2 3 4", "token_1 token_2 token_3", "a b c"])
def test_ids_that_show_no_boundary_are_refused_until_a_blank_line_does(ids):
    with pytest.raises(EmphasisError, match=r"mine\.txt has no blank lines.*Put a blank line after each text"):
        require_boundaries(without_gaps(ids).encode(), "mine.txt")
    require_boundaries(f"{without_gaps(ids)}\n".encode(), "mine.txt")


def test_where_a_file_has_blank_lines_other_ids_part_nothing():
    assert [len(text.tokens) for text in parse(f"{without_gaps('a_1 b_1')}\n{without_gaps('c c d')}")] == [2, 3]


def test_empty_and_undecodable_files_are_refused():
    with pytest.raises(EmphasisError, match="holds no texts"):
        parse(" \n\n")
    with pytest.raises(EmphasisError, match=r"Line 3 .*UTF-8"):
        parse(CLEAN, "cp1252")


def test_predictions_survive_a_round_trip(tmp_path):
    scores = [[0.1, 1e-9], [-3.0, 1 / 3]]
    (tmp_path / "out.txt").write_bytes(format_predictions(parse(CLEAN), scores))
    assert read_predictions(tmp_path / "out.txt", parse(CLEAN)) == scores


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("café", "tea", "Line 3 .*'S_0_1 tea' where the texts have 'S_0_1 café'"),
        ("Q_1_1\t''\t4.0\n", "", "ends before the token"),
        ("4.0\n", "4.0\nQ_1_2\tmore\t1\n", "Line 7 .*after the last text"),
        ("3.0", "inf", "Line 5 .*the score"),
    ],
)
def test_predictions_must_line_up(tmp_path, old, new, message):
    written = format_predictions(parse(CLEAN), [[1, 2], [3, 4]]).decode()
    (tmp_path / "out.txt").write_bytes(written.replace(old, new).encode())
    with pytest.raises(EmphasisError, match=message):
        read_predictions(tmp_path / "out.txt", parse(CLEAN))


def test_the_tasks_files_have_their_published_sizes(data_dir):
    splits = [read_corpus(data_dir / name) for name in ("train.txt", "dev.txt", "test_data.txt")]
    assert [(len(texts), bool(texts[0].gold)) for texts in splits] == [(2742, True), (392, True), (743, False)]


def test_a_decimal_comma_is_read_unless_it_may_mark_thousands(tmp_path):
    examples = parse(CLEAN.replace("0.", "0,").replace("1.0", "1,0"))
    assert examples == parse(CLEAN)
    path, scores = tmp_path / "scores.txt", [[0.125, -1.5], [1.25, 3.0]]
    content = format_predictions(examples, scores).replace(b".", b",")
    path.write_bytes(content)
    assert read_predictions(path, examples) == scores
    path.write_bytes(content.replace(b"1,25", b"1,250"))
    with pytest.raises(EmphasisError, match="'1,250' in column 3, whose comma may mark thousands"):
        read_predictions(path, examples)
