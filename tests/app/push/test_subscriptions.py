import io
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.api.resources.test_managed import user_of
from tests.api.test_scopes import token_of
from tests.support.push_service import Device, decoded, encoded, verified
from tests.support.receiver import deliver
from tests.support.server import CLOSED_PORT
from tripleword.app.push import subscriptions
from tripleword.app.webhooks.addresses import NOT_PUBLIC
from tripleword.store import backups, push
from tripleword.store.core.connection import connect

PATH = "/me/push-subscriptions"
NOWHERE = f"http://127.0.0.1:{CLOSED_PORT}"


def somewhere(number=0):
    return Device().subscription(f"{NOWHERE}/{number}")


def test_a_push_is_signed_by_the_published_key_for_its_service_and_for_under_a_day(make_backend, phone):
    backend = make_backend(public_url="https://play.example:8443")
    ada = backend.player()
    device = phone(ada)
    ada.call("POST", f"{device.path}/tests").expect(202)
    assert device.news("type", "player") == [("test", ada.id)]
    key, claims = verified(device.got[0][1]["Authorization"])
    assert key == backend.visitor.get("/push-key")["key"] and len(decoded(key)) == 65
    assert claims["sub"] == "https://play.example"
    assert 3600 < claims["exp"] - backend.service.now() / 1000 < 86_400


def test_hosts_that_race_to_make_the_key_agree_on_one(make_backend):
    hosts = [make_backend() for _ in range(4)]
    with ThreadPoolExecutor() as pool:
        assert len(set(pool.map(lambda host: host.visitor.get("/push-key")["key"], hosts))) == 1


def test_a_backup_brings_the_key_and_subscriptions_back_even_over_a_newer_key(backend, phone):
    ada, file, service = backend.player(), io.BytesIO(), backend.service
    device, key = phone(ada), ada.get("/push-key")
    backups.back_up(connect(service.settings.redis_url, protocol=3), service.archive, file)
    backend.redis.flushdb()
    assert backend.visitor.get("/push-key") != key
    backups.restore(backend.redis, service.archive, file)
    ada.post(f"{device.path}/tests")
    assert device.news("type") == ["test"] and ada.get("/push-key") == key


def test_subscribing_again_changes_the_choice_and_makes_no_second(backend, phone):
    game, ada, bob = backend.table("A", "B")
    device = phone(bob)
    again = bob.post(PATH, **device.subscription, events=["game_ended"])
    assert bob.get(PATH)["items"] == [again] and again["id"] == device.id
    assert device.subscription["keys"]["auth"] not in str(again)
    ada.post(f"{game}/passes")
    assert device.news("type") == []
    ada.post(f"{game}/resignations")
    assert device.news("type") == ["game_ended"]


@pytest.mark.parametrize("ending", ["revoked", "expired", "unsubscribed", "deleted"])
def test_a_subscription_ends_with_its_token_and_leaves_nothing_stored(backend, phone, ending):
    game, ada, bob = backend.table("A", "B")
    used, frontend = bob.get("/me/usage")["stored_bytes"], token_of(bob, scope="play", expires_in=60)
    device = phone(frontend)
    assert bob.get("/me/usage")["stored_bytes"] != used
    ada.post(f"{game}/passes")  # so a push is already owed
    if ending == "expired":
        backend.wait(60)
    else:
        token = next(each for each in bob.get("/me/tokens")["items"] if not each["current"])
        path = {"revoked": f"/me/tokens/{token['id']}", "unsubscribed": device.path, "deleted": "/me"}[ending]
        bob.call("DELETE", path).expect(204)
    assert ending == "deleted" or bob.get(PATH)["items"] == []
    assert device.news("type") == [] and backend.redis.keys("*push*") == []
    assert ending == "deleted" or bob.get("/me/usage")["stored_bytes"] == used


def test_a_limited_token_knows_only_its_own_and_a_stranger_none(backend, phone):
    ada = backend.player()
    frontend = token_of(ada, scope="play")
    own, theirs = phone(ada), phone(frontend)
    assert [each["id"] for each in ada.get(PATH)["items"]] == [own.id, theirs.id]
    assert [each["id"] for each in frontend.get(PATH)["items"]] == [theirs.id]
    for other in (frontend, backend.player()):
        other.call("DELETE", own.path).expect(404)
        other.call("POST", f"{own.path}/tests").expect(404)


def test_one_token_cannot_take_all_of_a_players_places_and_an_ended_one_frees_its_own(backend):
    ada = backend.player()
    frontends = [token_of(ada, expires_in=seconds) for seconds in (60, 600)]
    for place, frontend in enumerate(frontends):
        for number in range(subscriptions.MAX_PER_TOKEN):
            frontend.post(PATH, **somewhere(f"{place}-{number}"))
        assert frontend.refused(PATH, **somewhere()) == "rate_limited"
    assert ada.refused(PATH, **somewhere()) == "rate_limited"
    backend.wait(60)
    assert ada.post(PATH, **somewhere())


def test_an_app_with_many_users_has_only_a_few_flows(backend):
    app = backend.player()
    for _ in range(2 * push.FLOWS_PER_ACCOUNT):
        user = user_of(app)
        user.post(f"{PATH}/{user.post(PATH, **somewhere())['id']}/tests")
    assert 1 < backend.redis.zcard("queue:deliveries:ready") <= push.FLOWS_PER_ACCOUNT


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ({"endpoint": "push.test/a"}, "endpoint"),
        ({"endpoint": "http://[::1]/a"}, "endpoint"),
        ({"p256dh": encoded(b"\4" + b"\1" * 64)}, "p256dh"),
        ({"p256dh": "é"}, "p256dh"),
        ({"auth": encoded(b"short")}, "auth"),
        ({"events": ["move"]}, "events"),
    ],
)
def test_a_subscription_that_could_never_work_is_refused_by_its_field(backend, change, named):
    body = somewhere()
    (body["keys"] if named in body["keys"] else body).update(change)
    assert named in backend.player().call("POST", PATH, body).expect(422, "invalid_request")["detail"]


def test_keys_in_padded_base64_work_too(backend, phone):
    ada = backend.player()
    device = phone(ada)
    keys = {
        name: key.replace("-", "+").replace("_", "/") + "=" * (-len(key) % 4)
        for name, key in device.subscription["keys"].items()
    }
    ada.post(PATH, endpoint=device.url, keys=keys)
    ada.post(f"{device.path}/tests")
    assert device.news("type") == ["test"]


def test_a_bot_is_sent_to_webhooks(backend):
    assert backend.player(bot=True).refused(PATH, **somewhere()) == "forbidden"


def test_an_endpoint_must_be_public_and_secure_when_it_is_given(make_backend, names):
    ada, names["push.test"] = make_backend(allow_private_webhooks=False).player(), ["93.184.215.14"]
    for endpoint, fault in ((NOWHERE, NOT_PUBLIC), ("http://push.test/a", "https")):
        assert fault in ada.call("POST", PATH, Device().subscription(endpoint)).expect(422)["detail"]
    assert ada.post(PATH, **Device().subscription("https://push.test/a"))


def test_each_push_is_checked_on_the_address_that_it_would_connect_to(make_backend, phone):
    ada = make_backend().player()
    device = phone(ada)
    ada.post(f"{device.path}/tests")
    deliver(make_backend(allow_private_webhooks=False))
    assert ada.get(PATH)["items"][0]["last_error"] == NOT_PUBLIC and not device.got
