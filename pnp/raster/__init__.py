"""Faces in, pixels out, by rasterising what the painter makes: screen and paper cannot disagree."""
