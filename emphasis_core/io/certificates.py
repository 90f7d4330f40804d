"""Secure connections that trust what the operating system trusts, such as a school's or a firm's own authority."""

import ssl

import truststore


def secure_context() -> ssl.SSLContext:
    return truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)


def certificate_problem(error: BaseException | None) -> str:
    """The cause and the fix if a refused certificate led to the error, and otherwise nothing."""
    while error is not None and not isinstance(error, ssl.SSLCertVerificationError):
        error = error.__cause__ or error.__context__
    if error is None:
        return ""
    reason = str(getattr(error, "verify_message", None) or error).rstrip(".")
    return (
        f"The site's certificate is not trusted ({reason}). Check this computer's clock. If your network inspects "
        "secure connections, have its certificate added to the system's own."
    )
