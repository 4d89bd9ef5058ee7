import json
import sys

import bs4
import soupsieve

request = json.load(sys.stdin)
is_xml = request.get("xml", False)
elements = []


def build(node):
    if isinstance(node, str):
        return bs4.NavigableString(node)
    if isinstance(node, dict):
        return bs4.Comment(node["comment"])
    name, attributes, *children = node
    prefix, _, name = name.rpartition(":")
    tag = bs4.Tag(name=name, namespace=f"urn:{prefix}" if prefix else None, is_xml=is_xml)
    for key, value in attributes.items():
        space, _, local = key.rpartition(":")
        uri = "http://www.w3.org/XML/1998/namespace" if space == "xml" else f"urn:{space}"
        tag[bs4.element.NamespacedAttribute(space, local, uri) if space else key] = value
    elements.append(tag)
    for child in children:
        tag.append(build(child))
    return tag


def number(tag):
    return next((index for index, each in enumerate(elements) if each is tag), None)


def answer(function, text, at=None, *limit):
    if function == "escape":
        return soupsieve.escape(text)
    selector = soupsieve.compile(text, request.get("namespaces"), custom=request.get("custom"))
    if isinstance(at, list):
        target = [elements[index] for index in at]
    else:
        target = document if at is None else elements[at]
    found = getattr(selector, function)(target, *limit)
    if function in ("select", "filter"):
        return [number(tag) for tag in found]
    return found if function == "match" else number(found)


document = bs4.BeautifulSoup("", "html.parser")
document.known_xml = is_xml
document.append(build(request["tree"]))
document.append("\n")
for query in request["queries"]:
    try:
        print(json.dumps(answer(*query), ensure_ascii=False, separators=(",", ":")))
    except (soupsieve.SelectorSyntaxError, NotImplementedError):
        print("error")
