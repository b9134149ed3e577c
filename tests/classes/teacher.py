"""A class, as its host runs it."""

import io

from django.test import Client
from openpyxl import load_workbook

from tests.gatherings.host import Host
from tests.helpers import Visitor, link, soup


def cells(row):
    return [" ".join(cell.get_text(" ").split()) for cell in row.select("td")]


class Teacher:
    def __init__(self, visitor, *pupils, name="7B"):
        self.visitor = visitor
        self.link = visitor.post("/classes/", {"name": name, "pupils": "\n".join(pupils)}).url

    def page(self, part=""):
        return self.visitor.get(self.link + part)

    def do(self, part, **fields):
        return self.visitor.post(f"{self.link}{part}/", fields)

    def cards(self):
        printed = soup(self.page("cards/")).select("[data-card]")
        return {card["data-name"]: card["data-card"] for card in printed}

    def sign_in(self, name, visitor=None):
        visitor = visitor or Visitor(Client())
        assert visitor.post("/join/", {"code": self.cards()[name]}).status_code == 302
        return visitor

    def class_link(self):
        return soup(self.page("pupils/")).select_one("#link input[readonly]")["value"]

    def change(self, pupil, do, **fields):
        line = soup(self.page("pupils/")).select_one(f".member:has([name=name][value='{pupil}'])")
        return self.do("pupils", pupil=line.select_one("[name=pupil]")["value"], do=do, **fields)

    def grid(self):
        """By name, and then by a column's title. Empty cells are left out."""
        table = soup(self.page()).select_one("#grid")
        titles = [title.text for title in table.select("thead th")[1:]]
        return {
            row.bdi.text: {t: cell for t, cell in zip(titles, cells(row), strict=True) if cell}
            for row in table.select("tbody tr")
        }

    def open_cell(self, words):
        return self.visitor.get(link(self.page(), words))

    def workbook(self):
        book = load_workbook(io.BytesIO(self.page("results.xlsx").content))
        return {sheet.title: list(sheet.values) for sheet in book}

    def play_together(self, **fields):
        return Host.at(self.visitor, self.do("together", **fields).url)
