"""The player's records as they stand, and their file."""

from functools import partial

from mining_star.storage.folder import Folder
from mining_star.storage.records import LARGEST_FILE, Records, decode_records, encode_records

RECORDS = "records.json"


class RecordKeeper:
    """Holds the records for the profile and its runs alike, and writes each change."""

    def __init__(self, folder: Folder) -> None:
        self._folder = folder
        self.records = folder.read(RECORDS, LARGEST_FILE, decode_records) or Records()

    def keep(self, new: Records) -> None:
        if new != self.records:
            self.records = new
            self._folder.write(RECORDS, partial(encode_records, new))
