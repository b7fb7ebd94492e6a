"""Bring each language's catalogue up to date with the sources, or begin a new language's.

    python scripts/languages.py [CODE]

A message that is new is left empty, and one whose English has changed is marked fuzzy.
"""

import shutil
import sys

from babel.messages import Catalog
from babel.messages.pofile import write_po

from almanac.languages import CATALOGUE, ENGLISH, FOLDER, catalogues, folders


def create_language(code: str) -> None:
    """Make the folder of a new language, with the English articles and an empty catalogue."""
    shutil.copytree(FOLDER / ENGLISH, FOLDER / code)
    with (FOLDER / code / CATALOGUE).open("wb") as file:
        write_po(
            file, Catalog(code.replace("-", "_"), project="Almanac", header_comment="", fuzzy=False)
        )


def update_catalogue(code: str) -> None:
    """Merge the sources' messages into a language's catalogue, and print how many need work."""
    path = folders()[code] / CATALOGUE
    catalogue = catalogues.read(path)
    catalogue.update(catalogues.extracted(), update_creation_date=False)
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    left = [
        each
        for each in catalogue
        if each.id and (each.fuzzy or not all(catalogues.forms_of(each.string)))
    ]
    print(f"{code}: {len(left)} of {len(catalogue)} messages are left to translate")


if __name__ == "__main__":
    for new in set(sys.argv[1:]) - set(folders()):
        create_language(new)
    for each in [*folders()][1:]:
        update_catalogue(each)
