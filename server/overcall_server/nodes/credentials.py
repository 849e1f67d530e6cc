"""How servers know each other. Each makes a certificate and a password as it starts, and publishes both in
the database. So whoever can read that is trusted, and could see every hand anyway.
"""

import secrets
import ssl
import tempfile
from datetime import UTC, datetime
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec

from overcall_protocol.wire.notation import Message


class Contact(Message):
    """Where a server takes links, the certificate that it shows, and the password that it asks for."""

    address: str
    certificate: str
    password: str

    def caller_context(self) -> ssl.SSLContext:
        """It trusts this one certificate, and nothing else."""
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.load_verify_locations(cadata=self.certificate)
        return context


def new_credentials(address: str) -> tuple[Contact, ssl.SSLContext]:
    """A contact to publish, and the context with which to answer there."""
    key, pem = ec.generate_private_key(ec.SECP256R1()), serialization.Encoding.PEM
    name = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, "Overcall")])
    # It lasts as long as the process does, whatever the machines' clocks say.
    always = datetime(2000, 1, 1, tzinfo=UTC), datetime(9999, 12, 31, tzinfo=UTC)
    builder = x509.CertificateBuilder(name, name, key.public_key(), x509.random_serial_number(), *always)
    certificate = builder.sign(key, hashes.SHA256()).public_bytes(pem)
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.minimum_version = ssl.TLSVersion.TLSv1_3
    # Python reads a key only from a file, so it is on disk for a moment, under a passphrase that is not.
    passphrase = secrets.token_hex(32).encode()
    locked = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.BestAvailableEncryption(passphrase)
    )
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder, "node.pem")).write_bytes(locked + certificate)
        context.load_cert_chain(file, password=passphrase)
    return Contact(address=address, certificate=certificate.decode(), password=secrets.token_hex(32)), context
