"""Printing to an output whose encoding lacks some of the characters, such as Windows-1252."""

import codecs
import io
import sys
import unicodedata
from contextlib import suppress

_HANDLER = "almanac-plainer"
_PUNCTUATION = str.maketrans("\u2010\u2019\u201c\u201e\u00ab\u00bb", '-\'""""')


def print_plainer_where_needed() -> None:
    """Make both outputs write a plainer character, or "?", for any that they cannot encode."""
    codecs.register_error(_HANDLER, _replace_with_plainer)
    for output in (sys.stdout, sys.stderr):
        if isinstance(output, io.TextIOWrapper):
            output.reconfigure(errors=_HANDLER)


def _replace_with_plainer(error: UnicodeError) -> tuple[str | bytes, int]:
    """Handle an encoding error: return ASCII for the characters, and where to go on from."""
    if not isinstance(error, UnicodeEncodeError):
        raise error
    with suppress(UnicodeError):  # The bytes of a file's name go out as they came in.
        return codecs.lookup_error("surrogateescape")(error)
    # Decomposing turns a no-break space or hyphen into an ordinary one, and parts off accents.
    parts = unicodedata.normalize("NFKD", error.object[error.start : error.end])
    bare = "".join(part for part in parts if not unicodedata.combining(part))
    return bare.translate(_PUNCTUATION).encode("ascii", "replace").decode(), error.end
