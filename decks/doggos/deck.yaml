# Doggos: Forever Home: an unofficial sample, with our own wording and art.
# The authors' rules give few card effects. Each card marked `draft` has an effect that we wrote.
format: 2
name: "Doggos: Forever Home"
version: "2.0"
language: en
credits:
  - An unofficial sample. The game is its authors'. The words, the pictures and the draft cards come with pnp.
size: poker
layout: face
pile: Boneyard
fonts:
  title: Fredoka
back:
  layout: emblem
  border: "#14707a"
  picture: doggos/back.svg
  art: doggos/emblem.svg

icons:
  regular: {file: doggos/icons/regular.svg, tint: text}
  special: {file: doggos/icons/special.svg, tint: text}
  event: {file: doggos/icons/event.svg, tint: text}
  food: {file: doggos/icons/drumstick.svg, tint: text}
  forever-home: {file: doggos/icons/forever-home.svg, tint: text}
  doggo: {file: doggos/icons/doggo.svg, tint: text}
  fink: {file: doggos/icons/rat.svg, tint: text}

keywords:
  Counter: {text: Counter it., reminder: It has no effect.}
  Ignore: {text: Ignore it., reminder: It does nothing to you.}
  Fetch: {text: "Fetch {n} {food}&nbsp;Food.", reminder: "Take from the supply, or else the Trash, or else the Boneyard."}

text_styles:
  reminder: {italic: true, colour: "#5c5266"}

types:
  Regular: {border: "#1f66c1", timing: "Your turn, 1 action"}
  Special: {border: "#f6c21c", timing: "As an answer, no action"}
  Event: {border: "#cf2e2e", timing: Play when drawn}
  Food: {border: "#3b8a3f", timing: "1 action, once a turn"}
  Forever Home: {border: "#d9578f", timing: Play when drawn}
  Doggo:
    border: "#5b3370"
    pile: Doggos
    text: Keep the {food}&nbsp;Food that you pay Fink beside this card.
    back: {border: "#5b3370", picture: doggos/back-doggo.svg}

tables:
  turn:
    - {Action: Draw, Cost: 1, What happens: Take the top card of the Boneyard.}
    - {Action: Play, Cost: 1, What happens: "Play a Regular card, or Food once a turn."}
    - {Action: Search, Cost: 2, What happens: Take a Regular or Special card from the Trash.}
  setup:
    - {Step: 1, Do this: "Set Fink apart. Shuffle the 6 dogs, and deal 1 each, face up."}
    - {Step: 2, Do this: Shuffle 3 Food per player with the Regular and Special cards.}
    - {Step: 3, Do this: Deal each player a hand of 3.}
    - {Step: 4, Do this: "Shuffle the Events and Forever Home into the rest: this is the Boneyard."}
    - {Step: 5, Do this: Lay the other Food face up as the supply.}
    - {Step: 6, Do this: "Whoever has adopted the most animals starts, or the best barker."}
  types:
    - {Card: "{regular} Regular", When: "On your turn, for 1 action."}
    - {Card: "{special} Special", When: "On anyone's turn, for no action."}
    - {Card: "{event} Event", When: As soon as you draw it.}
    - {Card: "{food} Food", When: "On your turn, for 1 action. Only once a turn."}
    - {Card: "{forever-home} Forever Home", When: As soon as you draw it.}

