"""The headings that designers give to the known fields. Those not in English are model-translated."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import product

from pnp.model.deck import KNOWN_FIELDS

#: Where a list has several for one field, the earlier wins. Headings that mean other things as
#: often are left out on purpose: Number, Amount and # may be ids, and Colour a suit.
_USUAL = {
    "name": "card name, card title, title, nom, nom de la carte, titre, kartenname, titel, nombre, "
    "nombre de la carta, título, nome, titolo, naam, nazwa, namn, название, имя, 名前, カード名, 名称, "
    "card, carte, karte, carta",
    "count": "qty, quantity, copies, card count, copy count, card qty, card quantity, print count, "
    "print qty, number of copies, no of copies, num copies, # of copies, # copies, number of cards, "
    "number in deck, # in deck, copies in deck, qty in deck, how many, quantité, qté, exemplaires, "
    "nombre, nombre d'exemplaires, nb exemplaires, anzahl, kopien, stückzahl, exemplare, cantidad, "
    "copias, quantidade, qtd, quantità, aantal, ilość, antal, количество, 枚数, 数量",
    "text": "rules text, rule text, card text, rules, effect, card effect, effect text, effects, body text, "
    "description, card description, desc, ability, ability text, abilities, texte, effet, kartentext, "
    "regeltext, effekt, beschreibung, texto, efecto, descripción, testo, effetto, descrizione, efeito, "
    "descrição, tekst, opis, текст, описание, テキスト, 効果, 效果, 描述",
    "type": "card type, type de carte, typ, kartentyp, tipo, tipo de carta, category, kind, catégorie, "
    "kategorie, categoría, тип, タイプ, 类型",
    "art": "artwork, card art, art file, image, card image, image file, image path, picture, illustration, "
    "img, pic, photo, bild, imagen, ilustración, immagine, imagem, afbeelding",
    "border": "border colour, border color, bordure, rahmenfarbe, borde",
    "back": "card back, back image, dos, verso, rückseite, reverso",
    "id": "card id",
    "size": "card size",
}
#: These give way to any of the above, and as a count must hold nothing but counts.
_LESS_USUAL = {
    "name": "nome da carta, nome della carta, nome carta, kaartnaam, nazwa karty, tytuł, název, názov, név, "
    "navn, nimi, nume, isim, naziv, όνομα, назва, название карты, タイトル, 名, 名字, 名稱, 卡名, 卡牌名称, "
    "卡牌名稱, 이름, 카드명, 카드 이름",
    "count": "pcs, qnt, qnty, quant, cant, ctd, qtde, qtà, anz, stück, stk, szt, sztuk, sztuki, kopie, "
    "egzemplarze, copie, ejemplares, unidades, exemplaren, kopieën, kopior, kopier, počet, množství, "
    "množstvo, ks, darab, darabszám, db, mennyiség, példányszám, määrä, lukumäärä, kpl, antall, cantitate, "
    "bucăți, quantitat, količina, kiekis, daudzums, kogus, adet, miktar, ποσότητα, αντίτυπα, кол-во, шт, "
    "копии, копий, кількість, брой, kartenanzahl, kartenzahl, 個数, 部数, 數量, 张数, 張數, 份数, 份數, "
    "カード枚数, 印刷枚数, 卡牌数量, 卡牌數量, 수량, 매수, 장수, 개수, menge, nb, nbr, nbre, "
    "kappalemäärä, số lượng, jumlah, deck count, deck qty, cards in deck, to print",
    "text": "efekt, treść, tekst karty, zasady, popis, leírás, szöveg, hatás, beschrijving, omschrijving, "
    "beskrivning, beskrivelse, kuvaus, teksti, descriere, efect, açıklama, metin, περιγραφή, κείμενο, "
    "эффект, опис, ефект, 説明, 说明, 說明, 文本, 효과, 설명, 텍스트, wirkung, fähigkeit, regeln, règles, "
    "reglas, habilidad, regras, habilidade, regole, abilità, zdolność, способность",
    "type": "rodzaj, kategoria, categoria, soort, típus, tyyppi, tür, τύπος, 種類, 種別, 類型, 종류, 유형",
    "art": "obraz, obrazek, grafika, ilustracja, obrázek, kép, kuva, billede, bilde, resim, εικόνα, "
    "изображение, картинка, 画像, イラスト, 图片, 圖片, 이미지, 그림",
}
#: Any of the first words with any of the second is a count, as `Ilość sztuk` is.
_NUMBERS_OF_COPIES = (
    ("number, no, num, nr, #, amount, qty, quantity", "of cards, of copies, in deck, per deck, to print"),
    ("count, copies", "in deck, per deck, to print"),
    ("ilość, liczba", "sztuk, kart, kopii, egzemplarzy, w talii"),
    ("anzahl, anzahl der, menge", "karten, kopien, exemplare, im deck"),
    ("nombre, nb, nbre, quantité", "de cartes, de copies, d'exemplaires, cartes, copies, exemplaires"),
    ("cantidad, número, nº, num", "de cartas, de copias, de ejemplares, copias"),
    ("quantidade, qtd", "de cartas, de cópias"),
    ("quantità, numero, n", "di carte, di copie, carte, copie"),
    ("aantal", "kaarten, exemplaren, kopieën, stuks"),
    ("antal, antall", "kort, kopior, kopier"),
    ("počet", "kusů, kusov, karet, kariet, kopií"),
    ("количество, кол-во, число", "карт, копий, штук, экземпляров"),
    ("кількість", "карт, копій"),
    ("număr", "de cărți, de exemplare"),
)
#: The rank of the first of the less usual headings.
LESS_USUAL = 1000
_COULD_BE_A_COUNT = (
    "amount, amt, number, num, #, no, nr, nb, n, x, cards, # cards, total, frequency, freq, print, "
    "in deck, per deck, deck, repeat, times, liczba, numero, zahl, hoeveelheid, mängd, число, 数, 數, 수"
)
_COPIES = re.compile(
    r"(?<![^\W\d_])(?:qty|quantity|copies|quantité|exemplaires|anzahl|kopien|cantidad|copias|quantidade|quantità"
    r"|aantal|ilość|sztuk|antall?|počet|количество|кол-во|кількість)(?![^\W\d_])|枚数|数量|數量|张数|張數|수량|매수"
    r"|^count *[(\[\d]",
    re.IGNORECASE,
)
#: Small numbers under these are no counts.
_STATS = (
    r"cost|price|attack|atk|defen[cs]e|def|health|hp|life|power|toughness|strength|speed|damage|armou?r|level"
    r"|rank|tier|value|points?|vp|score|mana|gold|energy|range|season|age|year|initiative|rarity"
)
#: What cards are called, and what is said of them, in headings that stand for no known field.
_KINDS_OF_CARD = (
    r"(?:card|spell|monster|creature|enemy|enemie|boss|hero|character|unit|item|weapon|treasure|event|action|quest"
    r"|mission|goal|objective|location|building|upgrade|trap|role|question|prompt)(?:e?s)?"
)
_PROPERTIES = (
    r"answer|reward|loot|bonus|penalty|weight|duration|target|trigger|condition|requirement|outcome|slot"
    r"|school"
)
#: Words that give a longer heading its meaning, as in `Item name` and `Main text`.
_TELLING = {
    "name": (
        r"name|title|nom|titre|nombre|titulo|nome|titolo|naam|nazwa|nazev|namn|navn|название|имя"
        r"|\w{4,}(?:name|titel|naam)|\w+(?:名|名称|名稱|名前)"
    ),
    "text": (
        r"(?:rules?|effects?|ability|description|desc|body|effet|efecto|efeito|effetto|efekt|descripcion|descricao"
        r"|descrizione|testo|opis|текст|описание|эффект)|\w*(?:text[eo]?|tekst|effekt|beschreibung|効果|效果|テキスト)"
    ),
}
#: With one of these, a heading speaks of something else than the card's own title or text.
_ASIDE = (
    r"(?:file|datei|fichier|archivo|image|icon|art|artist|illustrator|author|designer|player|user|set|deck|expansion"
    r"|faction|type|font|colou?r|size|style|cost|back|verso|sub|alt|old|flavou?r|ambiance|lore|reminder|footer"
    r"|notes?|con|template|layout|画像|ファイル|フレーバー)(?:name|text|名|テキスト)?"
)
_UNSAID = re.compile(r"[\s_@*:.?'’\u0300-\u036f\u200b-]+")


def _bare(heading: str) -> str:
    """Drop case, accents, spaces and signs, so that `@count`, `Qty.` and `cardName` are recognised."""
    return _UNSAID.sub("", unicodedata.normalize("NFKD", heading).casefold())


def _meanings() -> dict[str, dict[str, int]]:
    meanings: dict[str, dict[str, int]] = {}
    for field in KNOWN_FIELDS:
        for rank, heading in enumerate([field, *filter(None, _USUAL.get(field, "").split(", "))]):
            meanings.setdefault(_bare(heading), {})[field] = rank
    counts = [
        number + copies
        for numbers, things in _NUMBERS_OF_COPIES
        for number, copies in product(numbers.split(", "), things.split(", "))
    ]
    for field, headings in _LESS_USUAL.items():
        for rank, heading in enumerate([*headings.split(", "), *(counts if field == "count" else ())]):
            meanings.setdefault(_bare(heading), {field: LESS_USUAL + rank})
    return meanings


_MEANINGS = _meanings()


@lru_cache(maxsize=4096)
def meanings_of(heading: str) -> dict[str, int]:
    """Return the fields that a heading could stand for, each with its rank among that field's headings."""
    return _MEANINGS.get(_bare(heading), {}) if len(heading) < 40 else {}


