"""No page can go round the modules that make a tap act once, keep what was typed, and keep lists current."""

import re

import pytest

from tests.web.browsing import ROOT

SCRIPTS = ROOT / "clients/web/js"
# What to use instead; what gives a bypass away; an example of one; the modules that may do it.
RULES = [
    ("form, lineForm or customForm", r'"form"\s*,|onsubmit|"submit"', 'h("form", {})', ["ui/forms.js"]),
    (
        "ask or confirm",
        r'"dialog"\s*,|showModal|window\.(confirm|alert)',
        'h("dialog", {})',
        ["ui/dialog.js"],
    ),
    (
        "shortcuts or onPageKey",
        r'(document|window)\.(addEventListener\(\s*"key|onkey)',
        'document.addEventListener(\n"keydown"',
        ["ui/input.js"],
    ),
    ("fill", r"replaceChildren|innerHTML", "list.replaceChildren()", []),
    ("get, post or request", r"(?<![#.\w])fetch\(|XMLHttpRequest", "await fetch(url)", ["api/http.js"]),
    ("recall, remember or thisTab", r"(local|session)Storage", "localStorage.x", ["ui/storage.js"]),
    ("go", r"pushState|location\.(assign|href =)", "location.href = x", ["router.js"]),
    # The word finder's list never changes and may be very long, so it must not be read again and again.
    ("paged", r'"Show more"', 'button("Show more")', ["study/words.js", "ui/paged.js"]),
    ("explain", r"(textContent =|fill\().*error\.message", "fill(p, error.message)", []),
    ("words that a player knows", r'["`][^"`\n]*( --[a-z]|tripleword [a-z])', '"Run it with --host"', []),
]


@pytest.mark.parametrize(("instead", "bypass", "example", "allowed"), RULES, ids=[rule[0] for rule in RULES])
def test_every_page_uses_the_shared_mechanism(instead, bypass, example, allowed):
    assert re.search(bypass, example)
    sources = {path.relative_to(SCRIPTS).as_posix(): path.read_text() for path in SCRIPTS.rglob("*.js")}
    found = sorted(name for name, source in sources.items() if re.search(bypass, source))
    assert found == allowed, f"Use {instead}."
