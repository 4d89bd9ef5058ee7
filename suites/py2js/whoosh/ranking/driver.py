import sys

from whoosh import fields, query, scoring
from whoosh.filedb.filestore import RamStorage


class Memory(RamStorage):
    """Keeps the writer's scratch files off the disk too."""

    def temp_storage(self, name: str | None = None) -> RamStorage:
        return RamStorage()


def build(text: str) -> query.Query:
    kind, *words = text.split()
    if kind.startswith("near"):
        return query.Phrase("body", words, slop=int(kind[4:]))
    terms = [
        query.Term("body", word, boost=float(boost or 1)) for word, _, boost in (item.partition("^") for item in words)
    ]
    return query.And(terms) if kind == "all" else query.Or(terms)


index = Memory().create_index(fields.Schema(body=fields.TEXT))
with index.writer() as writer:
    for line in sys.stdin.read().splitlines():
        writer.add_document(body=line)

weighting = {
    "bm25": scoring.BM25F(),
    "flat": scoring.BM25F(B=0.25, K1=2.0),
    "tfidf": scoring.TF_IDF(),
    "count": scoring.Frequency(),
}[sys.argv[1]]
with index.searcher(weighting=weighting) as searcher:
    for text in sys.argv[2:]:
        hits = sorted((-round(hit.score, 4), hit.docnum) for hit in searcher.search(build(text), limit=None))
        print(f"{text}:", " ".join(f"{number}={-score:.4f}" for score, number in hits) or "no hits")
