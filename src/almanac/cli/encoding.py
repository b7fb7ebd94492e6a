"""Printing to an output whose encoding lacks some of the characters, such as Windows-1252."""

import codecs
import io
import sys
import unicodedata

_HANDLER = "almanac-plainer"
_PUNCTUATION = str.maketrans("\u2010\u2019\u201c\u201e\u00ab\u00bb", '-\'""""')


def print_plainer_where_needed() -> None:
    """Make standard output write a plainer character, or "?", for any that it cannot encode."""
    codecs.register_error(_HANDLER, _plainer)
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors=_HANDLER)


def _plainer(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    # Decomposing turns a no-break space or hyphen into an ordinary one, and parts off accents.
    parts = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return bare.translate(_PUNCTUATION).encode("ascii", "replace").decode(), error.end
