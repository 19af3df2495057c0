"""A small game with an expansion, and what tests ask of its builds."""

from tests.measure import Pdf

CARDS = """
Name,Type,Set,Cost,Count
Wolf,Beast,Base,1,3
Bear,Beast,Base,2,1
Zap,Spell,base,2.0,2
Cinder,Spell,Ashes,3,4
Phoenix,Legend,Ashes,5,1
"""
EDITIONS = {"base": {"where": {"set": "Base"}}, "ashes": {"name": "Ember - Ashes", "where": {"set": "Ashes"}}}
NUMBERED = [
    {"text": {"value": "{{ name }} {{ pnp.number }}/{{ deck.distinct }} of {{ deck.total }}", "box": "safe"}}
]


def text_of(path):
    return " ".join(" ".join(page.text.split()) for page in Pdf(path))


def names_in(outcome):
    return [each["name"] for each in (*outcome.deck["cards"], *outcome.deck["components"])]


def messages(outcome, code):
    return [each["message"] for each in outcome.deck["findings"] if each["code"] == code]
