"""`python -m almanac` is the `almanac` command."""

from almanac.cli import main

if __name__ == "__main__":
    main()
