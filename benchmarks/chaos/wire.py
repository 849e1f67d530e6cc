"""A network link as a process: it passes one loopback port on to another.

SIGKILL breaks its connections and refuses new ones. SIGSTOP makes it silent, and what was sent meanwhile
arrives late.
"""

import socket
import sys
from contextlib import suppress
from threading import Thread


def pump(source, sink):
    sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    with suppress(OSError):
        while data := source.recv(65536):
            sink.sendall(data)
    with suppress(OSError):
        sink.shutdown(socket.SHUT_RDWR)


def carry(near, port):
    with near, suppress(OSError), socket.create_connection(("127.0.0.1", port)) as far:
        (back := Thread(target=pump, args=(far, near))).start()
        pump(near, far)
        back.join()


def main(own_port, far_port):
    with socket.create_server(("127.0.0.1", own_port)) as listener:
        print("The wire is up", flush=True)
        while True:
            Thread(target=carry, args=(listener.accept()[0], far_port)).start()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
