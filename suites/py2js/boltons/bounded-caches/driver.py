import sys

from boltons.cacheutils import LRI, LRU


def run(cache: LRI, command: str, words: list[str]) -> object:
    if command == "put":
        return cache.update(zip(words[::2], words[1::2]))
    if command == "read":
        return cache[words[0]]
    if command == "has":
        return words[0] in cache
    if command == "default":
        return cache.setdefault(*words)
    return getattr(cache, command)(*words)  # get, pop, popitem, clear


kind, size, loader = sys.argv[1:4]
try:
    cache = {"lri": LRI, "lru": LRU}[kind](int(size), on_miss=str.upper if loader == "load" else None)
except ValueError as error:
    print(f"error: {error}")
else:
    for line in sys.stdin.read().splitlines():
        command, *words = line.split()
        try:
            result = run(cache, command, words)
        except KeyError:
            result = "absent"
        print(result, "|", *(f"{key}={value}" for key, value in cache.items()))
    print(f"hits={cache.hit_count} misses={cache.miss_count} soft={cache.soft_miss_count}")
