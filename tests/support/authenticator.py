"""A device with one passkey, for tests that need no browser. It can be made to misbehave."""

import hashlib
import json
import secrets

from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from webauthn.helpers import base64url_to_bytes, bytes_to_base64url, encode_cbor

ORIGIN = "http://localhost"
PRESENT, HAS_KEY, HAS_EXTENSIONS = 0x01, 0x40, 0x80


class Authenticator:
    def __init__(self):
        self.key, self.id, self.count = Ed25519PrivateKey.generate(), secrets.token_bytes(16), 0

    def create(self, options, origin=ORIGIN, public_key=None):
        self.user, self.site = base64url_to_bytes(options["user"]["id"]), options["rp"]["id"]
        key = public_key or encode_cbor({1: 1, 3: -8, -1: 6, -2: self.key.public_key().public_bytes_raw()})
        data = self._data(PRESENT | HAS_KEY) + bytes(16) + len(self.id).to_bytes(2) + self.id + key
        attestation = encode_cbor({"fmt": "none", "attStmt": {}, "authData": data})
        return self._json(
            clientDataJSON=self._client("create", options, origin), attestationObject=attestation
        )

    def get(self, options, origin=ORIGIN, extensions=b""):
        self.count += 1
        client = self._client("get", options, origin)
        data = self._data(PRESENT | HAS_EXTENSIONS * bool(extensions)) + extensions
        signature = self.key.sign(data + hashlib.sha256(client).digest())
        return self._json(
            clientDataJSON=client, authenticatorData=data, signature=signature, userHandle=self.user
        )

    def _data(self, flags):
        return hashlib.sha256(self.site.encode()).digest() + bytes([flags]) + self.count.to_bytes(4)

    def _client(self, kind, options, origin):
        return json.dumps(
            {"type": f"webauthn.{kind}", "challenge": options["challenge"], "origin": origin}
        ).encode()

    def _json(self, **parts):
        response, name = {k: bytes_to_base64url(v) for k, v in parts.items()}, bytes_to_base64url(self.id)
        return {"id": name, "rawId": name, "type": "public-key", "response": response}


def creation_options(player):
    return player.get("/me/passkey-options")["options"]


def add_passkey(player):
    device = Authenticator()
    player.post("/me/passkeys", credential=device.create(creation_options(player)))
    return device
