"""Faces in, whole PDF documents out: card sheets, the proof, the box, the rulebook and reports."""
