"""The room's own certificate for HTTPS, and a school's."""

import datetime
import ipaddress
import ssl
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from cryptography import x509
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.x509.oid import ExtendedKeyUsageOID, NameOID

from tableodds import InputError
from tableodds.files.writing import cannot_write, write_whole

OWN, SCHOOLS = "own-certificate-{}.pem", "school-certificate.pem"  # each with its key
LASTS = datetime.timedelta(days=800)  # Apple's devices take none that lasts over 825
RENEWED_BEFORE = datetime.timedelta(days=2)
_PEM = serialization.Encoding.PEM
_USES = ("digital_signature", "content_commitment", "key_encipherment", "data_encipherment")
_USES_ALL = (*_USES, "key_agreement", "key_cert_sign", "crl_sign", "encipher_only", "decipher_only")


def _now() -> datetime.datetime:
    return datetime.datetime.now(datetime.UTC)


def _name(host: str) -> x509.GeneralName:
    with suppress(ValueError):
        return x509.IPAddress(ipaddress.ip_address(host))
    return x509.DNSName(host)


def chain_in(path: Path) -> list[x509.Certificate]:
    return x509.load_pem_x509_certificates(path.read_bytes())


def hosts_of(certificate: x509.Certificate) -> list[str]:
    with suppress(x509.ExtensionNotFound):
        names = certificate.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
        return [str(name.value) for name in names]
    return []


def context_of(path: Path) -> ssl.SSLContext:
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    try:
        context.load_cert_chain(path)
    except OSError as error:
        raise InputError(f"{path.name} cannot be used ({error.strerror}). Give it again.") from None
    return context


def own_certificate(folder: Path, hosts: Sequence[str]) -> Path:
    """Each address keeps its own, as a new one must be trusted anew, and a laptop goes home."""
    path = folder / OWN.format(hosts[0].replace(":", "-"))
    with suppress(OSError, ValueError):
        if chain_in(path)[0].not_valid_after_utc > _now() + RENEWED_BEFORE:
            return path
    _keep(path, _made_for(hosts))
    return path


def file_to_trust(path: Path) -> bytes:
    return chain_in(path)[-1].public_bytes(_PEM)


def fingerprint_of(path: Path) -> str:
    """Return what a browser shows as the SHA-256 fingerprint."""
    return chain_in(path)[0].fingerprint(hashes.SHA256()).hex(":").upper()


def _made_for(hosts: Sequence[str]) -> bytes:
    """The authority may vouch only for these hosts, and its key is thrown away after one use."""
    key, signer = (ec.generate_private_key(ec.SECP256R1()) for _ in range(2))
    names = [_name(host) for host in hosts]
    permitted = [
        x509.IPAddress(ipaddress.ip_network(name.value))
        if isinstance(name, x509.IPAddress)
        else name
        for name in names
    ]
    # A kind of name that is not listed would be free, so each kind has one that nobody can have.
    permitted += [x509.DNSName("invalid"), x509.IPAddress(ipaddress.ip_network("0.0.0.0/32"))]
    issuer = f"tableodds room at {hosts[0]}"[:50] + f", {_now():%Y-%m-%d}"

    def signed(subject: str, own: ec.EllipticCurvePrivateKey, use: str, *more: Any) -> bytes:
        builder = x509.CertificateBuilder(
            issuer_name=x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, issuer)]),
            subject_name=x509.Name([x509.NameAttribute(NameOID.COMMON_NAME, subject)]),
            public_key=own.public_key(),
            serial_number=x509.random_serial_number(),
        )
        builder = builder.not_valid_before(_now() - RENEWED_BEFORE).not_valid_after(_now() + LASTS)
        for extension, is_critical in (
            (x509.KeyUsage(**{each: each == use for each in _USES_ALL}), True),
            (x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), False),
            (x509.SubjectKeyIdentifier.from_public_key(own.public_key()), False),
            (x509.AuthorityKeyIdentifier.from_issuer_public_key(signer.public_key()), False),
            *more,
        ):
            builder = builder.add_extension(extension, is_critical)
        return builder.sign(signer, hashes.SHA256()).public_bytes(_PEM)

    limits = (x509.BasicConstraints(True, 0), True), (x509.NameConstraints(permitted, None), True)
    ours = signed("tableodds room", key, _USES[0], (x509.SubjectAlternativeName(names), False))
    return _key_text(key) + ours + signed(issuer, signer, "key_cert_sign", *limits)


def _key_text(key: Any) -> bytes:
    plain = serialization.NoEncryption()
    return bytes(key.private_bytes(_PEM, serialization.PrivateFormat.PKCS8, plain))


def keep_schools(folder: Path, given: bytes, host: str) -> None:
    """Take the PEM files of a certificate, its chain and its key, in any order."""
    try:
        chain = x509.load_pem_x509_certificates(given)
        key = serialization.load_pem_private_key(given, None)
    except TypeError:
        raise InputError("That key has a password. Ask for one without.") from None
    except (ValueError, UnsupportedAlgorithm):
        raise InputError(
            "Choose the certificate and its private key together, as PEM files. Those are text, "
            "and start with “-----BEGIN”."
        ) from None
    own = next((each for each in chain if each.public_key() == key.public_key()), None)
    if own is None:
        raise InputError("That key belongs to another certificate. Ask for the pair.")
    if own.not_valid_after_utc < _now():
        raise InputError(f"That certificate ran out on {own.not_valid_after_utc:%d %B %Y}.")
    if not {host, f"*.{host.partition('.')[2]}"} & {name.lower() for name in hosts_of(own)}:
        names = ", ".join(hosts_of(own)) or "no name"
        raise InputError(f"That certificate is for {names}, and not for {host}.")
    ordered = [own, *(each for each in chain if each != own)]
    _keep(folder / SCHOOLS, _key_text(key) + b"".join(each.public_bytes(_PEM) for each in ordered))


def _keep(path: Path, content: bytes) -> None:
    try:
        path.touch(0o600)
    except OSError as error:
        raise cannot_write(path, error) from None
    write_whole(path, content)
