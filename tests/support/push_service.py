"""A push service on loopback, with the device behind it.

It decrypts by RFC 8291 and verifies by RFC 8292 itself, so it shares no mistake with the sender's libraries.
"""

import base64
import json
import re
import secrets

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support.receiver import Receiver

CURVE = ec.SECP256R1()
MAX_BODY = 4096

# Stands in for the browser's side of its maker's push service. As there, a subscription outlasts the page.
_PUSH_MANAGER = """(made => {
  const held = () => JSON.parse(localStorage.pushKey ?? "null");
  const subscription = () => held() && {
    endpoint: made.endpoint,
    options: {applicationServerKey: new Uint8Array(held()).buffer},
    toJSON: () => made,
    unsubscribe: async () => delete localStorage.pushKey,
  };
  const bytes = (key) => typeof key === "string"
    ? [...atob(key.replaceAll("-", "+").replaceAll("_", "/"))].map((each) => each.charCodeAt(0))
    : [...new Uint8Array(key)];
  if (!window.PushManager) return;
  PushManager.prototype.getSubscription = async () => subscription();
  PushManager.prototype.subscribe = async ({applicationServerKey}) => {
    localStorage.pushKey = JSON.stringify(bytes(applicationServerKey));
    return subscription();
  };
})"""


def encoded(data):
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text):
    return base64.urlsafe_b64decode(text + "==")


class Device:
    """The keys of one subscription."""

    def __init__(self):
        self._private, self._auth = ec.generate_private_key(CURVE), secrets.token_bytes(16)
        self._public = self._private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)

    def subscription(self, endpoint):
        """As a browser's `toJSON` gives it."""
        keys = {"p256dh": encoded(self._public), "auth": encoded(self._auth)}
        return {"endpoint": endpoint, "expirationTime": None, "keys": keys}

    def decrypt(self, body):
        salt, record_size, sender, record = body[:16], int.from_bytes(body[16:20]), body[21:86], body[86:]
        assert body[20] == len(sender) and len(record) < record_size and len(body) <= MAX_BODY
        shared = self._private.exchange(
            ec.ECDH(), ec.EllipticCurvePublicKey.from_encoded_point(CURVE, sender)
        )
        secret = HKDF(SHA256(), 32, self._auth, b"WebPush: info\0" + self._public + sender).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        padded = AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")
        assert padded.endswith(b"\2")
        return json.loads(padded[:-1])


def verified(authorization):
    """The key and the claims of a VAPID header whose signature is good."""
    signed, signature, key = re.fullmatch(r"vapid t=(\S+)\.(\S+), ?k=(\S+)", authorization).groups()
    numbers = (int.from_bytes(half) for half in (decoded(signature)[:32], decoded(signature)[32:]))
    public = ec.EllipticCurvePublicKey.from_encoded_point(CURVE, decoded(key))
    public.verify(encode_dss_signature(*numbers), signed.encode(), ec.ECDSA(SHA256()))
    header, claims = (json.loads(decoded(part)) for part in signed.split("."))
    assert header["alg"] == "ES256"
    return key, claims


class PushService(Receiver):
    def __init__(self, status=201, headers=None):
        super().__init__(status, headers)
        self._device = Device()
        self.subscription = self._device.subscription(self.url)

    @property
    def messages(self):
        """All that it has been sent, decrypted."""
        for _, headers in self.got:
            assert verified(headers["Authorization"])[1]["aud"] == f"http://127.0.0.1:{self.port}"
            assert headers["Content-Encoding"] == "aes128gcm" and headers["TTL"].isdigit()
            assert re.fullmatch(r"[\w-]{1,32}", headers["Topic"])
        return [self._device.decrypt(body) for body, _ in self.got]

    def browser_script(self):
        """An init script, after which a page that subscribes gets this service and contacts no other."""
        return f"{_PUSH_MANAGER}({json.dumps(self.subscription)})"
