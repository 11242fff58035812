"""The log of unexpected errors."""

from mining_star.storage.crash_log import write_crash_log


def test_a_second_crash_is_added_after_the_first(tmp_path):
    write_crash_log(ValueError("the first"), tmp_path, "pygame")
    log = write_crash_log(ValueError("the second"), tmp_path, "pygame")
    lines = log.read_text(encoding="utf-8").splitlines()
    errors = [line for line in lines if line.startswith("ValueError")]
    assert errors == ["ValueError: the first", "ValueError: the second"]
