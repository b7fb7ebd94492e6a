"""What a caller with no Python needs for `solve` and `plan`: the layout, and each game's files."""

import zlib
from pathlib import Path
from typing import Any

from almanac.engine import networks, tuning
from almanac.engine.calls import VERDICTS, hint_call
from almanac.engine.encoding import RULE_FLAGS
from almanac.engine.workspace import request
from almanac.kernels import interface
from almanac.rules import Game, find_game
from almanac.rules.cards import SUITS
from almanac.rules.games import under_par

_HEAD_FIELDS = {
    "size": "size",
    "weights": "weights",
    "solverWeights": "solver_weights",
    "wantsAnyWin": "wants_any_win",
    "nodes": "nodes",
    "line": "line",
    "moves": "moves",
    "chance": "chance",
}
_SIGHTED = ".sighted"


def layout() -> dict[str, Any]:
    """Return the constants of `kernels.interface` that such a caller needs, as plain data."""
    fields = interface.Head._fields
    rules_at = {
        name: interface.RULES_AT + 8 * index for index, name in enumerate(interface.Rules._fields)
    }
    return {
        "alignment": interface.CACHE_LINE,
        "positionAt": interface.POSITION_AT,
        "weightsAt": networks.WEIGHTS_AT,
        "requestBytes": interface.WORKSPACE_AT,
        "head": {name: 8 * fields.index(field) for name, field in _HEAD_FIELDS.items()},
        "passesAt": rules_at["passes"],
        "flagsAt": rules_at["flags"],
        "flags": [list(row) for row in RULE_FLAGS],
        "calibrationAt": interface.CALIBRATION_AT,
        "outcomes": {"searching": interface.SEARCHING, "needsMemory": interface.NEEDS_MEMORY},
        "verdicts": {str(outcome): verdict for outcome, verdict in VERDICTS.items()},
        "suits": SUITS,
        "home": interface.HOME,
        "stock": interface.STOCK,
        "stepNodes": interface.STEP_NODES,
    }


def network_names(game: Game) -> dict[str, str]:
    """Return, for `solve` and for `plan`, the name of the file that has its network."""
    name = under_par(networks.lender_of(game)).name
    return {"solve": name + _SIGHTED * networks.has_sighted_network(game), "plan": name}


def network_path(name: str) -> Path:
    """Return where `networks` looks for an exported file, when its archives are missing."""
    return networks.FOLDER / f"{name}{networks.EXPORTED}"


def network_file(name: str) -> bytes:
    """Return the requests for a hint, and then the weights, compressed by zlib.

    There is room for two requests, each up to its position. A game with a par uses the second.
    """
    game = find_game(name.removesuffix(_SIGHTED))
    load = networks.solver_network if name.endswith(_SIGHTED) else networks.fair_network
    requests = b"".join(map(_hint_request, networks.players_of(game))).ljust(
        networks.WEIGHTS_AT, b"\0"
    )
    # Weights seldom repeat, so passing over short matches saves a tenth.
    packer = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_FILTERED)
    return packer.compress(requests + load(game).weights) + packer.flush()


def _hint_request(game: Game) -> bytes:
    """Return the request for a hint in this game, up to its position."""
    calibration = networks.fair_network(game).calibration
    return request(hint_call("plan", game, tuning.hint_limits(game), calibration))
