"""Explicit vectors for numba kernels.

The compiler vectorises long loops unaided, but it will not keep a small block of numbers in
registers across a loop. A `Vector` is 64 bytes of floats that does stay there: 16 float32 or 8
float64. LLVM maps it to whatever the processor has, so no instruction set is assumed.

Vectors take `+ - * / & |` with a vector or a number on the right. These functions work
only inside kernels, and they check no bounds.
"""

import operator
from collections.abc import Callable, Iterable
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

LANES = 16
DOUBLE_LANES = 8
_FUSABLE = ("contract",)


class Vector(types.Type):
    """The numba type of 64 bytes of `dtype`."""

    def __init__(self, dtype: Any) -> None:
        self.dtype = dtype
        self.lanes = 512 // dtype.bitwidth
        super().__init__(name=f"Vector({dtype})")


@register_model(Vector)
class _VectorModel(models.PrimitiveModel):
    def __init__(self, manager: Any, vector: Vector) -> None:
        element = manager.lookup(vector.dtype).get_value_type()
        super().__init__(manager, vector, ir.VectorType(element, vector.lanes))


def _shuffle(builder: Any, first: Any, second: Any, order: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(ir.IntType(32), len(order)), order)
    return builder.shuffle_vector(first, second, mask)


def _as_vector(context: Any, builder: Any, value: Any, kind: Any, vector: Vector) -> Any:
    if isinstance(kind, Vector):
        return value
    empty = ir.Constant(context.get_value_type(vector), ir.Undefined)
    element = context.cast(builder, value, kind, vector.dtype)
    first_lane = builder.insert_element(empty, element, ir.IntType(32)(0))
    return _shuffle(builder, first_lane, empty, [0] * vector.lanes)


def _address(
    context: Any, builder: Any, signature: Any, arguments: Any, pointee: Any, index: int = 1
) -> Any:
    """Point into the array that is argument 0, at the offset that is argument `index`."""
    data = context.make_array(signature.args[0])(context, builder, arguments[0]).data
    offset = context.cast(builder, arguments[index], signature.args[index], types.intp)
    return builder.bitcast(builder.gep(data, [offset]), pointee.as_pointer())


def _require_contiguous(array: Any) -> None:
    if array.layout != "C":
        raise TypeError(f"vectors need a C-contiguous array, not {array}")


@intrinsic
def load(_: Any, array: Any, offset: Any) -> Any:
    """Read a vector that starts at `array.flat[offset]`."""
    _require_contiguous(array)
    vector = Vector(array.dtype)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        pointee = context.get_value_type(vector)
        return builder.load(_address(context, builder, signature, arguments, pointee), align=4)

    return vector(array, offset), generate


@intrinsic
def store(_: Any, array: Any, offset: Any, vector: Any) -> Any:
    """Write `vector` to `array.flat[offset:]`."""
    _require_contiguous(array)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        value = arguments[2]
        builder.store(value, _address(context, builder, signature, arguments, value.type), align=4)

    return types.void(array, offset, vector), generate


