"""A rulebook's form as lines on the screen. Tables and lists fold away under their headings."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from itertools import groupby
from typing import NamedTuple, Protocol

from game.engine.data import Data
from game.engine.form import Designs, Field, Flag, Form, Group, Groups, Number, Text, Word, Words
from game.ui.draw.canvas import Action
from game.ui.widgets.fields import next_of
from game.ui.workshop.state import DesignState, Place


class Line(NamedTuple):
    """← and → call `change`. Enter calls `press`, which `does` names. `opened` is None unless it folds."""

    place: Place
    label: str
    value: str = ""
    about: str = ""
    change: Callable[[int], None] | None = None
    press: Action | None = None
    does: str = ""
    remove: Action | None = None
    opened: bool | None = None
    depth: int = 0


class Asker(Protocol):
    """The questions that some lines need. `go_to` moves the marker."""

    def ask_text(self, label: str, now: str, then: Callable[[str], object]) -> None: ...

    def ask_which(self, label: str, choices: Mapping[str, Action]) -> None: ...

    def ask_design(self, then: Callable[[Data], object]) -> None: ...

    def go_to(self, place: Place) -> None: ...


def in_words(key: str) -> str:
    words = key.replace("_", " ").replace("-", " ")
    return words.upper() if key in ("ap", "ep", "sp", "mp") else words[:1].upper() + words[1:]


def _shown(form: Form, table: Data) -> Iterator[Field]:
    """A key may have a field for each case. One that suits no longer stays in view until it is put right."""
    seen = {field.key for field in form if field.when(table)}
    for field in form:
        if field.when(table) or (field.key in table and field.key not in seen):
            seen.add(field.key)
            yield field


def _steps(field: Number, now: int | None, by: int) -> int | None:
    """The next number along. Below the least comes "left out", where that means something."""
    if now is None:
        return field.least if by > 0 else None
    if by < 0 and now <= field.least and field.default is None and not field.required:
        return None
    if (now >= field.most and by > 0) or (now <= field.least and by < 0):
        return now
    if field.only:
        return min(
            (stop for stop in field.only if (stop - now) * by > 0),
            key=lambda stop: abs(stop - now),
            default=now,
        )
    return max(field.least, min(field.most, now + by * field.step))


class Parts:
    def __init__(self, state: DesignState, asker: Asker) -> None:
        self._state, self._asker = state, asker
        self.opened: set[Place] = set()
        self._sections: set[Place] = set()

    def lines(self) -> list[Line]:
        return list(
            self._table(self._state.workshop.shown_form(self._state.rules), self._state.design, (), 0)
        )

    def _table(self, form: Form, table: Data, place: Place, depth: int) -> Iterator[Line]:
        for heading, together in groupby(_shown(form, table), lambda field: field.heading):
            fields, line = tuple(together), Line((*place, heading), heading, depth=depth)
            if heading:
                about = ", ".join(field.label for field in fields)
                yield self._heading(line._replace(about=f"{about}."), _gist(fields, table))
            if not heading or line.place in self.opened:
                yield from self._fields(fields, table, place, depth + bool(heading))

    def _fields(self, form: Form, table: Data, place: Place, depth: int) -> Iterator[Line]:
        for field in form:
            line = Line((*place, field.key), field.label, about=field.about, depth=depth)
            if not field.when(table):
                line = line._replace(remove=partial(self._state.put, line.place, None))
            yield from self._field(field, table, line)

    def _field(self, field: Field, table: Data, line: Line) -> Iterator[Line]:
        def put(value: object) -> None:
            usual = not field.required and value == getattr(field, "default", None)
            # A table that only sorts keys into a section goes with its last key.
            emptied = usual and line.place[:-1] in self._sections and set(table) <= {field.key}
            self._state.put(line.place[:-1] if emptied else line.place, None if usual else value)

        now = table.get(field.key, getattr(field, "default", None))
        match field:
            case Number():
                shown = field.absent or "None" if now is None else str(now)
                yield line._replace(value=shown, change=lambda by: put(_steps(field, now, by)))
            case Flag():
                yield self._flag(line, bool(now), lambda: put(not now))
            case Text():
                ask = partial(self._asker.ask_text, field.label, now or "", lambda text: put(text or now))
                yield line._replace(value=now or "", press=ask, does="type")
            case Word():
                words = [*([] if field.required or field.default else [None]), *field.words]
                yield line._replace(
                    value=in_words(now or "none"),
                    about=f"{field.about} {field.words.get(now or '', '')}".strip(),
                    change=lambda by: put(next_of(words, now, by)),
                )
            case Words():
                yield from self._words(field, now or (), line, put)
            case Group():
                yield from self._group(field, now, line)
            case Groups():
                yield from self._groups(field, now or (), line)
            case Designs():
                yield from self._designs(field, now, line)

    def _flag(self, line: Line, on: bool, flip: Callable[[], None]) -> Line:
        return line._replace(value="Yes" if on else "No", change=lambda by: flip(), press=flip, does="switch")

    def _heading(self, line: Line, value: str) -> Line:
        opened = line.place in self.opened
        fold = partial(self.opened.symmetric_difference_update, {line.place})
        return line._replace(value=value, press=fold, does="close" if opened else "open", opened=opened)

    def _words(
        self, field: Words, now: tuple[str, ...], line: Line, put: Callable[[object], None]
    ) -> Iterator[Line]:
        yield self._heading(line, ", ".join(map(in_words, now)) or "None")
        for word, about in field.words.items() if line.place in self.opened else ():
            flipped = tuple(other for other in now if other != word) if word in now else (*now, word)
            each = Line((*line.place, word), in_words(word), about=about, depth=line.depth + 1)
            yield self._flag(each, word in now, partial(put, flipped))

    def _part(self, form: Form, table: Data, line: Line) -> Iterator[Line]:
        yield self._heading(line, _gist(form, table))
        if line.place in self.opened:
            yield from self._table(form, table, line.place, line.depth + 1)

    def _add(self, place: Place, value: object, new: Place) -> None:
        self._state.put(place, value)
        self.opened.add(new)
        self._asker.go_to(new)

    def _adder(self, line: Line, add: Action) -> Line:
        return line._replace(label=f"+ {line.label}", value="Add", press=add, does="add")

    def _group(self, field: Group, now: Data | None, line: Line) -> Iterator[Line]:
        if field.fresh is None:
            if not field.required:
                self._sections.add(line.place)
            yield from self._part(field.fields, now or Data(), line)
        elif now is None:
            yield self._adder(line, partial(self._add, line.place, field.fresh, line.place))
        else:
            remove = partial(self._state.put, line.place, None)
            yield from self._part(field.fields, now, line._replace(remove=remove))

    def _remove(self, place: Place) -> None:
        self._state.put(place, None)
        # Those after it have moved up, so they are all folded.
        self.opened -= {opened for opened in self.opened if opened[: len(place) - 1] == place[:-1]}

    def _groups(self, field: Groups, now: tuple[Data, ...], line: Line) -> Iterator[Line]:
        for number, table in enumerate(now):
            place, label = (*line.place, number), table.get("name") or f"{field.label} {number + 1}"
            each = line._replace(place=place, label=label, remove=partial(self._remove, place))
            yield from self._part(_settled(field), table, each)
        choices = {
            label: partial(self._add, line.place, (*now, fresh), (*line.place, len(now)))
            for label, fresh in field.fresh.items()
        }
        yield self._adder(line, partial(self._asker.ask_which, field.label, choices))

    def _designs(self, field: Designs, now: Data | tuple[Data, ...] | None, line: Line) -> Iterator[Line]:
        put, ask = self._state.put, self._asker.ask_design
        held = (now,) if isinstance(now, Data) else now or ()
        for number, design in enumerate(held):
            place = (*line.place, number) if field.many else line.place
            yield line._replace(
                place=place,
                value=design.get("name", ""),
                press=partial(ask, partial(put, place)),
                does="pick",
                remove=partial(put, place, None),
            )
        if field.many or not held:
            yield self._adder(
                line, partial(ask, lambda design: put(line.place, (*held, design) if field.many else design))
            )


def _settled(field: Groups) -> Form:
    """Without the word that tells its sorts apart. That is picked on adding one, as other keys hang on it."""
    sorts = field.fresh.values()
    return tuple(
        other
        for other in field.fields
        if not (
            isinstance(other, Word)
            and other.required
            and len({sort[other.key] for sort in sorts}) == len(other.words)
        )
    )


def _gist(form: Form, table: Data) -> str:
    """What is inside a folded table, as far as a line has room; or else what it has by default."""
    usual = Data({field.key: getattr(field, "default", None) for field in form if field.when(table)})
    return _said(form, table) or _said(form, usual) or "None"


def _said(form: Form, table: Data) -> str:
    said: list[str] = []
    for field in _shown(form, table):
        value = table.get(field.key)
        if value and not isinstance(field, Text):
            if isinstance(field, Word | Words):
                said += [value] if isinstance(value, str) else value
            else:
                said.append(
                    f"{field.label.lower()} {value}" if isinstance(field, Number) else field.label.lower()
                )
    return ", ".join(said)
