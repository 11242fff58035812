"""Ctrl+C, a closed terminal and ``kill``, turned into a wish to quit between two frames."""

import signal
import sys
import threading
from contextlib import ExitStack
from typing import Self

SIGNALS = ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")  # each system has three of these
CONSOLE_CLOSED = 2  # Windows' CTRL_CLOSE_EVENT; logging off and shutting down are higher
LONGEST_GOODBYE = 4.5  # seconds; Windows allows five


class QuitRequests:
    """While this is entered, no signal can cut a tick or a save short."""

    def __init__(self) -> None:
        self._received = False
        self._left = threading.Event()
        self._undo = ExitStack()

    def received(self) -> bool:
        return self._received

    def __enter__(self) -> Self:
        if threading.current_thread() is threading.main_thread():
            for number in (getattr(signal, name) for name in SIGNALS if hasattr(signal, name)):
                if signal.getsignal(number) not in (signal.SIG_IGN, None):  # as under nohup
                    self._undo.callback(signal.signal, number, signal.signal(number, self._note))
        if sys.platform == "win32":
            import ctypes

            handler = ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_uint)(self._hold_console_open)
            ctypes.windll.kernel32.SetConsoleCtrlHandler(handler, True)
            self._undo.callback(ctypes.windll.kernel32.SetConsoleCtrlHandler, handler, False)
        return self

    def __exit__(self, *_: object) -> None:
        self._left.set()
        self._undo.close()

    def _note(self, *_: object) -> None:
        self._received = True

    def _hold_console_open(self, event: int) -> bool:
        """Windows ends the process as soon as this returns, so wait for the save."""
        if event >= CONSOLE_CLOSED:
            self._note()
            self._left.wait(LONGEST_GOODBYE)
        return False
