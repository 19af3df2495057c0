"""Tells which row translated a text before its source was changed."""

from collections import Counter
from collections.abc import Iterable

from pnp.model.names import KnownNames
from pnp.model.translation import Phrase, TranslationRow, topic_of


def earlier_rows(new: Iterable[Phrase], unused: Iterable[TranslationRow]) -> dict[Phrase, TranslationRow]:
    """Pair phrases that have no row with translated rows whose source is no longer printed.

    They are a pair if each is the only one of its card and field, or else if their sources are alike.
    """
    phrases, rows = list(new), [row for row in unused if row.target]
    contexts = Counter(phrase.context for phrase in phrases) + Counter(row.context for row in rows)
    by_context = {row.context: row for row in rows if ": " in row.context and contexts[row.context] == 2}
    pairs = {phrase: by_context[phrase.context] for phrase in phrases if phrase.context in by_context}
    taken = set(pairs.values())
    by_topic: dict[str, dict[str, TranslationRow]] = {}
    for row in (row for row in rows if row not in taken):
        by_topic.setdefault(topic_of(row.context), {})[row.source] = row
    sources = {topic: KnownNames(its_rows) for topic, its_rows in by_topic.items()}
    for phrase in (phrase for phrase in phrases if phrase not in pairs):
        topic = topic_of(phrase.context)
        source = sources[topic].nearest(phrase.source) if topic in sources else None
        if source and source in by_topic[topic]:
            pairs[phrase] = by_topic[topic].pop(source)
    return pairs
