"""Adding a passkey, and signing in with one (WebAuthn). Options and credentials are in the browser's JSON."""

import re
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.parse import urlsplit

import webauthn
from msgspec.structs import replace
from webauthn import helpers
from webauthn.helpers import structs
from webauthn.helpers.exceptions import WebAuthnException

from tripleword.app import accounts, payers, personal_data, quotas
from tripleword.app.errors import ApiCode, not_found
from tripleword.app.service import Service
from tripleword.app.sign_in.tickets import Tickets
from tripleword.presenters.games import timestamp
from tripleword.rules.clock import MINUTE
from tripleword.rules.errors import Refusal, invalid
from tripleword.rules.seats import Player
from tripleword.store.accounts import passkeys, players
from tripleword.store.accounts.passkeys import Passkey
from tripleword.store.accounts.players import TokenTerms
from tripleword.store.accounts.receipts import Receipt
from tripleword.store.core.transaction import Transaction, retried

MAX_PASSKEYS = 10

Json = dict[str, Any]

_MAX_BYTES = 2200  # of an id and a key together. WebAuthn allows an id 1,023.
_CHALLENGES = Tickets("passkey", str, 10 * MINUTE)  # each names the player who is adding one, or nobody
_SHARED_REFERENCE = re.compile(rb"[\xd8\x00]\x1d")  # how CBOR's tag 29 ends, in any of its widths
_CHANCE_REFERENCES = 5


def allows_passkeys(origin: str) -> bool:
    """Browsers need a host name, not an IP address, and HTTPS unless that name is localhost."""
    url = urlsplit(origin)
    last_label = (url.hostname or "").rpartition(".")[2]
    is_name = ":" not in last_label and not last_label.isdigit()
    return is_name and (url.scheme == "https" or last_label == "localhost")


def _relying_party(origin: str) -> str:
    if not allows_passkeys(origin):
        raise Refusal(ApiCode.FORBIDDEN, "Passkeys need an address with HTTPS and a host name, or localhost.")
    return str(urlsplit(origin).hostname)


def creation_options(service: Service, player: Player, origin: str) -> Json:
    held = passkeys.load(service.redis, player.id)
    _check_may_add(service, player, held)
    options = webauthn.generate_registration_options(
        rp_id=_relying_party(origin),
        rp_name="Tripleword",
        user_id=player.id.encode(),
        user_name=player.name,
        challenge=_CHALLENGES.issue(service, player.id).encode(),
        timeout=_CHALLENGES.lifetime // 2,
        exclude_credentials=[structs.PublicKeyCredentialDescriptor(each.credential_id) for each in held],
        authenticator_selection=structs.AuthenticatorSelectionCriteria(
            resident_key=structs.ResidentKeyRequirement.REQUIRED  # so that signing in needs no name
        ),
    )
    return helpers.options_to_json_dict(options)


def request_options(service: Service, origin: str) -> Json:
    options = webauthn.generate_authentication_options(
        rp_id=_relying_party(origin),
        challenge=_CHALLENGES.issue(service, "").encode(),
        timeout=_CHALLENGES.lifetime // 2,
    )
    return helpers.options_to_json_dict(options)


def _check_may_add(service: Service, player: Player, held: list[Passkey]) -> None:
    if payers.account_of(service, player.id) != player.id:  # the app could not revoke it
        raise Refusal(ApiCode.FORBIDDEN, "A player that an app manages signs in through that app.")
    if len(held) >= MAX_PASSKEYS:
        raise quotas.over_quota(f"You have {MAX_PASSKEYS} passkeys. Remove one first.")


