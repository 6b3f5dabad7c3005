from conftest import python_in


def names_after(page):
    names = {}
    for block in python_in(page):
        exec(block, names)  # noqa: S102
    names["env"].close()
    return names


def test_the_readme_runs():
    assert names_after("../python/README.md")["info"]["step"] == 1


def test_the_recipe_runs():
    names = names_after("recipes/python.md")
    assert names["episodes"]["ending"].tolist() == ["step-limit"] * 2
    assert names["steps"]["action"][1] == "north"
