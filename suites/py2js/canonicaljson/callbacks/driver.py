import json
import sys
from typing import Any

from canonicaljson import encode_canonical_json, register_preserialisation_callback


class Shape:
    def __init__(self, data: Any) -> None:
        self.data = data


class Round(Shape):
    pass


class Flat(Shape):
    pass


class Disc(Round, Flat):
    pass


class Tile(Flat):
    pass


CLASSES = {cls.__name__: cls for cls in (object, list, Shape, Round, Flat, Disc, Tile)}
CALLBACKS = {
    "data": lambda item: item.data,
    "name": lambda item: type(item).__name__,
    "tagged": lambda item: {"value": item.data, "kind": type(item).__name__},
    "twice": lambda item: (item.data, item.data),
    "tile": lambda item: Tile([item.data]),
    "self": lambda item: [item],
}


def revive(entries: dict[str, Any]) -> Any:
    return CLASSES[entries["$"]](entries["v"]) if "$" in entries else entries


document = json.loads(sys.stdin.read(), object_hook=revive)
try:
    for rule in sys.argv[1:]:
        name, callback = rule.split("=")
        register_preserialisation_callback(CLASSES[name], CALLBACKS[callback])
    print(encode_canonical_json(document).decode())
except TypeError as error:
    print(f"error: {error}")
except ValueError:
    print("error: ValueError")