@retried
def add(service: Service, player: Player, origin: str, given: Json, receipt: Receipt | None) -> Passkey:
    relying_party = _relying_party(origin)
    with _verifying():
        credential = helpers.parse_registration_credential_json(given)
        challenge = helpers.parse_client_data_json(credential.response.client_data_json).challenge
        _check_cbor(attestation := credential.response.attestation_object)
        _check_cbor(helpers.parse_cbor(attestation)["authData"])
        verified = webauthn.verify_registration_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=relying_party,
            expected_origin=origin,
        )
    if len(verified.credential_id) + len(verified.credential_public_key) > _MAX_BYTES:
        raise invalid(f"A passkey's id and key may take {_MAX_BYTES:,} bytes.")
    key = verified.credential_public_key
    passkey = Passkey(verified.credential_id, key, verified.sign_count, origin, service.now())
    transaction = service.transaction()
    transaction.keep_receipt(receipt, passkey.id)
    players.expect_present(transaction, accounts.find(service, player.id))
    _use_challenge(service, transaction, challenge, player.id)
    others = [each for each in passkeys.load(transaction, player.id) if each.id != passkey.id]
    _check_may_add(service, player, others)
    passkeys.save(transaction, player.id, [*others, passkey])
    transaction.commit()
    return passkey


@retried
def sign_in(service: Service, given: Json) -> tuple[Player, str]:
    """The passkey's player, and a new token for this device."""
    with _verifying():
        credential = helpers.parse_authentication_credential_json(given)
        challenge = helpers.parse_client_data_json(credential.response.client_data_json).challenge
        player_id = (credential.response.user_handle or b"").decode()
        _check_cbor(credential.response.authenticator_data)
    transaction = service.transaction()
    _use_challenge(service, transaction, challenge, "")
    held = passkeys.load(transaction, player_id)
    if not (passkey := next((each for each in held if each.credential_id == credential.raw_id), None)):
        raise Refusal(ApiCode.UNAUTHORIZED, "That passkey is not known here. It may have been removed.")
    # Not the request's Host: another site on this host name could get a signature, and send it with its own.
    origin = service.settings.public_url or passkey.origin
    with _verifying():
        verified = webauthn.verify_authentication_response(
            credential=credential,
            expected_challenge=challenge,
            expected_rp_id=str(urlsplit(origin).hostname),
            expected_origin=origin,
            credential_public_key=passkey.public_key,
            credential_current_sign_count=passkey.sign_count,
        )
    used = replace(passkey, sign_count=verified.new_sign_count, used_at=service.now())
    passkeys.save(transaction, player_id, [used if each is passkey else each for each in held])
    token = accounts.derive_token(secrets.token_hex(), "")
    accounts.stage_token(service, transaction, player_id, token, TokenTerms(), make_room=True)
    transaction.commit()
    return accounts.find(service, player_id), token


def find(service: Service, player_id: str, passkey_id: str) -> Passkey:
    for passkey in passkeys.load(service.redis, player_id):
        if passkey.id == passkey_id:
            return passkey
    raise not_found("You have no such passkey.")


@retried
def remove(service: Service, player_id: str, passkey_id: str) -> None:
    transaction = service.transaction()
    kept = [each for each in passkeys.load(transaction, player_id) if each.id != passkey_id]
    find(service, player_id, passkey_id)
    passkeys.save(transaction, player_id, kept)
    transaction.commit()


def _use_challenge(service: Service, transaction: Transaction, challenge: bytes, player_id: str) -> None:
    ticket = _CHALLENGES.read(service, challenge)
    if not ticket or ticket.value != player_id or _CHALLENGES.use(transaction, ticket):
        raise invalid("That request for a passkey has expired, or has been answered already. Try again.")


@contextmanager
def _verifying() -> Iterator[None]:
    try:
        yield
    except WebAuthnException as error:
        raise invalid(f"That passkey could not be verified: {str(error).partition('. See ')[0]}.") from None
    except Exception:  # malformed parts reach several parsers, each with errors of its own
        raise invalid("That passkey could not be read.") from None


def _check_cbor(data: bytes) -> None:
    """References that nest would make 300 bytes take hours to parse. No authenticator sends any.

    A few are allowed, since the random bytes of a key may look like one.
    """
    if len(_SHARED_REFERENCE.findall(data)) > _CHANCE_REFERENCES:
        raise WebAuthnException("Its CBOR has shared references")


def _export(service: Service, player: Player) -> Iterator[Json]:
    for each in passkeys.load(service.redis, player.id):
        yield {"id": each.id, "created_at": timestamp(each.created_at), "used_at": timestamp(each.used_at)}


personal_data.declare("passkeys", keys=["passkeys"], export=_export)
