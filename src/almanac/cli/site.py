"""The command that publishes: `almanac site`."""

from errno import ENOSPC
from pathlib import Path
from tempfile import gettempdir
from typing import Annotated

import typer

from almanac.cli.progress import waiting
from almanac.rules import AlmanacError


def site(
    folder: Annotated[Path, typer.Argument(metavar="FOLDER", help="It is made if need be.")],
    config: Annotated[
        Path | None, typer.Option(metavar="FILE", help="The owner's choices, in TOML.")
    ] = None,
) -> None:
    """Write the game as a static site, for any file host."""
    from almanac.site import builder
    from almanac.site.config import read_owner
    from almanac.site.folder import write

    owner = read_owner(config) if config else None
    with waiting("Building"):
        try:
            files = builder.build(owner)
        except OSError as error:
            if error.errno != ENOSPC:
                raise
            raise AlmanacError(f"cannot write in {gettempdir()}: {error.strerror}") from None
        write(folder, files, builder.optional_paths(owner))
    megabytes = sum(map(len, files.values())) / 10**6
    print(f"The site is in {folder}: {len(files)} files, {megabytes:.1f} MB.")
