"""What each card does, as its text in decks/doggos/deck.yaml says."""

from pnp.games.doggos import cards
from pnp.games.doggos.answers import aim, offer, plays, stands
from pnp.games.doggos.table import Ask, Flow, Play, Table
from pnp.games.engine import Move, Outcome, player


def play_card(table: Table, seat: int, move: Move) -> Flow[None]:
    """Play a Regular card, or a Special that answers nothing."""
    if not (yield from stands(table, seat, move)):
        return
    card = move.cards[0]
    if move.target is not None and (target := (yield from aim(table, card, seat, move.target))) is not None:
        yield from _hit(table, card, seat, target)
    match card:
        case cards.BORK | cards.SNIFFS:
            yield from draw(table, seat, 1, card)
        case cards.BEG:
            table.draw_food(seat, 1)
        case cards.CAT_POOP:
            table.draw_food(seat, table.settings.cat_poop_food)
            table.end_turn_of(seat)
        case cards.ADOPTION:
            if table.settings.adoption_goes_under:
                table.put_under_boneyard(card)
            yield from draw(table, seat, table.settings.adoption_draws, card)


def _hit(table: Table, card: str, by: int, target: int) -> Flow[None]:
    """Do the part of a card that falls on its target."""
    hands = table.hands
    match card:
        case cards.ALPHA:
            table.give(cards.FOOD, target, by)
        case cards.BORK | cards.ROOKIE:
            yield from table.discard(target)
        case cards.SNIFFS:
            table.seen[by][target] = tuple(sorted(hands[target]))
        case cards.TRADER:
            hands[by], hands[target] = hands[target], hands[by]
            table.say(f"{player(by)} swaps hands with {player(target)}")
        case cards.MARKINGS:
            table.marked.add(target)
        case cards.STEAL if hands[target]:
            table.give(table.rng.choice(hands[target]), target, by)
        case cards.CATCHER:
            table.lose_paid_food(target)
            table.end_turn_of(target)
        case cards.ACE:
            table.lose_paid_food(target)


def draw(table: Table, seat: int, number: int, source: str = "") -> Flow[None]:
    """Draw cards one at a time, and play each Event as it comes. `source` is any card that gives them."""
    for _ in range(number):
        if not (table.may_draw(seat) and table.boneyard):
            return
        card = table.boneyard.pop()
        table.say(f"{player(seat)} draws {card}")
        if card != cards.FOREVER_HOME and card not in cards.EVENTS:
            table.hands[seat].append(card)
            continue
        table.trash.append(card)
        table.played.append(card)
        if card == cards.FOREVER_HOME:
            yield from _forever_home(table, seat, source)
        elif card == cards.PANDAMONIUM:
            yield from _pandamonium(table, seat)
        else:
            yield from _dog_catcher(table, card, seat)


def _dog_catcher(table: Table, card: str, drawer: int) -> Flow[None]:
    everyone = [drawer, *table.rivals(drawer)]
    targets = everyone.copy() if card == cards.ACE else [drawer]
    for seat in everyone:
        if cards.TIP_OFF in table.hands[seat]:
            tip = yield from offer(table, seat, plays(cards.TIP_OFF, table.rivals(seat)), Play(card, drawer))
            if tip and tip.target is not None:
                targets.append(tip.target)
    for target in targets:
        if (caught := (yield from aim(table, card, drawer, target))) is not None:
            yield from _hit(table, card, drawer, caught)


def _pandamonium(table: Table, drawer: int) -> Flow[None]:
    passed = [table.hands[seat] for seat in table.racing]
    for index, seat in enumerate(table.racing):
        table.hands[seat] = passed[index - 1]
    table.say("every hand is passed to the left")
    number = table.settings.pandamonium_draws
    if drawer not in table.event_drawers:
        table.event_drawers.add(drawer)
        yield from draw(table, drawer, number, cards.PANDAMONIUM)
    for seat in table.rivals(drawer):
        if seat in table.event_drawers or not table.may_draw(seat):
            continue
        if (yield from offer(table, seat, plays(cards.PARTICIPATE), Play(cards.PANDAMONIUM, drawer))):
            table.event_drawers.add(seat)
            yield from draw(table, seat, number, cards.PARTICIPATE)


def _forever_home(table: Table, seat: int, source: str) -> Flow[None]:
    if table.paid_up(seat):
        table.say(f"{player(seat)} is home")
        if not table.home:
            table.winning_card = source
        table.home.append(seat)
        table.racing = tuple(other for other in table.racing if other != seat)
        if not table.settings.alternate_ending or len(table.racing) < 2:
            table.home += table.racing if table.settings.alternate_ending else ()
            table.outcome = Outcome(table.home[0], cards.FOREVER_HOME)
            # Nothing answers this, so whatever was under way stops here.
            yield Ask(seat, ())
        table.trash += [*table.hands[seat], *[cards.FOOD] * table.paid[seat]]
        table.hands[seat], table.paid[seat] = [], 0
        table.end_turn_of(seat)
    table.shuffle_trash_in()
