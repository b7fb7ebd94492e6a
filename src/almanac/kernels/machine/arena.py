"""Arrays and named tuples in the memory that the engine provides."""

from itertools import accumulate
from typing import Any, NamedTuple

import numba
import numpy as np
from llvmlite import ir
from numba.core import cgutils, types
from numba.extending import intrinsic
from numba.np.arrayobj import populate_array

from almanac.kernels.interface import CACHE_LINE
from almanac.kernels.machine.jit import Ints, kernel, view

_WORD, _INTEGER = 8, ir.IntType(64)


class Arena(NamedTuple):
    """A bump allocator over a block. The same requests give the same arrays again.

    Taking touches no memory beyond `dirty`, so it also finds out how large the block has to be.
    """

    address: int
    used: Ints
    dirty: int
    """How many of the block's first bytes may hold leftovers. With 0, nothing is cleared."""


@view
def take(arena: Arena, shape: int | tuple[int, ...], dtype: Any) -> Any:
    """Return the next array, cleared of any leftovers."""
    start = arena.used[0]
    array = take_uncleared(arena, shape, dtype)
    _clear(arena.address, start, min(arena.used[0], arena.dirty))
    return array


@view
def take_uncleared(arena: Arena, shape: int | tuple[int, ...], dtype: Any) -> Any:
    """Return the next array, whatever it holds.

    It starts on a cache line, so no load straddles two.
    """
    array = array_at(arena.address + arena.used[0], shape, dtype)
    arena.used[0] += (array.nbytes + CACHE_LINE - 1) // CACHE_LINE * CACHE_LINE
    return array


@kernel
def _clear(address: int, start: int, end: int) -> None:
    """Write zeros from `start` to `end` of the block at this address."""
    words = array_at(address + start, max(end - start, 0) // _WORD, np.int64)
    for index in range(len(words)):
        words[index] = 0


@intrinsic
def array_at(_: Any, address: Any, shape: Any, dtype: Any) -> Any:
    """Return the array of this shape, a number or a tuple, that lies from the address on."""
    is_flat = isinstance(shape, types.Integer)
    result = types.Array(dtype.dtype, 1 if is_flat else len(shape), "C")

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        array = context.make_array(result)(context, builder)
        sizes = [args[1]] if is_flat else cgutils.unpack_tuple(builder, args[1])
        item = _INTEGER(context.get_abi_sizeof(context.get_data_type(result.dtype)))
        strides = list(accumulate(reversed(sizes[1:]), builder.mul, initial=item))[::-1]
        data = builder.inttoptr(args[0], array.data.type)
        populate_array(array, data, sizes, strides, item, meminfo=None)
        return array._getvalue()

    sizes = types.int64 if is_flat else types.UniTuple(types.int64, len(shape))
    return result(types.int64, sizes, dtype), emit


@intrinsic
def tuple_at(_: Any, address: Any, kind: Any) -> Any:
    """Return the named tuple of this class whose fields lie in the words from the address on."""
    fields = [numba.typeof(field()) for field in kind.instance_class.__annotations__.values()]
    result = types.BaseTuple.from_types(fields, kind.instance_class)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        values = []
        for index, field in enumerate(fields):
            stored = types.float64 if field == types.float64 else types.int64
            place = builder.add(args[0], _INTEGER(_WORD * index))
            word = builder.load(
                builder.inttoptr(place, context.get_value_type(stored).as_pointer())
            )
            values.append(context.cast(builder, word, stored, field))
        return context.make_tuple(builder, result, values)

    return result(types.int64, kind), emit
