"""Every finding's code, and whether it can be silenced. docs/findings.md explains each one."""

_FIXED = """
ambiguous-name bad-count bad-expression bad-layout bad-value bad-yaml duplicate-id duplicate-key internal-error
limit-exceeded missing-file missing-key missing-layout newer-format no-cards outside-project paper-too-small
unknown-field unknown-key unknown-table unreadable-file write-failed duplicate-deck
"""
_SILENCEABLE = """
art-cropped bad-art colour-blind draft low-contrast low-resolution missing-art missing-font missing-glyph
missing-icon misspelt-field misspelt-type mixed-backs no-room outside-safe-zone plain-emoji short-bleed svg-text
svg-unsupported system-font text-hidden text-lost text-off-card text-overflow text-overlap text-too-small
tint-ignored total-mismatch encoding-guessed
"""
CODES = dict.fromkeys(_FIXED.split(), False) | dict.fromkeys(_SILENCEABLE.split(), True)
