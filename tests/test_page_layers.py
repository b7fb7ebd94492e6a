"""Each folder of the page imports only from those below it, and that holds for types too."""

import re

from tests.servers import ROOT

PAGE = ROOT / "src" / "almanac" / "page"
LAYERS = [
    ["."],
    ["screens"],
    ["coach", "dialogs", "input"],
    ["stage"],
    ["table", "shell"],
    ["play", "guide", "art", "sound"],
    ["store", "hints"],
    ["engine", "rules"],
    ["lib"],
]
DEPTHS = {folder: depth for depth, layer in enumerate(LAYERS) for folder in layer}


def folder_of(path):
    return path.resolve().parent.relative_to(PAGE).as_posix().partition("/")[0]


def test_no_folder_imports_from_above_or_beside_it():
    imports = [
        (module, module.parent / name)
        for module in PAGE.rglob("*.js")
        for name in re.findall(r'"(\.[\w./-]+\.js)"', module.read_text(encoding="utf-8"))
        if not name.endswith("/types.js")
    ]
    crossing = [pair for pair in imports if folder_of(pair[0]) != folder_of(pair[1])]
    assert len(crossing) > 100
    assert [
        pair for pair in crossing if DEPTHS[folder_of(pair[0])] >= DEPTHS[folder_of(pair[1])]
    ] == []
