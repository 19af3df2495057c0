"""The values that the stages hand to one another. Nothing here reads a file or draws."""
