"""How large an input may be. Each is far above real use, and is listed in docs/limits.md."""

COPIES_OF_A_CARD = 10_000
COPIES_IN_A_DECK = 100_000
CARDS_IN_A_DECK = 20_000
COLUMNS = 1_000
CELLS = 1_000_000
CHARACTERS_IN_A_TEXT = 20_000
CHARACTERS_IN_AN_OPTION = 1_000
CHARACTERS_IN_A_REMINDER = 2_000
#: And as many text styles.
KEYWORDS = 1_000
STYLES_WITHIN_STYLES = 10
EDITIONS = 200
#: In its key, which goes into the names of files.
CHARACTERS_IN_AN_EDITION = 40
TEXTS_IN_A_TRANSLATION = 20_000
GAMES_IN_A_PLAYTEST = 10_000_000
#: Of `pnp stats` and `pnp odds`. The steps are for one hand or pile, with one number of players.
PARTS_IN_A_SPLIT = 20
PARTS_IN_A_QUESTION = 8
CARDS_IN_A_HAND = 1_000
STEPS_FOR_ODDS = 1_000_000
#: In Tabletop Simulator.
SEATS_AT_A_TABLE = 10
#: Added, deleted or moved in one step, in a YAML or JSON list.
CARDS_REARRANGED = 200

#: Of the project at a git revision, which is copied to be compared.
FILES_IN_A_REVISION = 100_000
BYTES_IN_A_REVISION = 4 * 2**30
#: Of cards that have gone with cards that are new, in looking for those that were renamed.
PAIRS_COMPARED = 100_000

TEXT_FILE_BYTES = 20 * 2**20
#: Of a file that is edited as text in the studio.
EDITED_TEXT_BYTES = 2**20
#: Of the file, and of its cells once unpacked.
WORKBOOK_BYTES = 100 * 2**20
PICTURE_FILE_BYTES = 200 * 2**20
PICTURE_PIXELS = 100_000_000
CACHE_BYTES = 2**30
#: In an exported image of one. A larger board gets fewer to the inch.
PIXELS_FOR_A_BOARD = 50_000_000
#: In a release's picture of the whole deck. A larger deck shows a selection.
CARDS_IN_A_PICTURE = 300
#: In bytes: the version, or the selection, in the name of a release.
PART_OF_A_ZIP_NAME = 30
#: VirtualTabletop drops a picture of 10 MiB, which so many cannot reach even at four bytes each.
PIXELS_IN_A_ROOM_PICTURE = 2_500_000
#: The most that a zip holds of one file, without extensions that some programs lack.
BYTES_OF_A_RELEASED_FILE = 2**31 - 1
PICTURES_IN_A_DROP = 2_000
PICTURES_IN_A_PULL = 2_000
LINKED_PICTURE_BYTES = 50 * 2**20
#: Of pictures. The next pull goes on from there.
BYTES_IN_A_PULL = 2 * 2**30
CHARACTERS_IN_A_LINK = 2_000
CHARACTERS_IN_A_PROJECT_NAME = 100
SVG_ELEMENTS = 200_000
ICON_SET_BYTES = 100 * 2**20
ICONS_IN_A_SET = 100_000
ICON_ALIAS_DEPTH = 30

NESTING = 50
YAML_VALUES = 1_000_000
EXTENDS_DEPTH = 20
TEMPLATE_STEPS = 20_000
#: Or for a text that runs on.
CARDS_FOR_A_TABLE = 200
PIECES_IN_A_SCENE = 100
PASTED_TABLE_CELLS = 5_000
CHARACTERS_IN_A_NAME = 100
LENGTH_MM = 5_000
#: Blank rows, and as many blank columns.
BLANKS_IN_A_TABLE = 200
CELLS_IN_A_GRID = 10_000
#: And as many points on its path.
SPACES_IN_A_TRACK = 1_000
NUMBER_ON_A_TRACK = 1_000_000
SHEETS_FOR_A_BOARD = 200
OVERLAP_MM = 30
SMALLEST_TO_FOLD_MM = 10
#: Each way, inside.
GAME_BOX_MM = 700
BOX_WALL_MM = 3
#: The least and the most that Silhouette Studio is said to take for its registration marks.
MARK_INSET_MM = (10, 86)
MARK_LENGTH_MM = (5, 20)
MARK_THICKNESS_MM = (0.5, 1)
BLUR_MM = 50
QR_BYTES = 1_000
#: In the small squares of the code.
QR_QUIET_ZONE = 20
