"""Processor instructions that Numba does not offer, and a copy of a whole record."""

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.extending import intrinsic


def _count(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.ctpop(arguments[0])

    return types.int64(types.int64), emit


def _lowest(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        return builder.cttz(arguments[0], cgutils.false_bit)

    return types.int64(types.int64), emit


def _highest(_: Any, mask: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        zeros = builder.ctlz(arguments[0], cgutils.false_bit)
        return builder.sub(zeros.type(63), zeros)

    return types.int64(types.int64), emit


def _scramble(_: Any, number: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        value = arguments[0]
        for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB), (31, 1)):
            value = builder.xor(value, builder.lshr(value, value.type(shift)))
            value = builder.mul(value, value.type(factor))
        return builder.lshr(value, value.type(1))

    return types.int64(types.int64), emit


def _copy(_: Any, target: Any, source: Any) -> Any:
    def emit(context: Any, builder: Any, signature: Any, arguments: Any) -> Any:
        cgutils.raw_memmove(builder, *arguments, cgutils.intp_t(1), target.size)
        return context.get_dummy_value()

    return types.void(target, source), emit


# The number of bits that are set, and the index of the lowest and of the highest.
count: Callable[[int], int] = intrinsic(_count)
lowest: Callable[[int], int] = intrinsic(_lowest)
highest: Callable[[int], int] = intrinsic(_highest)
# The output function of SplitMix64, cut to 63 bits.
scramble: Callable[[int], int] = intrinsic(_scramble)
# Copies one record over another.
copy: Callable[[Any, Any], None] = intrinsic(_copy)
