"""The site's icons: ours, or the owner's picture at the same sizes."""

from io import BytesIO
from pathlib import Path

from almanac.articles.documents import PAGE
from almanac.rules import AlmanacError

SIZES = (180, 192, 512)
_FORMATS = ("PNG", "JPEG", "WEBP")
_MOST_PIXELS = 4096 * 4096


def icons_from(picture: Path | None) -> dict[str, bytes]:
    """Return the icons as PNG files by name: the picture at each size, or else Almanac's own."""
    if picture is None:
        return {path.name: path.read_bytes() for path in sorted((PAGE / "icons").glob("*.png"))}
    try:
        from PIL import Image, ImageOps
    except ImportError:
        raise AlmanacError("an icon needs Pillow: pip install pillow, in the site extra") from None
    try:
        with Image.open(picture, formats=_FORMATS) as opened:
            if opened.width * opened.height > _MOST_PIXELS:
                raise Image.DecompressionBombError
            upright = ImageOps.exif_transpose(opened).convert("RGBA")
    except Image.DecompressionBombError:
        raise AlmanacError(f"icon: {picture} is larger than 4,096 pixels square") from None
    except (OSError, ValueError) as error:
        cause = getattr(error, "strerror", None) or "it is not a whole PNG, JPEG or WebP picture"
        raise AlmanacError(f"icon: cannot read {picture}: {cause}") from None
    icons = {}
    for size in SIZES:
        ImageOps.pad(upright, (size, size)).save(file := BytesIO(), "PNG", optimize=True)
        icons[f"icon-{size}.png"] = file.getvalue()
    return icons
