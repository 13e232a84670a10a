"""A proxy on loopback in front of a test's room. It may speak TLS, and may lose an answer."""

import asyncio
import datetime
import ipaddress
import ssl
import threading
from contextlib import suppress

from cryptography import x509
from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec


def own_certificate(path):
    """Write a key and its certificate for 127.0.0.1, and give a server's context for them."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.datetime.now(datetime.UTC)
    name, day = x509.Name.from_rfc4514_string("CN=test"), datetime.timedelta(days=1)
    address = x509.SubjectAlternativeName([x509.IPAddress(ipaddress.ip_address("127.0.0.1"))])
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - day, now + day)
    signed = builder.add_extension(address, critical=False).sign(key, hashes.SHA256())
    pem, plain = serialization.Encoding.PEM, serialization.NoEncryption()
    private = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, plain)
    path.write_bytes(private + signed.public_bytes(pem))
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(path)
    return context


class Relay:
    def __init__(self, room, tls=None):
        # The line is cut in place of passing on each of so many acknowledgements.
        self.answers_to_lose = 0
        self._room, self._tls, ready = room, tls, threading.Event()
        self._thread = threading.Thread(target=asyncio.run, args=[self._serve(ready)], daemon=True)
        self._thread.start()
        ready.wait()

    def close(self):
        self._loop.call_soon_threadsafe(self._stop.set)
        self._thread.join()

    async def _serve(self, ready):
        self._loop, self._stop = asyncio.get_running_loop(), asyncio.Event()
        server = await asyncio.start_server(self._join, "127.0.0.1", 0, ssl=self._tls)
        port = server.sockets[0].getsockname()[1]
        self.url = f"http{'s' if self._tls else ''}://127.0.0.1:{port}"
        ready.set()
        await self._stop.wait()
        server.close()

    async def _join(self, from_bot, to_bot):
        from_room, to_room = await asyncio.open_connection("127.0.0.1", self._room.port)
        with suppress(asyncio.CancelledError):
            await asyncio.gather(self._pass(from_bot, to_room), self._pass(from_room, to_bot))

    async def _pass(self, reader, writer):
        with suppress(OSError):
            while data := await reader.read(1 << 16):
                if self.answers_to_lose and b'"type":"ok"' in data:
                    self.answers_to_lose -= 1
                    break
                writer.write(data)
        writer.close()
