import pytest

from emphasis_core import EmphasisError
from emphasis_core.bulk.table import read_table
from emphasis_core.io.decoding import ENCODINGS, decode
from tests.bulk.files import CASES

WESTERN = ["é", "£5", "Café", "It’s €5 – “really”", "text\nGrüße aus Köln\n", "À côté", "½ price", "text\r\nSeñor ¡sí!"]
OTHERS = {
    "cp1250": "Świeże pączki",
    "cp1251": "Свежий хлеб",
    "cp1253": "Καλημέρα σας",
    "cp1254": "Giriş yasaktır",
    "cp1255": "שלום לכולם",
    "cp1256": "مرحبا بكم",
    "cp932": "本日は、休業します。",
    "gb18030": "今天休息",
    "cp949": "오늘 휴무",
    "mac-roman": "Café crème",
}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32"])
def test_unicode_is_read_without_a_notice(encoding):
    for text in (*WESTERN, *OTHERS.values(), "Hi", "🎉", "a\x1b[2Jb"):
        decoded = decode(text.encode(encoding), what="it")
        assert (decoded.text, decoded.notice) == (text, "")


@pytest.mark.parametrize("text", WESTERN)
def test_windows_1252_is_read_with_a_notice(text):
    decoded = decode(text.encode("cp1252"), what="it")
    assert decoded.text == text and "not Unicode" in decoded.notice and "--encoding" in decoded.notice


def test_one_old_letter_at_the_end_of_a_long_file_is_found():
    decoded = decode(b"Plain words\n" * 50_000 + b"Caf\xe9", what="it")
    assert decoded.text.endswith("Café") and "“Café”" in decoded.notice


@pytest.mark.parametrize("encoding", OTHERS)
def test_another_encoding_is_never_misread_silently(encoding):
    data = f"text\n{OTHERS[encoding]}\n".encode(encoding)
    try:
        message = decode(data, what="it").notice
    except EmphasisError as error:
        message = str(error)
    assert "--encoding" in message and "“" in message
    assert encoding in ENCODINGS and OTHERS[encoding] in decode(data, what="it", encoding=encoding).text


def test_the_notice_shows_words_as_they_were_read():
    assert "Windows-1252: “Œwie¿e”, “p¹czki”" in read_table(CASES / "polish-cp1250.csv").notices[0]
    assert read_table(CASES / "polish-cp1250.csv", encoding="Windows-1250").rows[0].text == "Świeże pączki już w środę"


@pytest.mark.parametrize("name", ["klingon", "hex", "rot13", "", "a\0"])
def test_an_unknown_encoding_is_refused(name):
    with pytest.raises(EmphasisError, match="no text encoding"):
        decode(b"text", what="it", encoding=name)
