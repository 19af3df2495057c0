"""`pnp release`: one zip of all that a stranger needs to print the game."""
