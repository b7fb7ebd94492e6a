"""Vectors that live in registers, for numba.

`load(array, start, lanes)` gives a vector that adds, subtracts and multiplies lane by lane. LLVM
maps it onto whatever registers the processor has. The order of every sum is fixed and nothing is
fused, so each machine computes the same numbers, and so the same moves.
"""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.cpython.unsafe import numbers
from numba.extending import intrinsic, models, overload, register_model

_LANE = ir.IntType(32)

lowest_bit: Callable[[int], int] = numbers.trailing_zeros


class Vector(types.Type):
    """The numba type of so many lanes of one scalar type."""

    def __init__(self, scalar: Any, lanes: int) -> None:
        self.scalar, self.lanes = scalar, lanes
        super().__init__(f"Vector({scalar}, {lanes})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        scalar = manager.lookup(vector.scalar).get_value_type()
        super().__init__(manager, vector, ir.VectorType(scalar, vector.lanes))


def _address(context: Any, builder: Any, kind: Any, args: Any, item: Any, length: int) -> Any:
    """A pointer to the `item` that covers `length` elements of `args[0]` from index `args[1]`."""
    array, start = context.make_array(kind)(context, builder, args[0]), args[1]
    if numba.config.BOUNDSCHECK:
        for index in (start, builder.add(start, start.type(length - 1))):
            cgutils.do_boundscheck(context, builder, index, array.nitems)
    return builder.bitcast(builder.gep(array.data, [start]), item.as_pointer())


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(_LANE, len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, mask)


def _times(builder: Any, vector: Any, factor: Any) -> Any:
    first = builder.insert_element(vector, factor, _LANE(0))
    return builder.fmul(vector, _shuffled(builder, first, [0] * vector.type.count))


def _is_float(vector: Vector) -> bool:
    return isinstance(vector.scalar, types.Float)


@intrinsic(prefer_literal=True)
def load(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    """The vector at `array[start : start + lanes]`. `lanes` is a constant."""
    vector = Vector(array.dtype, lanes.literal_value)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        item = context.get_value_type(vector)
        return builder.load(_address(context, builder, array, args, item, vector.lanes), align=1)

    return vector(array, types.intp, lanes), emit


@intrinsic
def store(_: Any, array: Any, start: Any, vector: Any) -> Any:
    """Write a vector to `array[start:]`."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> None:
        address = _address(context, builder, array, args, args[2].type, vector.lanes)
        builder.store(args[2], address, align=1)

    return types.none(array, types.intp, vector), emit


@intrinsic
def word_at(_: Any, array: Any, start: Any) -> Any:
    """Eight bytes from `array[start:]`, as one integer."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, array, args, ir.IntType(64), 8), align=1)

    return types.int64(array, types.intp), emit


@intrinsic
def scaled(_: Any, vector: Any, factor: Any) -> Any:
    """Every lane times one number."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        return _times(builder, *args)

    return vector(vector, vector.scalar), emit


@intrinsic
def where_positive(_: Any, test: Any, vector: Any) -> Any:
    """The lanes of `vector` where `test` is above zero, and zero elsewhere."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        zero = ir.Constant(args[0].type, None)
        return builder.select(builder.fcmp_ordered(">", args[0], zero), args[1], zero)

    return vector(test, vector), emit


@intrinsic
def total(_: Any, vector: Any) -> Any:
    """The sum of the lanes, whose number is a power of two."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        sums = args[0]
        while half := sums.type.count // 2:
            lanes = list(range(2 * half))
            halves = (_shuffled(builder, sums, part) for part in (lanes[:half], lanes[half:]))
            sums = builder.fadd(*halves)
        return builder.extract_element(sums, _LANE(0))

    return vector.scalar(vector), emit


@intrinsic
def differences(_: Any, one: Any, other: Any) -> Any:
    """A bit for each lane in which two vectors of integers differ."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        bits = builder.bitcast(builder.icmp_unsigned("!=", *args), ir.IntType(one.lanes))
        return builder.zext(bits, ir.IntType(64))

    return types.int64(one, other), emit


@intrinsic
def positives(_: Any, vector: Any) -> Any:
    """A bit for each of 64 lanes that is above zero."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        compare = builder.fcmp_ordered if _is_float(vector) else builder.icmp_signed
        return builder.bitcast(compare(">", args[0], args[0].type(None)), ir.IntType(64))

    return types.int64(vector), emit


@intrinsic
def widened(_: Any, vector: Any) -> Any:
    """Bytes as 16-bit integers, so that many can be added. Floats stay as they are."""
    result = vector if _is_float(vector) else Vector(types.int16, vector.lanes)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.sext(args[0], context.get_value_type(result))

    return result(vector), emit


@intrinsic
def as_floats(_: Any, vector: Any, unit: Any) -> Any:
    """Integers that count this unit, as floats. Floats stay as they are."""
    result = Vector(types.float32, vector.lanes)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        if _is_float(vector):
            return args[0]
        return _times(builder, builder.sitofp(args[0], context.get_value_type(result)), args[1])

    return result(vector, types.float32), emit


def _define(operation: Any, name: str) -> None:
    @intrinsic
    def lanewise(_: Any, one: Any, other: Any) -> Any:
        instruction = f"f{name}" if _is_float(one) else name
        return one(one, other), lambda _c, builder, _s, args: getattr(builder, instruction)(*args)

    @overload(operation, jit_options={"forceinline": True})
    def _(one: Any, other: Any) -> Any:
        if isinstance(one, Vector) and one == other:

            def implementation(one: Any, other: Any) -> Any:
                return lanewise(one, other)

            return implementation
        return None


_define(operator.add, "add")
_define(operator.sub, "sub")
_define(operator.mul, "mul")
