"""A room for playingcards.io, which VirtualTabletop also imports."""
