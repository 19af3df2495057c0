"""A whole game as one saved object of Tabletop Simulator."""
