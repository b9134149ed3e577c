"""A list of names is read rightly, or refused with its cause."""

import pytest

from games.classes.roll import read_roll
from games.web.wording import InvalidInput

BOTH = ["Ann Lee", "Zoë Müller"]


@pytest.mark.parametrize(
    ("pasted", "names"),
    [
        ("Ann Lee\nZoë Müller", BOTH),
        ("\ufeff Ann  Lee \r\n\r\nZoe\u0308\u00a0Müller\r\n", BOTH),
        ("1. Ann Lee\n2) Zoë Müller", BOTH),
        ("```csv\nName\n----\nAnn Lee\nZoë Müller\n```", BOTH),
        ("- Ann Lee\n• Zoë Müller", BOTH),
        ("Ann\tLee\nZoë\tMüller", BOTH),
        ("1\tAnn Lee\t2015-03-01\n2\tZoë Müller\t2015-07-09", BOTH),
        ("Ann Lee,ann@school.example\nZoë Müller,zoe@school.example", BOTH),
        ("Name\nAnn Lee\nZoë Müller", BOTH),
        ("No.;First name;Last name;Form\n1;Ann;Lee;7B\n2;Zoë;Müller;7B\n;;;", BOTH),
        ("Class 7B,,\n\nName,Form,Notes\nAnn Lee,7B,\nZoë Müller,7B,left-handed", BOTH),
        ('"Ann Lee"\n"Zoë Müller"', BOTH),
        ("Lee, Ann\nMüller, Zoë", ["Lee, Ann", "Müller, Zoë"]),
        ('"Lee, Ann",12\n"Müller, Zoë",11', ["Lee, Ann", "Müller, Zoë"]),
        ("姓名\n1、李明\n2、王芳", ["李明", "王芳"]),
        ("الاسم\nمحمد\nليلى", ["محمد", "ليلى"]),
        ("Pupil 1\nPupil 2", ["Pupil 1", "Pupil 2"]),
        ("17\n18", ["17", "18"]),
        ("O’Neil\n=1+1", ["O’Neil", "=1+1"]),
        ("Last name\tPreferred name\nLee\tAnn", ["Lee Ann"]),
        ("Legal Forename\tLegal Surname\tDOB\nAnn\tLee\t12 Mar 2018", ["Ann Lee"]),
        ("Ann Lee\t12 Mar 2018\nZoë Müller 12.03.2018", BOTH),
        ("Ann\nNom\nBen", ["Ann", "Nom", "Ben"]),
        ("", []),
    ],
)
def test_a_list_is_read_as_people_paste_it(pasted, names):
    assert read_roll(pasted) == names


@pytest.mark.parametrize(
    ("pasted", "code"),
    [
        ("Ann, Ben, Cas", "not_a_name"),
        ("Ann\tLee\t7B\tgirl", "not_a_name"),
        ("Ann Lee\tF", "not_a_name"),
        ("Ann Lee\t3b", "not_a_name"),
        ("أحمد، علي، سارة", "not_a_name"),
        ("李明、王芳、张伟", "not_a_name"),
        ("ann@school.example", "not_a_name"),
        ("x" * 61, "name_too_long"),
        ("\n".join(f"Pupil {n}" for n in range(1000)), "too_many_pupils"),
    ],
    ids=lambda value: value[:20],
)
def test_anything_else_is_refused(pasted, code):
    with pytest.raises(InvalidInput) as refused:
        read_roll(pasted)
    assert refused.value.code == code
