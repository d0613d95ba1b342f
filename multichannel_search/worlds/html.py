"""HTML as the text that a reader would see."""

import re

from selectolax.lexbor import LexborHTMLParser

_TAG = re.compile(r"</(p|div|span|a|b|i|li|td|h\d|body|html|strong|em)>|<(br|p|div)\s*/?>", re.I)
_BLOCKS = "p, div, br, li, tr, hr, table, blockquote, pre, h1, h2, h3, h4, h5, h6"
# Stands for a line break while the source's own white space is being folded.
_BREAK = "\ue000"


def looks_like_html(text: str) -> bool:
    return _TAG.search(text) is not None


def html_to_text(html: str) -> str:
    tree = LexborHTMLParser(html)
    tree.strip_tags(["script", "style", "head"])
    for node in tree.css("pre"):
        node.replace_with(_BREAK + node.text().replace("\n", _BREAK) + _BREAK)
    for node in tree.css(_BLOCKS):
        node.insert_before(_BREAK + "- " if node.tag == "li" else _BREAK)
        node.insert_after(_BREAK)
    for node in tree.css("td + td, th + th, th + td"):
        node.insert_before(" | ")
    lines = (" ".join(line.split()) for line in tree.text().split(_BREAK))
    return "\n".join(filter(None, lines))