def fields_named(cells: Iterable[str]) -> set[str]:
    """Return the known fields that a row names, if it is taken as the headings."""
    return {next(iter(fields)) for cell in cells if (fields := meanings_of(cell))}


def loose_meaning(heading: str) -> str | None:
    """Return the field that a heading speaks of among other words, as `Item name` does."""
    if side := re.fullmatch(r"(?i)(?:front|face)[ ._-]+(.+)", heading):
        meant = meanings_of(side[1]).keys() & {"name", "text", "type", "art"}
        if meant:
            return min(meant)
    words = _words(heading)
    if len(heading) > 40 or _has(words, _ASIDE):
        return None
    return next((field for field, telling in _TELLING.items() if _has(words, telling)), None)


def _words(heading: str) -> list[str]:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", heading)
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", spaced.casefold()))
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain))


def _has(words: list[str], pattern: str) -> bool:
    return any(re.fullmatch(pattern, word) for word in words)


def speaks_of_copies(heading: str) -> bool:
    """Whether a heading has a word for the count among others, as `Qty (per deck)` has."""
    return bool(_COPIES.search(heading))


def is_a_stat(heading: str) -> bool:
    return _has(_words(heading), _STATS)


def names_a_kind_of_card(heading: str) -> bool:
    return _has(_words(heading)[-1:], _KINDS_OF_CARD)


def sounds_like_a_heading(cell: str) -> bool:
    """Whether a cell is a word or two such as designers put over a column."""
    words = _words(cell)
    kinds = (_STATS, _KINDS_OF_CARD, _PROPERTIES)
    is_of_a_kind = all(any(re.fullmatch(kind, word) for kind in kinds) for word in words)
    is_label = 0 < len(words) <= 4 and not cell.endswith((".", "!", "?"))
    return bool(meanings_of(cell)) or (is_label and (is_of_a_kind or loose_meaning(cell) is not None))


def could_be_a_count(heading: str) -> bool:
    return _bare(heading) in map(_bare, _COULD_BE_A_COUNT.split(", "))
