"""An SVG's CSS, worked out as a browser does and written onto each element in the older CSS that resvg reads.

resvg knows few selectors and no variables, and paints black where it cannot read a colour.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element

import cssselect2
import tinycss2
from coloraide import Color
from tinycss2.ast import Node

from emphasis_core.errors import EmphasisError

_PAINTS = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_KEYWORDS = {each.lower(): each for each in ("none", "currentColor", "inherit", "context-fill", "context-stroke")}
_SCHEME = "color-scheme"
_FIX = "Export it again with plain colours, or as a PNG."
_NOT_THIS_MEDIUM = re.compile(r"\bprint\b|\bdark\b|max-(width|height)|color-gamut|forced-colors|prefers-contrast")
"""Conditions that are false of a large picture on an ordinary, light screen."""


class _Declaration(NamedTuple):
    name: str
    value: str
    important: bool = False


def inline_styles(root: Element) -> None:
    matcher = cssselect2.Matcher()
    for sheet in root.iterfind(".//{*}style"):
        rules = tinycss2.parse_stylesheet("".join(sheet.itertext()), skip_comments=True, skip_whitespace=True)
        _add_rules(matcher, rules if _holds(sheet.get("media", "")) else ())
        sheet.clear()
    inherited: dict[Element, Mapping[str, str]] = {}
    read_variables: dict[Element, set[str]] = {}
    styles: dict[Element, dict[str, str]] = {}
    for wrapper in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
        element, above = wrapper.etree_element, inherited[wrapper.parent.etree_element] if wrapper.parent else {}
        declared = _cascade(
            element, [each for *_, pseudo, rule in matcher.match(wrapper) if not pseudo for each in rule]
        )
        own = {name: value for name, value, _ in declared if name.startswith("--") or name == _SCHEME}
        variables = inherited[element] = {**above, **own} if own else above
        read_variables[element] = {name for each in declared for name in re.findall(r"var\(\s*(--[\w-]+)", each.value)}
        styles[element] = dict(_computed((each for each in declared if each.name not in own), variables))
    _refuse_recolored_copies(root, inherited, read_variables)
    # Only now are the elements changed, since a selector may ask for an attribute.
    for element, style in styles.items():
        for name in (*_PAINTS, "style"):
            element.attrib.pop(name, None)
        if "transform" in style:
            element.set("transform", _plain_transform(style.pop("transform")))
        if style:
            element.set("style", ";".join(f"{name}:{value}" for name, value in style.items()))


def _holds(condition: str) -> bool:
    queries = condition.lower().split(",")
    return any(bool(_NOT_THIS_MEDIUM.search(query)) == query.strip().startswith("not") for query in queries)


def _add_rules(matcher: cssselect2.Matcher, rules: Iterable[Node]) -> None:
    for rule in rules:
        if rule.type == "qualified-rule":
            # A browser, too, passes over a rule whose selector it cannot read.
            with suppress(cssselect2.SelectorError):
                for selector in cssselect2.compile_selector_list(rule.prelude):
                    matcher.add_selector(selector, _declarations(tinycss2.serialize(rule.content)))
        elif rule.type == "at-rule" and rule.lower_at_keyword in ("media", "supports", "layer") and rule.content:
            condition = "" if rule.lower_at_keyword == "layer" else tinycss2.serialize(rule.prelude)
            if _holds(condition):
                _add_rules(matcher, tinycss2.parse_rule_list(rule.content, skip_comments=True, skip_whitespace=True))


@lru_cache(maxsize=1024)
def _declarations(css: str) -> list[_Declaration]:
    return [
        _Declaration(
            each.name if each.name.startswith("--") else each.lower_name,
            tinycss2.serialize(each.value).strip(),
            each.important,
        )
        for each in tinycss2.parse_blocks_contents(css, skip_comments=True)
        if each.type == "declaration"
    ]


def _cascade(element: Element, matched: Iterable[_Declaration]) -> list[_Declaration]:
    """From the weakest to the strongest."""
    attributes = [
        _Declaration(name, value)
        for name, value in element.items()
        if name in _PAINTS or ("var(--" in value and re.fullmatch(r"(?!style|data-)[a-z-]+", name))
    ]
    return sorted([*attributes, *matched, *_declarations(element.get("style", ""))], key=lambda each: each.important)


def _computed(declared: Iterable[_Declaration], variables: Mapping[str, str]) -> Iterator[tuple[str, str]]:
    """The strongest valid value of each property, weakest first, so that a shorthand keeps its place."""
    scheme, found = variables.get(_SCHEME, ""), dict[str, str]()
    for name, value, _ in reversed(list(declared)):
        if name not in found:
            plain = _substituted(value, variables, needed=name in _PAINTS) if "var(" in value.lower() else value
            if plain := _paint(plain, "dark" in scheme and "light" not in scheme) if name in _PAINTS else plain:
                found[name] = plain
    return reversed(found.items())


def _substituted(value: str, variables: Mapping[str, str], *, needed: bool) -> str:
    def spelled(node: Node) -> str:
        if node.type != "function":
            return node.serialize()
        arguments = "".join(map(spelled, node.arguments))
        if node.lower_name != "var":
            return f"{node.name}({arguments})"
        name, _, fallback = (each.strip() for each in arguments.partition(","))
        if name in variables:
            # Without itself, so that a variable which leads back to itself counts as missing.
            others = {other: text for other, text in variables.items() if other != name}
            return _substituted(variables[name], others, needed=needed)
        if needed and not fallback:
            raise EmphasisError(f"The SVG logo takes a colour from {name[:40]}, which the file does not define. {_FIX}")
        return fallback

    return "".join(map(spelled, tinycss2.parse_component_value_list(value)))


@lru_cache(maxsize=1024)
def _paint(value: str, dark: bool) -> str:
    """A colour as sRGB, or a gradient's address. It is empty for a value that a browser would pass over."""
    first, *rest = tinycss2.parse_component_value_list(value.strip(), skip_comments=True) or [None]
    if first is None:
        return ""
    text, function = first.serialize(), first.lower_name if first.type == "function" else ""
    if first.type == "url" or function == "url":
        return f"{text} {_paint(tinycss2.serialize(rest), dark)}".strip()
    if function == "light-dark":
        commas = [n for n, node in enumerate(first.arguments) if node == ","] or [0]
        return _paint(
            tinycss2.serialize(first.arguments[commas[0] + 1 :] if dark else first.arguments[: commas[0]]), dark
        )
    if text.lower() in _KEYWORDS:
        return _KEYWORDS[text.lower()]
    try:
        color = Color(text).convert("srgb").clip()
    except ValueError:
        if function:
            raise EmphasisError(f"The SVG logo has the colour {text[:60]}, which cannot be read. {_FIX}") from None
        return ""
    red, green, blue = (round(255 * channel) for channel in color.coords(nans=False))
    return f"rgba({red},{green},{blue},{color.alpha(nans=False):.4f})"


def _plain_transform(value: str) -> str:
    """CSS writes the units that the attribute leaves out."""
    plain = re.sub(r"(?<=[\d.])(px|deg)\b", "", "" if value == "none" else value)
    if re.search(r"[\d.][a-df-z%]|\dem|(translate|scale|rotate)[XYZ3]", plain):
        raise EmphasisError(
            f"The SVG logo moves a part with the CSS transform {value[:60]}, which cannot be drawn. "
            "Export it again as a plain SVG, or as a PNG."
        )
    return plain


def _refuse_recolored_copies(
    root: Element, inherited: Mapping[Element, Mapping[str, str]], read_variables: Mapping[Element, set[str]]
) -> None:
    """A copy takes its variables from where it is used, but has been given those of where it is defined."""
    if not any(read_variables.values()):
        return
    named = {f"#{element.get('id')}": element for element in root.iter()}
    for use in root.iterfind(".//{*}use"):
        for original in (named[link] for link in use.attrib.values() if link in named):
            for part in original.iter():
                for name in read_variables[part]:
                    if inherited[use].get(name) not in (None, inherited[part].get(name)):
                        raise EmphasisError(f"The SVG logo recolours a copy of a part through {name[:40]}. {_FIX}")
