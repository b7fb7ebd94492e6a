"""A network while it is trained: all floats, in one array. Importing this needs numpy."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from almanac.engine import networks
from almanac.engine.learning import (
    CACHE_LINE,
    NARROW,
    OUTPUT,
    OUTPUT_BIAS,
    STAGE_ROWS,
    WEIGHT_SCALE,
    WIDE,
)
from almanac.engine.networks import Network
from almanac.rules import Game
from almanac.rules.errors import writing

_LARGEST_BYTE = 127


class Model:
    """A network's weights as one array of floats, with views of its rows and its stages."""

    def __init__(self, game: Game, sighted: bool) -> None:
        rows, stages, _ = networks.dimensions(game, sighted)
        self.weights = aligned_zeros(rows * WIDE + stages * STAGE_ROWS * NARROW)
        self.rows = self.weights[: rows * WIDE].reshape(rows, WIDE)
        self.stages = self.weights[rows * WIDE :].reshape(stages, STAGE_ROWS, NARROW)

    def randomise(self, seed: int) -> None:
        """Give the weights the small random values from which training starts."""
        random = np.random.default_rng(seed)
        self.rows[1:] = random.normal(0, 0.015, self.rows[1:].shape)
        self.stages[:, :WIDE] = random.normal(0, 0.1, (WIDE, NARROW))
        self.stages[:, OUTPUT] = random.normal(0, 0.1, NARROW)
        self.stages[:, OUTPUT_BIAS, 0] = -2

    def start_from(self, network: Network) -> None:
        """Take over a network's weights. It may have fewer rows."""
        rows = np.frombuffer(network.weights[: -self.stages.nbytes], np.int8).reshape(-1, WIDE)
        self.rows[: len(rows)] = rows / np.float32(WEIGHT_SCALE)
        self.stages.flat[:] = np.frombuffer(network.weights[-self.stages.nbytes :], np.float32)

    def save(self, path: Path, origin: str) -> None:
        """Write the file that `networks` reads."""
        with writing(path):
            np.savez_compressed(
                path,
                version=networks.VERSION,
                rows=np.round(self.rows * WEIGHT_SCALE)
                .clip(-_LARGEST_BYTE, _LARGEST_BYTE)
                .astype(np.int8),
                stages=self.stages.astype(np.float16),
                origin=origin,
            )


def aligned_zeros(size: int) -> NDArray[np.float32]:
    """Return so many zero floats that start on a cache line, so that no load straddles two."""
    memory = np.zeros(4 * size + CACHE_LINE, np.uint8)
    start = -memory.ctypes.data % CACHE_LINE
    return memory[start : start + 4 * size].view(np.float32)
