"""Puts the supervisor together."""

import gc
import os
import resource
import signal
import sys
from functools import partial

from . import kernel, landlock, ports, saving
from .accounts import ADMINISTRATOR, STUDENT
from .channel import Channel, Request
from .commands import Commands
from .files import Files
from .halting import halt, kill_everything
from .health import Health, limits_in_force
from .hosts import HostsFile
from .image import Image
from .lab_socket import LabSocket
from .loop import Loop
from .places import PRIVATE
from .processes import list_processes
from .restoring import Restorer, SystemRestorer
from .system import System
from .terminals import Terminals

# A worker adopts only a supervisor that speaks its own version.
_PROTOCOL = 3


def main(user: str) -> None:
    _prepare_process()
    account = ADMINISTRATOR if user == "root" else STUDENT
    loop = Loop()
    channel = Channel(loop)
    health = Health(loop, channel)
    commands = Commands(loop, account, health.check_soon)
    files = Files(account)
    image = Image()
    hosts_file = HostsFile()
    system = System(image, hosts_file)
    restorer = Restorer(account, keeps_owners=image.is_writable)
    terminals = Terminals(loop, channel, account, health.check_soon)
    lab = LabSocket(loop, channel, commands.keepers)

    def hello(request: Request) -> None:
        def greet() -> None:
            states, recent_output = terminals.resume()
            facts = {"landlock": landlock.AVAILABLE, "limits": limits_in_force()}
            request.reply({"protocol": _PROTOCOL, "terminals": states, **facts}, recent_output)

        # Nobody is waiting for what the last worker asked for.
        lab.abandon_all()
        restorer.discard()
        commands.cancel_all(greet)

    def stop_processes(request: Request, *, thoroughly: bool = False) -> None:
        def stop() -> None:
            terminals.close_shells()
            kill_everything()
            if thoroughly:
                halt(loop, request.reply)
            else:
                request.reply()

        commands.cancel_all(stop)

    channel.operations = {
        "hello": hello,
        "run": commands.run,
        "cancel": commands.cancel,
        "processes": lambda request: list_processes(request, image, terminals.shells()),
        "stop-processes": stop_processes,
        "lstat": files.lstat,
        "list": files.list,
        "entries": files.entries,
        "read": files.read,
        "write": files.write,
        "make-directory": files.make_directory,
        "move": files.move,
        "remove": files.remove,
        "scan": saving.scan,
        "fetch": saving.fetch,
        "apply": restorer.apply,
        "stage": restorer.stage,
        "commit": restorer.commit,
        "scan-system": system.scan,
        "find-system": system.find,
        "apply-system": SystemRestorer(hosts_file).apply,
        "ports": ports.list_ports,
        "exchange": partial(ports.exchange, loop),
        **terminals.operations(),
        "answer-lab": lab.answer,
    }
    # From here on root may replace any file, so no more code is loaded from one.
    sys.meta_path.clear()
    # Keeps the collector off these pages, which every fork would otherwise have to copy.
    gc.freeze()
    loop.run()


def _prepare_process() -> None:
    kernel.forbid_tracing()
    kernel.set_process_name("supervisor")
    # The first process gets only the signals that it handles, so nothing inside can end it.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Root needs to be in a file's group to give it back its set-group-id bit.
    os.setgroups([STUDENT.uid])
    os.umask(0o022)
    os.makedirs(PRIVATE, 0o700, exist_ok=True)
    # A guarded tree takes a descriptor for each of its files.
    most = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (most, most))