@intrinsic
def load_halves(_: Any, array: Any, low: Any, high: Any) -> Any:
    """Read half a vector from each of two offsets."""
    _require_contiguous(array)
    vector = Vector(array.dtype)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        half = ir.VectorType(context.get_value_type(array.dtype), vector.lanes // 2)
        places = (_address(context, builder, signature, arguments, half, i) for i in (1, 2))
        first, second = (builder.load(place, align=4) for place in places)
        return _shuffle(builder, first, second, list(range(vector.lanes)))

    return vector(array, low, high), generate


@intrinsic
def add_halves(_: Any, array: Any, low: Any, high: Any, vector: Any) -> Any:
    """Add the halves of `vector` to `array` at two offsets, which may be the same."""
    _require_contiguous(array)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> None:
        value, size = arguments[3], vector.lanes // 2
        for side in (0, 1):
            half = _shuffle(builder, value, value, list(range(side * size, (side + 1) * size)))
            place = _address(context, builder, signature, arguments, half.type, 1 + side)
            builder.store(builder.fadd(builder.load(place, align=4), half), place, align=4)

    return types.void(array, low, high, vector), generate


def shuffler(order: Iterable[int]) -> Any:
    """Make a function of two vectors that picks these lanes; the second's follow the first's."""
    lanes = list(order)
    return _lanewise(lambda builder, first, second: _shuffle(builder, first, second, lanes))


@intrinsic
def splat(_: Any, number: Any) -> Any:
    """Return a vector with `number`, a float32 or a float64, in every lane."""
    vector = Vector(number)

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return _as_vector(context, builder, arguments[0], number, vector)

    return vector(number), generate


def _lanewise(emit: Callable[..., Any]) -> Any:
    """Make an intrinsic of `emit(builder, left, right)`; the right side may be a number."""

    @intrinsic
    def apply(_: Any, left: Any, right: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            spread = _as_vector(context, builder, arguments[1], signature.args[1], left)
            return emit(builder, arguments[0], spread)

        return left(left, right), generate

    return apply


def _integers_like(value: Any) -> Any:
    return ir.VectorType(ir.IntType(512 // value.type.count), value.type.count)


def _on_bits(instruction: str) -> Callable[..., Any]:
    def emit(builder: Any, left: Any, right: Any) -> Any:
        bits = [builder.bitcast(side, _integers_like(left)) for side in (left, right)]
        return builder.bitcast(getattr(builder, instruction)(*bits), left.type)

    return emit


def _larger(builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.fcmp_ordered(">", left, right), left, right)


def _smaller(builder: Any, left: Any, right: Any) -> Any:
    return builder.select(builder.fcmp_ordered("<", left, right), left, right)


def _one_if_above(builder: Any, left: Any, right: Any) -> Any:
    return builder.uitofp(builder.fcmp_ordered(">", left, right), left.type)


above = _lanewise(_one_if_above)
maximum = _lanewise(_larger)
minimum = _lanewise(_smaller)


def _define_operator(symbol: Callable[..., Any], emit: Callable[..., Any]) -> None:
    apply = _lanewise(emit)

    @overload(symbol, strict=False)
    def implement(left: Any, right: Any) -> Any:
        return (lambda left, right: apply(left, right)) if isinstance(left, Vector) else None


_define_operator(operator.add, lambda builder, a, b: builder.fadd(a, b, flags=_FUSABLE))
_define_operator(operator.sub, lambda builder, a, b: builder.fsub(a, b, flags=_FUSABLE))
_define_operator(operator.mul, lambda builder, a, b: builder.fmul(a, b, flags=_FUSABLE))
_define_operator(operator.truediv, lambda builder, a, b: builder.fdiv(a, b))
_define_operator(operator.and_, _on_bits("and_"))
_define_operator(operator.or_, _on_bits("or_"))


@intrinsic
def magnitude(_: Any, vector: Any) -> Any:
    """Return each lane's absolute value."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        kind = arguments[0].type
        name = f"llvm.fabs.v{vector.lanes}f{vector.dtype.bitwidth}"
        fabs = cgutils.get_or_insert_function(builder.module, ir.FunctionType(kind, [kind]), name)
        return builder.call(fabs, arguments)

    return vector(vector), generate


def _reduction(emit: Callable[..., Any]) -> Any:
    """Make an intrinsic that folds a vector in halves with `emit`, down to one number."""

    @intrinsic
    def reduce(_: Any, vector: Any) -> Any:
        def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
            value = arguments[0]
            while (half := value.type.count // 2) >= 1:
                low = _shuffle(builder, value, value, list(range(half)))
                high = _shuffle(builder, value, value, list(range(half, 2 * half)))
                value = emit(builder, low, high)
            return builder.extract_element(value, ir.IntType(32)(0))

        return vector.dtype(vector), generate

    return reduce


largest = _reduction(_larger)


@intrinsic
def bits_of(_: Any, number: Any) -> Any:
    """Return the int32 with the same bits as a float32."""

    def generate(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.bitcast(arguments[0], ir.IntType(32))

    return types.int32(types.float32), generate
