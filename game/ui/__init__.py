"""The widget set that every screen is made of. It is immediate-mode: draw the present, act on the answers.

    class Hire(Screen):
        overlay = True  # The screens beneath go on updating and drawing.

        def __init__(self) -> None:
            self.name, self.role = "", "qa"

        def draw(self, ui: Ui) -> None:
            body, closed = ui.dialog(t("hire.title"), 420, 240, icon="person")
            foot = body.cut_bottom(28, gap=10)
            with ui.scroll(body, "form") as column:
                ui.write(column, t("hire.about"), colour="dim", gap=8)
                self.name = ui.field(column.cut_top(ROW, 6), self.name, id="name", limit=40, autofocus=True)
                self.role = ui.dropdown(column.cut_top(ROW), {"qa": "QA", "pm": "PM"}, self.role, id="role")
            if ui.button(foot.cut_right(96), t("ui.ok"), kind="primary") or ui.submitted("name"):
                ui.toast(t("hire.done", name=self.name), "good")
                closed = True
            if closed:
                self.close()

    app = App(); app.push(Hire()); app.run()

Pixels. Screens lay out in logical pixels: `ui.screen` is 1280×720 in a 1280×720, 1920×1080 or 2560×1440
window, and may be anything from 1024×600 up. Text that fits at scale 1 fits at every scale. To draw in real
pixels (the map), use `ui.surface`, `ui.real(rect)`, `ui.real_mouse` and `ui.scale` inside `ui.clip(rect)`.

Layers. What is drawn later is on top, and gets the mouse and the shortcuts. Panels, cards and windows block
the mouse; `ui.modal()` and `ui.dialog()` block the keyboard too. Call a widget on every frame that it shows.
A button whose label changes needs an `id`. Hand a field back exactly what it returned; tidy it when saving.

Rest. A window in which nothing changes is drawn only once a second. Input wakes it, and so does reading
`ui.time` (on every frame) or `ui.beat(per_second)` (on each beat, until the player has been away a while).
A screen that changes for any other reason calls `ui.wake()`, or else shows it up to a second late.

Colours are RGB or a role: text dim faint line well hover picked accent good warn bad info love. A role turns
dark or light by itself to suit the box, card or panel beneath. Fixed colours and ramps are in `theme`.
Styles, with their `LINE_HEIGHT`: small 14, body 16, bold 16, heading 22, title 32. A control is `ROW` high.
Icons are named in icons.txt and take `ICON` pixels. Keys: "space", "f", "1", ".", "ctrl+e", "escape", "up".

Box (a pygame.Rect)
    cut_top / cut_bottom / cut_left / cut_right(size, gap=0) -> Box     these shrink the box
    inset(x, y=x)   centred(w, h)   columns(n, gap)   rows(n, gap)
Grounds
    panel(rect, pad) -> Box (dark)      card(rect, pad, fill) -> Box (paper)      box(rect, fill, edge)
    window(rect, title, icon=) -> (Box, closed)      dialog(title, w, h, icon=) -> (Box, closed)      modal()
Text
    label(rect, text, style, colour, align, icon=)              one line; align is left, centre or right
    paragraph(rect, text, style, colour, align, max_lines) -> height
    write(column, text, style, colour, align, gap)      section(column, title, icon)       these cut `column`
    text_width(text, style)      text_height(text, width, style)      wrap(text, width, style)
Controls, which return the new value
    button(rect, label, icon=, kind=plain|primary|danger|flat, on=, enabled=, tip=, key=, id=) -> clicked
    button_width(label, icon)
    tabs(rect, {value: label}, value, icons=, tips=, marked=, id=)      checkbox(rect, label, value, tip=)
    dropdown(rect, {value: label}, value, id=, placeholder=, icon=, tip=)
    stepper(rect, value, low, high, id=, step=, text=)      slider(rect, value, low, high, id=, step=)
    field(rect, text, id=, placeholder=, limit=, multiline=, password=, invalid=, autofocus=, tip=)
    submitted(id)      focus(id)      typing
Signs
    bar(rect, share, colour, tip=)      chip(row, text, colour, icon=, tip=) cuts `row`      chip_width(text)
    icon(rect, name, colour, zoom)      image(rect, surface, zoom)      tip(rect, text)      toast(text, tone)
    fill(rect, colour)   outline   rule   shade(rect)   lines(points, colour, width)   polygon   circle
Your own widgets
    item(rect, id, selected=, tip=) -> Touch        a row or tile with hover and focus; true when clicked
    area(rect, id, tip=, canvas=) -> Touch          invisible: hovered, pressed, held, clicked, drag, wheel
    key(name, repeat=)   mouse   time   block(rect)   visible(rect)   with clip(rect)   with scope(name)
    still(rect, key, draw)                          draws once and keeps the picture: use it for feed rows
    idle(rect, key, draw)                           the same for a whole panel, whose buttons go on working
Scrolling, which keeps `GUTTER` pixels on the right for the bar
    with scroll(rect, id) as column: ...
    for item, box in rows(rect, id, items, height or height(item, width), key=, stick=, show=): ...
    reset_scroll(id)      show_row(id, key, offset)
App(size, scale)
    push(screen)   pop()   switch(screen)   top   screens   quit()   run()   frame(dt)   step(dt)   close()
    scale (None for auto, 1, 1.5 or 2; lowered while the window is too small)   ui   window
    placement.set_full_screen(on)   placement.shape
    sounds.play(name)   sounds.muted   push(Confirm(title, message, yes, then, danger=))
    A `BadInput` raised in a screen becomes a toast. Any other error goes to `on_error`, if that is set.
Screen
    overlay   in_corner   app   update(dt)   draw(ui)   on_drop(path)   on_close()   close()
Strings
    t("area.key", slot=...)   has_string(key)   language()   set_language(lang)

Tests play a screen through tests/driver.py.
"""

from game.ui import theme
from game.ui.app import App, Screen
from game.ui.canvas import ICON
from game.ui.confirm import Confirm
from game.ui.controls import ROW
from game.ui.font import LINE_HEIGHT, Style
from game.ui.input import Touch
from game.ui.layout import Box
from game.ui.popups import Ui
from game.ui.scrolling import GUTTER
from game.ui.sounds import Sounds
from game.ui.strings import has_string, language, set_language, t
from game.ui.theme import RGB, Colour

__all__ = [
    "GUTTER",
    "ICON",
    "LINE_HEIGHT",
    "RGB",
    "ROW",
    "App",
    "Box",
    "Colour",
    "Confirm",
    "Screen",
    "Sounds",
    "Style",
    "Touch",
    "Ui",
    "has_string",
    "language",
    "set_language",
    "t",
    "theme",
]
