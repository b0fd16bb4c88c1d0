"""How FARKLE_REDIS_URL is read. tests/integration/faults/test_own_redis.py uses real servers."""

import pytest

from farkle.store import StoreError
from farkle.store.redis.url import read_url


@pytest.mark.parametrize(
    ("url", "named"),
    [
        ("localhost", "must look like"),
        ("redis://", "must look like"),
        ("redis://a,,b", "must look like"),
        ("redis://a/zero", "must look like"),
        ("redis://a:99999", "must look like"),
        ("redis://:hunter2/@a", "must look like"),
        ("unix://", "must look like"),
        ("redis+sentinel://:hunter2@a", "must look like"),
        ("redis://a?db=x", "'db'"),
        ("redis://a/-1", "'db'"),
        ("redis://a?pasword=hunter2", "'pasword'"),
        ("redis://a?ssl=true", "'ssl' disagrees"),
        ("rediss://a?tls=false", "'tls' disagrees"),
        ("rediss://a?ssl_validate_ocsp=true", "'ssl_validate_ocsp'"),
        ("redis://a?credential_provider=vault", "'credential_provider'"),
        ("redis://a?socket_connect_timeout=nan", "'socket_connect_timeout'"),
        ("redis://a?sentinel_password=hunter2", "'sentinel_password'"),
        ("redis://a?ssl_cert_reqs=required", "'ssl_cert_reqs' needs TLS"),
        ("rediss://a?ssl_cert_reqs=CERT_NONE", "ssl_cert_reqs"),
        ("rediss://a?ssl_ca_certs=/no/such.pem", "'ssl_ca_certs' names no file"),
        (f"rediss://a?ssl_ca_certs={__file__}", "ssl_ca_certs can't be used"),
    ],
    ids=lambda text: text[:40],
)
def test_a_refusal_names_the_fault_and_never_the_password(url, named):
    with pytest.raises(StoreError, match=named) as refusal:
        read_url(url, cluster=False)
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "named"), [("redis://a/1", "'db'"), ("redis+sentinel://a/b", "off")]
)
def test_a_cluster_has_one_database_and_no_sentinel(url, named):
    with pytest.raises(StoreError, match=named):
        read_url(url, cluster=True)


def test_nodes_get_their_usual_ports():
    assert read_url("redis://a,[::1]:7000", cluster=True).nodes == [
        {"host": "a", "port": 6379},
        {"host": "::1", "port": 7000},
    ]
    assert read_url("valkeys+sentinel://a/b", cluster=False).nodes == [{"host": "a", "port": 26379}]


@pytest.mark.parametrize(
    "url",
    [
        "redis://a?health_check_interval=30&retry_on_timeout=true&max_connections=50",
        "redis://a?decode_responses=True&encoding=utf-8&protocol=2&family=0",
        "redis://a?ssl=false&ssl_cert_reqs=none&ssl_check_hostname=False",
        "rediss://a?ssl=True",
        "unix:///a?socket_keepalive=true",
    ],
)
def test_options_that_change_nothing_here_are_passed_over(url):
    assert read_url(url, False).options == read_url(url.partition("?")[0], False).options


def test_values_are_brought_to_what_can_be_honoured():
    url = "rediss://a?socket_timeout=0.5&ssl_cert_reqs=required&password=CERT_a%2B%26+b"
    options = read_url(url, cluster=False).options
    assert (options["socket_timeout"], options["ssl_cert_reqs"]) == (2, "required")
    assert options["password"] == "CERT_a+& b"
