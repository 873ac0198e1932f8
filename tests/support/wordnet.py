"""A few made-up entries in the format of WordNet's files."""

LICENCE = "Little WordNet Copyright 2020 by Nobody.  All rights reserved.\n\nIt comes with no warranty."
CREDIT = "Little WordNet Copyright 2020 by Nobody"
SENSES = {
    "noun": {"cat": 'a purring pet; "the cat sat"', "goose": "a loud bird", "Paris": "a city"},
    "verb": {"quit": "to stop", "zap": 'to hit with a "ray"'},
    "adj": {"big": "large"},
    "adv": {},
}


def write_wordnet(folder, line_end="\n"):
    folder.mkdir(parents=True)
    top = [f"  {number} {line}  " for number, line in enumerate(LICENCE.split("\n"), 1)]
    for part, senses in SENSES.items():
        numbered = [(f"{at:08}", word, gloss) for at, (word, gloss) in enumerate(senses.items())]
        files = {
            f"data.{part}": top + [f"{at} 00 n 01 {word} 0 000 | {gloss}  " for at, word, gloss in numbered],
            f"index.{part}": top + [f"{word.lower()} n 1 0 1 0 {at}  " for at, word, _ in numbered],
            f"{part}.exc": ["geese goose"] * (part == "noun"),
        }
        for name, lines in files.items():
            (folder / name).write_text("\n".join([*lines, ""]), newline=line_end)
    return folder
