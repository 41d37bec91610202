"""Reads a running gallery over AT-SPI, as a screen reader does."""

from harness import main, run
from screen_reader import Atspi, ScreenReader, children, eventually, find


class Gallery(ScreenReader):
    def setUp(self):
        self.open("Photos")

    def names(self):
        return [cell.get_name() for cell in children(self.subject)]

    def test_cells_near_the_view_have_names_in_order_and_nothing_inside(self):
        run("xdotool", "mousemove", 400, 100)
        eventually(lambda: self.names() == [f"<{n}>.jpg" for n in range(1, 16)])
        cell = children(self.subject)[0]
        self.assertEqual(self.subject.get_role(), Atspi.Role.TABLE)
        self.assertEqual(cell.get_role(), Atspi.Role.TABLE_CELL)
        eventually(lambda: "The file does not exist" in children(self.subject)[0].get_description())
        self.assertEqual([part for part in children(cell) if part.get_name()], [])

    def test_focus_and_selection_are_heard(self):
        selected = self.hear("object:state-changed:selected",
                             lambda event: (event.source.get_name(), event.detail1))
        run("xdotool", "key", "Down")
        self.expect_focus("<6>.jpg")
        eventually(lambda: ("<6>.jpg", 1) in selected)
        run("xdotool", "key", "End")
        eventually(lambda: self.names() == [f"<{n}>.jpg" for n in range(9986, 10001)])
        self.expect_focus("<10000>.jpg")

    def test_a_cell_can_be_activated(self):
        cell = eventually(lambda: find(self.subject, "<3>.jpg"))
        names = [cell.get_localized_name(i) for i in range(cell.get_n_actions())]
        cell.do_action(names.index("listitem.activate"))
        eventually(lambda: find(self.subject.get_application(), "Opened 2"))


if __name__ == "__main__":
    main(Gallery)
