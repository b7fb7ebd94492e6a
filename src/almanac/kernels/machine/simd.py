"""Vectors that live in registers, for numba.

`load(array, start, lanes)` gives a vector that adds, subtracts and multiplies lane by lane. An
integer as the second operand stands for itself in every lane. LLVM maps a vector onto whatever
registers the processor has. The order of every sum is fixed and nothing is fused, so each machine
computes the same numbers, and so the same moves. Integer lanes are compared as signed.
"""

import operator
from collections.abc import Callable
from typing import Any

import numba
from llvmlite import ir
from numba.core import cgutils, types
from numba.cpython.unsafe import numbers
from numba.extending import intrinsic, models, overload, register_model

_LANE, _WORD = ir.IntType(32), ir.IntType(64)
_BITS_AT_ONCE = 16

lowest_bit: Callable[[int], int] = numbers.trailing_zeros


class Vector(types.Type):
    """The numba type of so many lanes of one scalar type."""

    def __init__(self, scalar: Any, lanes: int) -> None:
        self.scalar = scalar
        self.lanes = lanes
        super().__init__(f"Vector({scalar}, {lanes})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    """Tells numba to hold a `Vector` as one of LLVM's vectors."""

    def __init__(self, manager: Any, vector: Vector) -> None:
        scalar = manager.lookup(vector.scalar).get_value_type()
        super().__init__(manager, vector, ir.VectorType(scalar, vector.lanes))


def _address(context: Any, builder: Any, kind: Any, args: Any, item: Any, length: int) -> Any:
    """Emit code for a pointer to `length` elements of `args[0]`, from index `args[1]`."""
    array = context.make_array(kind)(context, builder, args[0])
    start = args[1]
    if numba.config.BOUNDSCHECK:
        for index in (start, builder.add(start, start.type(length - 1))):
            cgutils.do_boundscheck(context, builder, index, array.nitems)
    return builder.bitcast(builder.gep(array.data, [start]), item.as_pointer())


def _shuffled(builder: Any, vector: Any, lanes: list[int]) -> Any:
    """Emit code for the vector that has these lanes of another, in this order."""
    mask = ir.Constant(ir.VectorType(_LANE, len(lanes)), lanes)
    return builder.shuffle_vector(vector, vector, mask)


def _spread(builder: Any, like: Any, value: Any) -> Any:
    """Emit code for a vector like this one with `value` in every lane. A vector stays as it is."""
    if value.type == like.type:
        return value
    lane = value if value.type == like.type.element else builder.trunc(value, like.type.element)
    first = builder.insert_element(like, lane, _LANE(0))
    return _shuffled(builder, first, [0] * like.type.count)


def _times(builder: Any, vector: Any, factor: Any) -> Any:
    """Emit code that multiplies each lane of floats by a factor."""
    return builder.fmul(vector, _spread(builder, vector, factor))


def _bits(builder: Any, compare: Any, operation: str, one: Any, other: Any) -> Any:
    """Emit code for an integer with a bit for each lane in which the comparison holds.

    It compares sixteen lanes at a time, since in WebAssembly LLVM takes longer vectors lane by
    lane.
    """
    bits = _WORD(0)
    for start in range(0, one.type.count, _BITS_AT_ONCE):
        lanes = list(range(start, start + _BITS_AT_ONCE))
        holds = compare(operation, *(_shuffled(builder, each, lanes) for each in (one, other)))
        part = builder.zext(builder.bitcast(holds, ir.IntType(_BITS_AT_ONCE)), _WORD)
        bits = builder.or_(bits, builder.shl(part, _WORD(start)))
    return bits


def _comparison(builder: Any, vector: Vector) -> Any:
    """Return the builder's method that compares lanes of this vector's type."""
    return builder.fcmp_ordered if _is_float(vector) else builder.icmp_signed


def _is_float(vector: Vector) -> bool:
    return isinstance(vector.scalar, types.Float)


@intrinsic(prefer_literal=True)
def load(_: Any, array: Any, start: Any, lanes: Any) -> Any:
    """Return the vector at `array[start : start + lanes]`. `lanes` is a constant."""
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
    """Return eight bytes from `array[start:]`, as one integer."""

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.load(_address(context, builder, array, args, _WORD, 8), align=1)

    return types.int64(array, types.intp), emit


@intrinsic
def scaled(_: Any, vector: Any, factor: Any) -> Any:
    """Return every lane times one number."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        return _times(builder, *args)

    return vector(vector, vector.scalar), emit


@intrinsic
def where_positive(_: Any, test: Any, vector: Any) -> Any:
    """Return the lanes of `vector` where `test` is above zero, and zero elsewhere."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        is_positive = _comparison(builder, test)(">", args[0], args[0].type(None))
        return builder.select(is_positive, args[1], args[1].type(None))

    return vector(test, vector), emit


@intrinsic
def at_least(_: Any, vector: Any, least: Any) -> Any:
    """Return 1 in each lane of integers that is at least `least`, and 0 in the others."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        reaches = builder.icmp_signed(">=", args[0], _spread(builder, *args))
        return builder.zext(reaches, args[0].type)

    return vector(vector, least), emit


@intrinsic
def below(_: Any, vector: Any, bound: Any) -> Any:
    """Return 1 in each lane of integers that is less than `bound`, and 0 in the others."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        is_less = builder.icmp_signed("<", args[0], _spread(builder, *args))
        return builder.zext(is_less, args[0].type)

    return vector(vector, bound), emit


@intrinsic
def greater_of(_: Any, one: Any, other: Any) -> Any:
    """Return the greater of two integers, in each lane."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.select(builder.icmp_signed(">", *args), *args)

    return one(one, other), emit


@intrinsic(prefer_literal=True)
def shifted(_: Any, vector: Any, lanes: Any) -> Any:
    """Return the vector moved up by a constant number of lanes, with zeros in the first."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        sources = [vector.lanes - lanes.literal_value + lane for lane in range(vector.lanes)]
        mask = ir.Constant(ir.VectorType(_LANE, vector.lanes), sources)
        return builder.shuffle_vector(args[0].type(None), args[0], mask)

    return vector(vector, lanes), emit


@intrinsic
def total(_: Any, vector: Any) -> Any:
    """Return the sum of the lanes, whose number is a power of two."""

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
    """Return a bit for each lane in which two vectors of integers differ."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        return _bits(builder, builder.icmp_unsigned, "!=", *args)

    return types.int64(one, other), emit


@intrinsic
def positives(_: Any, vector: Any) -> Any:
    """Return a bit for each of 64 lanes that is above zero."""

    def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
        return _bits(builder, _comparison(builder, vector), ">", args[0], args[0].type(None))

    return types.int64(vector), emit


@intrinsic
def widened(_: Any, vector: Any) -> Any:
    """Return a vector of bytes as 16-bit integers, so that many can be added. Floats stay."""
    result = vector if _is_float(vector) else Vector(types.int16, vector.lanes)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        return builder.sext(args[0], context.get_value_type(result))

    return result(vector), emit


@intrinsic
def as_floats(_: Any, vector: Any, unit: Any) -> Any:
    """Return a vector of 16-bit integers as floats, times `unit`. Floats stay as they are."""
    result = Vector(types.float32, vector.lanes)

    def emit(context: Any, builder: Any, _: Any, args: Any) -> Any:
        if _is_float(vector):
            return args[0]
        # From the high half of 32 bits, since WebAssembly converts 16-bit lanes one by one.
        wide = builder.zext(args[0], ir.VectorType(_LANE, vector.lanes))
        high = builder.shl(wide, _spread(builder, wide, _LANE(16)))
        step = builder.fmul(args[1], args[1].type(2.0**-16))
        return _times(builder, builder.sitofp(high, context.get_value_type(result)), step)

    return result(vector, types.float32), emit


def _define(operation: Any, name: str) -> None:
    """Make an operator work lane by lane on vectors, with LLVM's instruction of this name."""

    @intrinsic
    def lanewise(_: Any, one: Any, other: Any) -> Any:
        def emit(_context: Any, builder: Any, _: Any, args: Any) -> Any:
            instruction = getattr(builder, f"f{name}" if _is_float(one) else name)
            return instruction(args[0], _spread(builder, *args))

        return one(one, other), emit

    @overload(operation, jit_options={"forceinline": True})
    def _(one: Any, other: Any) -> Any:
        if isinstance(one, Vector) and (one == other or isinstance(other, types.Integer)):

            def implementation(one: Any, other: Any) -> Any:
                return lanewise(one, other)

            return implementation
        return None


_define(operator.add, "add")
_define(operator.sub, "sub")
_define(operator.mul, "mul")
