"""Text fields, with Korean composition shown in place."""

import pygame
from pygame import Event, Rect

from game.ui import font, theme
from game.ui.editing import Draft
from game.ui.hangul import joined
from game.ui.input import Id, Touch
from game.ui.keys import key_name
from game.ui.layout import Box
from game.ui.scrolling import Scrolling

_LINE = font.LINE_HEIGHT["body"]
_CARET_SHOWS = 0.6  # of each second
# An input method passes Space, Enter and arrows on before the syllable commits. They wait this long at most.
_HOLD = 0.25
_Spans = tuple[tuple[int, int], ...]


class Fields(Scrolling):
    def __init__(self) -> None:
        super().__init__()
        self._draft = Draft("")
        self._held: list[Event] = []
        self._held_at = 0.0
        self._touched_at = 0.0
        self._view = 0  # Real pixels scrolled in a single line, or lines scrolled in several.
        self._left: tuple[Id, str] | None = None
        self._wanted = ""
        self._submitted: Id | None = None
        self._tab_from_field: str = ""
        self._listening: Id | None = None
        self._first: str | None = (
            None  # What has been typed since the input method was attached, while it is one syllable.
        )
        self.caret = Rect()  # In real pixels, for the input method to put its list beside.

    def _begin_fields(self) -> None:
        if self._editing is not None and not self.typing:
            # Clicking away keeps the syllable that was being composed.
            if self._draft.composing:
                self._draft.insert(self._draft.composing)
                self._left = self._editing, self._draft.text
            self._editing = None

    def focus(self, id: str) -> None:
        """Gives the keyboard to the field `id` when it is next drawn, and scrolls to it. Call it once."""
        self._wanted = id

    def submitted(self, id: str) -> bool:
        """Whether Enter (Ctrl+Enter if multi-line) was just pressed in the field `id`, drawn before this."""
        return self._submitted == (*self._scope, id, 1)

    def field(
        self,
        rect: Rect,
        value: str,
        *,
        id: str,
        placeholder: str = "",
        limit: int | None = None,
        multiline: bool = False,
        password: bool = False,
        invalid: bool = False,
        autofocus: bool = False,
        tip: str = "",
    ) -> str:
        """Returns the text as edited. With `autofocus` it takes the keyboard when it first appears."""
        me = self._id(id)
        touch = self._touch(me, rect, (id, placeholder))
        first_sight = autofocus and me not in self._places
        if first_sight:
            self._place(me)
        if self._wanted == id:
            self._typed = []  # They were for the field that passed the keyboard on.
        if touch.pressed or first_sight or self._wanted == id:
            self._focus, self._wanted, self._tabbed = me, "", not touch.pressed
        inner = Box(rect).inset(6, 4 if multiline else 0)
        counter = None
        if limit and multiline:
            counter = inner.cut_bottom(11)
        elif limit and self._focus == me and len(value) >= limit * 0.7:
            counter = inner.cut_right(self.text_width(f"{limit}/{limit}", "small"), 4)

        if self._left and self._left[0] == me:
            value, self._left = self._left[1], None
        focused = self._focus == me
        if focused:
            value = self._edit(me, Draft(value, limit, multiline, password), inner, touch)
        self._written |= bool(value or (focused and self._draft.composing))

        lit = self.colour("accent", rect)
        edge = theme.FILLS["bad"] if invalid else lit if focused or touch.hovered else theme.CREAM.outline
        self.box(rect, theme.WHITE, edge)
        (x, y, w, _), d = self.real(rect), self.dot
        self._paint(theme.ON_PAPER["well"], x + d, y + d, w - 2 * d, d)
        if focused or invalid:
            self._notched(self.real(rect).inflate(-2 * d, -2 * d), None, edge)
        if focused and self._tabbed:
            self._focus_rect, self._tabbed = rect, False
        if counter:
            full = limit is not None and len(value) >= limit
            self.label(counter, f"{len(value)}/{limit}", "small", "bad" if full else "faint", "right")
        if not value and not (focused and self._draft.composing):
            (self.paragraph if multiline else self.label)(inner, placeholder, "body", "faint")
        if focused:
            with self.clip(inner.inflate(2, 0)):
                self._draw_draft(inner)
        elif value and not multiline and inner.h >= 2 * _LINE:
            # A one-line field that is given the height shows all of a long text while it is at rest.
            self.paragraph(inner.centred(inner.w, self.text_height(value, inner.w)), value)
        elif value:
            (self.paragraph if multiline else self.label)(inner, "•" * len(value) if password else value)
        self.tip(rect, tip)
        return value

    def _layout(self, inner: Box, composing: str = "") -> tuple[str, _Spans]:
        draft = self._draft
        shown = draft.text[: draft.caret] + composing + draft.text[draft.caret :]
        shown = "•" * len(shown) if draft.secret else shown
        if draft.multiline:
            return shown, font.spans(font.face("body", self.scale), shown, self.real(inner).w)
        return shown, ((0, len(shown)),)

    def _index_at(self, line: str, x: int) -> int:
        face = font.face("body", self.scale)
        count = face.fitting(line, x)
        past_middle = count < len(line) and x - face.width(line[:count]) > face.width(line[count]) / 2
        return count + past_middle

    def _edit(self, me: Id, fresh: Draft, inner: Box, touch: Touch) -> str:
        if self._editing != me or self._draft.text != fresh.text:
            self._draft, self._held, self._view, self._touched_at = fresh, [], 0, self._now
            self._editing = me
            fresh.move(len(fresh.text))
        draft = self._draft
        if touch.held:
            self._point(inner, touch)
        for event in self._typed:
            self._touched_at = self._now
            if event.type == pygame.TEXTEDITING:
                if event.text and not draft.composing:
                    draft.insert("")
                draft.composing = event.text
            elif draft.composing and _waits(event):
                self._held.append(event)
                self._held_at = self._now
            elif event.type == pygame.TEXTINPUT:
                draft.composing = ""
                self._commit(event.text)
                self._release(me, inner)
            elif not draft.composing:
                self._release(me, inner)
                self._apply(me, event, inner)
        if self._held and self._now - self._held_at > _HOLD:
            self._release(me, inner)
        if self._held:
            self.wake()
        return draft.text

    def _commit(self, text: str) -> None:
        draft, first = self._draft, self._first
        self._first = text if first == "" else None
        if first and draft.text[: draft.selection[0]].endswith(first) and (syllable := joined(first, text)):
            draft.anchor = draft.selection[0] - 1
            text = self._first = syllable
        draft.insert(text)

    def _release(self, me: Id, inner: Box) -> None:
        held, self._held = self._held, []
        for event in held:
            self._apply(me, event, inner)

    def _point(self, inner: Box, touch: Touch) -> None:
        draft, real = self._draft, self.real(inner)
        if touch.pressed and draft.composing:
            draft.insert(draft.composing)
            draft.composing, self._listening = "", ()
        shown, spans = self._layout(inner)
        row = self._view + (self.mouse[1] - inner.y) // _LINE if draft.multiline else 0
        start, end = spans[max(0, min(len(spans) - 1, row))]
        x = self.real_mouse[0] - real.x + (0 if draft.multiline else self._view)
        index = start + self._index_at(shown[start:end], x)
        if touch.pressed:
            self._touched_at = self._now
            draft.move(index, self._shift)
            if self._again:
                draft.select_word()
        elif self._dragged:
            draft.move(index, select=True)

    def _apply(self, me: Id, event: Event, inner: Box) -> None:
        draft = self._draft
        if event.type == pygame.TEXTINPUT:
            draft.insert(event.text)
            return
        name = key_name(event)
        base, select = name.rpartition("+")[2], "shift" in name
        if base == "enter" and draft.multiline and "ctrl" not in name:
            draft.insert("\n")
        elif base == "enter":
            self._submitted = me
        elif base == "tab":
            self._tab_from_field = name
        elif base == "escape":
            self._focus = None
        elif base in ("home", "end") and "ctrl" in name:
            draft.move(0 if base == "home" else len(draft.text), select)
        elif base in ("home", "end", "up", "down"):
            draft.move(self._along_lines(base, inner), select)
        else:
            draft.press(name)

    def _along_lines(self, way: str, inner: Box) -> int:
        shown, spans = self._layout(inner)
        row = _row_of(self._draft.caret, spans)
        if way in ("home", "end"):
            return spans[row][way == "end"]
        x = font.face("body", self.scale).width(shown[spans[row][0] : self._draft.caret])
        row += 1 if way == "down" else -1
        if not 0 <= row < len(spans):
            return 0 if row < 0 else len(shown)
        start, end = spans[row]
        return start + self._index_at(shown[start:end], x)

    def _draw_draft(self, inner: Box) -> None:
        draft, face = self._draft, font.face("body", self.scale)
        shown, spans = self._layout(inner, draft.composing)
        caret = draft.caret + len(draft.composing)
        caret_row = _row_of(caret, spans)
        if draft.multiline:
            fits = max(1, inner.h // _LINE)
            self._view = max(0, caret_row - fits + 1, min(self._view, caret_row, len(spans) - fits))
            rows, top, shift = range(self._view, min(len(spans), self._view + fits)), inner.y, 0
        else:
            x, room = face.width(shown[:caret]), self.real(inner).w - self.dot
            self._view = max(0, x - room, min(self._view, x, face.width(shown) - room))
            rows, top, shift = range(1), inner.centery - _LINE // 2, self._view
        marked = (draft.caret, caret) if draft.composing else draft.selection
        for row in rows:
            start, end = spans[row]
            line = self.real(Rect(inner.x, top + (row - rows.start) * _LINE, inner.w, _LINE)).move(-shift, 0)
            left, right = (line.x + face.width(shown[start : max(start, min(end, i))]) for i in marked)
            if draft.composing:
                self._paint(theme.FRAME, left, line.bottom - self.dot, right - left, self.dot)
            else:
                self._paint(theme.GOLD.light, left, line.y, right - left, line.h)
            self._line(line, shown[start:end], face, theme.FRAME)
            if row == caret_row:
                bar = Rect(line.x + face.width(shown[start:caret]), line.y + 1, self.dot, line.h - 2)
                self.caret = bar
                blink = (self._now - self._touched_at) % 1
                self._wake_at(self._now - blink + (_CARET_SHOWS if blink < _CARET_SHOWS else 1))
                if blink < _CARET_SHOWS:
                    self._paint(theme.FRAME, *bar)
        self._note(shown, self.real(inner), clipped=False)

    def _end_fields(self) -> None:
        if self._tab_from_field:
            self._tab(self._stops, backwards=self._tab_from_field != "tab")
        self._tab_from_field, self._submitted = "", None
        # The input method runs only inside a field, or it would swallow the shortcuts. Restarting it between
        # fields drops a syllable that was left open.
        listener = self._editing if self.typing else None
        if listener != self._listening:
            pygame.key.stop_text_input()
            if listener:
                pygame.key.start_text_input()
            self._listening, self._first = listener, ""


def _row_of(index: int, spans: _Spans) -> int:
    return max(row for row, (start, _) in enumerate(spans) if start <= index)


def _waits(event: Event) -> bool:
    """Whether this arrives ahead of the syllable that it ends."""
    if event.type == pygame.TEXTINPUT:
        return bool(event.text.isascii())
    return not key_name(event).endswith(("backspace", "escape"))
