# A board game with one of everything. Lines that start with # are notes, like this one.
format: 2
name: Windward Post
version: "0.1"
language: en
size: poker
layout: mail              # layouts/mail.yaml says how a card is drawn
type: Mail
cards: mail.csv           # one row a card. Its From and To are towns in towns.csv

fonts:
  title: Alfa Slab One

# Write {sandbag} in any text to show this picture. {star}, {wind} and many more come with pnp.
icons:
  sandbag: sandbag.svg    # pictures are in the art folder

tables:
  towns: towns.csv        # where each lies on the board, with its colour and its pictures
  map: map.csv            # the rest of the board: a sign for each hex, and - where there is none
  signs:                  # what those signs stand for
    - {Sign: peak, Fill: "#7f9cb0", Figure: islands/peak.svg}
    - {Sign: storm, Fill: "#8fc3c6", Mark: "{bolt}"}
    - {Sign: waves, Figure: sea/waves.svg}
    - {Sign: whale, Figure: sea/whale.svg}
    - {Sign: boat, Figure: sea/boat.svg}
  finish:
    - {Space: 25, Fill: "#f2b53f", Art: "{flag}"}
  scoring:                # the rows of the score pad
    - {Score for: "**Mail**\nYour place on the track"}
    - {Score for: "**Stamps**\nThe number on each"}
    - {Score for: "**A full album**\n5 for all six towns"}
    - {Score for: "**Sandbags**\n1 for each that is left"}
    - {Score for: "**Total**"}

back:
  layout: back
  border: "#1d3354"
  art: balloons/poppy.svg

reference:
  - name: Your turn
    count: 4
    layout: aid
    border: "#1d3354"
    text: |
      **1. Fly.** Use up to two dice. Each takes you 1 or 2 hexes. Drop a {sandbag} sandbag to veer, so that N is NE or NW.
      **2. Blow** a storm 1 hex.
      **3. Roll** the dice that you used, or all four if you used none.
    back:
      layout: aid
      name: In a town
      text: |
        **Deliver** all its mail, and score.
        **Take its stamp**, if you delivered and have none from there.
        **Load** its top card, once a turn. You can carry three.
        At **Head Office**, fill up to three {sandbag} sandbags.

boards:
  # This is larger than the paper, so it is printed in parts to be glued together.
  - {name: The islands, size: 380x256mm, layout: islands, border: "#1d3354"}
  # One row a player. The standees and the markers come from this file too.
  - {file: balloons.csv, defaults: {type: Mat, size: 190x60mm, layout: mat}}

standees:
  - {file: balloons.csv, defaults: {type: Balloon, size: 24x40mm, layout: balloon}}

dice:
  - name: Wind die
    count: 4
    size: 20mm
    layout: wind
    form: net             # to fold from card. For blank dice, write stickers, and their size
    faces:
      - {text: N, bearing: 0, border: "#1d3354"}
      - {text: NE, bearing: 60, border: "#1d3354"}
      - {text: NW, bearing: 300, border: "#1d3354"}
      - {text: SE, bearing: 120, border: "#c23b25"}
      - {text: SW, bearing: 240, border: "#c23b25"}
      - {text: S, bearing: 180, border: "#c23b25"}

tokens:
  - {name: Sandbag, count: 12, size: 18mm, art: sandbag.svg, border: "#2a7f80"}
  - {name: Storm, count: 2, shape: hex, size: 28mm, orientation: landscape, layout: storm, art: storm.svg, border: "#414a73"}
  - {file: balloons.csv, defaults: {type: Marker, size: 16mm, layout: marker}}
  - each: {town: [Anchor Bay, Bellwick, Candle Rock, Dunmill, Elder Keep, Farstar], points: 3..1}
    card: {name: "{{ town }} {{ points }}", type: Stamp, shape: square, size: 21mm, layout: stamp}

dividers:
  - {by: from, layout: pigeonhole}      # one for each town that sends mail

pads:
  - {name: Score sheet, size: 90x120mm, count: 4, layout: scores, table: scoring, border: "#1d3354"}

box:                      # a tuck box, for the cards
  layout: box
  art: cover.svg
  subtitle: The mailbag
  text: Sort the mail by the town that it is from, and lay each pile face up on its divider.

game_box:                 # a lid and a tray, for everything. pnp works out their size
  layout: box
  art: cover.svg
  subtitle: 2 to 4 players
  playing_time: 30 minutes
  text: Six islands are waiting for their mail, and a balloon cannot be steered. Catch the right wind, drop a sandbag, and leave the storms to your rivals.

print:
  paper: a4               # or letter
  counters: shared        # the square stamps lie in a block, so one cut serves two
