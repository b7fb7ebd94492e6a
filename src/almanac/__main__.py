"""The start of the `almanac` command, which is also `python -m almanac`."""

import sys


def main() -> None:
    """Take charge of Ctrl-C, and only then import the commands, which takes a while."""
    try:
        from almanac import ctrl_c

        ctrl_c.exit_at_once()
    except KeyboardInterrupt:
        print("almanac: stopped", file=sys.stderr)
        sys.exit(130)
    from almanac import cli

    cli.main()


if __name__ == "__main__":
    main()
