"""Reprints: the record of what is on the table, and what it takes to bring that up to date."""
