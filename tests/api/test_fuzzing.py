"""Schemathesis against openapi.yaml: no 500, and no reply outside the spec."""

import os
from pathlib import Path

import pytest
import schemathesis
from hypothesis import Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import (
    content_type_conformance,
    response_schema_conformance,
    status_code_conformance,
)

SCHEMA = schemathesis.openapi.from_path(Path(__file__).parents[2] / "openapi.yaml")
OPERATIONS = [result.ok() for result in SCHEMA.get_all_operations()]
CHECKS = [status_code_conformance, content_type_conformance, response_schema_conformance]
EXAMPLES = int(os.environ.get("FUZZ_EXAMPLES", 12))


@pytest.mark.parametrize("operation", OPERATIONS, ids=lambda operation: operation.label)
def test_generated_requests_get_replies_that_the_spec_describes(backend, operation):
    backend.service.changes.close()  # so that no request waits
    game, ada, _ = backend.table("?ACTVWW", "DGOSUUU")
    over, loner = backend.table("A")
    loner.post(f"{over}/resignations")
    tournament = ada.post("/tournaments", format="swiss", computers=["greedy", "greedy"])
    # Made-up ids would get no further than a 404.
    real = {
        "game_id": [game.split("/")[-1], over.split("/")[-1]],
        "tournament_id": [tournament["id"]],
        "player_id": [loner.id],
        "name": ["common"],
        "seat": [0, 1],
    }
    is_operators = operation.definition.raw["security"] == [{"operator": []}]
    token = backend.operator.token if is_operators else ada.token

    @settings(max_examples=EXAMPLES, phases=[Phase.generate])
    @given(
        st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode), st.integers(0, 5)
    )
    def check(case, pick):
        for name in case.path_parameters or ():
            if name in real and pick < 5:
                case.path_parameters[name] = real[name][pick % len(real[name])]
        response = case.call(app=backend.app, headers={"Authorization": f"Bearer {token}"})
        stopping = operation.path == "/v1/health"
        case.validate_response(response, checks=CHECKS if stopping else [not_a_server_error, *CHECKS])

    check()
