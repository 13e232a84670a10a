"""Reading a message that came from outside, against the one type that defines it.

Pydantic does the checking. It is imported when the first message is read, so that the library and
the commands that read none start without it.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, Generic, TypeVar, get_args

from gridpoker._core.text import amount, quote
from gridpoker.errors import BadInput

if TYPE_CHECKING:
    from pydantic import GetCoreSchemaHandler, TypeAdapter
    from pydantic_core import CoreSchema, ErrorDetails

_T = TypeVar("_T")

_KINDS = {
    "bool_type": "true or false",
    "string_type": "text",
    "int_type": "a whole number",
    "list_type": "a list",
    "dict_type": "a JSON object",
}


@dataclass(frozen=True)
class Whole:
    """Annotates a whole number in a range, which may also come as text such as `$1,000`."""

    low: int
    high: int

    def __get_pydantic_core_schema__(self, *_: object) -> "CoreSchema":
        from pydantic_core import core_schema

        return core_schema.no_info_before_validator_function(self._check, core_schema.int_schema())

    def _check(self, value: object) -> int:
        if isinstance(value, str):
            value = amount(value)
        if type(value) is not int or not self.low <= value <= self.high:
            raise ValueError(f"must be a whole number from {self.low:,} to {self.high:,}")
        return value


@dataclass(frozen=True)
class Nested:
    """Annotates a message inside another. It is passed on unread, for a `Reader` of its own."""

    def __get_pydantic_core_schema__(
        self, shape: object, describe: "GetCoreSchemaHandler"
    ) -> "CoreSchema":
        from pydantic_core import core_schema

        return core_schema.no_info_wrap_validator_function(lambda value, _: value, describe(shape))


class Reader(Generic[_T]):
    """Reads a `TypedDict`, or a union of them that `type` tells apart. Null counts as left out.

    `what` names the message in a refusal, such as "An action". A field that no member of the union
    has is refused, unless `any_fields` is set.
    """

    def __init__(self, shape: Any, what: str, *, any_fields: bool = False) -> None:
        self._shape = shape
        self._what = what
        members = get_args(shape) or (shape,)
        self._is_union = len(members) > 1
        fields = (field for member in members for field in member.__annotations__)
        self._known = None if any_fields else dict.fromkeys(fields)

    def __call__(self, data: object) -> _T:
        from pydantic import ValidationError

        if not isinstance(data, Mapping):
            raise BadInput(f"{self._what} must be a JSON object.")
        for key in data:
            if self._known is not None and key not in self._known:
                takes = ", ".join(self._known)
                raise BadInput(f"{self._what} has no field {quote(key)}. It takes {takes}.")
        given = {key: value for key, value in data.items() if value is not None}
        try:
            return self._adapter.validate_python(given, strict=True)
        except ValidationError as error:
            raise BadInput(self._explain(error.errors()[0], given)) from None

    @cached_property
    def _adapter(self) -> "TypeAdapter[_T]":
        from pydantic import Discriminator, TypeAdapter

        shape: Any = self._shape
        if self._is_union:
            shape = Annotated[shape, Discriminator("type")]
        return TypeAdapter(shape)

    def _explain(self, problem: "ErrorDetails", given: Mapping[str, object]) -> str:
        kind, context = problem["type"], problem.get("ctx", {})
        # Inside a union, the path begins with the member's `type`.
        path = problem["loc"][self._is_union :]
        key = str(path[0]) if path else "type"
        if kind in ("missing", "union_tag_not_found"):
            return f"{self._what} needs '{key}'."
        if kind in ("literal_error", "union_tag_invalid"):
            choices = context.get("expected") or context["expected_tags"]
            choices = choices.replace("'", "").replace(" or ", ", ")
            return f"'{key}' is {quote(given[key])}. Choose from {choices}."
        if kind == "value_error":
            error = context["error"]
            return f"'{key}': {error}" if isinstance(error, BadInput) else f"'{key}' {error}."
        return f"'{key}' must be {_KINDS.get(kind, 'written another way')}."
