"""Every finding's code, and whether it can be silenced. docs/findings.md gives each one's remedy."""

# While one of these stands, the deck cannot be read as it was meant, or the work cannot be done.
_FIXED = """
    already-exists ambiguous-column ambiguous-name bad-count bad-directive bad-expression bad-icon-set
    bad-json bad-keyword bad-layout bad-phrase bad-profile bad-value bad-workbook bad-yaml cannot-upgrade
    duplicate-column duplicate-deck duplicate-id duplicate-key engine-failed extra-cells file-in-the-way
    internal-error limit-exceeded missing-file missing-key missing-layout newer-format no-engine no-record
    not-a-card-list outside-project paper-too-small partial-print player-count pull-failed shipped-deck
    size-not-sold tts-not-found unclosed-quote unknown-bot unknown-card unknown-column unknown-field
    unknown-key
    unknown-edition unknown-keyword unknown-name unknown-sheet unknown-style unknown-table unreadable-file
    worker-stopped write-failed
    bad-translation unknown-language
    git-failed no-git unknown-revision
"""
# These can be silenced only where they are warnings or notes.
_UNLESS_ERRORS = "bad-encoding bad-phrase cell-error no-cards no-header no-setup second-table text-lost"
_SILENCEABLE = """
    art-cropped art-guessed bad-art bleed-guessed border-mismatch box-too-large box-too-small
    cell-format colour-blind
    column-skipped credit-unknown doubtful-row draft encoding-guessed engine-needs fields-left-off key-skipped
    layout-format lone-cell low-contrast low-resolution markdown-unsupported merged-cells missing-art
    missing-card missing-feature missing-font missing-glyph missing-icon misspelt-field misspelt-type
    mixed-backs name-guessed no-count-column no-hyphenation no-room not-a-number nothing-to-pull other-tool
    outside-safe-zone own-column pictures-skipped plain-emoji qr-bad-link qr-obscured qr-too-faint
    qr-too-small row-skipped rules-conflict setting-mismatch setup-fails sheets-chosen short-bleed
    size-unconfirmed sizes-differ
    svg-as-pixels svg-text svg-unsupported system-font table-gap table-mismatch text-flattened text-hidden
    text-off-card text-overflow text-overlap text-too-small tint-ignored tokens-left-out too-many-cards
    total-mismatch totals-unchecked unexpected-card unknown-engine unplayable-card unprinted-card
    too-large-to-cut unprinted-field unused-setting wrong-type zero-is-true
    no-credits no-edition no-language no-rulebook no-version
    missing-translation stale-translation translation-differs
    component-left-out die-redrawn lower-resolution table-shrunk old-version
"""

#: Each code, with the severities at which it can be silenced.
CODES: dict[str, tuple[str, ...]] = {
    **dict.fromkeys(_FIXED.split(), ()),
    **dict.fromkeys(_UNLESS_ERRORS.split(), ("warning", "note")),
    **dict.fromkeys(_SILENCEABLE.split(), ("error", "warning", "note")),
}