cards:
  - name: Alpha Behavior
    type: Regular
    count: 2
    art: doggos/alpha-behavior.svg
    text: Target a rival. They give you a {food}&nbsp;Food, if they hold one.
    draft: true
  - name: Bork
    type: Regular
    count: 2
    art: doggos/bork.svg
    text: Target a rival. They trash a card of their choice from their hand, then you draw a card.
    draft: true
  - name: Beg
    type: Regular
    count: 2
    art: doggos/beg.svg
    text: "[Fetch 1]"
    draft: true
  - name: Butt Sniffs
    type: Regular
    count: 2
    art: doggos/butt-sniffs.svg
    text: Target a rival. Look at their hand, then draw a card.
    draft: true
  - name: Cat Poop
    type: Regular
    art: doggos/cat-poop.svg
    text: "[Fetch 2] Your turn ends."
    draft: true
  - name: The Trader
    type: Regular
    art: doggos/the-trader.svg
    text: Target a rival. Swap hands with them.
    draft: true
  - name: Territorial Markings
    type: Regular
    art: doggos/territorial-markings-2.svg
    text: Target a rival. They get only 1 action on their next turn.
    draft: true

  - name: Growl
    type: Special
    count: 2
    art: doggos/growl.svg
    text: "When a rival plays a Regular or Special card, even a Growl: [Counter]"
  - name: Instant Adoption
    type: Special
    art: doggos/instant-adoption.svg
    text: Play only if you have paid {fink}&nbsp;Fink in full. Put this under the Boneyard, then draw 2 cards.
    timing: Before or after any action
    draft: true
  - name: Steal
    type: Special
    art: doggos/steal.svg
    text: Target a rival. Take a random card from their hand.
    timing: Before or after any action
    draft: true
  - name: Redirection
    type: Special
    art: doggos/redirection-2.svg
    text: "When a card targets you: pick a rival. It targets them instead."
    draft: true
  - name: Roll in Poop
    type: Special
    art: doggos/roll-in-poop.svg
    text: "When a Regular or Special card targets you: [Ignore]"
    draft: true
  - name: Tip Off
    type: Special
    art: doggos/tip-off.svg
    text: "When anyone draws a Dog Catcher: pick a rival. It targets them as well."
    draft: true
  - name: Reverse Alpha
    type: Special
    art: doggos/reverse-alpha.svg
    text: "When Alpha Behavior targets you: its player gives you a {food}&nbsp;Food instead, if they hold one."
    draft: true
  - name: Participate
    type: Special
    art: doggos/participate.svg
    text: "When an Event offers a rival cards to draw: draw that many yourself."
    draft: true
  - name: Play Dead
    type: Special
    art: doggos/play-dead-2.svg
    text: "When a Dog Catcher targets you: [Ignore]"
    draft: true
  - name: No One's Home
    type: Special
    art: doggos/no-ones-home.svg
    text: "When any card targets you: [Ignore]"
    draft: true

  - name: Rookie Dog Catcher
    type: Event
    count: 2
    art: doggos/rookie-dog-catcher.svg
    text: Targets you. Trash a card of your choice from your hand.
    draft: true
  - name: Dog Catcher
    type: Event
    art: doggos/dog-catcher.svg
    text: Targets you. Trash a {food}&nbsp;Food that you paid Fink. If it is your turn, your turn ends.
    draft: true
  - name: Ace Dog Catcher
    type: Event
    art: doggos/ace-dog-catcher.svg
    text: Targets every player, you first. Each trashes a {food}&nbsp;Food that they paid Fink.
    draft: true
  - name: Pandamonium
    type: Event
    art: doggos/pandamonium.svg
    text: Everyone passes their hand to the left, then you draw 2 cards. This has no target.
    draft: true

  - name: Food
    type: Food
    count: 20
    art: doggos/food.svg
    more_art:
      - doggos/food/sausages.svg
      - doggos/food/cheese.svg
      - doggos/food/drumstick.svg
      - doggos/food/biscuits.svg
      - doggos/food/steak.svg
      - doggos/food/pizza.svg
      - doggos/food/tin.svg
      - doggos/food/fish.svg
      - doggos/food/burger.svg
    text: |
      - **Pay** it to {fink}&nbsp;Fink (3 in all).
      - Or **eat** it to draw 2 cards.
    draft: true
  - name: Forever Home
    type: Forever Home
    art: doggos/forever-home.svg
    text: |
      - If you have paid {fink}&nbsp;Fink 3 {food}&nbsp;Food, **you win!**
      - If not, shuffle this and the Trash into the Boneyard.

  - {name: Bear, type: Doggo, breed: Poodle, art: doggos/bear.svg}
  - {name: Ellie, type: Doggo, breed: German Shepherd, art: doggos/ellie.svg}
  - {name: Layla, type: Doggo, breed: Pit Bull, art: doggos/layla.svg}
  - {name: Link, type: Doggo, breed: Labrador Retriever, art: doggos/link.svg}
  - {name: Mz. Valentyne, type: Doggo, breed: Chihuahua, art: doggos/mz-valentyne.svg}
  - {name: Sasha, type: Doggo, breed: Boxer, art: doggos/sasha.svg}
  - name: Fink the Rat
    type: Doggo
    breed: Rat
    pile: Fink
    badge: fink
    art: doggos/fink.svg
    text: He sprang you from the pound. Every dog owes him **3** {food}&nbsp;Food, and he takes no more.

reference:
  - name: Your turn
    layout: aid
    table: turn
    text: |
      - **To win,** pay Fink 3 Food, then draw Forever Home.
      - Take **2 actions,** then trash down to 6 cards. Play passes left.
    border: "#14707a"
    back: {name: Card types, table: types}
  - name: Set-up
    table: setup
    border: "#14707a"
    back:
      layout: aid
      border: "#14707a"
      name: Good to know
      text: |
        - **To trash** a card, put it on the Trash. Played cards go there too, but not paid Food.
        - **Draw one at a time,** and play each Event at once. If your turn ends, draw no more.
        - **Only one Event in an action** can give you draws. Rivals may still play Participate.
        - **After fetching** from the Boneyard, shuffle it.
        - **A Dog Catcher** is any card with that in its name.
        - **A card's text** beats the rules.

box:
  art: doggos/cover.svg
  subtitle: 2 to 6 players
  # An estimate: four bots take 27 turns, and we allow half a minute for each.
  playing_time: About 15 minutes
  text: Pay Fink the Rat, dodge the dog catchers, and be the first to find your forever home.
