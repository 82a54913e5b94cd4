import shutil
import ssl
import subprocess
import sys

import httpx
import pytest

from core.classroom.attempt_limit import Caller
from core.errors import MenoError
from harness.scripted import scripted_school
from ui.address import Certificate, checked_address
from ui.cli.serve import password


@pytest.fixture(scope="module")
def pem(tmp_path_factory):
    if not shutil.which("openssl"):
        pytest.skip("needs openssl to make a certificate")
    folder = tmp_path_factory.mktemp("tls")
    for name in ("meno", "other"):
        command = (
            "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=meno "
            f"-addext subjectAltName=IP:127.0.0.1 -out {name}.crt -keyout {name}.key"
        )
        subprocess.run(command.split(), cwd=folder, check=True, capture_output=True)
    return folder


def test_over_https_every_cookie_is_secure(start_server, pem, tmp_path):
    files = [pem / "meno.crt", pem / "meno.key"]
    server = start_server([sys.executable, "-m", "harness.serving", tmp_path, 0, 0, *files])
    assert server.url.startswith("https://")
    trusting = ssl.create_default_context(cafile=pem / "meno.crt")
    with httpx.Client(base_url=server.url, verify=trusting, trust_env=False, timeout=90) as client:
        client.get("/")
        client.post("/api/join", json={"code": server.code, "name": "Ada"})
        client.post("/teacher/sign-in", data={"password": server.password})
        secure = {cookie.name: cookie.secure for cookie in client.cookies.jar}
    assert secure == {"meno_device": True, "meno_student": True, "meno_teacher": True}


@pytest.mark.parametrize(
    ("chain", "key", "why"),
    [
        ("none.crt", "meno.key", "no file .*none.crt"),
        ("meno.crt", "other.key", "its own private key"),
        ("meno.key", "meno.crt", "PEM certificate"),
    ],
)
def test_a_certificate_that_cannot_be_served_is_refused_at_once(pem, chain, key, why):
    with pytest.raises(MenoError, match=why):
        Certificate(pem / chain, pem / key)


def test_the_address_for_links_is_a_scheme_and_a_host():
    assert checked_address("https://meno.example:8443/") == "https://meno.example:8443"
    for wrong in ("meno.example", "https://", "https://meno.example/class", "http://["):
        with pytest.raises(MenoError, match="--address"):
            checked_address(wrong)


def test_meno_password_makes_or_resets_the_named_account(tmp_path, capsys):
    accounts = scripted_school(tmp_path).classroom.accounts
    for typed, name in (("", "Teacher"), ("Ms Lee", "Ms Lee"), ("ms lee", "Ms Lee")):
        password(typed, tmp_path)
        token = accounts.sign_in(name, capsys.readouterr().out, Caller())
        assert accounts.signed_in(token).name == name
    with pytest.raises(MenoError, match='"Teacher", "Ms Lee"'):
        password("", tmp_path)
