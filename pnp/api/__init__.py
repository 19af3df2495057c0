"""The pipeline, stage by stage: load, check, then build or export. Nothing here prints or exits."""
