"""Where the `cubalibre` command starts: ahead of its imports, in which Ctrl-C would print a traceback."""

import os  # the interpreter has loaded it already


def _abort(*_: object) -> None:
    os.write(2, b"Aborted!\n")
    os._exit(130)


def main() -> None:
    try:
        import signal

        # A handler, since an import can swallow a KeyboardInterrupt or make another error of it.
        before = signal.getsignal(signal.SIGINT)
        signal.signal(signal.SIGINT, before if before is signal.SIG_IGN else _abort)
        from . import cli

        signal.signal(signal.SIGINT, before)
        cli.main()
    except KeyboardInterrupt:  # before the handler was set, or before click took over from it
        _abort()
