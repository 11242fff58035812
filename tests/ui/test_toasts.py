"""Messages wait their turn."""

from collections import deque

from mining_star.ui.toasts import TROUBLE_TICKS, Toasts


def test_a_message_that_is_waiting_or_on_show_is_not_queued_again():
    toasts = Toasts(deque())
    for file in ("a", "b", "b"):
        toasts.add("notice.shared", file=file)
    toasts.tick()
    shown = [toasts.showing]
    toasts.add("notice.shared", file="a")
    shown += [toasts.showing for _ in range(5 * TROUBLE_TICKS) if toasts.tick()]
    assert [notice and notice.values["file"] for notice in shown] == ["a", "b", None]
