import copy
import gzip
import json

import pytest
from openapi_spec_validator import validate

from tests.support.compatibility import breaks, unlisted
from tests.support.manual import ROOT, text
from tests.support.spec import contract
from tripleword.api.app import openapi_spec
from tripleword.cli.openapi import spec_as_yaml

RELEASED = sorted((ROOT / "tests/released").glob("*/openapi.json.gz"))
SPEC = openapi_spec()
OPERATIONS = [
    each
    for item in (SPEC["paths"] | SPEC["webhooks"]).values()
    for method, each in item.items()
    if method != "parameters"
]


def test_the_committed_spec_is_what_the_code_generates():
    assert (ROOT / "openapi.yaml").read_text(encoding="utf-8") == spec_as_yaml(), "run `make openapi`"


def test_the_spec_is_valid_openapi():
    validate(SPEC)
    assert len({operation["operationId"] for operation in OPERATIONS}) == len(OPERATIONS)


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation["operationId"])
def test_an_operation_has_a_summary_and_examples_that_fit_their_schemas(operation):
    assert operation["summary"]
    for message in (operation.get("requestBody", {}), *operation["responses"].values()):
        for content in message.get("content", {}).values():
            if "examples" in content:
                example = SPEC["components"]["examples"][
                    content["examples"]["typical"]["$ref"].split("/")[-1]
                ]["value"]
            else:
                example = content["example"]
            contract().validator(content["schema"]).validate(example)


def test_replies_may_gain_fields():
    assert "additionalProperties" not in SPEC["components"]["schemas"]["Seat"]


@pytest.mark.parametrize("path", RELEASED, ids=lambda path: path.parent.name)
def test_the_changelog_lists_every_break_of_a_released_spec(path):
    assert unlisted(breaks(json.loads(gzip.decompress(path.read_bytes())), SPEC), text("CHANGELOG.md")) == []


def test_a_break_is_listed_by_naming_its_place_in_an_upgrade_step():
    found = ["get_me is gone", "get_game 200.bag has changed type", "get_game 200.turn is gone"]
    changelog = "### Upgrading\n| `get_game 200.bag` may be null. | Check it. |\n### New\n- `get_me`\n"
    assert unlisted(found, changelog) == ["get_me is gone", "get_game 200.turn is gone"]


def fields(spec, name):
    return spec["components"]["schemas"][name]["properties"]


@pytest.mark.parametrize(
    ("change", "breaking"),
    [
        (lambda spec: spec["paths"].pop("/v1/me"), True),
        (lambda spec: spec["paths"]["/v1/games"]["get"].update(security=[{"player": []}]), True),
        (lambda spec: spec["paths"]["/v1/games"]["get"]["parameters"].pop(0), True),
        (lambda spec: fields(spec, "Seat").pop("rack"), True),
        (lambda spec: fields(spec, "Result")["winners"]["items"].update(type="string"), True),
        (lambda spec: fields(spec, "Game")["bag"].update(type=["integer", "null"]), True),
        (lambda spec: fields(spec, "SignUp")["name"].update(maxLength=5), True),
        (lambda spec: fields(spec, "RulesRequest")["challenge"]["enum"].pop(), True),
        (lambda spec: spec["components"]["schemas"]["SignUp"]["required"].append("bot"), True),
        (lambda spec: fields(spec, "Game").update(novelty={"type": "string"}), False),
        (lambda spec: fields(spec, "SignUp")["name"].update(maxLength=500), False),
        (lambda spec: fields(spec, "Game")["status"]["x-extensible-enum"].append("paused"), False),
    ],
)
def test_the_comparison_tells_a_break_from_an_addition(change, breaking):
    changed = copy.deepcopy(SPEC)
    change(changed)
    assert bool(breaks(SPEC, changed)) == breaking
