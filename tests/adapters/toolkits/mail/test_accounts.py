import socket
import threading

import pytest
from pydantic import ValidationError

from adapters.toolkits.mail import connecting
from adapters.toolkits.mail.doctor import check
from adapters.toolkits.mail.options import MailAccount
from tests.mail_servers import PASSWORD
from tests.servers import free_port

ENTRY = {"user": "api:ann", "address": "ann@example.com", "imap": "imaps://mail.example.com"}


def checked(entry):
    (line,) = check([MailAccount(**entry)])
    assert PASSWORD not in repr(line)
    return line


@pytest.mark.parametrize(
    ("url", "more", "expected"),
    [
        ("imaps://mail.example.com", {}, (993, "implicit")),
        ("imap://mail.example.com", {}, (143, "starttls")),
        ("imap://192.168.1.4:1143", {}, (1143, "starttls")),
        ("imap://localhost.example.com", {}, (143, "starttls")),
        ("imap://127.0.0.1", {}, (143, "none")),
        ("imap://127.0.0.1", {"ca_file": "bridge.pem"}, (143, "starttls")),
    ],
)
def test_only_loopback_goes_without_tls(url, more, expected):
    account = MailAccount(**ENTRY, password="x", **more)
    assert account.server(url)[1:] == expected


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"imap": "mail.example.com"}, "write imaps://HOST"),
        ({"smtp": "smtps://ann:hunter2@mail.example.com"}, "write smtps://HOST"),
        ({"smtp": "smtp://mail.example.com:port"}, "write smtps://HOST"),
        ({"address": "Ann <ann@example.com>"}, "only the address"),
        ({"password": "hunter2\r\nA1 LOGOUT"}, "one line"),
        ({"password": "${ANN_MAIL}"}, "ANN_MAIL is not set"),
    ],
)
def test_a_bad_entry_says_how_to_mend_it(changes, words):
    with pytest.raises(ValidationError) as refusal:
        MailAccount(**ENTRY | {"password": "x"} | changes)
    assert words in str(refusal.value) and "hunter2" not in str(refusal.value)


def test_doctor_logs_in_to_both_servers(servers):
    plain = servers.entry(starttls=True, ca_file=None)
    for entry in (servers.entry(), servers.entry(starttls=True), plain):
        assert checked(entry).finding == "ann@example.com of api:ann reads and sends"


def test_doctor_names_the_cause(servers):
    by_name = {key: servers.entry(starttls=True)[key] for key in ("imap", "smtp")}
    by_name = {key: url.replace("127.0.0.1", "localhost") for key, url in by_name.items()}
    cases = [
        ({"password": "wrong"}, "IMAP: The mail server 127.0.0.1 refused", "app password"),
        ({"password": "wröng"}, "IMAP: The mail server 127.0.0.1 refused", "app password"),
        ({"ca_file": None}, "IMAP: The certificate", "ca_file"),
        ({"imap": by_name["imap"]}, "IMAP: The certificate", "mismatch"),
        ({"smtp": by_name["smtp"]}, "SMTP: The certificate", "mismatch"),
        ({"ca_file": "missing.pem"}, "ca_file cannot be read", "PEM"),
        ({"smtp": f"smtps://127.0.0.1:{free_port()}"}, "SMTP: The connection", "port"),
        ({"folders": ["Flat"]}, "no folder Flat", "It has: INBOX"),
    ]
    for changes, finding, mend in cases:
        line = checked(servers.entry(**changes))
        assert (line.verdict, finding in line.finding, mend in line.mend) == ("fail", True, True)


@pytest.mark.parametrize(
    ("kind", "lines", "words"),
    [
        ("imap", [b"* OK ready", b"* CAPABILITY IMAP4rev1\r\nTAG OK done"], "offers no encryption"),
        ("smtp", [b"220 hi", b"250-hi\r\n250 AUTH PLAIN"], "offers no encryption"),
        ("smtp", [], "did not answer in time"),
    ],
)
def test_a_server_without_starttls_never_gets_the_password(
    servers, monkeypatch, kind, lines, words
):
    monkeypatch.setattr(connecting, "SECONDS_TO_ANSWER", 45 if lines else 1)
    heard = []

    def serve(listener):
        with listener.accept()[0] as connection, connection.makefile("rb") as file:
            connection.sendall(b"".join(line + b"\r\n" for line in lines[:1]))
            for line in file:
                heard.append(line)
                connection.sendall(lines[1].replace(b"TAG", line.split()[0]) + b"\r\n")

    with socket.create_server(("127.0.0.1", 0)) as listener:
        (thread := threading.Thread(target=serve, args=(listener,), daemon=True)).start()
        url = f"{kind}://127.0.0.1:{listener.getsockname()[1]}"
        line = checked(servers.entry(**{kind: url}))
        thread.join()

    assert words in line.finding
    assert all(b"CAPABILITY" in one or one.startswith(b"ehlo") for one in heard)
