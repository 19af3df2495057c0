"""Commands that a summary asks the user to type."""


def quoted(argument: str) -> str:
    """Double quotes are the only ones that every shell takes."""
    return argument if all(char.isalnum() or char in "-_./\\:=" for char in argument) else f'"{argument}"'
