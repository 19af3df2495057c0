"""`python -m pnp`, for where the `pnp` command is not on the path."""

from pnp.cli import main

if __name__ == "__main__":
    main()
