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

# What a value must do, by the type of Pydantic's complaint, whose context fills the braces.
_DEMANDS = {
    **dict.fromkeys(("bool_type", "bool_parsing"), "be true or false"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "be a whole number"),
    **dict.fromkeys(("dict_type", "model_type", "model_attributes_type"), "be a JSON object"),
    "string_type": "be text",
    "list_type": "be a list",
    "greater_than_equal": "be at least {ge:,}",
    "less_than_equal": "be at most {le:,}",
    "string_too_long": "have at most {max_length:,} characters",
    "too_long": "have at most {max_length:,} entries",
    "string_pattern_mismatch": "match {pattern}",
}


def in_words(key: str, problem: Mapping[str, Any]) -> str:
    """The field that Pydantic complains of, as a player would say it: "The big blind"."""
    is_switch = problem["type"].startswith("bool")
    return f"The {'choice of ' * is_switch}{key.replace('_', ' ')}"


def complaint(name: str, value: object, problem: Mapping[str, Any]) -> str:
    """One of Pydantic's complaints about a value, as a sentence that starts with `name`."""
    kind, context = problem["type"], problem.get("ctx", {})
    if kind in ("literal_error", "union_tag_invalid"):
        choices = context.get("expected") or context["expected_tags"]
        choices = choices.replace("'", "").replace(" or ", ", ")
        return f"{name} is {quote(context.get('tag', value))}. Choose from {choices}."
    if kind == "value_error":
        error = context["error"]
        return f"{name}: {error}" if isinstance(error, BadInput) else f"{name} {error}."
    return f"{name} must {_DEMANDS.get(kind, 'be written another way').format_map(context)}."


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

    People fill in options and wagers, so a refusal names their fields in words: those in `names`,
    or else the key's own. Only a program writes a message with a `type`, so its keys are quoted,
    and so is any key that is missing or unknown.
    """

    def __init__(
        self,
        shape: Any,
        what: str,
        *,
        any_fields: bool = False,
        names: Mapping[str, str] | None = None,
    ) -> None:
        self._shape = shape
        self._what = what
        self._names = names or {}
        members = get_args(shape) or (shape,)
        self._is_union = len(members) > 1
        fields = [field for member in members for field in member.__annotations__]
        self._is_form = "type" not in fields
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
        # Inside a union, the path begins with the member's `type`.
        path = problem["loc"][self._is_union :]
        key = str(path[0]) if path else "type"
        if problem["type"] in ("missing", "union_tag_not_found"):
            return f"{self._what} needs '{key}'."
        name = self._names.get(key) or (in_words(key, problem) if self._is_form else f"'{key}'")
        return complaint(name, given[key], problem)
