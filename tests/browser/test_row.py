"""row.js by itself. A row is written as its pegs, with * after a held one and ^ at the cursor."""

_RUN = """async (cases) => {
    const { Row } = await import("/static/js/board/row.js");
    return cases.map((steps) => {
        const row = new Row(4);
        for (const step of steps.split(" ")) {
            const [name, ...values] = step.split(":");
            const read = (value) => (value[0] === "@" ? Number(value.slice(1)) : value);
            row[name](...values.map(read));
        }
        const holes = row.pegs.map((peg, at) => (peg ?? "_") + (row.held[at] ? "*" : ""));
        holes.splice(row.cursor, 0, "^");
        return holes.join("");
    });
}"""

# An argument after @ is a number: a hole from 0, or a step.
CASES = {
    "place:1 place:2": "12^__",
    "show:1234": "1234^",
    "choose:@3 place:4": "^___4",
    "choose:@1 place:2 place:3": "_23^_",
    "show:1234 choose:@1 place:5": "15^34",
    "show:1234 toggleHold:@2 choose:@1 place:5": "153*^4",
    "show:123 erase": "12^__",
    "show:123 choose:@0 erase": "^_23_",
    "show:123 toggleHold erase": "1^_3*_",
    "show:1 toggleHold erase": "^____",
    "erase toggleHold move:@-1": "^____",
    "move:@9": "___^_",
    "show:12 toggleHold:@0 swap:@0:@3": "^_2_1*",
    "show:12 fill:6": "1266^",
    "show:1234 toggleHold:@1 copy:5555": "52*55^",
    "show:1234 toggleHold:@1 copy": "^_2*__",
    "show:1234 toggleHold:@3 show:12": "12^__",
}


def test_each_edit(visit):
    page = visit().page
    page.goto("/healthz")
    assert dict(zip(CASES, page.evaluate(_RUN, list(CASES)), strict=True)) == CASES
