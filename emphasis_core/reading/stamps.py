"""What a chat or a mail program puts before a message: who sent it, and when."""

import regex

_CLOCK, _DAY = r"\d\d?[:.]\d\d(?::\d\d)?(?:\s?[ap]\.?\s?m\.?)?", r"\d{1,4}[./-]\d\d?(?:[./-]\d{1,4})?\.?"
STAMP = regex.compile(
    rf"\W?(?:\[(?:{_DAY},? {_CLOCK}|{_CLOCK}(?:,? {_DAY})?)\]|{_DAY},? {_CLOCK} -)(?: [^:\n]{{1,30}}:(?=\s))?"
    rf"|[^\n]{{1,30}} — (?:today at|yesterday at|{_DAY},?) {_CLOCK}$|on [^\n]{{10,120}} wrote:$",
    regex.IGNORECASE,
)
