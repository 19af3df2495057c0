"""A template and a card in, a `Face` out.

A layout file is loaded into `Template`s once. For each card they resolve into plain `Element`s,
which are then arranged into the items of a face.
"""
